import { h } from '../ui/dom.js';
import { fold, hint, note } from '../ui/fields.js';
import { capitalised, scoreOf, semicolons, tr, when } from '../ui/words.js';

/** Where things stand, the journal and the briefing; and the line over the map that must not be missed. */
export class News {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    /** @type {{lead: string, text: string}[]} */
    this.brief = [];
    this.briefed = -1;
    this.last = { time: '', written: 0 };
    this.takenBack = '';
  }

  get unread() {
    const read = this.desk.connection.draft('journal', { count: 0 });
    read.count = Math.min(read.count, this.desk.view.journal.length);
    return this.desk.view.journal.length - read.count;
  }

  headline() {
    const { time, outbox, verdict, sheets, pawns } = this.desk.view;
    if (time < this.last.time)
      this.takenBack = tr(
        'The umpire has turned the clock back to {0}. Check your orders.',
        when(time, this.last.time),
      );
    else if (outbox.length < this.last.written)
      this.takenBack = tr('The umpire has taken back something that you wrote. Check your outbox.');
    else if (time > this.last.time || outbox.length > this.last.written) this.takenBack = '';
    this.last = { time, written: outbox.length };
    const undecided = pawns.filter((pawn) => pawn.engaged && pawn.stance === 'none').map((pawn) => pawn.name);
    return (
      verdict?.text ??
      [
        this.takenBack,
        sheets[0].automated && tr('The staff are playing this seat.'),
        sheets[0].sent_back && tr('The umpire has sent your order sheet back. His note is in Letters.'),
        undecided.length && tr('Engaged: {0}. Choose attack, hold or withdraw.', undecided.join(', ')),
      ]
        .filter(Boolean)
        .join('\n')
    );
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
          note(view.one_off ? '' : scoreOf(name, points), semicolons(reasons)),
        ),
      ),
      note(tr('Weather.'), view.skies.map(capitalised).join('\n')),
      fold(
        tr('Catch up'),
        begun,
        this.brief.map(({ lead, text }) => note(lead, `\n${text}`)),
      ),
      fold(
        tr('Journal'),
        false,
        journal.length ? journal : hint(tr('What your troops see and do is noted here as turns are played.')),
      ),
      fold(
        tr('Briefing'),
        !begun,
        h('p', null, view.briefing || tr('You have no written briefing. Ask the umpire.')),
        !view.one_off && note(tr('Victory.'), [view.terms, ...view.landmarks.map((mark) => mark.text)].join('\n')),
        view.variants && note(tr('Variants.'), view.variants),
      ),
    );
  }
}
