import { h } from '../ui/dom.js';
import { button, hint, line, row, tick, trouble } from '../ui/fields.js';
import { tr } from '../ui/words.js';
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
    line(tr('PIN'), hall.pin, (pin) => (hall.pin = pin), { type: 'password', inputmode: 'numeric' }),
    hall.missed > 0 &&
      trouble(
        tr(
          'That is not it, or it came too soon after a wrong one. Wait 5 seconds. If it is forgotten, scan your card again.',
        ),
      ),
    row(h('button.main', null, tr('Uncover'))),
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
        hall.isKept(seat) && button(tr('Open it here'), () => location.reload()),
      );
    if (!connection.view)
      return h(
        'p.card',
        null,
        connection.failed
          ? tr('The umpire’s machine does not answer. Are you on the hall’s network? Still trying…')
          : tr('Calling the umpire’s machine…'),
      );
    if (hall.asking === seat) return pinForm(hall, seat);
    const open = () => {
      if (connection.ticket.pin) hall.asking = seat;
      else if (!hall.shared || confirm(tr('Are you {0}, and is nobody else looking?', name))) hall.show(seat);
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
    seated.length > 0 && h('h2', null, hall.shared ? tr('Whose turn is it at this screen?') : tr('Your seats')),
    h('div', null, hall.seats.map(entry)),
    seated.length > 0 && tick(tr('Several people share this screen'), hall.shared, (shared) => hall.share(shared)),
    h(
      'form',
      { onsubmit },
      h(
        'p',
        null,
        seated.length
          ? tr('To take another seat, scan its card or type its code.')
          : tr('Scan your seat card, or type its code.'),
      ),
      line(tr('Seat code'), hall.code, (code) => (hall.code = code), {
        placeholder: 'ABCD-2345',
        autocapitalize: 'characters',
        spellcheck: 'false',
        maxlength: 30,
      }),
      row(h('button.main', { disabled: !hall.code.trim() }, tr('Join'))),
    ),
    h(
      'p.strip',
      null,
      tr(
        'This page is not encrypted. Someone on the same network with the right tools could read your seat’s secrets, or take it over. The Estafette player app, on a laptop, is encrypted.',
      ),
    ),
    h('p', null, h('a', { href: '#display' }, tr('Show the public clock and weather'))),
    seated.length > 0 && hint(tr('Seal on the dice: {0}', seated[0].connection.welcome.seal)),
    hint(hall.ground?.gazetteer.credits ?? ''),
  );
}
