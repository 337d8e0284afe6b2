import { CupDesk } from '../../../player-app/web/desk/cup/cup_desk.js';
import { Desk } from '../../../player-app/web/desk/desk.js';
import { Ground } from '../../../player-app/web/map/ground.js';
import { Connection } from '../../../player-app/web/connection/connection.js';
import { keep, load, randomId, remember, tickets } from '../../../player-app/web/connection/storage.js';
import { Assistant } from '../assistant/assistant.js';
import { h, redraw } from '../../../player-app/web/kit/dom.js';
import { button } from '../../../player-app/web/kit/fields.js';
import { tr } from '../../../player-app/web/kit/words.js';
import { Help } from './help.js';
import { otherLanguage } from './language.js';
import { seatsPage } from './seats.js';

/** @typedef {{connection: Connection, page?: Desk | CupDesk | Assistant}} Seat */

const PIN_WAIT_MS = 5000;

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
    /** @type {Ground | undefined} */
    this.ground = undefined;
    /** @type {import('../../../player-app/web/kit/dom.js').Part[]} */
    this.places = [];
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
    const code = typed
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, '')
      .slice(0, 30);
    if (!code) return;
    this.seats = this.seats.filter(({ connection }) => !connection.ended);
    const held = this.seats.find(({ connection }) => connection.ticket.code === code);
    if (held) held.connection.presented = !held.connection.online;
    this.show(held ?? this.join(tickets().find((ticket) => ticket.code === code) ?? { id: randomId(), code }, true));
    redraw();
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
    if (ticket.seat?.startsWith('@')) return tr('page.assistant-umpire');
    return view?.generals.find((general) => general.id === view.seat)?.name ?? '';
  }

  save() {
    for (const connection of this.connections) connection.save();
  }

  sketch() {
    const seat = this.shown;
    document.title = 'Estafette';
    if (!seat?.connection.view || seat.connection.ended) return [seatsPage(this)];
    const { connection } = seat;
    this.code = '';
    document.title = `${this.nameOf(seat)} – Estafette`;
    const ground = (this.ground ??= new Ground(connection.welcome.map));
    seat.page ??= connection.ticket.seat?.startsWith('@')
      ? new Assistant(connection, ground)
      : connection.view?.capabilities.includes('cup')
        ? new CupDesk(connection)
        : new Desk(connection, ground);
    if (!this.places.length) this.places = ground.gazetteer.places.map((place) => h('option', { value: place.name }));
    const held = this.seats.filter((other) => !other.connection.ended).length;
    return [
      h(
        'div.seatbar',
        null,
        h('span', null, tr('page.not-encrypted')),
        otherLanguage(this.connections),
        button(tr('page.help'), () => this.help.open()),
        (this.shared || connection.ticket.pin) && button(tr('page.pin'), () => this.choosePin(connection.ticket)),
        button(this.shared ? tr('page.cover-the-screen') : held > 1 ? tr('page.seats', held) : tr('page.seats-2'), () =>
          this.show(undefined),
        ),
      ),
      this.help.sketch(),
      connection.failed && h('p.strip.bad', { role: 'alert' }, tr('page.out-of-touch-with-the')),
      ...seat.page.sketch(),
      h('datalist', { id: 'places' }, this.places),
    ];
  }
}
