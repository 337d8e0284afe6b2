import { h, redraw } from '../../../player-app/web/kit/dom.js';
import { button, hint, trouble } from '../../../player-app/web/kit/fields.js';
import { language, tr } from '../../../player-app/web/kit/words.js';

/** @typedef {{words?: {term: string, meaning: string}[], failed?: boolean}} Glossary */

/** The hobby's words and what they mean, laid over a seat so that nothing in it is disturbed. */
export class Help {
  constructor() {
    /** While it is open. @type {Glossary | undefined} */
    this.glossary = undefined;
  }

  async open() {
    /** @type {Glossary} */
    const glossary = {};
    this.glossary = glossary;
    try {
      glossary.words = await (await fetch(`glossary?language=${language()}`)).json();
    } catch {
      glossary.failed = true;
    }
    redraw();
  }

  close() {
    this.glossary = undefined;
  }

  sketch() {
    if (!this.glossary) return null;
    const { words, failed } = this.glossary;
    const list = words?.flatMap(({ term, meaning }) => [h('dt', null, term), h('dd', null, meaning)]);
    return h(
      'section.help',
      { role: 'dialog', 'aria-label': tr('page.help') },
      h(
        'div.page',
        null,
        h(
          'div.beside',
          null,
          h('h2', null, tr('page.words-of-the-game')),
          button(tr('page.close'), () => this.close()),
        ),
        list
          ? h('dl', null, list)
          : failed
            ? trouble(tr('page.out-of-touch-with'))
            : hint(tr('page.calling-the-umpires-machine')),
      ),
    );
  }
}
