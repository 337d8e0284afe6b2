import { mainButton } from '../../../player-app/web/desk/forms.js';
import { MapView } from '../../../player-app/web/map/map_view.js';
import { h } from '../../../player-app/web/kit/dom.js';
import {
  button,
  choice,
  choicesOf,
  fold,
  hint,
  line,
  row,
  toggle,
  trouble,
} from '../../../player-app/web/kit/fields.js';
import { hourOf, refusal, sideName, stopwatch, tr } from '../../../player-app/web/kit/words.js';
import { phaseForm } from './phases.js';
import { resultForm } from './result.js';
import { numbered, planScene, sheetNotes, troopTable, whereTheTableIs } from '../../../player-app/web/desk/sheet.js';

/** An assistant umpire's table: both sides of one battle. */
export class Assistant {
  /** @param {import('../../../player-app/web/connection/connection.js').Connection} connection With a view. @param {import('../../../player-app/web/map/ground.js').Ground} ground */
  constructor(connection, ground) {
    this.connection = connection;
    this.ground = ground;
    this.map = new MapView(ground);
    this.tab = 'play';
    this.number = '';
    this.actor = '';
    this.target = '';
    this.placing = false;
    this.dice = '';
    /** @type {import('./phases.js').Options} */
    this.options = {};
    this.said = '';
    this.phase = { key: '', began: 0 };
  }

  get view() {
    return /** @type {View} */ (this.connection.view);
  }

  get seconds() {
    return Math.floor((Date.now() - this.phase.began) / 1000);
  }

  isTicking() {
    return this.phase.key.endsWith('move');
  }

  /** @param {string} actor @param {string} target */
  pick(actor, target) {
    Object.assign(this, { actor, target, options: {}, placing: false });
  }

  /** Its sector may be gone, so what came of it is put before him. @param {string} sector @param {Answer} answer */
  ended(sector, answer) {
    if (!answer.ok) return;
    const story = answer.report?.account.slice(-6).map((entry) => `${hourOf(entry.time)} ${entry.text}`);
    this.said = [story ? tr('page.is-settled', sector) : tr('page.the-result-of-is', sector), ...(story ?? [])].join(
      '\n',
    );
    this.tab = 'play';
  }

  /** @param {Command} command Without its battle, or its real dice. */
  act(command) {
    const rolls = this.dice
      .split(/[\s,.]+/)
      .filter(Boolean)
      .map((face) => (/^\d+$/.test(face) ? Number(face) : face));
    this.connection.give('table', { ...command, battle: this.view.battles[0].id, rolls }, (answer) => {
      if (answer.key === 'barred.because' && confirm(tr('page.allow-it', refusal(answer))))
        this.act({ ...command, anyway: true });
      if (!answer.ok) return;
      this.dice = '';
      this.pick('', '');
      this.said = answer.text ?? '';
    });
  }

  /** @param {Sector} sector @param {import('../../../player-app/web/map/map_view.js').Tap} tap */
  tapped(sector, { point, thing }) {
    if (this.placing) return this.act({ do: 'place', sector: sector.number, positions: { [this.actor]: point } });
    if (thing?.kind !== 'troop') return;
    /** @param {string} unit */
    const sideOf = (unit) => sector.contingents.find((one) => one.troops.some((troop) => troop.name === unit))?.side;
    if (this.actor && sideOf(this.actor) !== sideOf(thing.id)) this.pick(this.actor, thing.id);
    else this.pick(thing.id, '');
  }

  /** @param {Sector} sector */
  nextButton(sector) {
    const { phase = 'initiative', time = '', until = '', number } = sector;
    if (!sector.handed_out)
      return mainButton(tr('page.hand-out-the-sheets'), () =>
        this.act({ do: 'table', sector: number, method: sector.method === 'quick' ? 'nach-paris' : undefined }),
      );
    /** @type {Record<string, string>} */
    const captions = {
      initiative: sector.cup ? tr('page.fill-the-cup-and') : tr('page.roll-initiative'),
      'first-move': sector.drawn ? tr('page.draw-the-next-chit') : tr('page.next-second-move'),
      'second-move': tr('page.next-artillery'),
      artillery: tr('page.next-fire'),
      fire: tr('page.next-melee'),
      melee: tr('page.next-rally'),
      rally: tr('page.end-the-turn'),
    };
    const next = () =>
      this.act({ do: 'phase', sector: number, seconds: phase === 'first-move' ? this.seconds : undefined });
    return mainButton(
      !sector.assisted ? tr('page.next-tt') : captions[phase],
      next,
      (phase !== 'initiative' || time < until) && !this.connection.isSending('table'),
    );
  }

