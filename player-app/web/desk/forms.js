import { h } from '../kit/dom.js';
import { button, hint, row, toggle, trouble } from '../kit/fields.js';
import { commandOf, fill, isComplete } from '../kit/filling.js';
import { drawForm } from '../kit/form.js';
import { refusal, tr } from '../kit/words.js';

/** @typedef {import('./desk.js').Desk} Desk */
/** @typedef {import('../connection/connection.js').Connection} Connection */
/** @typedef {import('../kit/dom.js').Parts} Parts */

/**
 * Fields that end in one command. They are locked while it is on its way, and a refusal is shown under them.
 * @param {Connection} connection @param {string} name @param {Parts[]} fields @param {Parts[]} buttons @param {string} [done] Said once it is accepted.
 * @param {Parts} [outcome] Kept in sight, over the buttons.
 */
export function form(connection, name, fields, buttons, done, outcome) {
  const sending = connection.isSending(name);
  const answer = connection.answers.get(name);
  const state = sending && !connection.online ? tr('page.waiting-for-the-network') : answer?.ok ? done : '';
  return h(
    'fieldset',
    { disabled: sending, key: name },
    ...fields,
    h('div.foot', null, outcome, trouble(refusal(answer)), hint(state ?? ''), row(...buttons)),
  );
}

/** @param {string} caption @param {() => unknown} deed @param {boolean} [enabled] */
export const mainButton = (caption, deed, enabled = true) =>
  button(caption, deed, { class: 'main', disabled: !enabled });

/** Attack, hold or withdraw. @param {Connection} connection @param {Pawn} pawn */
export function stanceButtons(connection, pawn) {
  const name = `stance/${pawn.id}`;
  const stances = [
    ['attack', tr('page.attack')],
    ['hold', tr('page.hold')],
    ['withdraw', tr('page.withdraw')],
  ];
  return form(
    connection,
    name,
    [],
    stances.map(([stance, caption]) =>
      toggle(caption, pawn.stance === stance, () => connection.give(name, { do: 'stance', pawn: pawn.id, stance })),
    ),
  );
}

/** A command with nothing but its form. @param {Desk} desk @param {string} name Its family. @param {string} [done] @param {(answer: Answer) => unknown} [reply] */
export function commandForm(desk, name, done, reply) {
  const { connection } = desk;
  const family = connection.family(name);
  if (!family.length) return null;
  const draft = connection.draft(name, {});
  const filling = fill(family, draft);
  const give = () => connection.give(name, commandOf(filling), reply);
  return form(
    connection,
    name,
    [drawForm(desk, family, draft)],
    [mainButton(filling.form.action, give, isComplete(filling))],
    done,
  );
}
