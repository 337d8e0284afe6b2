import { h, redraw } from '../kit/dom.js';
import { button } from '../kit/fields.js';
import { tr } from '../kit/words.js';
import { Camera, distance, nearest } from './camera.js';
import { Overlay } from './overlay.js';
import { Sight } from './sight.js';

const CAPTION_MS = 20_000;

/**
 * What is on the map just now.
 * @typedef {object} Scene
 * @property {string} key The map is framed afresh when this changes.
 * @property {(camera: Camera) => void} frame
 * @property {(overlay: Overlay) => void} paint
 * @property {(tap: Tap) => void} tapped
 * @property {import('./sight.js').Look} [look] A table's plan has one.
 */
/** @typedef {{point: Point, where: Where, thing?: import('./overlay.js').Thing}} Tap */

/** A finger that moves less than this has tapped. */
const STILL = 8;
const SNAP = 20;

/** The map under a finger or a mouse: drag to move it, pinch or turn the wheel to zoom, tap to choose. */
export class MapView {
  /** @param {Pick<import('./ground.js').Ground, 'gazetteer' | 'paint'>} ground */
  constructor(ground) {
    this.ground = ground;
    this.canvas = document.createElement('canvas');
    this.camera = new Camera();
    /** @type {Scene | undefined} */
    this.scene = undefined;
    /** @type {Overlay | undefined} */
    this.overlay = undefined;
    this.framed = '';
    this.large = false;
    this.sight = new Sight();
    /** The thing last tapped. Its words are always taken from the view in hand. */
    this.asked = { kind: '', id: '' };
    this.caption = '';
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    this.travelled = 0;
    this.due = false;
    /** @type {MapView | undefined} */
    this.twin = undefined;

    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.travelled = this.fingers.size ? STILL : 0;
      this.fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    };
    this.canvas.onpointermove = (event) => this.move(event.pointerId, [event.offsetX, event.offsetY]);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.fingers.delete(event.pointerId);
    // Not on lifting the finger: the page may change under it, and the click would then land on a button.
    this.canvas.onclick = (event) => this.travelled < STILL && this.tap([event.offsetX, event.offsetY]);
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.25 : 0.8, [event.offsetX, event.offsetY]);
    };
    new ResizeObserver(() => this.repaint()).observe(this.canvas);
  }

  /** From now on the two move together. They must be of one size. @param {MapView} other */
  pairWith(other) {
    other.camera = this.camera;
    other.twin = this;
    this.twin = other;
  }

  /** @param {number} finger @param {Point} to */
  move(finger, to) {
    const from = this.fingers.get(finger);
    if (!from) return;
    this.fingers.set(finger, to);
    this.travelled += distance(from, to);
    const other = [...this.fingers].find(([id]) => id !== finger)?.[1];
    /** @param {Point} one @returns {Point} */
    const middle = (one) => (other ? [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2] : one);
    this.camera.drag(middle(from), middle(to), other ? (distance(to, other) + 1) / (distance(from, other) + 1) : 1);
    this.repaint();
  }

  /** @param {number} factor @param {Point} [about] */
  zoom(factor, about = [this.camera.width / 2, this.camera.height / 2]) {
    this.camera.drag(about, about, factor);
    this.repaint();
  }

  /** Moves the map only if the point is not well within it. @param {Point} point */
  reveal(point) {
    if (!this.camera.shows(this.camera.toScreen(point), -30)) this.camera.centre = point;
  }

  /** Draws back only if the line's end is out of sight. @param {Point[]} line */
  follow(line) {
    const end = line.at(-1);
    if (end && !this.camera.shows(this.camera.toScreen(end), 0)) this.camera.frame(line, 2);
  }

  /** @param {Point} pixel */
  tap(pixel) {
    const [x, y] = this.camera.toMap(pixel);
    /** @type {Point} */
    const point = [Number(x.toFixed(2)), Number(y.toFixed(2))];
    if (this.sight.on && this.scene?.look) return this.sight.tapped(this.scene.look, point);
    const place = nearest(this.ground.gazetteer.places, (one) => one.at, point);
    const thing = this.overlay?.thingAt(pixel);
    const asked = (this.asked = thing ?? { kind: '', id: '' });
    // The words lie over the map, so they do not stay.
    setTimeout(() => {
      if (this.asked !== asked) return;
      this.asked = { kind: '', id: '' };
      this.repaint();
    }, CAPTION_MS);
    this.scene?.tapped({
      point,
      where: place && distance(place.at, point) * this.camera.scale < SNAP ? place.name : point,
      thing,
    });
    redraw();
  }

  repaint() {
    if (this.due) return;
    this.due = true;
    this.twin?.repaint();
    requestAnimationFrame(() => {
      this.due = false;
      this.paint();
    });
  }

  paint() {
    const { canvas, camera, scene } = this;
    const pen = canvas.getContext('2d');
    if (!pen || !scene || !canvas.clientHeight) return;
    camera.width = canvas.clientWidth;
    camera.height = canvas.clientHeight;
    if (this.framed !== scene.key) scene.frame(camera);
    this.framed = scene.key;
    canvas.width = camera.width * devicePixelRatio;
    canvas.height = camera.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.ground.paint(pen, camera, () => this.repaint());
    this.overlay = new Overlay(pen, camera);
    scene.paint(this.overlay);
    this.sight.paint(this.overlay);
    this.overlay.margin(this.ground.gazetteer.credits);

    const caption =
      this.overlay.things.find(({ kind, id }) => kind === this.asked.kind && id === this.asked.id)?.text ?? '';
    if (caption !== this.caption) redraw();
    this.caption = caption;
  }

  /** @param {Scene} scene @param {boolean} needed On a narrow screen it is shown only then. @param {string} [prompt] */
  sketch(scene, needed, prompt) {
    if (scene.key !== this.scene?.key) this.sight.turn(false);
    this.scene = scene;
    this.canvas.setAttribute('aria-label', tr('page.map'));
    this.repaint();
    /** @param {string} sign @param {string} label @param {() => unknown} deed @param {string} [kind] */
    const tool = (sign, label, deed, kind) =>
      button(sign, deed, { 'aria-label': label, title: label, class: kind, 'data-repeat': kind ? undefined : '' });
    return h(
      `div.ground${!needed ? '.aside' : this.large ? '.large' : ''}`,
      {
        ref: (/** @type {Element | null} */ holder) =>
          holder && this.canvas.parentNode !== holder && holder.prepend(this.canvas),
      },
      h('p.caption', null, this.sight.on ? !this.sight.shown && tr('page.tap-to-see') : prompt || this.caption),
      h(
        'div.tools',
        null,
        tool('+', tr('page.zoom-in'), () => this.zoom(1.6)),
        tool('−', tr('page.zoom-out'), () => this.zoom(1 / 1.6)),
        tool('⌂', tr('page.show-my-troops'), () => (this.framed = '')),
        scene.look &&
          button('◉', () => this.sight.turn(!this.sight.on), {
            'aria-label': tr('page.sight'),
            title: tr('page.sight'),
            'aria-pressed': String(this.sight.on),
          }),
        tool('↕', tr('page.larger-or-smaller-map'), () => (this.large = !this.large), 'enlarge'),
      ),
    );
  }
}
