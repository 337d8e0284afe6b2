import { form, mainButton } from '../desk/forms.js';
import { h } from '../ui/dom.js';
import { button, choice, choicesOf, fold, hint, input, tick } from '../ui/fields.js';
import { sideName, tr } from '../ui/words.js';
import { numbered } from '../desk/sheet.js';

/** @typedef {Record<string, string>} Typed By unit. */
/** @typedef {{measure?: string, lost: Typed, tired: Typed, shots: Typed, holds?: string, pursuit: boolean}} ResultDraft */

/** No side's id has a space. */
const DRAW = 'a draw';

/**
 * What is not a number is passed on as typed, for the server to name.
 * @param {Troop[]} troops @param {Typed} typed @param {(troop: Troop, figure: number) => number} [meaning]
 */
function figures(troops, typed, meaning = (_, figure) => figure) {
  const given = troops.filter((troop) => typed[troop.name]?.trim());
  return Object.fromEntries(
    given.map((troop) => [
      troop.name,
      /^\s*\d+\s*$/.test(typed[troop.name]) ? meaning(troop, Number(typed[troop.name])) : typed[troop.name],
    ]),
  );
}

/** A table's losses and who holds the field, or its quick settlement. @param {import('./assistant.js').Assistant} table @param {Battle} battle @param {Sector} sector */
export function resultForm(table, battle, sector) {
  const { connection, view } = table;
  const name = `result/${battle.id}/${sector.number}`;
  /** @type {ResultDraft} */
  const draft = connection.draft(name, { lost: {}, tired: {}, shots: {}, pursuit: true });
  const winner = draft.holds === DRAW ? '' : draft.holds;
  const measure = draft.measure ?? (sector.method === 'other-rules' ? 'stands' : 'bp');
  /** @param {string} label @param {Typed} typed @param {Troop} troop @param {number} blank */
  const cell = (label, typed, troop, blank) =>
    h(
      'td',
      null,
      input(tr('{0}: {1}', troop.name, label), typed[troop.name], (text) => (typed[troop.name] = text), {
        inputmode: 'numeric',
        placeholder: String(blank),
      }),
    );
  /** @param {Troop} troop */
  const line = (troop) =>
    h(
      'tr',
      null,
      h('td', null, numbered(troop), hint(tr('has {0}', measure === 'bp' ? troop.bp : troop.other_stands))),
      cell(tr('lost'), draft.lost, troop, 0),
      cell(tr('only tired'), draft.tired, troop, 0),
      !view.one_off && cell(tr('shots left'), draft.shots, troop, troop.ammunition),
    );
  const headings = h(
    'tr',
    null,
    [tr('Unit'), tr('Lost'), tr('Only tired'), !view.one_off && tr('Shots left')].map(
      (heading) => heading && h('th', null, heading),
    ),
  );
  const sides = choicesOf([...new Set(sector.contingents.map((one) => one.side))], String, (side) =>
    sideName(view, side),
  );
  const fields = [
    hint(
      tr(
        'Enter the losses that are not booked yet. If a side holds the field, the battle ends and the other falls back.',
      ),
    ),
    choice(
      tr('Losses in'),
      [
        ['bp', tr('BP')],
        ['stands', tr('Stands')],
      ],
      measure,
      (key) => (draft.measure = key),
    ),
    h(
      'div',
      null,
      sector.contingents.map((one) => fold(one.name, false, h('table', null, headings, one.troops.map(line)))),
    ),
    choice(
      tr('Field held by'),
      [['', tr('Nobody yet: the battle goes on')], ...sides, [DRAW, tr('Neither: it is over, and a draw')]],
      draft.holds,
      (side) => (draft.holds = side),
    ),
    winner && tick(tr('The loser is pursued'), draft.pursuit, (on) => (draft.pursuit = on)),
  ];

  const troops = sector.contingents.flatMap((one) => one.troops);
  const which = { battle: battle.id, sector: sector.number };
  const result = {
    do: 'result',
    ...which,
    [measure]: figures(troops, draft.lost, (troop, lost) => (measure === 'bp' ? Math.max(0, troop.bp - lost) : lost)),
    fatigue: figures(troops, draft.tired),
    ammunition: figures(troops, draft.shots),
    holds: winner || undefined,
    draw: draft.holds === DRAW,
    pursuit: draft.pursuit,
  };
  /** @param {string} question @param {Command} command */
  const ifSure = (question, command) => () =>
    confirm(question) && connection.give(name, command, (answer) => table.ended(sector.name, answer));
  const showAndBook = () =>
    connection.ask({ ...result, preview: true }, (answer) => {
      if (!answer.ok) return void connection.answers.set(name, answer);
      const lines = [tr('Book this result? Only the umpire can take it back.'), '', ...(answer.consequences ?? [])];
      return ifSure(lines.join('\n'), result)();
    });
  return form(
    connection,
    name,
    fields,
    [
      mainButton(tr('Enter the result'), showAndBook),
      button(
        tr('Settle quickly'),
        ifSure(tr('Let the program fight this table as far as it may go? Only the umpire can take it back.'), {
          do: 'settle',
          ...which,
        }),
      ),
    ],
    tr('Entered.'),
  );
}
