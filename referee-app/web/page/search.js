import { isPlayedAt, moveTo, otherPages, pageAt } from '../../../player-app/web/connection/moving.js';
import { home } from '../../../player-app/web/connection/socket.js';
import { load, papersOf } from '../../../player-app/web/connection/storage.js';
import { h, redraw } from '../../../player-app/web/kit/dom.js';
import { fold, line, row, trouble } from '../../../player-app/web/kit/fields.js';
import { tr } from '../../../player-app/web/kit/words.js';

/** @typedef {import('../../../player-app/web/connection/connection.js').Connection} Connection */

const ROUND_MS = 1500;

/** While the umpire's machine is silent, looks for the campaign on its spares, or where the player says that it is. */
export class Search {
  /** @param {() => Connection[]} connections All that the page holds. */
  constructor(connections) {
    this.connections = connections;
    this.typed = '';
    this.missed = false;
    this.round();
  }

  /** None while any seat is being played here. */
  get lost() {
    const all = this.connections();
    if (all.some(({ online, knocked, offered }) => online || knocked || offered)) return [];
    return all.filter(
      ({ failed, ended, ticket }) => failed && !ended && ticket.key && (ticket.token || ticket.code || ticket.display),
    );
  }

  async round() {
    await Promise.all(this.lost.flatMap(({ ticket }) => otherPages(ticket).map((page) => this.lookAt(page, ticket))));
    setTimeout(() => this.round(), ROUND_MS);
  }

  /** @param {string} page @param {Ticket} ticket */
  async lookAt(page, ticket) {
    if (!(await isPlayedAt(page, ticket))) return;
    const going = this.lost.filter((one) => one.ticket.key === ticket.key);
    if (!going.length) return;
    if (ticket.display) return location.replace(page + location.hash);
    if (!going.some((one) => one.ticket.token)) return location.replace(`${page}#${ticket.code}.${ticket.key}`);
    moveTo(
      page,
      going.map((one) => ({
        ...one.ticket,
        carried: one.welcome.seal ? one.papers() : (one.ticket.carried ?? load(papersOf(one.ticket), undefined)),
      })),
    );
  }

  /** For an address that the page has not been told of. */
  sketch() {
    if (!this.lost.length) return null;
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const page = pageAt(this.typed.trim());
      if (page && page !== home()) await Promise.all(this.lost.map(({ ticket }) => this.lookAt(page, ticket)));
      this.missed = true;
      redraw();
    };
    const type = (/** @type {string} */ typed) => Object.assign(this, { typed, missed: false });
    return h(
      'form.moved',
      { onsubmit },
      fold(
        tr('page.new-address'),
        false,
        line(tr('page.address'), this.typed, type, {
          inputmode: 'url',
          autocapitalize: 'none',
          placeholder: '192.168.1.21:18700',
        }),
        this.missed && trouble(tr('page.not-there')),
        row(h('button.main', { disabled: !this.typed.trim() }, tr('page.go-there'))),
      ),
    );
  }
}
