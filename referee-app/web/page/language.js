import { keep, load } from '../../../player-app/web/connection/storage.js';
import { h } from '../../../player-app/web/kit/dom.js';
import { button } from '../../../player-app/web/kit/fields.js';
import { language, tr } from '../../../player-app/web/kit/words.js';

// The device's choice of language. A report never imports this.

/** @typedef {import('../../../player-app/web/connection/connection.js').Connection} Connection */

const LANGUAGES = { en: 'English', fr: 'Français' };

/** The one that was last chosen here, or else the browser's first. */
export function adoptLanguage() {
  const kept = load('language', '');
  const first = navigator.languages[0] ?? navigator.language;
  document.documentElement.lang = Object.hasOwn(LANGUAGES, kept) ? kept : /^fr\b/i.test(first) ? 'fr' : 'en';
}

/**
 * It does not reload the page, which would lose the seats of a browser that keeps nothing.
 * @param {keyof LANGUAGES} code @param {Connection[]} connections @param {Record<string, unknown>} [props]
 */
function languageButton(code, connections, props) {
  const speak = () => {
    keep('language', code);
    if (code === language()) return;
    document.documentElement.lang = code;
    for (const connection of connections) connection.reword();
  };
  return button(LANGUAGES[code], speak, { lang: code, ...props });
}

/** @param {Connection[]} connections All that the page holds. */
export function languageSwitch(connections) {
  /** @param {keyof LANGUAGES} code */
  const one = (code) => languageButton(code, connections, { 'aria-pressed': String(code === language()) });
  return h('div.languages', { role: 'group', 'aria-label': tr('page.language') }, one('en'), one('fr'));
}

/** The switch, where there is room for one word. @param {Connection[]} connections All that the page holds. */
export const otherLanguage = (connections) => languageButton(language() === 'fr' ? 'en' : 'fr', connections);
