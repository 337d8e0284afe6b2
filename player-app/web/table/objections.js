import { h } from '../kit/dom.js';
import { button, line, row } from '../kit/fields.js';
import { tr } from '../kit/words.js';

/** Calling the umpire, and what can be done until he comes. */
export class Objections {
  /** @param {import('./controls.js').TableControls} table */
  constructor(table) {
    this.table = table;
    this.writing = false;
    this.why = '';
  }

  open() {
    this.writing = true;
  }

  /** @param {Command} keys */
  give(keys) {
    const close = () => Object.assign(this, { writing: false, why: '' });
    this.table.act({ do: 'object', sector: this.table.sector.number, during: undefined, ...keys }, close);
  }

  form() {
    const { why } = this;
    const concede = () => confirm(tr('page.really-give-up')) && this.give({ why, concede: true });
    return [
      line(tr('page.why'), why, (text) => (this.why = text), {
        placeholder: tr('page.both-sides-read-it'),
        maxlength: 300,
      }),
      row(button(tr('page.give-up-the-field'), concede)),
      row(
        button(tr('page.call-the-umpire'), () => this.give({ why }), { class: 'main', disabled: !why.trim() }),
        button(tr('page.cancel'), () => (this.writing = false)),
      ),
    ];
  }

  /** It takes the place of the main button, or else is nothing. */
  sketch() {
    const { table } = this;
    const { play, slip, number } = table.sector;
    if (!play?.objection) return this.writing ? this.form() : undefined;
    this.writing = false;
    /** @param {boolean} take_back */
    const rule = (take_back) => table.act({ do: 'rule', sector: number, during: undefined, take_back });
    const agree = () => confirm(tr('page.take-this-back', slip)) && table.act({ do: 'correct', sector: number });
    const deeds = table.umpires
      ? [button(tr('page.play-on'), () => rule(false)), slip && button(tr('page.take-back-the-last'), () => rule(true))]
      : play.objector
        ? button(tr('page.withdraw-it'), () => this.give({ withdraw: true }))
        : slip && button(tr('page.agree-take-it-back'), agree);
    return [
      h('p.trouble', { role: 'alert' }, play.objection),
      !table.umpires && h('p.hint', null, tr('page.the-umpire-is-called')),
      row(deeds),
    ];
  }
}
