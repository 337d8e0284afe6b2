import { h } from '../kit/dom.js';
import { button, choice, choicesOf, fold, hint, row, tick, toggle } from '../kit/fields.js';
import { tr } from '../kit/words.js';
import { distance } from '../map/camera.js';
import { numbered } from '../desk/sheet.js';
import { coverChoice } from './shots.js';

/** Moves and charges. One tap on the plan moves the pawn in hand. */
export class Moves {
  /** @param {import('./controls.js').TableControls} table */
  constructor(table) {
    this.table = table;
    /** A pawn's id, or a unit's name. */
    this.chosen = '';
    this.target = '';
    /** The plan is only being put right. */
    this.correcting = false;
    /** @type {{formation?: string, at_end?: boolean, rough?: boolean, road?: boolean, ends?: string}} */
    this.options = {};
    /** @type {{cover?: boolean, works?: boolean}} */
    this.charged = {};
  }

  get pawns() {
    const able = (/** @type {Troop} */ troop) => troop.bp > 0 && !troop.arrives && (this.correcting || troop.called);
    return this.table.contingents
      .map((one) => ({ ...one, troops: one.troops.filter(able) }))
      .filter((one) => one.troops.length);
  }

  /** Unless he has chosen, the first pawn that has not moved. */
  get inHand() {
    const { pawns, chosen } = this;
    const next = pawns.find((one) => !one.troops.some((troop) => troop.moved)) ?? pawns[0];
    return chosen || (next?.pawn ?? '');
  }

  get units() {
    const { inHand } = this;
    return this.pawns.flatMap((one) => one.troops.filter(({ name }) => one.pawn === inHand || name === inHand));
  }

  get isOpen() {
    return this.correcting || (this.table.inMove && this.table.isHisTurn);
  }

  get picked() {
    return this.isOpen ? [...this.units.map(({ name }) => name), this.target] : [];
  }

  /** @param {string} key */
  choose(key) {
    Object.assign(this, { chosen: key, target: '', charged: {} });
  }

  /** @param {string} heading @param {Point} [to] */
  move(heading, to) {
    const { formation, at_end, rough, road, ends } = this.options;
    const able = this.units.filter(
      (troop) => ({ forward: troop.may_advance, back: troop.may_retire })[heading] ?? true,
    );
    const cover = ends ? ends === 'cover' : undefined;
    const units = (able.length ? able : this.units).map(({ name }) => name);
    const how = this.correcting ? {} : { formation: formation || undefined, at_end, rough, road, cover };
    this.table.act({ do: 'move', units, heading, to, ...how }, () => Object.assign(this, new Moves(this.table)));
  }

  /** It is going back if it ends farther from the nearest enemy than it began. @param {Point} to */
  headingTo(to) {
    const { units } = this;
    if (this.correcting || units.every((troop) => troop.moved && !troop.may_advance && !troop.may_retire))
      return 'nowhere';
    /** @param {0 | 1} axis */
    const middle = (axis) => units.reduce((sum, { at = to }) => sum + at[axis], 0) / units.length;
    /** @param {Point} point */
    const gap = (point) => Math.min(...this.table.foesOf(units[0]).map(({ at }) => distance(at, point)));
    return gap(to) > gap([middle(0), middle(1)]) ? 'back' : 'forward';
  }

  /** @param {import('../map/map_view.js').Tap} tap */
  tapped({ point, thing }) {
    const { units } = this;
    if (!this.isOpen || !units.length) return;
    const own = this.pawns.some((one) => one.troops.some(({ name }) => name === thing?.id));
    if (thing && own) return this.choose(thing.id);
    const foe = this.table.foesOf(units[0]).find(({ id }) => id === thing?.id);
    if (foe && this.chosen === units[0].name && !this.correcting) return void (this.target = foe.id);
    this.move(this.headingTo(point), point);
  }

