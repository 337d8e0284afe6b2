import { h } from '../../../player-app/web/kit/dom.js';
import { button, choice, hint, line, row, tick } from '../../../player-app/web/kit/fields.js';
import { tr } from '../../../player-app/web/kit/words.js';

// An assistant's form for each phase of Nach Paris. The server rolls, and applies the rules.

/** @typedef {import('./assistant.js').Assistant} Assistant */
/** @typedef {import('../../../player-app/web/kit/fields.js').Choices} Choices */
/** @typedef {{whole?: boolean, formation?: string, at_end?: boolean, rough?: boolean, road?: boolean, ends?: string, cover?: string, activity?: string, flank?: boolean, column?: boolean, moved?: boolean, keep?: string, pursue?: boolean}} Options */

/** @param {Options} options @param {Troop} target */
function cover(options, target) {
  const kind = options.cover ?? (target.works ? 'works' : target.cover ? 'cover' : 'open');
  const field = choice(
    tr('page.target-is'),
    [
      ['open', tr('page.in-the-open')],
      ['cover', tr('page.in-cover')],
      ['works', tr('page.in-fieldworks')],
    ],
    kind,
    (key) => (options.cover = key),
  );
  return { field, keys: { cover: kind !== 'open', works: kind === 'works' } };
}

/** @param {Assistant} table @param {Sector} sector @param {Troop} actor @param {Troop | undefined} target */
function moveForm(table, sector, actor, target) {
  const { options } = table;
  if (target) {
    const { field, keys } = cover(options, target);
    /** @param {string} caption @param {boolean} flank */
    const charge = (caption, flank) =>
      button(caption, () => table.act({ do: 'charge', unit: actor.name, target: target.name, flank, ...keys }));
    return [field, row(charge(tr('page.charges-the-front'), false), charge(tr('page.flank-or-rear'), true))];
  }
  const comrades =
    sector.contingents
      .find((one) => one.troops.includes(actor))
      ?.troops.filter((troop) => troop.bp > 0 && !troop.arrives) ?? [];
  const { formation, at_end, rough, road, ends } = options;
  const units = (options.whole ? comrades : [actor]).map((troop) => troop.name);
  /** @param {string} caption @param {string} heading */
  const move = (caption, heading) =>
    button(caption, () =>
      table.act({
        do: 'move',
        units,
        heading,
        formation: formation || undefined,
        at_end,
        rough,
        road,
        cover: ends ? ends === 'cover' : undefined,
      }),
    );
  /** @type {Choices} */
  const formations = [
    ['', tr('page.keeps-it')],
    ['line', tr('page.to-line')],
    ['march', tr('page.to-march-column')],
    ['dismounted', tr('page.dismounts')],
  ];
  return [
    row(
      move(tr('page.advances'), 'forward'),
      move(tr('page.goes-back'), 'back'),
      move(tr('page.stands-does-not-move'), 'nowhere'),
    ),
    choice(tr('page.formation'), formations, formation, (key) => (options.formation = key)),
    h(
      'div',
      null,
      tick(tr('page.with-its-whole-pawn'), options.whole, (on) => (options.whole = on)),
      tick(tr('page.changes-at-the-end'), at_end, (on) => (options.at_end = on)),
      tick(tr('page.rough-ground'), rough, (on) => (options.rough = on)),
      tick(tr('page.on-a-road'), road, (on) => (options.road = on)),
    ),
    choice(
      tr('page.cover'),
      [
        ['', tr('page.keeps-its-cover-if')],
        ['cover', tr('page.ends-in-cover')],
        ['open', tr('page.ends-in-the-open')],
      ],
      ends,
      (key) => (options.ends = key),
    ),
  ];
}

/** @param {Assistant} table @param {Troop} firer @param {Troop} target */
function fireForm(table, firer, target) {
  const { options } = table;
  const {
    activity = target.activity,
    flank,
    column = target.formation === 'march',
    moved = firer.moved,
    keep,
  } = options;
  const { field, keys } = cover(options, target);
  /** @param {string} caption @param {number} inches */
  const fire = (caption, inches) =>
    button(
      caption,
      () =>
        table.act({
          do: 'fire',
          firer: firer.name,
          target: target.name,
          inches,
          activity,
          flank,
          column,
          moved,
          keep: keep ? Number(keep) : undefined,
          ...keys,
        }),
      { class: 'main' },
    );
  /** @type {Choices} */
  const activities = [
    ['advancing', tr('page.advancing')],
    ['halted', tr('page.halted')],
    ['falling-back', tr('page.falling-back')],
    ['running', tr('page.running')],
  ];
  return [
    row(
      fire(tr('page.short-to-in', firer.short_range), firer.short_range),
      firer.range > firer.short_range && fire(tr('page.long-to-in', firer.range), firer.range),
    ),
    field,
    choice(tr('page.and-is'), activities, activity, (key) => (options.activity = key)),
    h(
      'div',
      null,
      tick(tr('page.flank-or-rear'), flank, (on) => (options.flank = on)),
      tick(tr('page.march-column'), column, (on) => (options.column = on)),
      tick(tr('page.firer-moved'), moved, (on) => (options.moved = on)),
    ),
    line(tr('page.keep-the-die'), keep, (face) => (options.keep = face), {
      inputmode: 'numeric',
      placeholder: tr('page.the-best'),
    }),
  ];
}

/** @param {Assistant} table @param {Sector} sector */
function meleeForm(table, sector) {
  const melees = sector.melees.filter((melee) => !melee.fought);
  if (!melees.length) return [hint(tr('page.no-melee-is-left'))];
  const { pursue } = table.options;
  return [
    ...melees.map(({ unit, text }) =>
      h(
        'div.card',
        null,
        h('p', null, text),
        button(tr('page.fight-this-round'), () => table.act({ do: 'melee', unit, pursue }), { class: 'main' }),
      ),
    ),
    tick(tr('page.cavalry-that-wins-pursues'), pursue, (on) => (table.options.pursue = on)),
  ];
}

/** @param {Assistant} table @param {Troop} troop */
function rallyForm(table, troop) {
  /** @param {string} caption @param {string} verb @param {boolean} able */
  const deed = (caption, verb, able) =>
    button(caption, () => table.act({ do: verb, unit: troop.name }), { disabled: !able });
  return [
    row(
      deed(tr('page.rally'), 'rally', !troop.steady),
      deed(tr('page.rebuild'), 'rebuild', troop.may_rebuild),
      deed(tr('page.a-caisson-comes'), 'resupply', troop.ammunition < troop.boxes),
    ),
  ];
}

/** @param {Assistant} table @param {Sector} sector @param {Troop | undefined} actor @param {Troop | undefined} target */
export function phaseForm(table, sector, actor, target) {
  const { phase = '' } = sector;
  if (phase === 'melee') return meleeForm(table, sector);
  if (phase === 'rally') return actor ? rallyForm(table, actor) : [hint(tr('page.choose-a-unit-that'))];
  if (phase.endsWith('move'))
    return actor ? moveForm(table, sector, actor, target) : [hint(tr('page.choose-a-unit-to'))];
  return actor && target ? fireForm(table, actor, target) : [hint(tr('page.choose-the-firer-then'))];
}
