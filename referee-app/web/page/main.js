import { render } from 'preact';
import { Connection } from '../../../player-app/web/connection/connection.js';
import { unpack } from '../../../player-app/web/connection/moving.js';
import { drawWith, redraw } from '../../../player-app/web/kit/dom.js';
import { ignoreDoubleTaps } from '../../../player-app/web/kit/taps.js';
import { display, hallCheck } from './display.js';
import { Hall } from './hall.js';
import { adoptLanguage } from './language.js';
import { Search } from './search.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));
/** The pages that need no seat. */
const open = new Map([
  ['#display', display],
  ['#check', hallCheck],
]);

/** @param {typeof display} sketch */
function showOpenPage(sketch) {
  const connection = new Connection({ id: 'display', display: true }, false, () => {});
  new Search(() => [connection]);
  addEventListener('hashchange', () => location.reload());
  drawWith(() => render(sketch(connection), root));
  setInterval(redraw, 500);
}

/** A card's code is kept out of the address bar and the history. */
function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, '', location.pathname);
  return fragment;
}

/** Back closes what is open, and does not leave the game. A browser lets it be held only after a tap. @param {Hall} hall */
function holdBack(hall) {
  const hold = () => history.state?.held || history.pushState({ held: true }, '');
  addEventListener('click', hold);
  addEventListener('popstate', () => {
    if (location.hash) return;
    hall.back();
    hold();
    redraw();
  });
}

function showHall() {
  const fragment = takeFragment();
  const moved = unpack(fragment);
  adoptLanguage();
  const hall = new Hall();
  if (!moved) hall.present(fragment);
  addEventListener('hashchange', () => (open.has(location.hash) ? location.reload() : hall.present(takeFragment())));
  holdBack(hall);
  drawWith(() => {
    render(hall.sketch(), root);
    hall.save();
  });
  setInterval(() => hall.shown?.page?.isTicking() && redraw(), 1000);
}

root.replaceChildren();
adoptLanguage();
ignoreDoubleTaps();
const sketch = open.get(location.hash);
if (sketch) showOpenPage(sketch);
else showHall();
