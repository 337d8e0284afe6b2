import { h } from '../kit/dom.js';
import { button, hint, row, trouble } from '../kit/fields.js';
import { areFriends, capitalised, hourOf, refusal, sideName, stopwatch, tr } from '../kit/words.js';
import { numbered, phaseInWords, planScene } from '../desk/sheet.js';
import { boxOf, turned } from '../map/camera.js';
import { Moves } from './moves.js';
import { Objections } from './objections.js';
import { melees, rallies } from './phases.js';
import { Shots } from './shots.js';

/** @typedef {{id: string, name: string, side: string, at: Point, cover: boolean, works: boolean, column: boolean, activity: string}} Foe */

/**
 * One table in play, for a player with his own units or an assistant with everybody's. The server rolls, and applies
 * the rules.
 */
export class TableControls {
  /** @param {import('../connection/connection.js').Connection} connection @param {boolean} umpires */
  constructor(connection, umpires) {
    this.connection = connection;
    this.umpires = umpires;
    this.key = '';
    this.battle = '';
    this.sector = /** @type {Sector} */ ({});
    /** The real die that is being asked for. @type {Answer['die']} */
    this.die = undefined;
    this.said = '';
    this.moves = new Moves(this);
    this.shots = new Shots(this);
    this.objections = new Objections(this);
  }

  get view() {
    return /** @type {View} */ (this.connection.view);
  }

  /** What was chosen in one phase is forgotten in the next. @param {Battle} battle @param {Sector} sector */
  show(battle, sector) {
    const key = `${battle.id} ${sector.number} ${sector.step}`;
    if (key !== this.key) Object.assign(this, { moves: new Moves(this), shots: new Shots(this) });
    if (this.die && this.die.command.during !== sector.step) this.die = undefined;
    Object.assign(this, { key, battle: battle.id, sector });
  }

  get contingents() {
    return this.sector.contingents.filter((one) => this.umpires || one.played);
  }

  get troops() {
    return this.contingents.flatMap((one) => one.troops).filter((troop) => !troop.arrives);
  }

  get isHisTurn() {
    const { play, phase, time = '', until = '' } = this.sector;
    return this.umpires ? phase !== 'initiative' || time < until : Boolean(play?.your_turn) && !play?.objection;
  }

  /** @param {Troop} troop @returns {Foe[]} */
  foesOf(troop) {
    const { contingents, figures } = this.sector;
    const side = contingents.find((one) => one.troops.some(({ name }) => name === troop.name))?.side;
    const units = contingents.flatMap((one) =>
      one.troops
        .filter((other) => other.bp > 0 && !other.arrives)
        .map((other) => ({
          ...other,
          id: other.name,
          name: `${sideName(this.view, one.side)} ${numbered(other)}`,
          side: one.side,
          at: /** @type {Point} */ (other.at),
          column: other.formation === 'march',
        })),
    );
    return [...units, ...figures].filter((foe) => !areFriends(this.view, foe.side, side));
  }

  /** By the host's stopwatches. */
  get spent() {
    return this.connection.spentAt(this.battle, this.sector);
  }

  /** @param {Command} command Without its battle. @param {() => unknown} [then] */
  act(command, then) {
    const whole = { turn: undefined, during: this.sector.step, ...command, battle: this.battle };
    this.connection.give('table', whole, (answer) => {
      if (this.umpires && answer.key === 'barred.because' && confirm(tr('page.allow-it', refusal(answer))))
        return this.act({ ...command, anyway: true }, then);
      this.die = answer.die;
      if (!answer.ok) return;
      if (answer.text) this.said = answer.text;
      if (!answer.die) then?.();
    });
  }

  finish() {
    const { phase, number } = this.sector;
    const seconds = phase === 'first-move' ? Math.min(this.spent?.phase ?? 0, 3600) : undefined;
    this.act({ do: 'phase', sector: number, seconds, skip: this.umpires || undefined });
  }

  get inMove() {
    return Boolean(this.sector.phase?.endsWith('move'));
  }

  get inFire() {
    return this.sector.phase === 'artillery' || this.sector.phase === 'fire';
  }

  /** @param {Place[]} places @param {Frame} frame */
  scene(places, frame) {
    const aiming = this.inFire && this.isHisTurn && !this.moves.correcting;
    const hand = aiming ? this.shots : this.moves;
    const scene = planScene(
      this,
      this.sector,
      frame,
      places,
      hand.picked,
      (tap) => hand.tapped(tap),
      aiming ? this.shots.lines : [],
    );
    return {
      ...scene,
      key: `play ${scene.key}`,
      frame: (/** @type {import('../map/camera.js').Camera} */ camera) => camera.look(this.fighting(frame)),
    };
  }

  /** The part of the table that has figures on it, since the whole is too small for a finger. @param {Frame} frame @returns {Frame} */
  fighting(frame) {
    const { centre, degrees } = frame;
    const units = this.sector.contingents.flatMap((one) => one.troops).filter((troop) => !troop.reserve);
    const points = [...units, ...this.sector.figures].map(({ at = centre }) =>
      turned([at[0] - centre[0], at[1] - centre[1]], degrees),
    );
    if (!this.sector.figures.length && !this.umpires) return frame;
    const [low, high] = boxOf(points);
    const [east, north] = turned([(low[0] + high[0]) / 2, (low[1] + high[1]) / 2], -degrees);
    const [width, depth] = [Math.max(high[0] - low[0], frame.width / 3), Math.max(high[1] - low[1], frame.depth / 3)];
    return { centre: [centre[0] + east, centre[1] + north], degrees, width, depth };
  }

