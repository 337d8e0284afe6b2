import { hourOf, sideName, tr } from '../kit/words.js';
import { turned } from './camera.js';
import { paintSign } from './forces.js';
import { colourOf, GOLD, INK } from './overlay.js';

/** @typedef {import('./overlay.js').Overlay} Overlay */

const FOOT_CM = 30.48;

/** @param {string} arm */
const armName = (arm) =>
  ({
    infantry: tr('page.infantry'),
    cavalry: tr('page.cavalry'),
    artillery: tr('page.artillery'),
    engineers: tr('page.engineers'),
  })[arm] ?? arm;

/** The table's edge, ruled in feet, and lettered as the printed plan is. @param {Overlay} overlay @param {Sector} sector @param {Frame} frame */
function paintTable(overlay, { table }, { centre, degrees, width, depth }) {
  /** From its near left corner. @param {number} x @param {number} y @returns {Point} */
  const onTable = (x, y) => {
    const [east, north] = turned([x - width / 2, y - depth / 2], -degrees);
    return [centre[0] + east, centre[1] + north];
  };
  const foot = (width * FOOT_CM) / (table?.width_cm ?? 183);
  const beyond = -8 / overlay.camera.scale;
  for (let square = 0; (square + 0.05) * foot < width; square++) {
    overlay.trace([onTable(square * foot, 0), onTable(square * foot, depth)], `${INK}50`, 0.7);
    const letter = (square < 26 ? '' : String.fromCharCode(64 + square / 26)) + String.fromCharCode(65 + (square % 26));
    overlay.write(overlay.camera.toScreen(onTable((square + 0.5) * foot, depth - beyond)), letter, INK, { halo: true });
  }
  for (let square = 0; (square + 0.05) * foot < depth; square++) {
    overlay.trace([onTable(0, square * foot), onTable(width, square * foot)], `${INK}50`, 0.7);
    overlay.write(overlay.camera.toScreen(onTable(beyond, (square + 0.5) * foot)), String(square + 1), INK, {
      halo: true,
    });
  }
  overlay.trace([onTable(0, 0), onTable(width, 0), onTable(width, depth), onTable(0, depth), onTable(0, 0)], INK, 2);
}

/**
 * A combat sheet's plan.
 * @param {Overlay} overlay @param {View} view @param {Sector} sector @param {Place[]} places @param {string[]} picked Units' names, or pawns' ids.
 */
export function paintPlan(overlay, view, sector, places, picked) {
  if (sector.frame) paintTable(overlay, sector, sector.frame);
  overlay.names(places);
  for (const site of sector.sites) paintSign(overlay, view, site, site.effect);
  const size = { width: 17, height: 12 };
  for (const { side, arm, stands, at } of sector.figures) {
    const patch = { at: overlay.camera.toScreen(at), width: 13, height: 9 };
    overlay.box(patch, 0, '#fffcf4', colourOf(view, side));
    overlay.things.push({
      ...patch,
      kind: 'figure',
      id: at.join(),
      text: tr('page.stands-2', sideName(view, side), armName(arm), stands),
    });
  }
  for (const { pawn, side, arrow, retreat, troops } of sector.contingents) {
    const colour = colourOf(view, side);
    overlay.arrow(retreat, `${colour}90`, 1.2, [5, 5]);
    overlay.arrow(arrow, `${colour}90`, 6);
    for (const { name, number, at, arrives, bp, state, arm } of troops) {
      if (!at || bp === 0) continue;
      const patch = { at: overlay.camera.toScreen(at), ...size };
      if (picked.includes(name) || picked.includes(pawn))
        overlay.box({ at: patch.at, width: 23, height: 18 }, 3, GOLD, GOLD);
      if (arrives) overlay.disc(patch.at, 8, '#fffcf4', colour);
      else overlay.box(patch, arm === 'infantry' ? 0 : 5, colour, 'white');
      overlay.write(patch.at, String(number ?? ''), arrives ? colour : 'white', { width: size.width });
      overlay.things.push({
        ...patch,
        kind: 'troop',
        id: name,
        text: `${name}. ${arrives ? tr('page.comes-on-at-2', hourOf(arrives)) : state}`,
      });
    }
  }
}
