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

/** A seat that cannot be shown yet, or any more. @param {import('./hall.js').Hall} hall @param {import('./hall.js').Seat} seat */
function doorstep(hall, seat) {
  const { connection } = seat;
  const { ticket, offered, knocked, ended } = connection;
  const cancel = (/** @type {string} */ caption) => button(caption, () => hall.drop(seat));
  if (ended) {
    const again = () => hall.present(`${ticket.code}.${ticket.key}`);
    if (hall.isKept(seat)) return [trouble(ended), button(tr('page.open-it-here'), () => location.reload())];
    return [trouble(ended), ticket.code && ticket.seat && button(tr('page.ask-back-in'), again)];
  }
  if (offered)
    return [
      h('p', null, tr('page.same-words')),
      h('p.words', null, offered.words),
      row(
        button(tr('page.yes-the-same'), () => connection.confirm(), { class: 'main' }),
        cancel(tr('page.no')),
      ),
    ];
  if (knocked && !connection.failed)
    return [h('p', null, tr('page.knocked')), h('p.words.number', null, knocked), row(cancel(tr('page.cancel')))];
  if (connection.elsewhere) {
    const forget = () => (!ticket.token || confirm(tr('page.forget-it-really'))) && hall.drop(seat);
    return [hint(tr('page.another-campaign')), row(button(tr('page.forget-it'), forget))];
  }
  const silent = connection.failed ? tr('page.the-umpires-machine-does') : tr('page.calling-the-umpires-machine');
  return h('p', null, connection.barred || silent);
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
    if (!connection.view || connection.ended || connection.knocked)
      return h(
        'div.card',
        null,
        connection.ticket.caption && h('h3', null, connection.ticket.caption),
        doorstep(hall, seat),
      );
    if (hall.asking === seat) return pinForm(hall, seat);
    return button(hall.nameOf(seat), () => hall.open(seat), { class: 'card' });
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
    h(
      'div',
      null,
      [...hall.seats]
        .sort((one, other) => Number(one.connection.elsewhere) - Number(other.connection.elsewhere))
        .map(entry),
    ),
    hall.search.sketch(),
    seated.length > 0 && tick(tr('page.several-people-share-this'), hall.shared, (shared) => hall.share(shared)),
    h(
      'form',
      { onsubmit },
      h('p', null, seated.length ? tr('page.to-take-another-seat') : tr('page.scan-your-seat-card')),
      line(tr('page.seat-code'), hall.code, (code) => (hall.code = code), {
        placeholder: 'ABCD-2345',
        autocapitalize: 'characters',
        spellcheck: 'false',
        maxlength: 200,
      }),
      row(h('button.main', { disabled: !hall.code.trim() }, tr('page.join'))),
    ),
    hint(location.protocol === 'https:' ? tr('page.encrypted') : `${tr('page.encrypted')} ${tr('page.but-rewritten')}`),
    h('p', null, h('a', { href: '#display' }, tr('page.show-the-public-clock'))),
    seated.length > 0 && hint(tr('page.seal-on-the-dice', seated[0].connection.welcome.seal)),
    hint(seated[0]?.ground?.gazetteer.credits ?? ''),
  );
}
