/**
 * Every word that the page itself says goes through here, to be translated. Values are never read as patterns.
 * @param {string} pattern With `{0}`, `{1}`…
 * @param {...(string | number | undefined)} values
 */
export function tr(pattern, ...values) {
  return pattern.replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)] ?? ''));
}

/** @param {string} text */
export const capitalised = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** @param {string} time As `1870-08-16T04:30`. */
export const minutesOf = (time) => Date.parse(`${time}Z`) / 60000;

/** @param {string} time @param {number} minutes */
export const after = (time, minutes) => new Date((minutesOf(time) + minutes) * 60000).toISOString().slice(0, 16);

/** @param {string} time */
export const hourOf = (time) => time.slice(11);

/** @param {string} time @param {Intl.DateTimeFormatOptions} [parts] */
export function dateOf(time, parts = { day: 'numeric', month: 'short' }) {
  return new Date(`${time}Z`).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** With its date, unless that is today's. @param {string} time @param {string} now */
export const when = (time, now) =>
  time.slice(0, 10) === now.slice(0, 10) ? hourOf(time) : `${dateOf(time)} ${hourOf(time)}`;

/** @param {number} seconds */
export const stopwatch = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** @param {number} seconds */
export const countdown = (seconds) => (seconds > 0 ? tr('Orders due in {0}', stopwatch(seconds)) : tr('Time is up'));

/** @param {Pick<General, 'name' | 'command'>} general */
export const titleOf = (general) => (general.command ? `${general.name}, ${general.command}` : general.name);

/** @param {Pick<View, 'sides'>} view @param {string | undefined} side */
export const sideName = (view, side) => view.sides.find((one) => one.id === side)?.name ?? '';
