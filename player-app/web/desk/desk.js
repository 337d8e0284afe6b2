import { goals } from './cup/cup_desk.js';
import { pointOf } from '../map/camera.js';
import { paintForces } from '../map/forces.js';
import { MapView } from '../map/map_view.js';
import { h } from '../kit/dom.js';
import { button, toggle } from '../kit/fields.js';
import { countdown, dateOf, hourOf, isPlain, tr } from '../kit/words.js';
import { BattleTab } from './battle.js';
import { Letters } from './letters.js';
import { News } from './news.js';
import { Orders } from './orders.js';
import { roster } from './roster.js';
import { tendReport } from './report.js';
import { staff } from './staff.js';

/** All that one general sees and does. */
export class Desk {
  /** @param {import('../connection/connection.js').Connection} connection With a view. @param {import('../map/ground.js').Ground} ground */
  constructor(connection, ground) {
    this.connection = connection;
    this.ground = ground;
    this.map = new MapView(ground);
    /** The field that is waiting for a tap on the map. @type {{label: string, set: (where: Where) => unknown} | undefined} */
    this.aim = undefined;
    /** The staff's, until he leaves the tab. @type {PlanLine[] | undefined} */
    this.plan = undefined;
    this.orders = new Orders(this);
    this.letters = new Letters(this);
    this.news = new News(this);
    this.battle = new BattleTab(this);
    /** Someone who is new to the seat starts with the briefing, or with where things stand. */
    this.place = connection.draft('place', { tab: 'news' });
  }

  get view() {
    return /** @type {View} */ (this.connection.view);
  }

  get tab() {
    const { tab } = this.place;
    if (!this.view.capabilities.includes('marches') && tab === 'orders') return this.battle.sector ? 'battle' : 'news';
    return tab === 'battle' && !this.battle.sector
      ? !this.view.capabilities.includes('marches')
        ? 'news'
        : 'orders'
      : tab;
  }

  isTicking() {
    return this.connection.deadline !== undefined || (this.tab === 'battle' && Boolean(this.battle.controls.clock()));
  }

  /** @param {string} tab */
  open(tab) {
    this.place.tab = tab;
    this.news.afterBattle = false;
    this.plan = undefined;
    this.aim = undefined;
    if (tab === 'letters') this.letters.opened();
  }

  back() {
    if (this.aim) this.aim = undefined;
    else if (this.tab === 'orders') this.orders.select('');
  }

  /** @param {import('../map/map_view.js').Tap} tap */
  tapped(tap) {
    if (this.aim) {
      this.aim.set(tap.where);
      this.aim = undefined;
    } else if (tap.thing?.kind === 'pawn') {
      this.open('orders');
      this.orders.select(tap.thing.id);
    } else if (this.tab === 'orders') {
      this.orders.tapped(tap);
    }
  }

  /** @returns {import('../map/map_view.js').Scene} */
  scene() {
    const { view } = this;
    const mine = [...view.pawns, ...view.generals.filter((general) => general.id === view.seat || general.subordinate)];
    return {
      key: 'map',
      frame: (camera) => camera.frame(mine.map(pointOf), 4),
      paint: (overlay) =>
        paintForces(overlay, view, this.ground.gazetteer.places, this.orders.selected, this.orders.preview()),
      tapped: (tap) => this.tapped(tap),
    };
  }

  declareReady() {
    const [sheet] = this.view.sheets;
    if (sheet.automated) return this.connection.give('ready', { do: 'automate', automated: false });
    const ready = !this.isReady();
    const { unsent } = this.orders;
    if (ready && unsent.length) {
      this.open('orders');
      this.orders.select(unsent[0].id);
      return alert(tr('page.you-have-not-sent', unsent.map((pawn) => pawn.name).join(', ')));
    }
    this.connection.give('ready', { do: 'ready', ready });
  }

  /** Neither he nor the umpire is to think him ready while an order of his has not gone. */
  isReady() {
    const { view, connection } = this;
    const { ready, automated } = view.sheets[0];
    if (!ready || automated || view.over) return ready;
    const last = connection.answers.get('ready');
    const tried = last?.ok === false && last.heard === view.time;
    if (this.orders.unsent.length && !tried) connection.give('ready', { do: 'ready', ready: false });
    return !this.orders.unsent.length && !view.pawns.some((pawn) => connection.isSending(`order/${pawn.id}`));
  }

