import { concatBytes } from '@noble/hashes/utils.js';

// Two ways to carry messages to a server and back, in order. Neither says anything once it is closed.

/** @typedef {{send: (message: Uint8Array) => void, close: () => void}} Carrier */
/** @typedef {(url: string, received: (message: Uint8Array) => void, failed: () => void) => Carrier} Carry */

/** @type {Carry} */
export function byWebSocket(url, received, failed) {
  const socket = new WebSocket(url.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.onmessage = (event) => received(new Uint8Array(event.data));
  socket.onclose = failed;
  return {
    send: (message) => socket.send(message.slice()),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** In a body, each message comes after two bytes that give its length. @type {Carry} */
export function byRequests(url, received, failed) {
  const stop = new AbortController();
  const fail = () => stop.signal.aborted || failed();
  /** @param {RequestInit} [how] */
  const request = async (how) => {
    const reply = await fetch(url, { ...how, signal: stop.signal, cache: 'no-store' });
    if (!reply.ok) throw new Error(reply.statusText);
    return new Uint8Array(await reply.arrayBuffer());
  };
  const listen = async () => {
    url += `/${new TextDecoder().decode(await request({ method: 'POST' }))}`;
    for (;;) {
      for (let body = await request(); body.length && !stop.signal.aborted;) {
        const end = 2 + body[0] * 256 + body[1];
        received(body.subarray(2, end));
        body = body.subarray(end);
      }
    }
  };
  listen().catch(fail);
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  return {
    send(message) {
      const body = concatBytes(Uint8Array.of(message.length >> 8, message.length), message).slice();
      sending = sending.then(() => request({ method: 'POST', body })).catch(fail);
    },
    close: () => stop.abort(),
  };
}
