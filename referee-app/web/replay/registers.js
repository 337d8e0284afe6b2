import { render } from 'preact';
import { h } from '../../../player-app/web/kit/dom.js';
import { tr } from '../../../player-app/web/kit/words.js';

const AT_A_TIME = 200;

/** Without case, accents, ligatures or a choice of apostrophe. @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replaceAll('ß', 'ss')
    .replaceAll('’', "'");

/** The JSON that an element holds, deflated and in base 64. @param {Element | null} holder @returns {Promise<unknown>} */
export function unpack(holder) {
  const bytes = Uint8Array.from(atob(holder?.textContent ?? ''), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

/** A long list is unpacked only when it is opened, and can be searched. @param {HTMLDetailsElement} details */
export function openWhenAsked(details) {
  const fill = async () => {
    const items = /** @type {{head: string, text: string}[]} */ (await unpack(details.querySelector('script')));
    /** @param {string} sought @param {number} most */
    const show = (sought, most) => {
      const found = items.filter(({ head, text }) => plain(`${head} ${text}`).includes(plain(sought)));
      /** @param {{target: HTMLInputElement}} event */
      const oninput = (event) => show(event.target.value, AT_A_TIME);
      render(
        [
          h('input', { type: 'search', placeholder: tr('page.search'), 'aria-label': tr('page.search'), oninput }),
          h(
            'dl',
            null,
            found.slice(0, most).flatMap(({ head, text }) => [h('dt', null, head), h('dd', null, text)]),
          ),
          found.length > most &&
            h('button', { onclick: () => show(sought, Infinity) }, tr('page.show-all', found.length)),
          !found.length && h('p', null, tr('page.nothing-has-those-words')),
        ],
        details.lastElementChild ?? details,
      );
    };
    show('', AT_A_TIME);
  };
  details.addEventListener('toggle', fill, { once: true });
}
