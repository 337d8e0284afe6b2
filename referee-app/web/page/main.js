import { render } from 'preact';
import { Connection } from '../../../player-app/web/connection/connection.js';
import { display } from './display.js';
import { Hall } from './hall.js';
import { adoptLanguage } from './language.js';
import { drawWith, redraw } from '../../../player-app/web/kit/dom.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));

function showDisplay() {
  const connection = new Connection({ id: 'display', display: true }, false, () => {});
  addEventListener('hashchange', () => location.reload());
  drawWith(() => render(display(connection), root));
  setInterval(redraw, 500);
}

function showHall() {
  const hall = new Hall();
  // A card's QR code ends in its seat code, which is kept out of the address bar and the history.
  const readAddress = () => {
    const code = location.hash.slice(1);
    if (code === 'display') return location.reload();
    history.replaceState(null, '', '/');
    hall.present(code);
  };
  readAddress();
  addEventListener('hashchange', readAddress);
  drawWith(() => {
    render(hall.sketch(), root);
    hall.save();
  });
  setInterval(() => hall.shown?.page?.isTicking() && redraw(), 1000);
}

root.replaceChildren();
adoptLanguage();
if (location.hash === '#display') showDisplay();
else showHall();
