import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { wireBytes } from './greeting.js';
import { Noise } from './noise.js';

/** With its first byte, which says whether more of its message follows. */
const LONGEST_PIECE = 65519;
const SHORTEST_PIECE = 256;
const SPACE = 32;

/**
 * @typedef {object} Listener
 * @property {(greeting: import('./greeting.js').Greeting) => boolean} trusts If not, nothing is sent.
 * @property {() => void} opened
 * @property {(message: any) => void} heard
 * @property {() => void} closed
 */

/** A line that only its two ends can read. docs/protocol.md describes it. */
export class SealedLine {
  /** @param {string} page The server's, ending in a slash. @param {import('./carriers.js').Carry} carry @param {Listener} listener */
  constructor(page, carry, listener) {
    this.listener = listener;
    /** @type {Noise | undefined} */
    this.noise = undefined;
    /** @type {Uint8Array[]} */
    this.pieces = [];
    this.carrier = carry(`${page}sealed`, (piece) => this.take(piece), listener.closed);
  }

  get isOpen() {
    return Boolean(this.noise?.ciphers);
  }

  /** @param {Uint8Array} piece */
  take(piece) {
    const wasOpen = this.isOpen;
    try {
      if (!this.noise) return this.meet(piece);
      piece = this.noise.read(piece);
    } catch {
      return this.listener.closed();
    }
    if (!wasOpen) return this.listener.opened();
    this.pieces.push(piece.subarray(1));
    if (!piece[0]) this.listener.heard(JSON.parse(new TextDecoder().decode(concatBytes(...this.pieces.splice(0)))));
  }

  /** @param {Uint8Array} said */
  meet(said) {
    const greeting = JSON.parse(new TextDecoder().decode(said));
    if (!this.listener.trusts(greeting)) return;
    this.noise = new Noise(said, wireBytes(greeting.key));
    this.carrier.send(this.noise.write(new Uint8Array()));
  }

  /** @param {object} message */
  send(message) {
    for (let left = utf8ToBytes(JSON.stringify(message)); this.noise?.ciphers && left.length;) {
      const part = left.subarray(0, LONGEST_PIECE - 1);
      left = left.subarray(part.length);
      // Its length then says little of what it holds.
      const size = Math.min(LONGEST_PIECE, Math.max(SHORTEST_PIECE, 2 ** Math.ceil(Math.log2(part.length + 1))));
      const piece = new Uint8Array(size).fill(SPACE);
      piece[0] = left.length ? 1 : 0;
      piece.set(part, 1);
      this.carrier.send(this.noise.write(piece));
    }
  }

  close() {
    this.carrier.close();
  }
}
