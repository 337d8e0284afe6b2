import { h } from '../kit/dom.js';
import { button, hint, row } from '../kit/fields.js';
import { tr } from '../kit/words.js';
import { numbered } from '../desk/sheet.js';

// The melee phase and the rally phase.

/** @param {import('./controls.js').TableControls} table */
export function melees(table) {
  /** @param {{unit: string, text: string}} melee */
  const card = ({ unit, text }) => {
    const horse = table.umpires || table.troops.some(({ name, arm }) => name === unit && arm === 'cavalry');
    return h(
      'div.card',
      null,
      h('p', null, text),
      row(
        button(tr('page.fight-this-round'), () => table.act({ do: 'melee', unit })),
        horse && button(tr('page.fight-and-pursue'), () => table.act({ do: 'melee', unit, pursue: true })),
      ),
    );
  };
  return table.sector.melees.filter(({ fought }) => !fought).map(card);
}

/** @param {import('./controls.js').TableControls} table */
export function rallies(table) {
  /** @param {Troop} troop */
  const line = (troop) => {
    /** @param {string} caption @param {string} verb */
    const deed = (caption, verb) =>
      button(caption, () => table.act({ do: verb, unit: troop.name }), {
        'aria-label': tr('page.pair', troop.name, caption),
      });
    const low = troop.bp > 0 && troop.range > 0 && troop.ammunition * 3 < troop.boxes;
    const deeds = [
      troop.called && (troop.steady ? deed(tr('page.rebuild'), 'rebuild') : deed(tr('page.rally'), 'rally')),
      low && deed(tr('page.a-caisson-comes'), 'resupply'),
    ].filter(Boolean);
    return deeds.length > 0 && h('div.beside.tended', null, h('span', null, numbered(troop), hint(troop.state)), deeds);
  };
  const lines = table.troops.map(line).filter(Boolean);
  return [lines, hint(lines.length ? tr('page.rally-those-reached') : tr('page.nothing-to-rally'))];
}
