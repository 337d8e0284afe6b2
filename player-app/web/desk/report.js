import { h } from '../kit/dom.js';
import { button, fold, hint, row, trouble } from '../kit/fields.js';
import { commandOf, fill } from '../kit/filling.js';
import { drawForm } from '../kit/form.js';
import { refusal, tr } from '../kit/words.js';

// The report that the staff have drafted. What he types into it is sent as he goes.

/** `taken` is the report as the server showed it once it had all that he typed. @typedef {Command & {time: string, unsent?: boolean, taken?: string}} Draft */

/** Sets aside what came too late for its turn, and drops what the umpire has taken back. @param {import('../connection/connection.js').Connection} connection @param {View} view */
export function tendReport(connection, view) {
  const draft = /** @type {Draft | undefined} */ (connection.drafts.report);
  if (!draft || connection.isSending('amendment')) return;
  const shown = JSON.stringify(view.report);
  const answer = connection.answers.get('amendment');
  if (draft.unsent && answer?.ok) Object.assign(draft, { unsent: false, taken: shown });
  if (draft.time === view.time && (draft.unsent || (draft.taken ?? shown) === shown)) return;
  const text = [draft.text, draft.requests].filter(Boolean).join('\n');
  if (draft.unsent && text) connection.drafts.late = [connection.drafts.late, text].filter(Boolean).join('\n\n');
  delete connection.drafts.report;
  connection.answers.delete('amendment');
}

/** @param {import('./desk.js').Desk} desk */
export function lateReport(desk) {
  const { drafts } = desk.connection;
  if (!drafts.late) return null;
  const asLetter = () => {
    const superior = desk.view.generals.find(({ id }) => id === desk.view.seat)?.superior;
    if (!desk.letters.writeTo(superior ?? '')) return;
    desk.letters.draft.text = [desk.letters.draft.text, drafts.late].filter(Boolean).join('\n');
    delete drafts.late;
    desk.place.tab = 'letters';
  };
  return h(
    'div.card.unread',
    null,
    trouble(tr('page.late-report')),
    h('p', null, String(drafts.late)),
    row(
      button(tr('page.as-a-letter'), asLetter),
      button(tr('page.discard'), () => delete drafts.late),
    ),
  );
}

/** @param {import('./desk.js').Desk} desk */
export function reportForm(desk) {
  const { connection, view } = desk;
  const family = connection.family('report');
  const draft = connection.draft('report', /** @type {Draft} */ ({ time: view.time }));
  if (draft.time !== view.time) return null;
  const edited = () => {
    draft.unsent = true;
    connection.revise('amendment', commandOf(fill(family, draft)));
  };
  return family.map((form) =>
    fold(
      form.title,
      true,
      hint(form.hint),
      trouble(refusal(connection.answers.get('amendment'))),
      drawForm(desk, family, draft, { edited }),
      hint(draft.unsent ? tr('page.not-sent-yet') : draft.taken ? tr('page.amended') : ''),
    ),
  );
}
