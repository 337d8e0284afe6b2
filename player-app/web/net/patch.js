/** @typedef {{op: string, path: string, value?: unknown}} Change */

/**
 * Applies, in place, the three operations of RFC 6902 that the server sends.
 * @param {object} document
 * @param {Change[]} changes
 */
export function applyPatch(document, changes) {
  for (const { op, path, value } of changes) {
    const keys = path
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = keys.pop() ?? '';
    const holder = keys.reduce((part, key) => Reflect.get(part, key), document);
    if (Array.isArray(holder)) {
      holder.splice(
        last === '-' ? holder.length : Number(last),
        op === 'add' ? 0 : 1,
        ...(op === 'remove' ? [] : [value]),
      );
    } else if (op === 'remove') {
      Reflect.deleteProperty(holder, last);
    } else {
      Reflect.set(holder, last, value);
    }
  }
}
