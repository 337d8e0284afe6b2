// The Wi-Fi between a browser and its server: a TCP relay on loopback that can be listened to, and can fail.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** The head of the request that opens a WebSocket, or of the reply that agrees to it. */
const UPGRADE = /\r\nupgrade: *websocket\r\n(.+\r\n)*\r\n/i;

/** One direction of one connection, with its WebSocket frames unmasked and joined. */
function unframed(bytes) {
  const head = UPGRADE.exec(bytes.toString('latin1'));
  if (!head) return bytes;
  let at = head.index + head[0].length;
  const parts = [bytes.subarray(0, at)];
  while (at + 2 <= bytes.length) {
    if (bytes[at] & 0x40) throw new Error('A frame is compressed, so a search of it would prove nothing.');
    const short = bytes[at + 1] & 0x7f;
    const maskAt = at + ({ 126: 4, 127: 10 }[short] ?? 2);
    const start = maskAt + (bytes[at + 1] & 0x80 ? 4 : 0);
    if (start > bytes.length) break;
    const length =
      short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : Number(bytes.readBigUInt64BE(at + 2));
    const mask = bytes.subarray(maskAt, start);
    at = start + length;
    parts.push(bytes.subarray(start, at).map((byte, index) => byte ^ (mask[index % 4] ?? 0)));
  }
  return Buffer.concat(parts);
}

/** "Up" is from the browser to the server, and "down" is back. */
export class Relay {
  /** While it is set, new WebSockets are refused and plain HTTP passes. */
  refusesUpgrades = false;
  #lines = [];
  #deaf = [];
  #lastHeard = 0;

  /** @param {string} target As in `127.0.0.1:8000`. The browser is to call `address` instead. */
  static async open(target) {
    const relay = new Relay();
    relay.target = target;
    relay.server = createServer({ noDelay: true }, (browser) => relay.#join(browser));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.address = `127.0.0.1:${relay.server.address().port}`;
    return relay;
  }

  #join(browser) {
    const [host, port] = this.target.split(':');
    const server = connect({ host, port, noDelay: true });
    const line = { up: [], down: [], broken: false, cut: () => [browser, server].forEach((end) => end.destroy()) };
    this.#lines.push(line);
    const carry = (way, from, to) => {
      const passes = () => {
        line.broken ||= this.#deaf.includes(way);
        return !this.#deaf.includes(way);
      };
      from.on('data', (bytes) => {
        this.#lastHeard = Date.now();
        line[way].push(bytes);
        if (!passes() || browser.writableEnded) return;
        if (way === 'up' && this.refusesUpgrades && UPGRADE.test(bytes.toString('latin1')))
          browser.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n');
        else to.write(bytes);
      });
      from.on('close', () => passes() && to.end());
      from.on('error', () => {}); // A close follows.
    };
    carry('up', browser, server);
    carry('down', server, browser);
  }

  /** Loses all that is sent, one way or both, and tells neither end. */
  deafen(way) {
    this.#deaf = way ? [way] : ['up', 'down'];
  }

  /** A connection that has lost bytes cannot go on, so it is cut. */
  restore() {
    this.#deaf = [];
    for (const line of this.#lines) if (line.broken) line.cut();
  }

  /** Ends every connection, in a way that both ends notice. */
  cut() {
    for (const line of this.#lines) line.cut();
  }

  /** Waits for a lull, in which no answer is likely to be on its way. */
  async quiet(milliseconds = 500) {
    do await sleep(milliseconds);
    while (Date.now() - this.#lastHeard < milliseconds);
  }

  /** All that either end has sent, as Buffers. `readable` has both ways, as an eavesdropper would decode them. */
  recording() {
    const [up, down] = ['up', 'down'].map((way) => this.#lines.map((line) => Buffer.concat(line[way])));
    return {
      up: Buffer.concat(up),
      down: Buffer.concat(down),
      readable: Buffer.concat([...up, ...down].map(unframed)),
    };
  }

  async close() {
    this.cut();
    await once(this.server.close(), 'close');
  }
}