  header() {
    const { view, connection } = this;
    const left = connection.secondsLeft();
    const { automated } = view.sheets[0];
    const ready = this.isReady();
    const caption = connection.isSending('ready')
      ? tr('page.sending')
      : automated
        ? tr('page.take-it-back')
        : ready
          ? tr('page.ready')
          : tr('page.i-am-ready');
    return h(
      'header',
      null,
      h('span.clock', null, hourOf(view.time)),
      h(
        'div.about',
        null,
        h('b', null, view.generals.find((general) => general.id === view.seat)?.name),
        h('span', null, `${dateOf(view.time)}, ${view.night || isPlain() ? view.turn : `${view.turn} TT${view.tt}`}`),
        left !== undefined && h(left > 60 ? 'b.due' : 'b.due.trouble', null, countdown(left)),
      ),
      button(caption, () => this.declareReady(), {
        class: 'main',
        'aria-pressed': String(ready),
        disabled: view.over || connection.isSending('ready'),
      }),
    );
  }

  tabs() {
    /** @param {string} tab @param {string} caption @param {number} [unread] */
    const one = (tab, caption, unread) =>
      toggle(unread ? `${caption} (${unread})` : caption, this.tab === tab, () => this.open(tab));
    const onMap = this.view.capabilities.includes('marches');
    return h(
      'nav',
      null,
      onMap && one('orders', tr('page.orders')),
      one('letters', tr('page.letters'), this.letters.unread),
      onMap && one('roster', tr('page.roster')),
      onMap && one('staff', tr('page.staff')),
      one('news', tr('page.news'), this.news.unread),
      this.view.cup && one('goals', tr('page.goals')),
      this.battle.sector &&
        one(
          'battle',
          this.battle.sectors.some(({ play }) => play?.your_turn) ? tr('page.battle-awaits') : tr('page.battle'),
        ),
    );
  }

  /** He is taken to a table when it is first his to play, unless he is writing a letter; and from it, to the news of how it ended. */
  followTables() {
    const known = this.connection.draft('tables', { names: /** @type {string[]} */ ([]) });
    const his = this.battle.sectors.filter((sector) => sector.contingents.some((one) => one.played));
    const fresh = his.find(({ name }) => !known.names.includes(name));
    const ended = !fresh && his.length === 0 && known.names.length > 0;
    known.names = his.map(({ name }) => name);
    if (ended && this.place.tab === 'battle') {
      this.open('news');
      this.news.afterBattle = true;
    }
    if (!fresh || this.tab === 'letters') return;
    this.battle.chosen.name = fresh.name;
    this.open('battle');
  }

  sketch() {
    tendReport(this.connection, this.view);
    this.followTables();
    const { tab } = this;
    /** @type {Record<string, () => import('../kit/dom.js').Part>} */
    const panels = {
      orders: () => this.orders.sketch(),
      letters: () => this.letters.sketch(),
      roster: () => roster(this),
      staff: () => staff(this),
      goals: () => goals(this.connection, this.view),
      news: () => this.news.sketch(),
      battle: () => this.battle.sketch(),
    };
    const playing = tab === 'battle' && this.battle.isPlaying;
    const panel = h(
      playing ? 'section.panel.playing' : 'section.panel',
      { key: tab === 'orders' ? this.orders.selected : `tab ${tab}` },
      panels[tab](),
    );
    const plan = tab === 'battle' && this.battle.scene();
    const prompt = this.aim ? tr('page.tap-the-map', this.aim.label) : plan ? this.battle.prompt : '';
    return [
      ...(playing && this.battle.isUnderWay
        ? this.battle.controls.heading(this.news.undecided())
        : [this.header(), h('p.strip', { role: 'status' }, this.news.headline())]),
      h(
        playing ? 'main.table' : 'main',
        null,
        this.map.sketch(plan || this.scene(), tab === 'orders' || tab === 'battle' || Boolean(this.aim), prompt),
        panel,
      ),
      this.tabs(),
    ];
  }
}
