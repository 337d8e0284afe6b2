import { h as element } from 'preact';

// Pages are described afresh on every change, and Preact touches only what differs. Text goes in as text.

/** @typedef {import('preact').ComponentChild} Part */
/** @typedef {import('preact').ComponentChildren} Parts */

/**
 * @param {string} tag With classes, as in `p.hint`.
 * @param {Record<string, unknown> | null} [props]
 * @param {...Parts} children
 */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split('.');
  return element(name, { class: classes.join(' ') || undefined, ...props }, ...children);
}

let page = () => {};
let due = false;

/** @param {() => void} draw */
export function drawWith(draw) {
  page = draw;
  redraw();
}

/** Once, however many things have changed. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    page();
  });
}
