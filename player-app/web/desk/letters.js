import { h } from '../kit/dom.js';
import { button, hint, row, toggle, trouble } from '../kit/fields.js';
import { commandOf, fill } from '../kit/filling.js';
import { tr, when } from '../kit/words.js';
import { commandForm } from './forms.js';

/** The inbox, the outbox, and the letter being written. */
export class Letters {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.box = this.draft.text ? 'write' : 'inbox';
    /** Those after this many are marked as new until he leaves the tab. */
    this.fresh = Infinity;
  }

  /** @returns {Command} */
  get draft() {
    return this.desk.connection.draft('letter', {});
  }

  get read() {
    const read = this.desk.connection.draft('read', { count: 0 });
    read.count = Math.min(read.count, this.desk.view.inbox.length);
    return read;
  }

  get unread() {
    return this.desk.view.inbox.length - this.read.count;
  }

  get addressees() {
    const { view } = this.desk;
    return view.generals.filter((general) => general.seat && general.id !== view.seat);
  }

  opened() {
    this.fresh = Infinity;
    if (this.unread > 0) this.box = 'inbox';
  }

  /** What he was writing to another is never sent to this one. Says whether he now writes to him. @param {string} to */
  writeTo(to) {
    const { connection } = this.desk;
    const family = connection.family('letter');
    const begun =
      family.length > 0 && Boolean(this.draft.text || this.draft.goal) && commandOf(fill(family, this.draft));
    this.box = 'write';
    if (begun && (begun.do !== 'send' || begun.to !== to)) {
      if (!confirm(tr('page.discard-letter'))) return false;
      delete connection.drafts.letter;
    }
    Object.assign(this.draft, { do: 'send', to });
    return true;
  }

  /** @param {Letter} letter @param {boolean} isNew */
  card(letter, isNew) {
    const { time, over } = this.desk.view;

    return h(
      isNew ? 'article.card.unread' : 'article.card',
      null,
      letter.captured && trouble(tr('page.taken-from-an-enemy')),
      h('h3', null, tr('page.to', letter.from_name, letter.to_name)),
      hint(
        letter.received
          ? tr('page.written-at-received-at', when(letter.sent, time), when(letter.received, time))
          : tr('page.written-at-you-are', when(letter.sent, time)),
      ),
      h('p', null, letter.text),
      letter.received &&
        !over &&
        this.addressees.some((general) => general.id === letter.from) &&
        button(tr('page.reply'), () => this.writeTo(letter.from ?? '')),
    );
  }

  sketch() {
    const { inbox, outbox, over } = this.desk.view;
    /** @param {string} box @param {string} caption */
    const tab = (box, caption) => toggle(caption, this.box === box, () => (this.box = box));
    const received = this.box === 'inbox';
    if (received) {
      this.fresh = Math.min(this.fresh, this.read.count);
      this.read.count = inbox.length;
    }
    const cards = (received ? inbox : outbox)
      .map((letter, index) => this.card(letter, received && index >= this.fresh))
      .reverse();
    const empty = received ? tr('page.no-courier-has-come') : tr('page.copies-of-the-orders');
    return h(
      'div',
      null,
      row(tab('inbox', tr('page.inbox')), tab('outbox', tr('page.outbox')), !over && tab('write', tr('page.write'))),
      this.box === 'write'
        ? commandForm(this.desk, 'letter', '', (answer) => answer.ok && (this.box = 'outbox'))
        : h('div', null, cards.length ? cards : hint(empty)),
    );
  }
}
