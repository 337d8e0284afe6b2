import { h } from '../ui/dom.js';
import { button, choice, hint, line, row, tick } from '../ui/fields.js';
import { tr } from '../ui/words.js';

// An assistant's form for each phase of Nach Paris. The server rolls, and applies the rules.

/** @typedef {import('./assistant.js').Assistant} Assistant */
/** @typedef {import('../ui/fields.js').Choices} Choices */
/** @typedef {{whole?: boolean, formation?: string, at_end?: boolean, rough?: boolean, road?: boolean, ends?: string, cover?: string, activity?: string, flank?: boolean, column?: boolean, moved?: boolean, keep?: string, pursue?: boolean}} Options */

/** @param {Options} options @param {Troop} target */
function cover(options, target) {
  const kind = options.cover ?? (target.works ? 'works' : target.cover ? 'cover' : 'open');
  const field = choice(
    tr('Target is'),
    [
      ['open', tr('In the open')],
      ['cover', tr('In cover')],
      ['works', tr('In fieldworks')],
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
    return [field, row(charge(tr('Charges the front'), false), charge(tr('Flank or rear'), true))];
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
    ['', tr('Keeps it')],
    ['line', tr('To line')],
    ['march', tr('To march column')],
    ['dismounted', tr('Dismounts')],
  ];
  return [
    row(move(tr('Advances'), 'forward'), move(tr('Goes back'), 'back'), move(tr('Stands|does not move'), 'nowhere')),
    choice(tr('Formation'), formations, formation, (key) => (options.formation = key)),
    h(
      'div',
      null,
      tick(tr('With its whole pawn'), options.whole, (on) => (options.whole = on)),
      tick(tr('Changes at the end'), at_end, (on) => (options.at_end = on)),
      tick(tr('Rough ground'), rough, (on) => (options.rough = on)),
      tick(tr('On a road'), road, (on) => (options.road = on)),
    ),
    choice(
      tr('Cover'),
      [
        ['', tr('Keeps its cover if it stands')],
        ['cover', tr('Ends in cover')],
        ['open', tr('Ends in the open')],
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
    ['advancing', tr('Advancing')],
    ['halted', tr('Halted')],
    ['falling-back', tr('Falling back')],
    ['running', tr('Running')],
  ];
  return [
    row(
      fire(tr('Short: to {0} in', firer.short_range), firer.short_range),
      firer.range > firer.short_range && fire(tr('Long: to {0} in', firer.range), firer.range),
    ),
    field,
    choice(tr('and is'), activities, activity, (key) => (options.activity = key)),
    h(
      'div',
      null,
      tick(tr('Flank or rear'), flank, (on) => (options.flank = on)),
      tick(tr('March column'), column, (on) => (options.column = on)),
      tick(tr('Firer moved'), moved, (on) => (options.moved = on)),
    ),
    line(tr('Keep the die'), keep, (face) => (options.keep = face), {
      inputmode: 'numeric',
      placeholder: tr('The best'),
    }),
  ];
}

/** @param {Assistant} table @param {Sector} sector */
function meleeForm(table, sector) {
  const melees = sector.melees.filter((melee) => !melee.fought);
  if (!melees.length) return [hint(tr('No melee is left to fight in this turn.'))];
  const { pursue } = table.options;
  return [
    ...melees.map(({ unit, text }) =>
      h(
        'div.card',
        null,
        h('p', null, text),
        button(tr('Fight this round'), () => table.act({ do: 'melee', unit, pursue }), { class: 'main' }),
      ),
    ),
    tick(tr('Cavalry that wins pursues even if it is held'), pursue, (on) => (table.options.pursue = on)),
  ];
}

/** @param {Assistant} table @param {Troop} troop */
function rallyForm(table, troop) {
  /** @param {string} caption @param {string} verb @param {boolean} able */
  const deed = (caption, verb, able) =>
    button(caption, () => table.act({ do: verb, unit: troop.name }), { disabled: !able });
  return [
    row(
      deed(tr('Rally'), 'rally', !troop.steady),
      deed(tr('Rebuild'), 'rebuild', troop.may_rebuild),
      deed(tr('A caisson comes'), 'resupply', troop.ammunition < troop.boxes),
    ),
  ];
}

/** @param {Assistant} table @param {Sector} sector @param {Troop | undefined} actor @param {Troop | undefined} target */
export function phaseForm(table, sector, actor, target) {
  const { phase = '' } = sector;
  if (phase === 'melee') return meleeForm(table, sector);
  if (phase === 'rally')
    return actor
      ? rallyForm(table, actor)
      : [hint(tr('Choose a unit that is running, has BP to rebuild, or needs ammunition.'))];
  if (phase.endsWith('move'))
    return actor
      ? moveForm(table, sector, actor, target)
      : [hint(tr('Choose a unit to note its move, and a target if it charges. You need not enter every move.'))];
  return actor && target
    ? fireForm(table, actor, target)
    : [hint(tr('Choose the firer, then its target, then the range.'))];
}
