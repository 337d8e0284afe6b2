const PULSE_MS = 4000;
const PATIENCE = 3;

/** A WebSocket to the page's own server that calls again, for as long as it takes, until it is told to stop. */
export class Socket {
  /** @param {{opened: () => void, heard: (message: any) => void, lost: () => void, idle: () => void}} owner */
  constructor(owner) {
    this.owner = owner;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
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

  call() {
    const socket = (this.socket = new WebSocket(`ws://${location.host}/`));
    this.silentBeats = 0;
    socket.onopen = () => this.owner.opened();
    socket.onclose = () => this.drop();
    socket.onmessage = (event) => {
      this.silentBeats = 0;
      try {
        this.owner.heard(JSON.parse(event.data));
      } catch (fault) {
        this.drop(); // A fresh line brings a whole view.
        throw fault;
      }
    };
  }

  /** A page cannot see the server's pings, so it must ask. */
  beat() {
    if (!this.socket) return;
    if (++this.silentBeats > PATIENCE) this.drop();
    else this.owner.idle();
  }

  /** @param {Command} message */
  send(message) {
    this.socket?.send(JSON.stringify(message));
  }

  hangUp() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  drop() {
    this.hangUp();
    this.retry = setTimeout(() => this.call(), 700);
    this.owner.lost();
  }

  stop() {
    this.hangUp();
    clearInterval(this.pulse);
    document.removeEventListener('visibilitychange', this.wake);
    removeEventListener('online', this.wake);
  }
}
