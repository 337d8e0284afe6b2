// The relay, checked without a browser, against a server that echoes.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { Relay } from './relay.js';

const PLAIN = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';
const UPGRADE = 'GET / HTTP/1.1\r\nUpgrade: websocket\r\nHost: here\r\n\r\n';

async function open(t) {
  const echo = createServer((socket) => socket.on('error', () => {}).pipe(socket));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  const relay = await Relay.open(`127.0.0.1:${echo.address().port}`);
  t.after(() => relay.close().then(() => echo.close()));
  return [relay, () => connect(relay.address.split(':')[1], '127.0.0.1').on('error', () => {})];
}

async function say(socket, bytes) {
  socket.write(bytes);
  return String(await once(socket, 'data'));
}

function frame(first, text) {
  const mask = [1, 2, 3, 4];
  const length = text.length < 126 ? [0x80 | text.length] : [0xfe, text.length >> 8, text.length & 0xff];
  return Buffer.from([first, ...length, ...mask, ...Buffer.from(text).map((byte, index) => byte ^ mask[index % 4])]);
}

test('a word is found though it is masked, and split between frames', async (t) => {
  const [relay, call] = await open(t);
  const socket = call();
  await say(socket, UPGRADE);
  const frames = Buffer.concat([frame(0x01, `${'.'.repeat(300)}Grave`), frame(0x80, 'lotte')]);
  await say(socket, frames);
  const { up, down, readable } = relay.recording();
  assert.deepEqual(up, Buffer.concat([Buffer.from(UPGRADE), frames]));
  assert.deepEqual(down, up);
  assert.ok(!up.includes('Grave') && readable.includes('Gravelotte'));
});

test('it can refuse WebSockets alone', async (t) => {
  const [relay, call] = await open(t);
  relay.refusesUpgrades = true;
  assert.equal(await say(call(), PLAIN), PLAIN);
  assert.match(await say(call(), UPGRADE), /^HTTP.1.1 403/);
});

test('it goes deaf without a word, and comes back', async (t) => {
  const [relay, call] = await open(t);
  const socket = call();
  await say(socket, 'heard');
  relay.deafen();
  socket.write('lost');
  await relay.quiet(100);
  assert.deepEqual([String(relay.recording().down), socket.readyState], ['heard', 'open']);
  relay.restore();
  await once(socket, 'close');
  assert.equal(await say(call(), 'again'), 'again');
});
