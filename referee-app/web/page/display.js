import { h } from '../../../player-app/web/kit/dom.js';
import { capitalised, countdown, dateOf, hourOf, tr } from '../../../player-app/web/kit/words.js';
import { languageSwitch } from './language.js';

/** The clock, the weather and the countdown, for everyone to see. @param {import('../../../player-app/web/connection/connection.js').Connection} connection */
export function display(connection) {
  const { view } = connection;
  const languages = languageSwitch([connection]);
  if (!view || connection.ended || connection.barred)
    return h(
      'div.display',
      null,
      languages,
      connection.ended || connection.barred || tr('page.calling-the-umpires-machine'),
    );
  const left = connection.secondsLeft();
  return h(
    'div.display',
    null,
    languages,
    h('h2', null, `${dateOf(view.time, { dateStyle: 'long' })}, ${view.turn}`),
    h('h1', null, hourOf(view.time)),
    h('p', null, view.skies.map(capitalised).join('\n')),
    left !== undefined && h(left > 60 ? 'p.countdown' : 'p.countdown.trouble', null, countdown(left)),
    connection.failed && h('p.trouble', null, tr('page.out-of-touch-with')),
  );
}

/** What a phone shows in the umpire's hall check. @param {import('../../../player-app/web/connection/connection.js').Connection} connection */
export function hallCheck(connection) {
  const { online, failed, barred, socket } = connection;
  const waiting = barred || (failed ? tr('page.check-failed') : tr('page.calling-the-umpires-machine'));
  return h(
    'div.page',
    null,
    h('div.masthead', null, h('h1', null, 'Estafette'), languageSwitch([connection])),
    h('h2', null, online ? tr('page.check-passed') : waiting),
    online && socket.polled && h('p', null, tr('page.check-polled')),
  );
}
