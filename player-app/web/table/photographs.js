import { h, redraw } from '../kit/dom.js';
import { button, hint, trouble } from '../kit/fields.js';
import { refusal, tr } from '../kit/words.js';

const LONGEST_SIDE = 1600;
/** A message may be 1 MiB. */
const MOST_LETTERS = 950_000;

/** @param {HTMLCanvasElement} canvas @param {ImageBitmap} picture */
function drawOn(canvas, picture) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  Object.assign(canvas, { width: picture.width * scale, height: picture.height * scale });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Upright, small enough to send, and without its place or its camera. @param {File} file */
async function shrunk(file) {
  const canvas = drawOn(document.createElement('canvas'), await createImageBitmap(file));
  for (let quality = 0.85; ; quality *= 0.7) {
    const [, letters] = canvas.toDataURL('image/jpeg', quality).split(',');
    if (letters.length < MOST_LETTERS) return letters;
  }
}

/** Photographs of a table, which the host keeps with its battle. */
export class Photographs {
  /** @param {import('./controls.js').TableControls} table */
  constructor(table) {
    this.table = table;
    /** The table that `list` is of. */
    this.of = '';
    /** @type {{id: number, text: string}[]} */
    this.list = [];
    /** @type {ImageBitmap | undefined} */
    this.shown = undefined;
    this.state = '';
    /** @type {string | undefined} */
    this.trouble = '';
  }

  get key() {
    return `${this.table.battle} ${this.table.sector.number}`;
  }

  /** @param {string} name One waiting request takes the place of another of its name. @param {Command} keys */
  ask(name, keys) {
    const { key } = this;
    this.table.connection.ask(
      { do: name, photographs: this.table.battle, sector: this.table.sector.number, ...keys },
      async (answer) => {
        Object.assign(this, {
          of: key,
          list: answer.photographs ?? this.list,
          trouble: refusal(answer),
          shown: undefined,
        });
        this.state = answer.ok && keys.jpeg ? tr('page.the-photograph-is-kept') : '';
        if (answer.jpeg)
          this.shown = await createImageBitmap(
            new Blob([Uint8Array.from(atob(answer.jpeg), (letter) => letter.charCodeAt(0))]),
          );
        redraw();
      },
    );
  }

  /** @param {HTMLInputElement} input */
  async take(input) {
    const [file] = input.files ?? [];
    if (!file) return;
    Object.assign(this, { state: tr('page.sending'), trouble: '' });
    redraw();
    try {
      this.ask(`photograph ${file.name} ${Date.now()}`, { jpeg: await shrunk(file) });
    } catch {
      Object.assign(this, { state: '', trouble: tr('page.not-a-photograph', file.name) });
      redraw();
    }
    input.value = '';
  }

  sketch() {
    const { shown } = this;
    const mine = this.of === this.key;
    return h(
      'details',
      { ontoggle: (/** @type {ToggleEvent} */ event) => event.newState === 'open' && this.ask('photographs', {}) },
      h('summary', null, tr('page.photographs')),
      hint(tr('page.before-the-table-is-left')),
      h('input', {
        type: 'file',
        accept: 'image/*',
        'aria-label': tr('page.add-a-photograph'),
        onchange: (/** @type {Event} */ event) => this.take(/** @type {HTMLInputElement} */ (event.target)),
      }),
      hint(this.state),
      trouble(this.trouble),
      mine &&
        shown &&
        h('canvas.photograph', {
          ref: (/** @type {HTMLCanvasElement | null} */ canvas) => void (canvas && drawOn(canvas, shown)),
        }),
      mine &&
        this.list.map(({ id, text }, index) =>
          button(`${this.list.length - index}. ${text}`, () => this.ask('photographs', { show: id }), {
            class: 'card',
          }),
        ),
    );
  }
}
