import { CupDesk } from '../../../player-app/web/desk/cup/cup_desk.js';
import { Desk } from '../../../player-app/web/desk/desk.js';
import { Ground } from '../../../player-app/web/map/ground.js';
import { Connection } from '../../../player-app/web/connection/connection.js';
import { forget, keep, load, randomId, remember, tickets } from '../../../player-app/web/connection/storage.js';
import { Agenda } from '../assistant/agenda.js';
import { Assistant } from '../assistant/assistant.js';
import { h, redraw } from '../../../player-app/web/kit/dom.js';
import { button } from '../../../player-app/web/kit/fields.js';
import { refusal, tr } from '../../../player-app/web/kit/words.js';
import { Help } from './help.js';
import { otherLanguage } from './language.js';
import { Search } from './search.js';
import { seatsPage } from './seats.js';

/** @typedef {{connection: Connection, page?: Desk | CupDesk | Assistant | Agenda, ground?: Ground}} Seat */

const PIN_WAIT_MS = 5000;

/** @param {Connection} connection */
function hasNews({ view, drafts, refused, ended }) {
  const read = (/** @type {string} */ what) => /** @type {{count?: number} | undefined} */ (drafts[what])?.count ?? 0;
  if (!view || ended || view.seat?.startsWith('@')) return false;
  if (refused || view.cup?.prompts.some((prompt) => prompt.awaited)) return true;
  return (
    !view.capabilities.includes('cup') && (view.inbox.length > read('read') || view.journal.length > read('journal'))
  );
}

/** Wherever its form is, and whatever he has turned to since. @param {Connection} connection */
function refusalStrip(connection) {
  const answer = connection.answers.get(connection.refused);
  // A table says so over its own button, and nothing there may move.
  if (!answer || connection.refused === 'table') return null;
  const { view, forms } = connection;
  const pawn = view?.pawns?.find(({ id }) => id === answer.command?.pawn);
  const title =
    view?.cup?.prompts.find(({ id }) => id === answer.command?.choice)?.title ??
    forms.find(({ verb }) => verb === answer.command?.do)?.title;
  const why = refusal(answer);
  const text = pawn
    ? tr('page.refused-for', pawn.name, why)
    : title
      ? tr('page.refused-form', title, why)
      : tr('page.refused', why);
  return h(
    'div.strip.bad.beside',
    null,
    h('p', { role: 'alert' }, text),
    button(tr('page.seen'), () => (connection.refused = '')),
  );
}

/** The seats that this browser holds, and which of them is on show. */
export class Hall {
  constructor() {
    /** @type {Seat[]} */
    this.seats = [];
    this.code = '';
    /** The seat whose PIN is being typed. @type {Seat | undefined} */
    this.asking = undefined;
    this.pin = '';
    /** When a wrong one was last typed. */
    this.missed = 0;
    this.help = new Help();
    this.shared = load('shared', false);
    this.search = new Search(() => this.connections);
    for (const ticket of tickets()) this.join(ticket, false);
    // A shared screen always opens covered.
    /** @type {Seat | undefined} */
    this.shown = this.shared
      ? undefined
      : this.seats.find(({ connection }) => !connection.ticket.pin && connection.ticket.id === load('shown', ''));
  }

  get connections() {
    return this.seats.map(({ connection }) => connection);
  }

  /** @param {Ticket} ticket @param {boolean} presented */
  join(ticket, presented) {
    remember(ticket);
    /** @type {Seat} */
    const seat = { connection: new Connection(ticket, presented, (more) => this.join(more, false)) };
    this.seats.push(seat);
    return seat;
  }

