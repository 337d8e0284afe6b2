import { TableControls } from '../table/controls.js';
import { ownLosses } from '../table/losses.js';
import { Photographs } from '../table/photographs.js';
import { busiest, headingOf, planScene, sheetNotes, troopTable, whereTheTableIs } from './sheet.js';
import { h } from '../kit/dom.js';
import { button, choice, choicesOf, fold, hint, toggle } from '../kit/fields.js';
import { capitalised, tr } from '../kit/words.js';
import { form, stanceButtons } from './forms.js';

/** A general's combat sheets. */
export class BattleTab {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.chosen = desk.connection.draft('sheet', { name: '' });
    this.controls = new TableControls(desk.connection, false);
    this.photographs = new Photographs(this.controls);
    /** The pawn whose arrow is being drawn. */
    this.drawing = '';
  }

  get sectors() {
    return this.desk.view.battles.flatMap((battle) => battle.sectors);
  }

  /** @returns {Sector | undefined} */
  get sector() {
    return (
      this.sectors.find((sector) => sector.name === this.chosen.name) ??
      busiest(this.sectors.filter(({ contingents }) => contingents.some((one) => one.played))) ??
      busiest(this.sectors)
    );
  }

  /** Its turns come before the map's. */
  get isUnderWay() {
    const { phase, time = '', until = '' } = this.sector ?? {};
    return this.isPlaying && (phase !== 'initiative' || time < until);
  }

  /** He plays some of its troops himself. */
  get isPlaying() {
    const { sector } = this;
    const battle = this.desk.view.battles.find((one) => sector && one.sectors.includes(sector));
    if (sector && battle) this.controls.show(battle, sector);
    return Boolean(sector?.contingents.some((one) => one.played));
  }

  get prompt() {
    return this.drawing ? tr('page.tap-where-its-arrow') : this.isPlaying ? this.controls.prompt : '';
  }

  scene() {
    const { sector, desk } = this;
    if (sector?.frame && this.isPlaying && !this.drawing)
      return this.controls.scene(desk.ground.gazetteer.places, sector.frame);
    return (
      sector?.frame &&
      planScene(
        {
          view: desk.view,
          connection: desk.connection,
          battle: desk.view.battles.find((one) => one.sectors.includes(sector))?.id ?? '',
        },
        sector,
        sector.frame,
        desk.ground.gazetteer.places,
        [this.drawing],
        ({ point }) => {
          if (this.drawing)
            desk.connection.give(`arrow/${this.drawing}`, { do: 'arrow', pawn: this.drawing, to: [point] });
          this.drawing = '';
        },
      )
    );
  }

  /** @param {Sector} sector @param {Contingent} one @param {boolean} open */
  contingent(sector, one, open) {
    const { connection, view } = this.desk;
    const pawn = view.pawns.find((own) => own.id === one.pawn);
    const name = `arrow/${one.pawn}`;
    return fold(
      headingOf(one),
      open,
      pawn?.engaged && !view.over && stanceButtons(connection, pawn),
      pawn?.stance === 'withdraw' && hint(capitalised(pawn.order)),
      sector.frame &&
        form(
          connection,
          name,
          [],
          [
            toggle(
              tr('page.draw-its-arrow'),
              this.drawing === one.pawn,
              () => (this.drawing = this.drawing === one.pawn ? '' : one.pawn),
            ),
            one.arrow.length > 0 &&
              button(tr('page.rub-it-out'), () => connection.give(name, { do: 'arrow', pawn: one.pawn, to: [] })),
          ],
        ),
      troopTable(one, sector),
    );
  }

  sketch() {
    const { sector, sectors, desk, isPlaying, controls } = this;
    if (!sector) return null;
    const names = choicesOf(
      sectors,
      (one) => one.name,
      (one) => one.name,
    );
    const title =
      sectors.length > 1
        ? choice(tr('page.sheet'), names, sector.name, (name) => (this.chosen.name = name))
        : h('h2', null, sector.name);
    const undecided = sector.contingents.filter((one) =>
      desk.view.pawns.some((own) => own.id === one.pawn && own.engaged && own.stance === 'none'),
    );
    const sheet = [
      h(
        'div',
        null,
        sector.contingents.map((one, index) =>
          this.contingent(sector, one, (undecided.length > 0 ? undecided.includes(one) : index === 0) && !isPlaying),
        ),
      ),
      sheetNotes(desk.view, sector),
      sector.handed_out && this.photographs.sketch(),
    ];
    const asked = desk.view.pawns
      .filter((pawn) => !desk.view.over && undecided.some((one) => one.pawn === pawn.id))
      .map((pawn) => h('div', null, h('b', null, pawn.name), stanceButtons(desk.connection, pawn)));
    if (isPlaying) return controls.sketch([!sector.assisted && ownLosses(controls), title, sheet], asked);
    return h(
      'div',
      null,
      title,
      sector.handed_out ? h('p', null, whereTheTableIs(desk.view, sector)) : hint(tr('page.the-plan-appears-here')),
      h('p.strip', null, sector.notices.join('\n')),
      sector.play && controls.calls(),
      sheet,
    );
  }
}
