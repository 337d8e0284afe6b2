import { h, redraw } from '../../../player-app/web/kit/dom.js';
import { button, fold, hint, line, row, trouble } from '../../../player-app/web/kit/fields.js';
import { hourOf, refusal, tr } from '../../../player-app/web/kit/words.js';
import { Assistant } from './assistant.js';

/** For so long after the list has changed, a tap may have been meant for what was there before. */
const SETTLING_MS = 700;

/** The umpire's phone: his list, and whichever table he has walked to. */
export class Agenda {
  /** @param {import('../../../player-app/web/connection/connection.js').Connection} connection With a view. @param {import('../../../player-app/web/map/ground.js').Ground} ground */
  constructor(connection, ground) {
    this.connection = connection;
    this.table = new Assistant(connection, ground);
    this.place = connection.draft('agenda', { atTable: false });
    /** His words for each table that has objected. @type {Record<string, string>} */
    this.rulings = {};
    this.layout = { key: '', since: 0 };
  }

  isTicking() {
    return this.place.atTable && this.table.isTicking();
  }

  isSettling() {
    return Date.now() < this.layout.since + SETTLING_MS;
  }

  /** @param {{battle?: string, sector: number}} table */
  visit({ battle, sector }) {
    this.table.place.sector = `${battle} ${sector}`;
    this.connection.give('need', { visit: battle }, (answer) => (this.place.atTable = answer.ok));
  }

  /** @param {Need} need @param {Remedy} remedy */
  apply({ battle, sector }, { command, sure, screen }) {
    const key = `${battle} ${sector}`;
    if (screen) {
      this.visit({ battle, sector });
    } else if (!sure || confirm(sure)) {
      this.connection.give('need', { remedy: command, text: this.rulings[key] }, () => delete this.rulings[key]);
    }
  }

  /** @param {Need} need */
  card(need) {
    const key = `${need.battle} ${need.sector}`;
    const remedies = need.remedies.filter(({ screen }) => screen !== 'cut');
    return h(
      ['objection', 'knock', 'stalled'].includes(need.kind) ? 'div.card.unread' : 'div.card',
      null,
      h('p', null, need.text),
      need.kind === 'objection' &&
        line(tr('page.your-word'), this.rulings[key], (text) => (this.rulings[key] = text), {
          placeholder: tr('page.optional'),
        }),
      row(
        remedies.map((remedy) => button(remedy.text, () => this.apply(need, remedy), { disabled: this.isSettling() })),
      ),
    );
  }

  sketch() {
    const { connection, place } = this;
    const { needs } = connection;
    const key = JSON.stringify(needs.map(({ kind, battle, sector, remedies }) => [kind, battle, sector, remedies]));
    if (key !== this.layout.key) {
      this.layout = { key, since: Date.now() };
      setTimeout(redraw, SETTLING_MS + 10);
    }
    if (place.atTable)
      return [
        button(tr('page.back-to-the-list', needs.length), () => (place.atTable = false), { class: 'strip' }),
        ...this.table.sketch(),
      ];
    return [
      h(
        'header',
        null,
        h('span.clock', null, hourOf(this.table.view.time)),
        h('div.about', null, h('b', null, tr('page.what-needs-you'))),
      ),
      h(
        'fieldset.page',
        { disabled: connection.isSending('need') },
        needs.length ? needs.map((need) => this.card(need)) : hint(tr('page.nothing-needs-you')),
        trouble(refusal(connection.answers.get('need'))),
        connection.tables.length > 0 &&
          fold(
            tr('page.go-to-a-table'),
            false,
            connection.tables.map((table) => button(table.name, () => this.visit(table), { class: 'card' })),
          ),
      ),
    ];
  }
}