  /** A card has been scanned, or its code typed. @param {string} typed */
  present(typed) {
    const [letters, key] = typed.split('#').at(-1)?.trim().split('.') ?? [];
    const code = letters
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, '')
      .slice(0, 30);
    if (!code) return;
    this.seats = this.seats.filter(({ connection }) => !connection.ended);
    const isIt = (/** @type {Ticket} */ ticket) => ticket.code === code && (!key || !ticket.key || ticket.key === key);
    const held = this.seats.find(({ connection }) => isIt(connection.ticket));
    if (held) held.connection.presented = !held.connection.online;
    this.show(held ?? this.join(tickets().find(isIt) ?? { id: randomId(), code, key }, true));
    redraw();
  }

  /** @param {Seat} seat */
  drop(seat) {
    seat.connection.socket.stop();
    forget(seat.connection.ticket);
    this.seats = this.seats.filter((other) => other !== seat);
  }

  /** @param {Seat} seat */
  open(seat) {
    if (!seat.connection.ticket.pin) {
      if (!this.shared || confirm(tr('page.are-you-and-is', this.nameOf(seat)))) this.show(seat);
      return;
    }
    this.show(undefined);
    this.asking = seat;
  }

  back() {
    if (this.help.glossary) this.help.close();
    else if (this.shown?.page instanceof Desk) this.shown.page.back();
  }

  /** On a shared screen the other seats are other people's, and that they have news is their secret. @param {Seat} shown */
  calling(shown) {
    return this.seats.filter(
      (seat) => !this.shared && seat !== shown && !seat.connection.ticket.pin && hasNews(seat.connection),
    );
  }

  /** @param {Seat | undefined} seat */
  show(seat) {
    this.shown = seat;
    this.asking = undefined;
    this.missed = 0;
    this.help.close();
    if (seat) keep('shown', seat.connection.ticket.id);
  }

  /** @param {Seat} seat */
  tryPin(seat) {
    if (this.pin === seat.connection.ticket.pin && Date.now() > this.missed + PIN_WAIT_MS) this.show(seat);
    else this.missed = Date.now();
    this.pin = '';
    redraw();
  }

  /** @param {Ticket} ticket */
  choosePin(ticket) {
    const pin = prompt(tr('page.choose-a-pin-which'));
    if (pin !== null) remember(Object.assign(ticket, { pin }));
  }

  /** @param {boolean} shared */
  share(shared) {
    keep('shared', (this.shared = shared));
  }

  /** @param {Seat} seat */
  isKept({ connection }) {
    return tickets().some((ticket) => ticket.id === connection.ticket.id);
  }

  /** @param {Seat} seat */
  nameOf({ connection: { view, ticket } }) {
    if (ticket.seat === '@umpire') return tr('page.the-umpire');
    if (ticket.seat?.startsWith('@')) return tr('page.assistant-umpire');
    return view?.generals.find((general) => general.id === view.seat)?.name ?? '';
  }

  save() {
    for (const seat of this.seats) {
      const { connection } = seat;
      const caption = connection.online && connection.view && `${this.nameOf(seat)} – ${connection.view.title}`;
      if (caption && caption !== connection.ticket.caption) connection.note({ caption });
      connection.save();
    }
  }

  sketch() {
    const seat = this.shown;
    document.title = 'Estafette';
    if (!seat?.connection.view || seat.connection.ended || seat.connection.knocked) return [seatsPage(this)];
    const { connection } = seat;
    this.code = '';
    document.title = `${this.nameOf(seat)} – Estafette`;
    const ground = (seat.ground ??= new Ground(connection));
    seat.page ??=
      connection.ticket.seat === '@umpire'
        ? new Agenda(connection, ground)
        : connection.ticket.seat?.startsWith('@')
          ? new Assistant(connection, ground)
          : connection.view?.capabilities.includes('cup')
            ? new CupDesk(connection)
            : new Desk(connection, ground);

    const held = this.seats.filter((other) => other.connection.view && !other.connection.ended).length;
    return [
      h(
        'div.seatbar',
        null,
        h('span'),
        otherLanguage(this.connections),
        button(tr('page.help'), () => this.help.open()),
        (this.shared || connection.ticket.pin) && button(tr('page.pin'), () => this.choosePin(connection.ticket)),
        button(this.shared ? tr('page.cover-the-screen') : held > 1 ? tr('page.seats', held) : tr('page.seats-2'), () =>
          this.show(undefined),
        ),
      ),
      this.help.sketch(),
      connection.failed && h('p.strip.bad', { role: 'alert' }, connection.barred || tr('page.out-of-touch-with-the')),
      this.search.sketch(),
      refusalStrip(connection),
      h(
        'div',
        null,
        this.calling(seat).map((other) =>
          button(tr('page.has-news', this.nameOf(other)), () => this.open(other), { class: 'strip' }),
        ),
      ),
      ...seat.page.sketch(),
      ground.placeList,
    ];
  }
}
