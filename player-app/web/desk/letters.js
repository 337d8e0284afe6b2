import { h } from '../ui/dom.js';
import { button, choice, choicesOf, chosen, hint, row, tick, toggle, trouble, words } from '../ui/fields.js';
import { titleOf, tr, when } from '../ui/words.js';
import { filled, form, mainButton, placeField, placesField } from './forms.js';

/** @typedef {{to?: string, task?: string, attitude?: string, goal: Where, roads: Where[], text?: string, duplicate?: boolean}} LetterDraft */

/** The inbox, the outbox, and the letter being written. */
export class Letters {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.box = this.draft.text ? 'write' : 'inbox';
    /** Those after this many are marked as new until he leaves the tab. */
    this.fresh = Infinity;
  }

  /** @returns {LetterDraft} */
  get draft() {
    return this.desk.connection.draft('letter', { goal: '', roads: [] });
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

  /** @param {Letter} letter @param {boolean} isNew */
  card(letter, isNew) {
    const { time, over } = this.desk.view;
    const reply = () => {
      this.draft.to = letter.from;
      this.box = 'write';
    };
    return h(
      isNew ? 'article.card.unread' : 'article.card',
      null,
      letter.captured && trouble(tr('Taken from an enemy courier.')),
      h('h3', null, tr('{0} to {1}', letter.from_name, letter.to_name)),
      hint(
        letter.received
          ? tr('Written at {0}, received at {1}.', when(letter.sent, time), when(letter.received, time))
          : tr('Written at {0}. You are not told whether it arrives.', when(letter.sent, time)),
      ),
      h('p', null, letter.text),
      letter.received &&
        !over &&
        this.addressees.some((general) => general.id === letter.from) &&
        button(tr('Reply'), reply),
    );
  }

  writer() {
    const { desk, draft } = this;
    const { connection, view } = desk;
    const generals = choicesOf(this.addressees, (general) => general.id, titleOf);
    const to = chosen(generals, draft.to ?? view.generals.find((general) => general.id === view.seat)?.superior);
    const reader = this.addressees.find((general) => general.id === to);
    if (!reader) return hint(tr('Your side has no other general to write to.'));
    const task = reader.subordinate && draft.task;
    const { text = '', duplicate, attitude = 'aggressive' } = draft;
    const command = task
      ? { do: 'direct', to, text, duplicate, task, attitude, goal: draft.goal || undefined, roads: filled(draft.roads) }
      : { do: 'send', to, text, duplicate };
    const fields = [
      choice(tr('Write to'), generals, to, (id) => (draft.to = id)),
      hint(reader.ride),
      reader.subordinate &&
        choice(
          tr('Kind'),
          [
            ['', tr('Plain letter')],
            ['march', tr('Directive: march')],
            ['rest', tr('Directive: rest')],
          ],
          draft.task,
          (kind) => (draft.task = kind),
        ),
      task &&
        h(
          'div',
          null,
          placeField(desk, tr('Where'), draft.goal, (goal) => (draft.goal = goal)),
          placesField(desk, tr('By way of'), draft.roads),
          choice(
            tr('Attitude'),
            [
              ['aggressive', tr('Aggressive')],
              ['cautious', tr('Cautious')],
            ],
            attitude,
            (spirit) => (draft.attitude = spirit),
          ),
        ),
      words(tr('Your words'), text, (typed) => (draft.text = typed)),
      hint(tr('The enemy will read them if he catches the courier.')),
      tick(tr('Two couriers'), duplicate, (two) => (draft.duplicate = two)),
    ];
    return form(connection, 'letter', fields, [
      mainButton(tr('Send'), () => connection.give('letter', command, (answer) => answer.ok && (this.box = 'outbox'))),
    ]);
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
    const empty = received
      ? tr('No courier has come yet. Letters appear here as they arrive.')
      : tr('Copies of the orders and letters that you send are kept here.');
    return h(
      'div',
      null,
      row(tab('inbox', tr('Inbox')), tab('outbox', tr('Outbox')), !over && tab('write', tr('Write'))),
      this.box === 'write' ? this.writer() : h('div', null, cards.length ? cards : hint(empty)),
    );
  }
}
