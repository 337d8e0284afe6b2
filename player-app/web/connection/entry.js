import { language, refusal } from '../kit/words.js';
import { wordsFor } from './greeting.js';

import { forget, remember, tickets } from './storage.js';

/** @typedef {import('./socket.js').Socket} Socket */

export const PROTOCOL = 1;
const LONG_WAIT_MS = 3000;

/** Getting into a seat, and back into it: the check words, the hello, and whatever the server says to that. */
export class Entry {
  /** @param {Ticket} ticket @param {boolean} presented Its card has just been scanned or typed. */
  constructor(ticket, presented) {
    this.ticket = ticket;
    this.presented = presented;
    this.online = false;
    this.failed = false;
    /** Why the server has sent it away for good, if it has. */
    this.ended = '';
    /** Why it is being kept out for now. */
    this.barred = '';
    /** Another campaign is open at this address. */
    this.elsewhere = false;
    /** For the player to compare before anything is sent. @type {{words: string, key: string} | undefined} */
    this.offered = undefined;
    /** The number to show the umpire, while it waits to be let in. */
    this.knocked = 0;
    this.welcome = { map: '', seal: '', release: '' };
  }

  /** @param {import('./greeting.js').Greeting} greeting @param {Socket} socket */
  judge(greeting, socket) {
    const { ticket } = this;
    if (!ticket.key && tickets().some((other) => other.key === greeting.key && other.token)) ticket.key = greeting.key;
    if (ticket.display) ticket.key = greeting.key;
    this.elsewhere = Boolean(ticket.key) && ticket.key !== greeting.key;
    if (ticket.key === greeting.key) return true;
    if (this.elsewhere) {
      socket.drop(LONG_WAIT_MS);
    } else {
      this.offered = { words: wordsFor(greeting), key: greeting.key };
      socket.hangUp();
    }
    return false;
  }

  hello() {
    const { token, code, id, display, reign } = this.ticket;
    return {
      hello: PROTOCOL,
      app: 'browser',
      language: language(),
      reign,
      ...(display ? { display } : token ? { token } : { code, claim: id, knock: true }),
    };
  }

  /** @param {Answer & {reign?: Reign}} goodbye @param {Socket} socket */
  dismissed(goodbye, socket) {
    const { key = '', reign } = goodbye;
    this.knocked = 0;
    // Only a card that is in hand is tried again: a device that has been locked out must stay out.
    const cardInHand = key === 'join-game.wrong-token' && this.presented;
    if (cardInHand) this.ticket.token = undefined;
    if (cardInHand || key.startsWith('limit.') || key === 'host.not-saved') return socket.drop();
    if (reign) this.note({ reign, spares: reign.addresses });
    if (reign || key === 'join-game.no-browsers') {
      this.barred = refusal(goodbye) ?? '';
      return socket.drop(LONG_WAIT_MS);
    }
    if (key === 'join-game.wrong-token' || key === 'join-game.freed' || !this.ticket.token) forget(this.ticket);
    this.ended = refusal(goodbye) ?? '';
    this.online = false;
    socket.stop();
  }

  /** @param {Welcome} welcome */
  welcomed(welcome) {
    // The umpire has started another version, which has another page.
    if (this.welcome.release && this.welcome.release !== welcome.release) location.reload();
    const { seat, token, reign } = welcome;
    this.welcome = welcome;
    this.online = true;
    this.failed = this.presented = false;
    this.barred = '';
    this.knocked = 0;
    for (const old of tickets()) {
      if (old.key === this.ticket.key && old.seat === seat && old.id !== this.ticket.id) forget(old);
    }
    this.note({ seat, token, reign, spares: [], carried: undefined });
  }

  /** @param {Partial<Ticket>} news */
  note(news) {
    Object.assign(this.ticket, news);
    if (!this.ticket.display) remember(this.ticket);
  }
}
