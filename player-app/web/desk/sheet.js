import { paintPlan } from '../map/plan.js';
import { h } from '../ui/dom.js';
import { fold, hint, note } from '../ui/fields.js';
import { capitalised, hourOf, semicolons, sideName, tr } from '../ui/words.js';

// The parts of a combat sheet that a general and an assistant umpire are shown alike.

/** @param {View} view @param {Sector} sector */
export function whereTheTableIs(
  view,
  { time = view.time, until = '', phase = 'initiative', table, first, second_seconds, cup, drawn, contingents },
) {
  const at = tr('{0} is at {1}', table?.name || tr('The table'), hourOf(time));
  /** @type {Record<string, string>} */
  const phases = {
    initiative: time < until ? tr('a new turn.') : view.one_off ? tr('time is up.') : tr('it waits for the map.'),
    'first-move': cup
      ? tr('the chit drawn is for {0}.', contingents.find((one) => one.pawn === drawn)?.name ?? sideName(view, first))
      : tr('{0} moves first.', sideName(view, first)),
    'second-move': tr('{0} has moved, and the other side has {1} seconds.', sideName(view, first), second_seconds),
    artillery: tr('artillery fires.'),
    fire: tr('the fire phase.'),
    melee: tr('the melee phase.'),
    rally: tr('the rally phase.'),
  };
  return tr('{0}: {1}', at, phases[phase]);
}

/** @param {Troop} troop */
export const numbered = (troop) => (troop.number ? `${troop.number}. ${troop.name}` : troop.name);

/** @param {Contingent} contingent */
export function troopTable({ troops, retreat_by }) {
  /** @param {Troop} troop */
  const line = (troop) => {
    const state = troop.arrives ? tr('comes on at {0}, {1}', hourOf(troop.arrives), troop.road) : troop.state;
    return h(
      'tr',
      null,
      h(
        'td',
        null,
        numbered(troop),
        hint(semicolons([troop.kind, tr('stands: {0}', troop.stands), troop.weapon, state].filter(Boolean))),
      ),
      h('td.figure', null, `${troop.bp}/${troop.full_bp}`),
      h('td.figure', null, troop.range > 0 && troop.boxes > 0 && troop.ammunition),
    );
  };
  return h(
    'div',
    null,
    h(
      'table',
      null,
      h(
        'tr',
        null,
        [tr('Unit'), tr('BP'), tr('Shots')].map((heading) => h('th', null, heading)),
      ),
      troops.map(line),
    ),
    retreat_by && hint(tr('Line of retreat: {0}.', retreat_by)),
  );
}

/** @param {View} view @param {Sector} sector */
export function sheetNotes(view, sector) {
  const story = sector.account.map((entry) => note(hourOf(entry.time), entry.text)).reverse();
  return h(
    'div',
    null,
    fold(tr('Story'), false, story.length ? story : hint(tr('Nothing has happened yet.'))),
    fold(
      tr('Figures, command and weather'),
      false,
      h('p', null, [...sector.figures_needed, ...sector.chiefs, capitalised(sector.weather)].join('\n')),
      sector.method === 'nach-paris' && hint(view.charts_notice),
    ),
  );
}

/**
 * @param {View} view @param {Sector} sector @param {Frame} frame @param {Place[]} places @param {string[]} picked
 * @param {import('../map/map_view.js').Scene['tapped']} tapped
 * @returns {import('../map/map_view.js').Scene}
 */
export function planScene(view, sector, frame, places, picked, tapped) {
  return {
    key: JSON.stringify(frame),
    frame: (camera) => camera.look(frame),
    paint: (overlay) => paintPlan(overlay, view, sector, places, picked),
    tapped,
  };
}
