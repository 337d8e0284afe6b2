import { h } from '../../../player-app/web/kit/dom.js';
import { button, hint, line, row, tick, trouble } from '../../../player-app/web/kit/fields.js';
import { tr } from '../../../player-app/web/kit/words.js';
import { languageSwitch } from './language.js';

/** @param {import('./hall.js').Hall} hall @param {import('./hall.js').Seat} seat */
function pinForm(hall, seat) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    hall.tryPin(seat);
  };
  return h(
    'form.card',
    { onsubmit },
    h('h3', null, hall.nameOf(seat)),
    line(tr('page.pin'), hall.pin, (pin) => (hall.pin = pin), { type: 'password', inputmode: 'numeric' }),
    hall.missed > 0 && trouble(tr('page.that-is-not-it')),
    row(h('button.main', null, tr('page.uncover'))),
  );
}

/**
 * Takes a seat code, and lists the seats that this browser holds. It shows nothing that any of them knows, so it is also
 * the cover of a shared screen.
 * @param {import('./hall.js').Hall} hall
 */
export function seatsPage(hall) {
  /** @param {import('./hall.js').Seat} seat */
  const entry = (seat) => {
    const { connection } = seat;
    const name = hall.nameOf(seat);
    if (connection.ended)
      return h(
        'div.card',
        null,
        h('h3', null, name),
        trouble(connection.ended),
        hall.isKept(seat) && button(tr('page.open-it-here'), () => location.reload()),
      );
    if (!connection.view)
      return h(
        'p.card',
        null,
        connection.failed ? tr('page.the-umpires-machine-does') : tr('page.calling-the-umpires-machine'),
      );
    if (hall.asking === seat) return pinForm(hall, seat);
    const open = () => {
      if (connection.ticket.pin) hall.asking = seat;
      else if (!hall.shared || confirm(tr('page.are-you-and-is', name))) hall.show(seat);
    };
    return button(name, open, { class: 'card' });
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    hall.present(hall.code);
  };
  const seated = hall.seats.filter(({ connection }) => connection.view && !connection.ended);
  return h(
    'div.page',
    null,
    h('div.masthead', null, h('h1', null, 'Estafette'), languageSwitch(hall.connections)),
    seated.length > 0 && h('h2', null, hall.shared ? tr('page.whose-turn-is-it') : tr('page.your-seats')),
    h('div', null, hall.seats.map(entry)),
    seated.length > 0 && tick(tr('page.several-people-share-this'), hall.shared, (shared) => hall.share(shared)),
    h(
      'form',
      { onsubmit },
      h('p', null, seated.length ? tr('page.to-take-another-seat') : tr('page.scan-your-seat-card')),
      line(tr('page.seat-code'), hall.code, (code) => (hall.code = code), {
        placeholder: 'ABCD-2345',
        autocapitalize: 'characters',
        spellcheck: 'false',
        maxlength: 30,
      }),
      row(h('button.main', { disabled: !hall.code.trim() }, tr('page.join'))),
    ),
    h('p.strip', null, tr('page.this-page-is-not')),
    h('p', null, h('a', { href: '#display' }, tr('page.show-the-public-clock'))),
    seated.length > 0 && hint(tr('page.seal-on-the-dice', seated[0].connection.welcome.seal)),
    hint(hall.ground?.gazetteer.credits ?? ''),
  );
}