  chooser() {
    const pawns = choicesOf(
      this.pawns,
      (one) => one.pawn,
      (one) => tr('page.all-of', one.name),
    );
    const units = this.pawns.flatMap((one) => choicesOf(one.troops, ({ name }) => name, numbered));
    return choice(tr('page.unit'), [...pawns, ...units], this.inHand, (key) => this.choose(key));
  }

  /** For figures that stand elsewhere than their blocks, in any phase. */
  corrector() {
    const flip = () => Object.assign(this, new Moves(this.table), { correcting: !this.correcting });
    return [toggle(tr('page.put-the-plan-right'), this.correcting, flip), this.correcting && this.chooser()];
  }

  /** The enemy that the unit in hand is about to charge. */
  get quarry() {
    const [troop] = this.units;
    if (!this.target || !troop || troop.arm === 'artillery') return undefined;
    return this.table.foesOf(troop).find(({ id }) => id === this.target);
  }

  get quarrysCover() {
    return { cover: this.quarry?.cover, works: this.quarry?.works, ...this.charged };
  }

  /** @param {boolean} flank */
  charge(flank) {
    const [troop] = this.units;
    const deploy = this.options.formation === 'line';
    const command = { do: 'charge', unit: troop.name, target: this.target, flank, deploy, ...this.quarrysCover };
    this.table.act(command, () => Object.assign(this, new Moves(this.table)));
  }

  callOff() {
    this.choose('');
    this.table.connection.answers.delete('table');
  }

  /** A charge at the front is the table's main button, so that it cannot be left unsent. @param {Troop} troop */
  chargeForm(troop) {
    const foes = this.table.foesOf(troop);
    return [
      choice(
        tr('page.charges'),
        [
          ['', tr('page.tap-the-plan-or')],
          ...choicesOf(
            foes,
            ({ id }) => id,
            ({ name }) => name,
          ),
        ],
        this.target,
        (id) => (this.target = id),
      ),
      this.quarry && [
        row(button(tr('page.flank-or-rear'), () => this.charge(true))),
        coverChoice(this.quarrysCover, (keys) => (this.charged = keys)),
      ],
    ];
  }

  particulars() {
    const { options } = this;
    return fold(
      tr('page.formation-ground-and-cover'),
      false,
      choice(
        tr('page.formation'),
        [
          ['', tr('page.keeps-it')],
          ['line', tr('page.to-line')],
          ['march', tr('page.to-march-column')],
          ['dismounted', tr('page.dismounts')],
        ],
        options.formation,
        (key) => (options.formation = key),
      ),
      tick(tr('page.changes-at-the-end'), options.at_end, (on) => (options.at_end = on)),
      tick(tr('page.rough-ground'), options.rough, (on) => (options.rough = on)),
      tick(tr('page.on-a-road'), options.road, (on) => (options.road = on)),
      choice(
        tr('page.cover'),
        [
          ['', tr('page.as-the-ground-gives')],
          ['cover', tr('page.ends-in-cover')],
          ['open', tr('page.ends-in-the-open')],
        ],
        options.ends,
        (key) => (options.ends = key),
      ),
      hint(tr('page.without-the-plan')),
      row(
        button(tr('page.advances'), () => this.move('forward')),
        button(tr('page.goes-back'), () => this.move('back')),
        button(tr('page.stands-does-not-move'), () => this.move('nowhere')),
      ),
    );
  }

  sketch() {
    const { units, options } = this;
    if (!units.length || this.correcting) return null;
    const alone = this.chosen === units[0].name;
    return [
      hint(alone ? tr('page.tap-where-it-ends') : tr('page.tap-where-they-end')),
      this.chooser(),
      units.some((troop) => troop.formation === 'march') &&
        tick(
          tr('page.deploys-into-line'),
          options.formation === 'line',
          (on) => (options.formation = on ? 'line' : ''),
        ),
      alone && units[0].arm !== 'artillery' && h('div', null, this.chargeForm(units[0])),
      this.particulars(),
    ];
  }
}
