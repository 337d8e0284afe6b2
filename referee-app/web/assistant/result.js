import { form, mainButton } from '../../../player-app/web/desk/forms.js';
import { h } from '../../../player-app/web/kit/dom.js';
import { button, choice, choicesOf, fold, hint, input, tick } from '../../../player-app/web/kit/fields.js';
import { sideName, tr } from '../../../player-app/web/kit/words.js';
import { numbered } from '../../../player-app/web/desk/sheet.js';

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
  const measure = draft.measure ?? (!sector.assisted ? 'stands' : 'bp');
  /** @param {string} label @param {Typed} typed @param {Troop} troop @param {number} blank */
  const cell = (label, typed, troop, blank) =>
    h(
      'td',
      null,
      input(tr('page.pair', troop.name, label), typed[troop.name], (text) => (typed[troop.name] = text), {
        inputmode: 'numeric',
        placeholder: String(blank),
      }),
    );
  /** @param {Troop} troop */
  const line = (troop) =>
    h(
      'tr',
      null,
      h('td', null, numbered(troop), hint(tr('page.has', measure === 'bp' ? troop.bp : troop.other_stands))),
      cell(tr('page.lost'), draft.lost, troop, 0),
      cell(tr('page.only-tired'), draft.tired, troop, 0),
      view.capabilities.includes('supply') && cell(tr('page.shots-left'), draft.shots, troop, troop.ammunition),
    );
  const headings = h(
    'tr',
    null,
    [
      tr('page.unit'),
      tr('page.lost-2'),
      tr('page.only-tired-2'),
      view.capabilities.includes('supply') && tr('page.shots-left-2'),
    ].map((heading) => heading && h('th', null, heading)),
  );
  const sides = choicesOf([...new Set(sector.contingents.map((one) => one.side))], String, (side) =>
    sideName(view, side),
  );
  const fields = [
    hint(tr('page.enter-the-losses-that')),
    choice(
      tr('page.losses-in'),
      [
        ['bp', tr('page.bp')],
        ['stands', tr('page.stands-3')],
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
      tr('page.field-held-by'),
      [['', tr('page.nobody-yet-the-battle')], ...sides, [DRAW, tr('page.neither-it-is-over')]],
      draft.holds,
      (side) => (draft.holds = side),
    ),
    winner && tick(tr('page.the-loser-is-pursued'), draft.pursuit, (on) => (draft.pursuit = on)),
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
      const lines = [tr('page.book-this-result-only'), '', ...(answer.consequences ?? [])];
      return ifSure(lines.join('\n'), result)();
    });
  return form(
    connection,
    name,
    fields,
    [
      mainButton(tr('page.enter-the-result'), showAndBook),
      button(
        tr('page.settle-quickly'),
        ifSure(tr('page.let-the-program-fight'), {
          do: 'settle',
          ...which,
        }),
      ),
    ],
    tr('page.entered'),
  );
}
