import { redraw } from '../kit/dom.js';
import { boxOf } from './camera.js';

const TILE = 256;
const FINEST = 9;
const MOST_LOADING = 4;
const MOST_KEPT = 120;
const RETRY_MS = 2000;

/** The ground as the umpire's machine draws it, in tiles, and its places. None of it is secret. */
export class Ground {
  /** @param {string} hash The map's. */
  constructor(hash) {
    this.path = `/ground/${hash}/`;
    /** @type {Gazetteer} */
    this.gazetteer = {
      credits: '',
      bounds: [
        [0, 0],
        [0, 0],
      ],
      places: [],
    };
    /** The one that was drawn longest ago comes first. @type {Map<string, HTMLImageElement>} */
    this.tiles = new Map();
    this.loading = 0;
    this.fetchPlaces();
  }

  async fetchPlaces() {
    try {
      this.gazetteer = await (await fetch(`${this.path}places.json`)).json();
      redraw();
    } catch {
      setTimeout(() => this.fetchPlaces(), RETRY_MS);
    }
  }

  /** @param {string} key @param {() => void} loaded */
  load(key, loaded) {
    if (this.tiles.has(key) || this.loading >= MOST_LOADING) return;
    const image = new Image();
    const done = () => {
      this.loading--;
      loaded();
    };
    image.onload = done;
    image.onerror = () =>
      setTimeout(() => {
        this.tiles.delete(key);
        done();
      }, RETRY_MS);
    image.src = this.path + key;
    this.loading++;
    this.tiles.set(key, image);
    for (const old of [...this.tiles.keys()].slice(0, -MOST_KEPT)) this.tiles.delete(old);
  }

  /** @param {CanvasRenderingContext2D} pen @param {import('./camera.js').Camera} camera @param {() => void} loaded */
  paint(pen, camera, loaded) {
    const { width, height, scale, centre } = camera;
    /** @type {Point[]} */
    const corners = [
      [0, 0],
      [width, 0],
      [0, height],
      [width, height],
    ];
    const [low, high] = boxOf(corners.map((corner) => camera.toMap(corner)));
    const wanted = Math.min(FINEST, Math.max(0, Math.round(Math.log2(scale))));
    pen.save();
    pen.fillStyle = '#f3ead3';
    pen.fillRect(0, 0, width, height);
    pen.translate(width / 2, height / 2);
    pen.rotate((-camera.degrees * Math.PI) / 180);
    // Coarser tiles that are at hand stand in until the right ones come.
    for (let zoom = Math.max(0, wanted - 3); zoom <= wanted; zoom++) {
      const side = TILE / 2 ** zoom;
      for (let column = Math.floor(low[0] / side); column * side < high[0]; column++) {
        for (let row = Math.floor(-high[1] / side); row * side < -low[1]; row++) {
          const key = `${zoom}/${column}/${row}`;
          if (zoom === wanted) this.load(key, loaded);
          const image = this.tiles.get(key);
          if (!image?.complete || !image.naturalWidth) continue;
          this.tiles.delete(key);
          this.tiles.set(key, image);
          pen.drawImage(
            image,
            (column * side - centre[0]) * scale,
            (row * side + centre[1]) * scale,
            side * scale + 0.5,
            side * scale + 0.5,
          );
        }
      }
    }
    pen.restore();
  }
}
