import { h, redraw } from '../kit/dom.js';
import { button, choice, choicesOf, fold, hint, row, tick, toggle } from '../kit/fields.js';
import { tr } from '../kit/words.js';
import { distance } from '../map/camera.js';
import { numbered } from '../desk/sheet.js';

/** @typedef {{target: string, inches: number, cover?: boolean, works?: boolean, flank?: boolean, activity?: string, column?: boolean, moved?: boolean}} Aim */

/** @param {{cover?: boolean, works?: boolean}} now @param {(keys: {cover: boolean, works: boolean}) => unknown} set */
export const coverChoice = ({ cover, works }, set) =>
  choice(
    tr('page.target-is'),
    [
      ['open', tr('page.in-the-open')],
      ['cover', tr('page.in-cover')],
      ['works', tr('page.in-fieldworks')],
    ],
    works ? 'works' : cover ? 'cover' : 'open',
    (key) => set({ cover: key !== 'open', works: key === 'works' }),
  );

/** The shots of the phase. Each starts as the likely one, and all go with one tap. */
export class Shots {
  /** @param {import('./controls.js').TableControls} table */
  constructor(table) {
    this.table = table;
    /** The unit whose shot is open to be changed. */
    this.open = '';
    /** What he has changed, by unit. @type {Map<string, Aim>} */
    this.aims = new Map();
    /** Units that hold their fire. @type {Set<string>} */
    this.held = new Set();
  }

  get firers() {
    return this.table.troops.filter((troop) => troop.called && troop.may_fire);
  }

  /** @param {Troop} troop */
  shotOf(troop) {
    const { target = '', inches = 0, cover, works, flank } = troop.shot ?? {};
    /** @type {Aim} */
    const aim = this.aims.get(troop.name) ?? { target, inches, cover, works, flank };
    const foe = this.table.foesOf(troop).find(({ id }) => id === aim.target);
    return foe && { troop, aim, foe };
  }

  get chosen() {
    return this.firers.flatMap((troop) => (!this.held.has(troop.name) && this.shotOf(troop)) || []);
  }

  get picked() {
    return [this.open];
  }

  /** From each firer to its target. @returns {Point[][]} */
  get lines() {
    return this.chosen.map(({ troop, foe }) => [troop.at ?? foe.at, foe.at]);
  }

  fireAll() {
    const shots = this.chosen.map(({ troop, aim }) => ({ firer: troop.name, ...aim }));
    this.table.act({ do: 'volley', sector: this.table.sector.number, shots, done: true });
  }

  /** At the plan's range, or at its longest if the plan has it too far. @param {Troop} troop @param {string} id */
  aimAt(troop, id) {
    const { frame, table } = this.table.sector;
    const foe = this.table.foesOf(troop).find((one) => one.id === id);
    if (!foe || !frame || !table) return void this.held.add(troop.name);
    const inches = Math.ceil((distance(troop.at ?? foe.at, foe.at) * table.width_cm) / frame.width / 2.54);
    this.aims.set(troop.name, {
      target: id,
      inches: Math.min(inches, troop.range),
      cover: foe.cover,
      works: foe.works,
    });
    this.held.delete(troop.name);
  }

  /** @param {import('../map/map_view.js').Tap} tap */
  tapped({ thing }) {
    const firer = this.firers.find(({ name }) => name === this.open);
    if (firer && this.table.foesOf(firer).some(({ id }) => id === thing?.id)) this.aimAt(firer, thing?.id ?? '');
    else this.open = this.firers.find(({ name }) => name === thing?.id)?.name ?? '';
  }

  /** @param {Troop} troop */
  editor(troop) {
    const shot = this.shotOf(troop);
    const targets = choicesOf(
      this.table.foesOf(troop),
      ({ id }) => id,
      ({ name }) => name,
    );
    const target = choice(tr('page.target'), [['', tr('page.tap-the-plan-or')], ...targets], shot?.aim.target, (id) =>
      this.aimAt(troop, id),
    );
    if (!shot) return target;
    const { aim, foe } = shot;
    const set = (/** @type {Partial<Aim>} */ keys) => this.aims.set(troop.name, { ...aim, ...keys });
    const long = aim.inches > troop.short_range;
    return [
      target,
      row(
        toggle(tr('page.short-to-in', troop.short_range), !long, () => set({ inches: troop.short_range })),
        troop.range > troop.short_range &&
          toggle(tr('page.long-to-in', troop.range), long, () => set({ inches: troop.range })),
      ),
      coverChoice(aim, set),
      choice(
        tr('page.and-is'),
        [
          ['advancing', tr('page.advancing')],
          ['halted', tr('page.halted')],
          ['falling-back', tr('page.falling-back')],
          ['running', tr('page.running')],
        ],
        aim.activity ?? foe.activity,
        (activity) => set({ activity }),
      ),
      tick(tr('page.flank-or-rear'), aim.flank, (flank) => set({ flank })),
      tick(tr('page.march-column'), aim.column ?? foe.column, (column) => set({ column })),
      tick(tr('page.firer-moved'), aim.moved ?? troop.moved, (moved) => set({ moved })),
      row(
        button(tr('page.fire-this-one'), () =>
          this.table.act({ do: 'volley', shots: [{ firer: troop.name, ...aim }] }),
        ),
      ),
    ];
  }

  /** @param {Troop} troop */
  line(troop) {
    const shot = this.shotOf(troop);
    const { name } = troop;
    const { inches = 0, works, cover, flank } = shot?.aim ?? {};
    const about = shot && [
      tr(inches > troop.short_range ? 'page.at-long' : 'page.at-short', shot.foe.name, inches),
      works ? tr('page.in-fieldworks') : cover && tr('page.in-cover'),
      flank && tr('page.flank-or-rear'),
    ];
    const words = [
      numbered(troop),
      h('small', null, about ? about.filter(Boolean).join('. ') : tr('page.no-target-in-range')),
    ];
    const box = h('input', {
      type: 'checkbox',
      'aria-label': tr('page.fires', name),
      disabled: !shot,
      checked: Boolean(shot) && !this.held.has(name),
      onchange: () => this.held.delete(name) || this.held.add(name),
    });
    const open = () => (this.open = this.open === name ? '' : name);
    return h(
      'div.shot',
      { key: name },
      h('label', { onchange: redraw }, box),
      button(words, open, { class: 'card', 'aria-expanded': String(this.open === name) }),
      this.open === name && h('div.editor', null, this.editor(troop)),
    );
  }

  sketch() {
    const { firers } = this;
    if (!firers.length) return hint(tr('page.nothing-can-fire'));
    // A line stays where it was when the phase began, whatever he does to it.
    const [likely, idle] = [true, false].map((has) => firers.filter(({ shot }) => Boolean(shot) === has));
    return [
      likely.map((troop) => this.line(troop)),
      likely.length > 0 && hint(tr('page.tap-a-shot-to')),
      idle.length > 0 &&
        fold(
          tr('page.out-of-range', idle.length),
          idle.some(({ name }) => name === this.open),
          idle.map((troop) => this.line(troop)),
        ),
    ];
  }
}
