import { MapView } from '../../../player-app/web/map/map_view.js';
import { h, redraw } from '../../../player-app/web/kit/dom.js';
import { button } from '../../../player-app/web/kit/fields.js';
import { capitalised, sideName, tr, when } from '../../../player-app/web/kit/words.js';
import { inForce, paintTableau, titleAt } from './tableau.js';

const TICK_MS = 500;
const TOLD_FOR = 6;

/** One picture of the ground, in place of a server's tiles. */
class Picture {
  /** @param {Gazetteer & {picture: string}} gazetteer */
  constructor(gazetteer) {
    this.gazetteer = gazetteer;
    this.image = new Image();
    this.image.onload = redraw;
    this.image.src = gazetteer.picture;
  }

  /** @param {CanvasRenderingContext2D} pen @param {import('../../../player-app/web/map/camera.js').Camera} camera */
  paint(pen, camera) {
    const [[left, bottom], [right, top]] = this.gazetteer.bounds.map((corner) => camera.toScreen(corner));
    pen.fillStyle = '#f3ead3';
    pen.fillRect(0, 0, camera.width, camera.height);
    if (this.image.complete) pen.drawImage(this.image, left, top, right - left, bottom - top);
  }
}

/** The true map beside one general's, at any TT. The two share a camera. */
export class Replay {
  /** @param {Chronicle} chronicle @param {Gazetteer & {picture: string}} gazetteer */
  constructor(chronicle, gazetteer) {
    this.chronicle = chronicle;
    this.places = gazetteer.places;
    const picture = new Picture(gazetteer);
    this.maps = [new MapView(picture), new MapView(picture)];
    this.maps[0].pairWith(this.maps[1]);
    this.moment = 0;
    this.seat = chronicle.commanders[0]?.id;
    /** What was last jumped to. @type {Highlight | undefined} */
    this.chosen = undefined;
    this.timer = 0;
    this.theatre = chronicle.counters.flatMap(({ postures }) => postures.flatMap(({ column }) => column.slice(0, 1)));
    if (!this.theatre.length) this.theatre = gazetteer.bounds;
  }

  get last() {
    return this.chronicle.moments.length - 1;
  }

  /** @param {number} moment */
  goTo(moment) {
    this.moment = Math.max(0, Math.min(this.last, moment));
    if (this.moment === this.last) this.pause();
    redraw();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  /** The night goes by faster. */
  play() {
    if (this.moment === this.last) this.moment = 0;
    this.timer = setInterval(() => {
      const ahead = this.chronicle.moments.slice(this.moment + 1, this.moment + 4);
      this.goTo(this.moment + (ahead.every(({ night }) => night) ? 4 : 1));
    }, TICK_MS);
  }

  /** @param {Highlight | undefined} highlight */
  jumpTo(highlight) {
    if (!highlight) return;
    this.pause();
    this.chosen = highlight;
    this.seat = highlight.seat ?? this.seat;
    this.maps[0].camera.frame([highlight.at], 12);
    this.goTo(highlight.moment);
  }

  /** @param {MapView} map @param {Commander} [viewer] */
  pane(map, viewer) {
    return map.sketch(
      {
        key: 'theatre',
        frame: (camera) => camera.frame(this.theatre, 2),
        paint: (overlay) => paintTableau(overlay, this.chronicle, this.moment, viewer, this.places),
        tapped: () => {},
      },
      true,
    );
  }

  controls() {
    const { highlights, moments } = this.chronicle;
    const jumped = this.chosen?.moment === this.moment ? highlights.indexOf(this.chosen) : -1;
    /** @typedef {{target: {value: string}}} Choice */
    return h(
      'div.controls',
      null,
      button(this.timer ? tr('page.pause') : tr('page.play'), () => (this.timer ? this.pause() : this.play()), {
        class: 'play',
        disabled: !this.last,
      }),
      button('‹', () => this.goTo(this.moment - 1), { 'aria-label': tr('page.one-tt-back'), 'data-repeat': '' }),
      button('›', () => this.goTo(this.moment + 1), { 'aria-label': tr('page.one-tt-on'), 'data-repeat': '' }),
      h('input', {
        type: 'range',
        'aria-label': tr('page.time'),
        max: this.last,
        value: String(this.moment),
        oninput: (/** @type {Choice} */ event) => this.goTo(Number(event.target.value)),
      }),
      highlights.length > 0 &&
        h(
          'select',
          {
            'aria-label': tr('page.jump-to'),
            value: String(jumped),
            onchange: (/** @type {Choice} */ event) => this.jumpTo(highlights[Number(event.target.value)]),
          },
          h('option', { value: '-1' }, tr('page.jump-to-a-battle')),
          highlights.map(({ moment, title }, index) =>
            h('option', { value: String(index) }, `${when(moments[moment].time, '')} ${title}`),
          ),
        ),
    );
  }

  sketch() {
    const { chronicle, moment } = this;
    const { label, sky } = chronicle.moments[moment];
    const told = this.chosen?.moment === moment ? this.chosen : inForce(chronicle.highlights, moment);
    /** @param {{target: {value: string}}} event */
    const onchange = (event) => {
      this.seat = event.target.value;
      redraw();
    };
    return [
      h('p.clock', null, `${label} · ${capitalised(sky)}`),
      this.controls(),
      h(
        'div.panes',
        null,
        h(
          'p.whose',
          null,
          chronicle.edition ? tr('page.what-knew', sideName(chronicle, chronicle.edition)) : tr('page.what-happened'),
        ),
        this.pane(this.maps[0]),
        h(
          'p.whose',
          null,
          tr('page.what-he-believed'),
          h(
            'select',
            { 'aria-label': tr('page.whose-map'), value: this.seat, onchange },
            chronicle.commanders.map((one) => h('option', { value: one.id }, titleAt(one, moment))),
          ),
        ),
        this.pane(
          this.maps[1],
          chronicle.commanders.find(({ id }) => id === this.seat),
        ),
      ),
      h(
        'p.told',
        null,
        told && told.moment + TOLD_FOR > moment ? `${told.title}. ${told.text}` : tr('page.hollow-blocks-are-friends'),
      ),
    ];
  }
}
