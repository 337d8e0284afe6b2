import { h } from '../kit/dom.js';
import { fold, hint, note } from '../kit/fields.js';
import { capitalised, scoreOf, semicolons, tr, when } from '../kit/words.js';

/** Where things stand, the journal and the briefing; and the line over the map that must not be missed. */
export class News {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    /** The journal is what he has come for. */
    this.afterBattle = false;
    /** @type {{lead: string, text: string}[]} */
    this.brief = [];
    this.briefed = -1;
  }

  get unread() {
    const read = this.desk.connection.draft('journal', { count: 0 });
    read.count = Math.min(read.count, this.desk.view.journal.length);
    return this.desk.view.journal.length - read.count;
  }

  headline() {
    const { time, outbox, verdict, sheets } = this.desk.view;
    // Among the drafts, so that it outlasts a reload and a move to another machine.
    const last = this.desk.connection.draft('last', { time: '', written: 0, takenBack: '' });
    if (time < last.time) last.takenBack = tr('page.the-umpire-has-turned', when(time, last.time));
    else if (outbox.length < last.written) last.takenBack = tr('page.the-umpire-has-taken');
    else if (time > last.time || outbox.length > last.written) last.takenBack = '';
    Object.assign(last, { time, written: outbox.length });
    return (
      verdict?.text ??
      [
        last.takenBack,
        Boolean(this.desk.connection.drafts.late) && tr('page.late-report-kept'),
        sheets[0].automated && tr('page.the-staff-are-playing'),
        sheets[0].sent_back && tr('page.the-umpire-has-sent'),
        this.undecided(),
        this.desk.view.meanwhile,
      ]
        .filter(Boolean)
        .join('\n')
    );
  }

  /** Asks for a word on each pawn that has met the enemy. */
  undecided() {
    const names = this.desk.view.pawns.filter((pawn) => pawn.engaged && pawn.stance === 'none').map(({ name }) => name);
    return names.length ? tr('page.engaged-choose-attack-hold', names.join(', ')) : '';
  }

  sketch() {
    const { connection, view } = this.desk;
    connection.drafts.journal = { count: view.journal.length };
    if (this.briefed !== connection.revision)
      connection.ask({ do: 'brief' }, (answer) => (this.brief = answer.brief ?? []));
    this.briefed = connection.revision;
    const begun = view.time > view.started;
    const journal = view.journal.map((entry) => note(when(entry.time, view.time), entry.text)).reverse();
    return h(
      'div',
      null,
      h(
        'div',
        null,
        view.verdict?.scores.map(({ name, points, reasons }) =>
          note(!view.capabilities.includes('marches') ? '' : scoreOf(name, points), semicolons(reasons)),
        ),
      ),
      note(tr('page.weather'), view.skies.map(capitalised).join('\n')),
      fold(
        tr('page.catch-up'),
        begun && !this.afterBattle,
        this.brief.map(({ lead, text }) => note(lead, `\n${text}`)),
      ),
      fold(tr('page.journal'), this.afterBattle, journal.length ? journal : hint(tr('page.what-your-troops-see'))),
      fold(
        tr('page.briefing'),
        !begun,
        h('p', null, view.briefing || tr('page.you-have-no-written')),
        view.capabilities.includes('marches') &&
          note(tr('page.victory'), [view.terms, ...view.landmarks.map((mark) => mark.text)].join('\n')),
        view.variants && note(tr('page.variants'), view.variants),
      ),
    );
  }
}
