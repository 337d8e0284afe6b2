import jsonPatch from 'fast-json-patch';
import { redraw } from '../kit/dom.js';
import { language, refusal, tr } from '../kit/words.js';
import { Socket } from './socket.js';

import { forget, keep, load, randomId, remember } from './storage.js';

const PROTOCOL = 1;
/** Between messages, so that a backlog never passes the limit of 50 a second. */
const PAUSE_MS = 30;
const TYPING_MS = 700;
const MOST_BYTES = 1 << 20;

/** @typedef {{command: Command, form?: string, reply?: (answer: Answer) => void}} Question */

/** One seat's view, drafts and unanswered commands. The last two outlive the page. */
export class Connection {
  /** @param {Ticket} ticket @param {boolean} presented Its card has just been scanned or typed. @param {(more: Ticket) => void} granted */
  constructor(ticket, presented, granted) {
    this.ticket = ticket;
    this.presented = presented;
    this.granted = granted;
    /** @type {View | undefined} */
    this.view = undefined;
    /** Counts the view's changes. */
    this.revision = 0;
    /** Of the commands that the seat may give. They follow each view. @type {Form[]} */
    this.forms = [];
    this.online = false;
    this.failed = false;
    /** Why the server has sent it away, if it has. */
    this.ended = '';
    this.welcome = { map: '', seal: '', release: '' };
    /** @type {number | undefined} */
    this.deadline = undefined;
    /** @type {{drafts: Record<string, unknown>, queue: Question[]}} */
    const papers = load(`papers/${ticket.id}`, { drafts: {}, queue: [] });
    this.drafts = papers.drafts;
    this.queue = papers.queue;
    /** The last answer to each form. @type {Map<string, Answer>} */
    this.answers = new Map();
    this.awaiting = false;
    this.pause = 0;
    this.socket = new Socket(this);
  }

  /**
   * What is being written in a form. It may be changed in place.
   * @template Draft @param {string} form @param {Draft} blank @returns {Draft}
   */
  draft(form, blank) {
    return /** @type {Draft} */ (this.drafts[form] ??= blank);
  }

  /** @param {string} name */
  family(name) {
    return this.forms.filter((form) => form.family === name);
  }

  save() {
    if (this.ended || !this.ticket.token) return;
    keep(`papers/${this.ticket.id}`, { drafts: this.drafts, queue: this.queue.filter((question) => question.form) });
  }

  /** @param {string} form */
  isSending(form) {
    return this.queue.some((question) => question.form === form);
  }

  /**
   * A command, which goes once however often it is sent. If it is accepted, the form's draft is thrown away.
   * @param {string} form @param {Command} command @param {(answer: Answer) => void} [reply]
   */
  give(form, command, reply) {
    if (this.isSending(form)) return;
    this.answers.delete(form);
    if (new Blob([JSON.stringify(command)]).size > MOST_BYTES - 1000) {
      this.answers.set(form, { ok: false, error: tr('page.the-command-is-larger') });
      return;
    }
    this.queue.push({ command: { ...command, as: this.ticket.seat, id: randomId() }, form, reply });
    this.save();
    this.sendNext();
  }

  /**
   * A command that is given at every keystroke. It waits for a pause, and takes the place of any like it that has not gone.
   * @param {string} form @param {Command} command
   */
  revise(form, command) {
    this.queue = this.queue.filter((old, index) => old.form !== form || (index === 0 && this.awaiting));
    this.queue.push({ command: { ...command, as: this.ticket.seat, id: randomId() }, form });
    this.wait(TYPING_MS);
  }

  /** @param {number} milliseconds Before anything more is sent. */
  wait(milliseconds) {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = 0;
      this.sendNext();
    }, milliseconds);
  }

  /** A question. It takes the place of any like it that is still waiting. @param {Command} command @param {(answer: Answer) => void} reply */
  ask(command, reply) {
    this.queue = this.queue.filter(
      (old, index) => old.form || old.command.do !== command.do || (index === 0 && this.awaiting),
    );
    this.queue.push({ command: { ...command, as: this.ticket.seat, id: randomId() }, reply });
    this.sendNext();
  }

  sendNext() {
    if (!this.online || this.awaiting || this.pause || !this.queue.length) return;
    this.awaiting = true;
    this.socket.send(this.queue[0].command);
  }

  secondsLeft() {
    return this.deadline === undefined ? undefined : Math.max(0, Math.ceil((this.deadline - Date.now()) / 1000));
  }

  opened() {
    const { token, code, id, display } = this.ticket;
    this.socket.send({
      hello: PROTOCOL,
      app: 'browser',
      language: language(),
      ...(display ? { display } : token ? { token } : { code, claim: id }),
    });
  }

  /** A connection keeps the language of its hello, so another language takes another call. */
  reword() {
    if (this.ended) return;
    this.answers.clear();
    this.online = this.awaiting = false;
    this.socket.hangUp();
    this.socket.call();
  }

  idle() {
    if (this.online) this.socket.send({ ping: true });
  }

  lost() {
    this.online = this.awaiting = false;
    this.failed = true;
    redraw();
  }

  /** @param {any} message */
  heard(message) {
    if (message.goodbye) this.dismissed(message);
    else if (message.welcome) this.welcomed(message);
    else if ('ok' in message) this.answered(message);
    else if ('deadline' in message)
      this.deadline = message.deadline === false ? undefined : Date.now() + message.deadline * 1000;
    else if (message.seal) this.welcome.seal = message.seal;
    else if (message.granted) this.granted({ id: randomId(), token: message.token, seat: message.granted });
    else if (message.view || message.patch) {
      this.view = message.view ?? this.view;
      if (this.view && message.patch) jsonPatch.applyPatch(this.view, message.patch);
      this.revision++;
      if (this.view?.capabilities.includes('troops') && !this.ticket.seat?.startsWith('@'))
        this.ask({ do: 'commands' }, (answer) => (this.forms = answer.commands ?? []));
    }
    redraw();
  }

  /** @param {Answer} goodbye */
  dismissed(goodbye) {
    const { key = '' } = goodbye;
    const lockedOut = key === 'join-game.wrong-token' || key === 'join-game.freed';
    // Only a card that is in hand is tried again: a device that has been locked out must stay out.
    const cardInHand = key === 'join-game.wrong-token' && this.presented;
    if (cardInHand) this.ticket.token = undefined;
    if (cardInHand || key.startsWith('limit.') || key === 'host.not-saved') return this.socket.drop();
    if (lockedOut || !this.ticket.token) forget(this.ticket);
    this.ended = refusal(goodbye) ?? '';
    this.online = false;
    this.socket.stop();
  }

  /** @param {{welcome: number, release: string, seat: string, token: string, map: string, seal: string}} welcome */
  welcomed(welcome) {
    // The umpire has started another version, which has another page.
    if (this.welcome.release && this.welcome.release !== welcome.release) return location.reload();
    this.welcome = welcome;
    this.online = true;
    this.failed = this.presented = false;
    this.deadline = undefined;
    Object.assign(this.ticket, { seat: welcome.seat, token: welcome.token });
    if (!this.ticket.display) remember(this.ticket);
    this.sendNext();
  }

  /** @param {Answer & {id?: string}} answer */
  answered(answer) {
    if (!this.awaiting || answer.id !== this.queue[0].command.id) return;
    const [{ form, reply }] = this.queue.splice(0, 1);
    this.awaiting = false;
    if (form) this.answers.set(form, answer);
    if (form && answer.ok) delete this.drafts[form];
    this.save();
    if (!this.pause) this.wait(PAUSE_MS);
    reply?.(answer);
  }
}
