import { form, mainButton } from '../../../player-app/web/desk/forms.js';
import { button, choice, choicesOf, hint, tick } from '../../../player-app/web/kit/fields.js';
import { sideName, tr } from '../../../player-app/web/kit/words.js';
import { lossTables } from '../../../player-app/web/table/losses.js';

/** @typedef {import('../../../player-app/web/table/losses.js').Losses & {holds?: string, pursuit: boolean}} ResultDraft */

// No side's id has a space.
const DRAW = 'a draw';
const FOUGHT = 'fought on';

/** A table's losses and who holds the field, or its quick settlement. @param {import('./assistant.js').Assistant} table @param {Battle} battle @param {Sector} sector */
export function resultForm(table, battle, sector) {
  const { connection, view } = table;
  const name = `result/${battle.id}/${sector.number}`;
  /** @type {ResultDraft} */
  const draft = connection.draft(name, { lost: {}, tired: {}, shots: {}, pursuit: true });
  const winner = draft.holds === DRAW || draft.holds === FOUGHT ? '' : draft.holds;
  const losses = lossTables(view, sector, sector.contingents, draft);
  const sides = choicesOf([...new Set(sector.contingents.map((one) => one.side))], String, (side) =>
    sideName(view, side),
  );
  const fields = [
    hint(tr('page.enter-the-losses-that')),
    losses.fields,
    choice(
      tr('page.field-held-by'),
      [
        ['', tr('page.nobody-yet-only')],
        [FOUGHT, tr('page.nobody-yet-fought')],
        ...sides,
        [DRAW, tr('page.neither-it-is-over')],
      ],
      draft.holds,
      (side) => (draft.holds = side),
    ),
    winner && tick(tr('page.the-loser-is-pursued'), draft.pursuit, (on) => (draft.pursuit = on)),
  ];

  const which = { battle: battle.id, sector: sector.number };
  const onlyLosses = { do: 'losses', ...which, ...losses.keys };
  const result = draft.holds
    ? { ...onlyLosses, do: 'result', holds: winner || undefined, draw: draft.holds === DRAW, pursuit: draft.pursuit }
    : onlyLosses;
  /** @param {Command} command */
  const give = (command) => connection.give(name, command, (answer) => table.ended(sector.name, answer));
  const showAndBook = () =>
    connection.ask({ ...result, preview: true }, (answer) => {
      if (!answer.ok) return void connection.answers.set(name, answer);
      if (confirm([tr('page.book-this-result-only'), '', ...(answer.consequences ?? [])].join('\n'))) give(result);
    });
  const settle = () => {
    if (!confirm(losses.any ? tr('page.book-and-settle') : tr('page.let-the-program-fight'))) return;
    if (losses.any) connection.give(name, onlyLosses, (answer) => answer.ok && give({ do: 'settle', ...which }));
    else give({ do: 'settle', ...which });
  };
  const buttons = [
    mainButton(tr('page.enter-the-result'), showAndBook, losses.any || Boolean(draft.holds)),
    button(tr('page.settle-quickly'), settle),
  ];
  return form(connection, name, fields, buttons, tr('page.entered'));
}
