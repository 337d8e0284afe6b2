import { h } from '../../kit/dom.js';
import { button, fold, hint, note, toggle } from '../../kit/fields.js';
import { dateOf, hourOf, scoreOf, semicolons, tr, when } from '../../kit/words.js';
import { prompts } from './prompts.js';

/** @param {string} title @param {CupItem[]} items @param {boolean} [open] */
const listed = (title, items, open = true) =>
  items.length > 0 &&
  fold(
    title,
    open,
    items.map(({ name, text }) => note(name.endsWith('.') ? name : `${name}.`, text)),
  );

/** On the map: the card's choices, who is due, and how the campaign is won. @param {import('../../connection/connection.js').Connection} connection @param {View} view */
export function goals(connection, view) {
  const { secrets = [], due = [], notes = [] } = view.cup ?? {};
  return h(
    'div',
    null,
    prompts(connection, view),
    listed(tr('page.your-secrets'), secrets),
    listed(tr('page.due'), due),
    listed(tr('page.how-it-is-won'), notes),
  );
}

/** One side's part in a game that is played from a cup, on the players' own board. */
export class CupDesk {
  /** @param {import('../../connection/connection.js').Connection} connection With a view that has a cup. */
  constructor(connection) {
    this.connection = connection;
    this.tab = 'turn';
  }

  get view() {
    return /** @type {View & {cup: Cup}} */ (this.connection.view);
  }

  isTicking() {
    return false;
  }

  /** @param {string | undefined} side */
  nameOf(side) {
    return this.view.sides.find(({ id }) => id === side)?.name;
  }

  turn() {
    const { view, connection } = this;
    const chit = view.verdict ? undefined : view.cup.drawn.at(-1);
    return [
      h(
        chit ? `div.chit.side-${view.sides.findIndex(({ id }) => id === chit.side)}` : 'div.chit.none',
        { role: 'status' },
        h('small', null, this.nameOf(chit?.side)),
        view.verdict ? tr('page.the-game-is-over') : (chit?.name ?? view.cup.stage),
      ),
      h('p', null, view.verdict?.text ?? chit?.text),
      prompts(connection, view),
      view.cup.prompts.length === 0 && !view.over && hint(tr('page.there-is-nothing-to')),
      listed(tr('page.your-secrets'), view.cup.secrets),
      view.cup.news.length > 0 &&
        fold(tr('page.in-this-turn'), true, view.cup.news.map((item) => h('p', null, item)).reverse()),
    ];
  }

  score() {
    const { cup, verdict } = this.view;
    const formations = cup.rosters
      .filter((one) => one.condition)
      .map((one) => ({ name: `${one.name} (${this.nameOf(one.side)})`, text: one.condition }));
    return [
      ...(verdict?.scores.map(({ name, points, reasons }) => note(scoreOf(name, points), semicolons(reasons))) ??
        cup.score.map((line) => h('p', null, line))),
      listed(tr('page.places'), cup.places),
      listed(tr('page.formations'), formations),
    ];
  }

  sketch() {
    const { view, connection } = this;
    /** @type {Record<string, [string, () => import('../../kit/dom.js').Part[]]>} */
    const tabs = {
      turn: [view.cup.prompts.some((one) => one.awaited) ? tr('page.turn') : tr('page.turn-2'), () => this.turn()],
      due: [
        tr('page.due'),
        () => [
          listed(tr('page.tracks'), view.cup.tracks),
          listed(tr('page.due'), view.cup.due) || hint(tr('page.nobody-else-is-due')),
        ],
      ],
      score: [tr('page.score'), () => this.score()],
      rules: [tr('page.rules'), () => [listed(view.title, view.cup.notes)]],
      journal: [
        tr('page.journal'),
        () => view.journal.map((entry) => note(when(entry.time, view.time), entry.text)).reverse(),
      ],
    };
    return [
      h(
        'header',
        null,
        h('span.clock', null, hourOf(view.time)),
        h(
          'div.about',
          null,
          h('b', null, this.nameOf(view.side)),
          h('span', null, `${dateOf(view.time)}, ${view.turn}`),
        ),
        view.sheets[0].automated &&
          button(tr('page.take-it-back'), () => connection.give('ready', { do: 'automate', automated: false }), {
            class: 'main',
          }),
      ),
      h('main', null, h('section.panel.whole', { key: this.tab }, tabs[this.tab][1]())),
      h(
        'nav',
        null,
        Object.entries(tabs).map(([tab, [caption]]) => toggle(caption, this.tab === tab, () => (this.tab = tab))),
      ),
    ];
  }
}
