import { distance, nearest } from '../map/camera.js';
import { h } from '../ui/dom.js';
import { button, hint, input, row, toggle, trouble } from '../ui/fields.js';
import { decimal, refusal, tr } from '../ui/words.js';

/** @typedef {import('./desk.js').Desk} Desk */
/** @typedef {import('../net/link.js').Connection} Connection */
/** @typedef {import('../ui/dom.js').Parts} Parts */

/**
 * Fields that end in one command. They are locked while it is on its way, and a refusal is shown under them.
 * @param {Connection} connection @param {string} name @param {Parts[]} fields @param {Parts[]} buttons @param {string} [done] Said once it is accepted.
 * @param {Parts} [outcome] Kept in sight, over the buttons.
 */
export function form(connection, name, fields, buttons, done, outcome) {
  const sending = connection.isSending(name);
  const answer = connection.answers.get(name);
  const state =
    sending && !connection.online
      ? tr('Waiting for the network. It will go by itself, and only once.')
      : answer?.ok
        ? done
        : '';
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

/** @param {Desk} desk @param {Where} where */
function describe(desk, where) {
  if (typeof where === 'string') return where;
  const place = nearest(desk.ground.gazetteer.places, (one) => one.at, where);
  return place ? tr('{0} km from {1}', decimal(distance(place.at, where), 1), place.name) : where.join(', ');
}

/** The next tap on the map goes to this field, even if it is on a block. @param {Desk} desk @param {string} label @param {(where: Where) => unknown} set */
function aimButton(desk, label, set) {
  const armed = desk.aim?.label === label;
  const sketch = toggle(tr('Map'), armed, () => (desk.aim = armed ? undefined : { label, set }));
  sketch.props['aria-label'] = tr('{0}: choose on the map', label);
  return sketch;
}

/** @param {Desk} desk @param {string} label @param {Where} where @param {(where: Where) => unknown} set */
export function placeField(desk, label, where, set) {
  const typed = input(label, describe(desk, where), set, { list: 'places', placeholder: tr('Tap or type') });
  return h('div.field', null, h('span', null, label), typed, aimButton(desk, label, set));
}

/** A field for each place so far, and one more. @param {Desk} desk @param {string} label @param {Where[]} places Changed in place. */
export function placesField(desk, label, places) {
  const last = places.at(-1);
  const all = last === '' ? places : [...places, ''];
  return h(
    'div',
    null,
    all.map((where, index) =>
      placeField(desk, index ? tr('and then {0}', index + 1) : label, where, (value) => (places[index] = value)),
    ),
  );
}

/** @param {Where[]} places */
export const filled = (places) => places.filter((where) => where !== '');

/** Attack, hold or withdraw. @param {Connection} connection @param {Pawn} pawn */
export function stanceButtons(connection, pawn) {
  const name = `stance/${pawn.id}`;
  const stances = [
    ['attack', tr('Attack')],
    ['hold', tr('Hold')],
    ['withdraw', tr('Withdraw')],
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
