// The other tests rely on the harness to notice faults and to tap as it says, in every engine.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { press, sees } from './part.js';
import { Phone, quit } from './phone.js';
import { until } from './until.js';

const PAGES = {
  '/': `<button style="width: 100px">Near</button><p style="height: 100px"></p><button>Far</button>
    <script>clicks = []; onclick = (event) => clicks.push({ time: event.timeStamp, real: event.isTrusted })</script>`,
  '/thrown': '<script>throw new Error("thrown")</script>',
  '/rejected': '<script>Promise.reject(new Error("rejected"))</script>',
  '/policy': `<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><script>0</script>`,
  // To the browser this is another host, and yet it is on loopback.
  '/stranger': '<script>new Image().src = `http://localhost:${location.port}/`</script>',
};

const site = createServer((request, reply) => {
  reply.setHeader('Content-Type', 'text/html');
  reply.end(`<!doctype html><meta name="viewport" content="width=device-width">${PAGES[request.url] ?? ''}`);
});
await once(site.listen(0, '127.0.0.1'), 'listening');
const home = `http://127.0.0.1:${site.address().port}`;

after(async () => {
  await quit();
  site.close();
});

async function open(t) {
  const phone = await Phone.open(home, { taps: 1 });
  t.after(() => phone.close());
  return phone;
}

test('faults are noticed, Back goes back, and storage is a phone’s own', async (t) => {
  const phone = await open(t);
  assert.deepEqual(await phone.evaluate(() => [innerWidth, innerHeight]), [360, 640]);
  await phone.goto(`${home}/empty`);
  await phone.back();
  await sees(phone, 'Near');
  assert.deepEqual(phone.faults, []);

  for (const [path, fault] of Object.entries({
    thrown: /Error: thrown/,
    rejected: /Error: rejected/,
    policy: /Content.Security/,
    stranger: /fetched http:..localhost/,
  })) {
    await phone.goto(`${home}/${path}`);
    await until(async () => (await phone.url()) && fault.test(phone.faults), fault);
  }

  const kept = (one) => one.evaluate(() => localStorage.length);
  await phone.evaluate(() => localStorage.setItem('key', 'value'));
  await phone.reload();
  assert.deepEqual([await kept(phone), await kept(await open(t))], [1, 0]);
  await phone.clearStorage();
  assert.equal(await kept(phone), 0);
});

test('a tap is real, waits only near the last one, and can be doubled', async (t) => {
  const phone = await open(t);
  await press(phone, 'Near');
  await press(phone, 'Near');
  assert.equal(await phone.pauseFor({ x: 50, y: 150 }), false);
  phone.taps = 2;
  await press(phone, 'Far');
  const clicks = await until(() => phone.evaluate(() => window.clicks.length >= 4 && window.clicks));
  assert.deepEqual(
    clicks.map((click) => click.real),
    [true, true, true, true],
  );
  const gap = (index) => clicks[index].time - clicks[index - 1].time;
  assert.ok(gap(1) > 600, `two presses were ${gap(1)} ms apart`);
  assert.ok(gap(3) < 600, `a double tap took ${gap(3)} ms`);
});
