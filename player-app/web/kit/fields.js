import { h, redraw } from './dom.js';

/** @typedef {[key: string, caption: string][]} Choices */

/** @param {string} text */
export const hint = (text) => h('p.hint', null, text);

/** @param {string | undefined} text */
export const trouble = (text) => h('p.trouble', { role: 'alert' }, text);

/** @param {...import('./dom.js').Parts} parts */
export const row = (...parts) => h('div.row', null, ...parts);

/** @param {import('./dom.js').Parts} caption @param {() => unknown} deed @param {Record<string, unknown>} [props] */
export function button(caption, deed, props) {
  const onclick = () => {
    deed();
    redraw();
  };
  return h('button', { type: 'button', onclick, ...props }, caption);
}

/** @param {string} caption @param {boolean} pressed @param {() => unknown} deed */
export const toggle = (caption, pressed, deed) => button(caption, deed, { 'aria-pressed': String(pressed) });

/** @param {(field: HTMLInputElement) => unknown} take @returns {(event: Event) => void} */
const reader = (take) => (event) => {
  take(/** @type {HTMLInputElement} */ (event.target));
  redraw();
};

/** @param {string} label @param {import('./dom.js').Part} control */
const labelled = (label, control) => h('label.field', null, h('span', null, label), control);

/** @param {string} label @param {string | undefined} value @param {(value: string) => unknown} set @param {Record<string, unknown>} [props] */
export function input(label, value, set, props) {
  return h('input', {
    'aria-label': label,
    autocomplete: 'off',
    value: value ?? '',
    oninput: reader((field) => set(field.value)),
    ...props,
  });
}

/** @param {string} label @param {string | undefined} value @param {(value: string) => unknown} set @param {Record<string, unknown>} [props] */
export const line = (label, value, set, props) => labelled(label, input(label, value, set, props));

/** @param {string} label @param {string} placeholder @param {string} value @param {(value: string) => unknown} set */
export const words = (label, placeholder, value, set) =>
  h('textarea', {
    'aria-label': label,
    placeholder: placeholder || label,
    rows: 7,
    value,
    oninput: reader((field) => set(field.value)),
  });

/** @param {string} label @param {boolean | undefined} checked @param {(checked: boolean) => unknown} set */
export function tick(label, checked, set) {
  return h(
    'label.tick',
    null,
    h('input', { type: 'checkbox', checked: Boolean(checked), onchange: reader((field) => set(field.checked)) }),
    label,
  );
}

/** The key if it is still on offer, and else the first. @param {Choices} choices @param {string | undefined} key */
export const chosen = (choices, key) => (choices.find((one) => one[0] === key) ?? choices[0])?.[0] ?? '';

/** @param {string} label @param {Choices} choices @param {string | undefined} key @param {(key: string) => unknown} set */
export function choice(label, choices, key, set) {
  const options = choices.map(([value, caption]) => h('option', { value }, caption));
  return labelled(
    label,
    h(
      'select',
      { 'aria-label': label, value: chosen(choices, key), onchange: reader((field) => set(field.value)) },
      options,
    ),
  );
}

/** @template Item @param {Item[]} items @param {(item: Item) => string} key @param {(item: Item) => string} caption @returns {Choices} */
export const choicesOf = (items, key, caption) => items.map((item) => [key(item), caption(item)]);

/** @param {string} title @param {boolean} open Only as it starts. @param {...import('./dom.js').Parts} parts */
export const fold = (title, open, ...parts) => h('details', { open }, h('summary', null, title), ...parts);

/** @param {string} lead @param {string} text */
export const note = (lead, text) => h('p', null, h('b', null, `${lead} `), text);
