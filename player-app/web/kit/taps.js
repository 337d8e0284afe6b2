const SAME_SPOT_PX = 32;
const SAME_TAP_MS = 600;
const FIELDS = 'textarea, select, option, input:not([type=checkbox])';

/**
 * A thumb often lands twice, and by then something else may have moved under it. So a tap that follows another at once,
 * on the same spot, does nothing, unless it is in a field or on the same button marked `data-repeat`.
 */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  /** A label passes its tap on to this. @type {HTMLElement | null | undefined} */
  let passedTo;
  /** @param {MouseEvent} event */
  const judge = (event) => {
    const target = /** @type {Element} */ (event.target);
    const passed = target === passedTo;
    passedTo = undefined;
    const byKeyboard = event.detail === 0;
    if (passed || byKeyboard) return;
    const again =
      last &&
      event.timeStamp - last.timeStamp < SAME_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX;
    if (again && !target.matches(FIELDS) && !(target === last?.target && target.matches('[data-repeat]'))) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    last = event;
    const control = target.closest('label')?.control;
    if (control !== target) passedTo = control;
  };
  addEventListener('click', judge, true);
}
