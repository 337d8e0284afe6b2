import { wireBytes } from '../connection/greeting.js';
import { h, redraw } from '../kit/dom.js';
import { boxOf } from './camera.js';

const TILE = 256;
const FINEST = 9;
const MOST_LOADING = 6;
const MOST_KEPT = 60;
const RETRY_MS = 5000;
const BATCH_MS = 100;
const PLACES = 'places.json';

/** The ground as the umpire's machine draws it, in tiles, and its places. Where a general looks is a secret, so they come by his seat's line. */
export class Ground {
  /** @param {import('../connection/connection.js').Connection} connection */
  constructor(connection) {
    this.connection = connection;
    connection.got = (name, data) => data && this.take(name, wireBytes(data));
    /** @type {Gazetteer} */
    this.gazetteer = {
      credits: '',
      bounds: [
        [0, 0],
        [0, 0],
      ],
      places: [],
    };
    /** The one that was drawn longest ago comes first. @type {Map<string, ImageBitmap>} */
    this.tiles = new Map();
    /** When each was asked for. @type {Map<string, number>} */
    this.asked = new Map();
    /** @type {string[]} */
    this.batch = [];
    this.loaded = () => {};
    /** For the fields that take a place. @type {import('../kit/dom.js').Part} */
    this.placeList = null;
    this.fetchPlaces();
  }

  fetchPlaces() {
    if (this.gazetteer.places.length || this.connection.ended) return;
    this.ask(PLACES);
    setTimeout(() => this.fetchPlaces(), RETRY_MS + BATCH_MS);
  }

  /** @param {string} name */
  ask(name) {
    for (const [old, time] of this.asked) if (Date.now() - time > RETRY_MS) this.asked.delete(old);
    if (this.asked.has(name) || (this.asked.size >= MOST_LOADING && name !== PLACES)) return;
    this.asked.set(name, Date.now());
    if (this.batch.push(name) > 1) return;
    setTimeout(() => {
      const get = this.batch.splice(0);
      if (this.connection.online) this.connection.socket.send({ get });
      setTimeout(() => get.some((one) => this.asked.has(one)) && this.loaded(), RETRY_MS);
    }, BATCH_MS);
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  async take(name, bytes) {
    if (name === PLACES) {
      this.gazetteer = JSON.parse(new TextDecoder().decode(bytes));
      this.placeList = h(
        'datalist',
        { id: 'places' },
        this.gazetteer.places.map((place) => h('option', { value: place.name })),
      );
      redraw();
    } else {
      this.tiles.set(name, await createImageBitmap(new Blob([bytes])));
    }
    for (const old of [...this.tiles.keys()].slice(0, -MOST_KEPT)) this.tiles.delete(old);
    this.asked.delete(name);
    this.loaded();
  }

  /** @param {CanvasRenderingContext2D} pen @param {import('./camera.js').Camera} camera @param {() => void} loaded */
  paint(pen, camera, loaded) {
    this.loaded = loaded;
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
          const image = this.tiles.get(key);
          if (!image && zoom === wanted) this.ask(key);
          if (!image) continue;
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
