import { planScene, sheetNotes, troopTable, whereTheTableIs } from './sheet.js';
import { h } from '../kit/dom.js';
import { button, choice, choicesOf, fold, hint, toggle } from '../kit/fields.js';
import { tr } from '../kit/words.js';
import { form, stanceButtons } from './forms.js';

/** A general's combat sheets. */
export class BattleTab {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.name = '';
    /** The pawn whose arrow is being drawn. */
    this.drawing = '';
  }

  get sectors() {
    return this.desk.view.battles.flatMap((battle) => battle.sectors);
  }

  /** @returns {Sector | undefined} */
  get sector() {
    return this.sectors.find((sector) => sector.name === this.name) ?? this.sectors[0];
  }

  scene() {
    const { sector, desk } = this;
    return (
      sector?.frame &&
      planScene(desk.view, sector, sector.frame, desk.ground.gazetteer.places, [this.drawing], ({ point }) => {
        if (this.drawing)
          desk.connection.give(`arrow/${this.drawing}`, { do: 'arrow', pawn: this.drawing, to: [point] });
        this.drawing = '';
      })
    );
  }

  /** @param {Sector} sector @param {Contingent} one @param {boolean} open */
  contingent(sector, one, open) {
    const { connection, view } = this.desk;
    const pawn = view.pawns.find((own) => own.id === one.pawn);
    const name = `arrow/${one.pawn}`;
    return fold(
      one.name,
      open,
      pawn?.engaged && stanceButtons(connection, pawn),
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
      troopTable(one),
    );
  }

  sketch() {
    const { sector, sectors, desk } = this;
    if (!sector) return null;
    return h(
      'div',
      null,
      sectors.length > 1
        ? choice(
            tr('page.sheet'),
            choicesOf(
              sectors,
              (one) => one.name,
              (one) => one.name,
            ),
            sector.name,
            (name) => (this.name = name),
          )
        : h('h2', null, sector.name),
      sector.handed_out ? h('p', null, whereTheTableIs(desk.view, sector)) : hint(tr('page.the-plan-appears-here')),
      h('p.strip', null, sector.notices.join('\n')),
      h(
        'div',
        null,
        sector.contingents.map((one, index) => this.contingent(sector, one, index === 0)),
      ),
      sheetNotes(desk.view, sector),
    );
  }
}
