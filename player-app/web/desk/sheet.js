import { paintPlan } from '../map/plan.js';
import { h } from '../kit/dom.js';
import { fold, hint, note } from '../kit/fields.js';
import { capitalised, hourOf, semicolons, sideName, tr } from '../kit/words.js';

// The parts of a combat sheet that a general and an assistant umpire are shown alike.

/** @param {View} view @param {Sector} sector */
export function whereTheTableIs(
  view,
  { time = view.time, until = '', phase = 'initiative', table, first, second_seconds, cup, drawn, contingents },
) {
  const at = tr('page.is-at', table?.name || tr('page.the-table'), hourOf(time));
  /** @type {Record<string, string>} */
  const phases = {
    initiative:
      time < until
        ? tr('page.a-new-turn')
        : !view.capabilities.includes('marches')
          ? tr('page.time-is-up')
          : tr('page.it-waits-for-the'),
    'first-move': cup
      ? tr('page.the-chit-drawn-is', contingents.find((one) => one.pawn === drawn)?.name ?? sideName(view, first))
      : tr('page.moves-first', sideName(view, first)),
    'second-move': tr('page.has-moved-and-the', sideName(view, first), second_seconds),
    artillery: tr('page.artillery-fires'),
    fire: tr('page.the-fire-phase'),
    melee: tr('page.the-melee-phase'),
    rally: tr('page.the-rally-phase'),
  };
  return tr('page.pair', at, phases[phase]);
}

/** @param {Troop} troop */
export const numbered = (troop) => (troop.number ? `${troop.number}. ${troop.name}` : troop.name);

/** @param {Contingent} contingent */
export function troopTable({ troops, retreat_by }) {
  /** @param {Troop} troop */
  const line = (troop) => {
    const state = troop.arrives ? tr('page.comes-on-at', hourOf(troop.arrives), troop.road) : troop.state;
    return h(
      'tr',
      null,
      h(
        'td',
        null,
        numbered(troop),
        hint(semicolons([troop.kind, tr('page.stands', troop.stands), troop.weapon, state].filter(Boolean))),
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
        [tr('page.unit'), tr('page.bp'), tr('page.shots')].map((heading) => h('th', null, heading)),
      ),
      troops.map(line),
    ),
    retreat_by && hint(tr('page.line-of-retreat', retreat_by)),
  );
}

/** @param {View} view @param {Sector} sector */
export function sheetNotes(view, sector) {
  const story = sector.account.map((entry) => note(hourOf(entry.time), entry.text)).reverse();
  return h(
    'div',
    null,
    fold(tr('page.story'), false, story.length ? story : hint(tr('page.nothing-has-happened-yet'))),
    fold(
      tr('page.figures-command-and-weather'),
      false,
      h('p', null, [...sector.figures_needed, ...sector.chiefs, capitalised(sector.weather)].join('\n')),
      sector.handed_out && sector.assisted && hint(view.charts_notice),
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
