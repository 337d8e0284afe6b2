import { CupDesk } from '../cup/cup_desk.js';
import { Desk } from '../desk/desk.js';
import { Ground } from '../map/ground.js';
import { Connection } from '../net/link.js';
import { keep, load, randomId, remember, tickets } from '../net/storage.js';
import { Assistant } from '../table/assistant.js';
import { h, redraw } from '../ui/dom.js';
import { button } from '../ui/fields.js';
import { tr } from '../ui/words.js';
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
    /** @type {import('../ui/dom.js').Sketch[]} */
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
    const pin = prompt(
      tr('Choose a PIN, which the cover will ask for before it shows your seat. Leave it empty to have none.'),
    );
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
    if (ticket.seat?.startsWith('@')) return tr('Assistant umpire');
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
      : connection.view?.cup?.on_map === false
        ? new CupDesk(connection)
        : new Desk(connection, ground);
    if (!this.places.length) this.places = ground.gazetteer.places.map((place) => h('option', { value: place.name }));
    const held = this.seats.filter((other) => !other.connection.ended).length;
    return [
      h(
        'div.seatbar',
        null,
        h('span', null, tr('Not encrypted')),
        otherLanguage(this.connections),
        button(tr('Help'), () => this.help.open()),
        (this.shared || connection.ticket.pin) && button(tr('PIN'), () => this.choosePin(connection.ticket)),
        button(this.shared ? tr('Cover the screen') : held > 1 ? tr('Seats ({0})', held) : tr('Seats'), () =>
          this.show(undefined),
        ),
      ),
      this.help.sketch(),
      connection.failed &&
        h(
          'p.strip.bad',
          { role: 'alert' },
          tr('Out of touch with the umpire. Trying again; what you send now will go when he is back.'),
        ),
      ...seat.page.sketch(),
      h('datalist', { id: 'places' }, this.places),
    ];
  }
}
