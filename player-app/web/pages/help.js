import { h, redraw } from '../ui/dom.js';
import { button, hint, trouble } from '../ui/fields.js';
import { language, tr } from '../ui/words.js';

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
      glossary.words = await (await fetch(`/glossary?language=${language()}`)).json();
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
      { role: 'dialog', 'aria-label': tr('Help') },
      h(
        'div.page',
        null,
        h(
          'div.beside',
          null,
          h('h2', null, tr('Words of the game')),
          button(tr('Close'), () => this.close()),
        ),
        list
          ? h('dl', null, list)
          : failed
            ? trouble(tr('Out of touch with the umpire.'))
            : hint(tr('Calling the umpire’s machine…')),
      ),
    );
  }
}