  /** @param {Sector} sector */
  units(sector) {
    const here = sector.contingents.flatMap(({ side, troops }) =>
      troops.filter((troop) => troop.bp > 0 && !troop.arrives).map((troop) => ({ side, troop })),
    );
    const [actor, target] = [this.actor, this.target].map((name) => here.find(({ troop }) => troop.name === name));
    /** @param {typeof here} units @returns {import('../../../player-app/web/kit/fields.js').Choices} */
    const listed = (units) => [
      ['', tr('page.tap-the-plan-or')],
      ...choicesOf(
        units,
        ({ troop }) => troop.name,
        ({ side, troop }) => `${sideName(this.view, side)} ${numbered(troop)}`,
      ),
    ];
    const fighting = sector.assisted && sector.method !== 'quick' && sector.phase !== 'initiative';
    return [
      sector.phase !== 'melee' && choice(tr('page.unit'), listed(here), this.actor, (name) => this.pick(name, '')),
      actor &&
        fighting &&
        sector.phase !== 'rally' &&
        choice(tr('page.target'), listed(here.filter(({ side }) => side !== actor.side)), this.target, (name) =>
          this.pick(this.actor, name),
        ),
      h(
        'div',
        { key: `${sector.phase} ${Boolean(target)}` },
        fighting && phaseForm(this, sector, actor?.troop, target?.troop),
      ),
      actor && row(toggle(tr('page.move-its-block-on'), this.placing, () => (this.placing = !this.placing))),
    ];
  }

  /** @param {Sector} sector */
  play(sector) {
    const rollers = [...new Set(sector.contingents.map((one) => one.side))]
      .sort()
      .map((side) => sideName(this.view, side));
    return h(
      'fieldset',
      { disabled: this.connection.isSending('table') },
      trouble(refusal(this.connection.answers.get('table'))),
      h('p.card', { role: 'log' }, this.said),
      sector.assisted &&
        sector.method !== 'quick' &&
        line(tr('page.real-dice'), this.dice, (dice) => (this.dice = dice), {
          inputmode: 'decimal',
          placeholder: sector.phase === 'initiative' ? rollers.join(', ') : tr('page.optional-such-as-7'),
        }),
      sector.handed_out ? h('div', null, this.units(sector)) : hint(tr('page.lay-the-table-out')),

      sector.slip &&
        row(
          button(
            tr('page.take-back-the-last'),
            () => confirm(tr('page.take-this-back', sector.slip)) && this.act({ do: 'correct', sector: sector.number }),
          ),
        ),
    );
  }

  /** @param {Sector} sector */
  clock(sector) {
    const key = `${sector.name} ${sector.time} ${sector.phase} ${sector.drawn}`;
    if (key !== this.phase.key) this.phase = { key, began: Date.now() };
    if (sector.phase === 'first-move') return stopwatch(this.seconds);
    return sector.phase === 'second-move'
      ? tr('page.left', stopwatch(Math.max(0, sector.second_seconds - this.seconds)))
      : '';
  }

  sketch() {
    const { view } = this;
    const [battle] = view.battles;
    const sector = battle?.sectors.find((one) => String(one.number) === this.number) ?? battle?.sectors[0];
    if (!sector?.frame) {
      return [
        h(
          'div.page',
          null,
          h('h2', null, tr('page.assistant-umpire')),
          view.fought.map((past) => h('p', null, `${past.name}. ${past.outcome}`)),
          h('p', null, tr('page.you-have-no-table')),
        ),
      ];
    }
    /** @type {Record<string, () => import('../../../player-app/web/kit/dom.js').Parts>} */
    const panels = {
      play: () => this.play(sector),
      troops: () => [
        ...sector.contingents.map((one) =>
          fold(tr('page.pair', sideName(view, one.side), one.name), false, troopTable(one)),
        ),
        sheetNotes(view, sector),
      ],
      result: () => resultForm(this, battle, sector),
    };
    const scene = planScene(
      view,
      sector,
      sector.frame,
      this.ground.gazetteer.places,
      [this.actor, this.target],
      (tap) => this.tapped(sector, tap),
    );
    const sectors = choicesOf(
      battle.sectors,
      (one) => String(one.number),
      (one) => one.name,
    );
    return [
      h(
        'header',
        null,
        h('span.clock', null, hourOf(sector.time ?? view.time)),
        h('div.about', null, h('b', null, battle.name), h('span', null, this.clock(sector))),
        this.nextButton(sector),
      ),
      h('p.strip', { role: 'status' }, [whereTheTableIs(view, sector), ...sector.notices].join('\n')),
      h(
        'main.table',
        null,
        this.map.sketch(scene, this.tab === 'play', this.placing ? tr('page.tap-where-it-stands') : ''),
        h(
          'section.panel',
          { key: `${this.tab} ${this.said}` },
          sectors.length > 1 && choice(tr('page.sector'), sectors, this.number, (number) => (this.number = number)),
          panels[this.tab](),
        ),
      ),
      h(
        'nav',
        null,
        [
          ['play', tr('page.play-at-a-table')],
          ['troops', tr('page.troops-and-story')],
          ['result', tr('page.result')],
        ].map(([tab, caption]) => toggle(caption, this.tab === tab, () => (this.tab = tab))),
      ),
    ];
  }
}
