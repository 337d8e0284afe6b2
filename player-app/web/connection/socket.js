import { byRequests, byWebSocket } from './carriers.js';
import { SealedLine } from './sealed_line.js';

const PULSE_MS = 4000;
const PATIENCE = 3;
const HANDSHAKE_MS = 4000;
/** WebSockets that keep dying this young are given up for plain requests. */
const SHORT_LIFE_MS = 10_000;
const SHORT_LIVES = 3;

/** The page's own address, which behind a proxy may have a path. */
export const home = () => new URL('.', location.href).href;

/** A sealed line to the page's own server that calls again, for as long as it takes, until it is told to stop. */
export class Socket {
  /** @param {Omit<import('./sealed_line.js').Listener, 'closed'> & {lost: () => void, idle: () => void}} owner */
  constructor(owner) {
    this.owner = owner;
    /** @type {SealedLine | undefined} */
    this.line = undefined;
    this.polled = false;
    this.shortLives = 0;
    this.silentBeats = 0;
    this.retry = 0;
    this.pulse = setInterval(() => this.beat(), PULSE_MS);
    // After sleep a socket can look open and be dead, so it gets one beat to answer.
    this.wake = () => {
      if (document.hidden) return;
      this.silentBeats = PATIENCE - 1;
      owner.idle();
    };
    document.addEventListener('visibilitychange', this.wake);
    addEventListener('online', this.wake);
    this.call();
  }

  /** @param {boolean} [polled] */
  call(polled = this.shortLives >= SHORT_LIVES) {
    this.hangUp();
    this.polled = polled;
    this.silentBeats = 0;
    const began = Date.now();
    const closed = () => {
      if (!polled && !this.line?.isOpen) return this.call(true);
      if (!polled) this.shortLives = Date.now() - began < SHORT_LIFE_MS ? this.shortLives + 1 : 0;
      this.drop();
    };
    if (!polled) this.retry = setTimeout(closed, HANDSHAKE_MS);
    this.line = new SealedLine(home(), polled ? byRequests : byWebSocket, {
      closed,
      trusts: (greeting) => this.owner.trusts(greeting),
      opened: () => {
        clearTimeout(this.retry);
        this.owner.opened();
      },
      heard: (message) => {
        this.silentBeats = 0;
        try {
          this.owner.heard(message);
        } catch (fault) {
          this.drop(); // A fresh line brings a whole view.
          throw fault;
        }
      },
    });
  }

  /** A page cannot see the server's pings, so it must ask. */
  beat() {
    if (!this.line) return;
    if (++this.silentBeats > PATIENCE) this.drop();
    else this.owner.idle();
  }

  /** @param {Command} message */
  send(message) {
    this.line?.send(message);
  }

  hangUp() {
    clearTimeout(this.retry);
    this.line?.close();
    this.line = undefined;
  }

  /** @param {number} [milliseconds] Before it calls again. */
  drop(milliseconds = 700) {
    this.hangUp();
    this.retry = setTimeout(() => this.call(), milliseconds);
    this.owner.lost();
  }

  stop() {
    this.hangUp();
    clearInterval(this.pulse);
    document.removeEventListener('visibilitychange', this.wake);
    removeEventListener('online', this.wake);
  }
}
