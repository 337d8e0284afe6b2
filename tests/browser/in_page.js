// These are sent to the page as source, so each must stand alone.

/** The visible elements that the steps lead to. Each step looks within what the last one found. */
export function locate(steps) {
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  const fits = (text, wanted) =>
    wanted.source
      ? new RegExp(wanted.source, wanted.flags).test(tidy(text))
      : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
  const names = (one) => [one.getAttribute('aria-label') ?? [], [...(one.labels ?? [])].map((its) => its.textContent)];
  const shown = (one) => one.checkVisibility({ visibilityProperty: true }) && one.getBoundingClientRect().width > 0;

  let found = [document];
  for (const { css, text, name, label, innermost } of steps) {
    found = [...new Set(found.flatMap((outer) => [...outer.querySelectorAll(css)]))];
    if (name) found = found.filter((one) => fits(one.getAttribute('aria-label') ?? one.textContent, name));
    if (label) found = found.filter((one) => names(one).flat().map(tidy).includes(tidy(label)));
    if (text) found = found.filter((one) => fits(one.textContent, text));
    if (innermost) found = found.filter((one) => ![...one.children].some((child) => fits(child.textContent, text)));
    found = found.filter((one) => shown(one.matches('option') ? one.closest('select') : one));
  }
  return found;
}

/** Where to tap an element, once it is enabled, at rest and uncovered. */
export async function aim(element) {
  const middle = () => {
    const { x, y, width, height } = element.getClientRects()[0];
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const reaches = ({ x, y }) => element.contains(document.elementFromPoint(x, y));
  if (element.matches(':disabled')) throw new Error('it is disabled');
  if (!reaches(middle())) element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  const before = middle();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const point = middle();
  if (point.x !== before.x || point.y !== before.y) throw new Error('it is moving');
  if (!reaches(point)) throw new Error('it is covered');

  // News from the server can move it before the finger lands. Such a tap is kept from the page, to be given again.
  window.aimed?.watch.abort();
  const aimed = (window.aimed = { element, watch: new AbortController() });
  const judge = (event) => {
    aimed.verdict ??= element.contains(event.target) ? 'hit' : 'missed';
    if (aimed.verdict === 'hit') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', judge, { capture: true, signal: aimed.watch.signal });
  return point;
}

/** What became of the tap that was aimed. Nothing, if it has not arrived yet. */
export function verdict() {
  const { aimed } = window;
  if (!aimed) return 'hit'; // It has led to another page.
  if (aimed.element.matches(':disabled')) aimed.verdict ??= 'missed';
  if (aimed.verdict) aimed.watch.abort();
  return aimed.verdict;
}

/** WebKit's driver hangs on a tap that opens a dialog, so the page is answered without one. */
export function answerDialogs(answers) {
  window.asked = [];
  for (const [kind, answer] of Object.entries(answers))
    window[kind] = (question) => (window.asked.push(question), answer);
}

/** A list's or a slider's own picker is beyond the drivers, so those are set from within. */
export function enter(field, value) {
  if (field.matches(':disabled')) throw new Error('it is disabled');
  field.focus();
  if (field.matches('select, [type=range]')) {
    field.value = value;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    field.select();
    document.execCommand(value ? 'insertText' : 'delete', false, value);
  }
}
