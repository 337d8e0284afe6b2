import { Connection } from './net/link.js';
import { display } from './pages/display.js';
import { Hall } from './pages/hall.js';
import { adoptLanguage } from './pages/language.js';
import { drawWith, redraw, render } from './ui/dom.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));

function showDisplay() {
  const connection = new Connection({ id: 'display', display: true }, false, () => {});
  addEventListener('hashchange', () => location.reload());
  drawWith(() => render(root, [display(connection)]));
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
    render(root, hall.sketch());
    hall.save();
  });
  setInterval(() => hall.shown?.page?.isTicking() && redraw(), 1000);
}

adoptLanguage();
if (location.hash === '#display') showDisplay();
else showHall();
