// Pages are described afresh on every change, and only what differs is touched, so typing and scrolling are not upset.
// Text goes in as text nodes: nothing here reads markup.

/** @typedef {{tag: string, props: Record<string, unknown>, children: Part[]}} Sketch */
/** @typedef {Sketch | Node | string | number | false | null | undefined} Part */
/** @typedef {Part | Part[]} Parts */

/**
 * @param {string} tag With classes, as in `p.hint`.
 * @param {Record<string, unknown> | null} [props] An element whose `key` changes is made anew.
 * @param {...Parts} children
 * @returns {Sketch}
 */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split('.');
  return { tag: name, props: { class: classes.join(' ') || undefined, ...props }, children: children.flat() };
}

/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/** @param {Element} element @param {Sketch} sketch */
function update(element, sketch) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, sketch);
  render(element, sketch.children);
  for (const name of Object.keys({ ...old, ...sketch.props })) {
    const value = sketch.props[name];
    if (name.startsWith('on') || name === 'value' || name === 'checked') {
      const wanted = value ?? (name === 'value' ? '' : null);
      if (Reflect.get(element, name) !== wanted) Reflect.set(element, name, wanted);
    } else if (value !== old[name] && name !== 'key') {
      if (value === undefined || value === false) element.removeAttribute(name);
      else element.setAttribute(name, value === true ? '' : String(value));
    }
  }
}

/** @param {Node | undefined} old @param {Part} part @returns {Node} */
function nodeFor(old, part) {
  if (part instanceof Node) return part;
  if (part && typeof part === 'object') {
    const was = old && drawn.get(old);
    const same = old instanceof Element && was?.tag === part.tag && was.props.key === part.props.key;
    const element = same ? old : document.createElement(part.tag);
    update(element, part);
    return element;
  }
  // What is left out keeps its place, so that the fields after it stay the same elements.
  const text = part || part === 0 ? String(part) : '';
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

/** @param {Element} parent @param {Part[]} parts */
export function render(parent, parts) {
  parts.forEach((part, index) => {
    const old = parent.childNodes[index];
    const node = nodeFor(old, part);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > parts.length) parent.lastChild?.remove();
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