  /**
   * The table's own clock, and the last thing that was said at it. Neither changes its height.
   * @param {string} betweenTurns What the map wants of its player, to be shown while no turn is in hand.
   */
  heading(betweenTurns = '') {
    const { sector, view } = this;
    const last = sector.play ? sector.play.calls.filter(({ struck }) => !struck).at(-1)?.text : this.said;
    const about = [sector.table?.name, this.clock()].filter(Boolean).join('. ') || sector.name;
    return [
      h(
        'header.at-table',
        null,
        h('span.clock', null, hourOf(sector.time ?? view.time)),
        h('div.about', null, h('b', null, capitalised(phaseInWords(view, sector))), h('span', null, about)),
      ),
      h(
        'div.strip.steady',
        { role: 'status', key: last },
        h('p', null, (sector.phase === 'initiative' && betweenTurns) || (last ?? '')),
      ),
    ];
  }

  get prompt() {
    return this.moves.correcting ? tr('page.tap-where-it-stands') : '';
  }

  clock() {
    const { spent, sector } = this;
    if (!spent || sector.play?.objection) return '';
    const move = {
      'first-move': stopwatch(spent.phase),
      'second-move': tr('page.left', stopwatch(Math.max(0, sector.second_seconds - spent.phase))),
    };
    const whole =
      spent.minutes > 0 && tr('page.left-for-the-to', stopwatch(Math.max(0, spent.minutes * 60 - spent.turn)));
    return [move[/** @type {'first-move'} */ (sector.phase)], whole].filter(Boolean).join('. ');
  }

  /** Its caption, and what it does. @returns {[string, () => unknown]} */
  mainDeed() {
    const { assisted, phase, cup, play } = this.sector;
    const finish = () => this.finish();
    if (!this.isHisTurn)
      return [play?.objection ? tr('page.stopped') : play?.waiting || tr('page.waits-for-the-map'), finish];
    if (!assisted) return [tr('page.next-tt'), finish];
    if (phase === 'initiative') return [cup ? tr('page.fill-the-cup-and') : tr('page.roll-initiative'), finish];
    if (this.inMove && this.moves.quarry) return [tr('page.charges-the-front'), () => this.moves.charge(false)];
    if (this.inMove) return [tr('page.done-moving'), finish];
    if (this.inFire) return [tr('page.fire-shots', this.shots.chosen.length), () => this.shots.fireAll()];
    return [phase === 'melee' ? tr('page.fight-the-melees') : tr('page.end-the-turn'), finish];
  }

  /** @param {NonNullable<Answer['die']>} die */
  keypad({ name, command }) {
    /** @param {number} face */
    const key = (face) => button(String(face), () => this.act({ ...command, rolls: [face] }));
    return [
      h(
        'div.beside',
        null,
        h('b.die', { role: 'status' }, tr('page.throw-a-die', name)),
        button(tr('page.cancel'), () => (this.die = undefined)),
      ),
      h('div.keypad', null, [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key)),
    ];
  }

  /** Of this turn and the last, the newest first. */
  calls() {
    const calls = this.sector.play?.calls ?? (this.said ? [{ text: this.said, struck: false, time: '' }] : []);
    const said = calls.map(({ text, struck, time }) =>
      h(time < (this.sector.time ?? '') && time ? 'p.hint' : 'p', null, struck ? h('s', null, text) : text),
    );
    return h('div.calls', { role: 'log' }, said.reverse());
  }

  phaseForm() {
    const { assisted, phase } = this.sector;
    if (!assisted || !this.isHisTurn) return null;
    if (this.inMove) return this.moves.sketch();
    if (this.inFire) return this.shots.sketch();
    return phase === 'melee' ? melees(this) : phase === 'rally' && rallies(this);
  }

  /**
   * All but the foot, which never moves, scrolls with the phase's own form.
   * @param {import('../kit/dom.js').Parts} more What lies under that form.
   * @param {import('../kit/dom.js').Parts} [first] What cannot wait, and goes over it.
   */
  sketch(more, first) {
    const { connection, sector, die } = this;
    const [caption, deed] = this.mainDeed();
    const waiting = connection.isSending('table') && !connection.online && tr('page.waiting-for-the-network');
    const charging = this.isHisTurn && this.inMove && this.moves.quarry;
    const main = row(
      charging && button(tr('page.no-charge'), () => this.moves.callOff(), { class: 'minor' }),
      !this.umpires &&
        !charging &&
        button(tr('page.object'), () => this.objections.open(), {
          disabled: Boolean(sector.play?.objection),
          class: 'minor',
        }),
      button(caption, deed, { class: 'main', disabled: !this.isHisTurn }),
    );
    const foot = die ? this.keypad(die) : (this.objections.sketch() ?? main);
    const takeBack = () =>
      confirm(tr('page.take-this-back', sector.slip)) && this.act({ do: 'correct', sector: sector.number });
    return h(
      'fieldset.play',
      { disabled: connection.isSending('table') },
      h(
        'div.above',
        { key: this.key },
        h('p.strip', null, sector.notices.join('\n')),
        h('div', null, first),
        !die && h('div', null, this.phaseForm()),
        hint(sector.thrown),
        this.calls(),
        row(
          sector.slip && !sector.play?.objection && button(tr('page.take-back-the-last'), takeBack),
          this.moves.corrector(),
        ),
        more,
      ),
      h('div.foot', null, trouble(refusal(connection.answers.get('table'))), hint(waiting || ''), foot),
    );
  }
}
