import { distance } from '../../../player-app/web/map/camera.js';
import { freshness, paintBlock, paintEngaged, paintFlag } from '../../../player-app/web/map/forces.js';
import { colourOf, GOLD, INK } from '../../../player-app/web/map/overlay.js';
import { minutesOf, titleOf, tr, when } from '../../../player-app/web/kit/words.js';

/** @typedef {import('../../../player-app/web/map/overlay.js').Overlay} Pad */
/** @typedef {{counter?: Counter, enemy: boolean, at: Point, seen: string, truth?: Point}} Belief */

const ERROR = '#7a2d8c';

/** The change that holds at that moment. @template {Change} Item @param {Item[]} changes @param {number} moment @returns {Item | undefined} */
export function inForce(changes, moment) {
  const later = changes.findIndex((change) => change.moment > moment);
  return changes[(later < 0 ? changes.length : later) - 1];
}

/** Of whoever had the command then. @param {Commander} commander @param {number} moment */
export const titleAt = (commander, moment) =>
  titleOf({ ...commander, name: inForce(commander.tenures, moment)?.name ?? commander.name });

/** @param {Chronicle} chronicle @param {Commander} commander @param {number} moment @returns {Belief[]} */
function beliefsOf({ counters, moments }, commander, moment) {
  return commander.marks.flatMap(({ enemy, counter: index, guesses }) => {
    const guess = inForce(guesses, moment);
    if (!guess || guess.gone) return [];
    const counter = index === undefined ? undefined : counters[index];
    const truth = counter && inForce(counter.postures, moment)?.column[0];
    const at = guess.at ?? truth;
    return at ? [{ counter, enemy, at, truth, seen: guess.seen ?? moments[moment].time }] : [];
  });
}

/** The freshest of all its seats' contacts. @param {Chronicle} chronicle @param {number} moment */
function contactsOfTheSide(chronicle, moment) {
  /** @type {Belief[]} */
  const kept = [];
  const all = chronicle.commanders.flatMap((commander) => beliefsOf(chronicle, commander, moment));
  for (const belief of all.sort((one, other) => other.seen.localeCompare(one.seen)))
    if (belief.enemy && kept.every(({ at }) => distance(at, belief.at) > 2)) kept.push(belief);
  return kept;
}

/** One who is lost rides half way, and the spot is marked when he was due. @param {Pad} overlay @param {Chronicle} chronicle @param {string} now */
function paintCouriers(overlay, chronicle, now) {
  for (const { side, origin, destination, left, due, fate } of chronicle.rides) {
    if (left > now || due < now) continue;
    const lost = fate === 'captured' || fate === 'destroyed';
    const gone = (minutesOf(now) - minutesOf(left) + 10) / (minutesOf(due) - minutesOf(left) + 10);
    const share = lost ? gone / 2 : gone;
    /** @type {Point} */
    const point = [origin[0] + (destination[0] - origin[0]) * share, origin[1] + (destination[1] - origin[1]) * share];
    const [x, y] = overlay.camera.toScreen(point);
    const colour = colourOf(chronicle, side);
    if (due > now) {
      overlay.trace([origin, point], `${colour}90`, 1, [1, 4]);
      overlay.box({ at: [x, y], width: 12, height: 8 }, 0, lost ? GOLD : 'white', colour);
      overlay.stroke(
        [
          [x - 6, y - 4],
          [x, y + 1],
          [x + 6, y - 4],
        ],
        colour,
        1,
      );
    } else if (fate !== 'on-time') {
      const words = !lost
        ? tr('page.courier-late')
        : fate === 'captured'
          ? tr('page.courier-captured')
          : tr('page.courier-lost');
      overlay.disc([x, y], 4, GOLD, INK);
      overlay.label([x, y], words, '#a3281c', 'bold 11px sans-serif');
    }
  }
}

/** Before any block, so that none takes the place of the swords. @param {Pad} overlay @param {Chronicle} chronicle @param {number} moment */
function placeBattles(overlay, { actions }, moment) {
  return actions
    .filter(({ first, last }) => first <= moment && moment <= last)
    .map(({ at, name }) => {
      overlay.disc(overlay.camera.toScreen(at), Math.max(14, 2 * overlay.camera.scale), '#eb821e38', '#a3281c');
      return {
        name,
        at: overlay.place(at, Math.max(20, 6 * name.length), 32, { kind: 'battle', id: name, text: name }).at,
      };
    });
}

/** After every block, since in a crowd some find no room. @param {Pad} overlay @param {{name: string, at: Point}} battle */
function paintSwords(overlay, { name, at: [x, y] }) {
  overlay.disc([x, y - 6], 11, '#f3ead3', '#a3281c');
  for (const way of [-1, 1]) {
    overlay.stroke(
      [
        [x + 7 * way, y + 1],
        [x - 7 * way, y - 14],
      ],
      INK,
      2,
    );
    overlay.stroke(
      [
        [x + 7 * way, y - 4],
        [x + 2 * way, y + 1],
      ],
      INK,
      2,
    );
  }
  overlay.write([x, y + 12], name, '#a3281c', { font: 'bold 10px sans-serif', halo: true });
}

/**
 * Those on that map. From far off, each general's pawns that are near each other are one block, as on the umpire's.
 * @param {Chronicle} chronicle @param {number} moment @param {Commander | undefined} viewer @param {number} scale
 */
function blocksOf({ counters }, moment, viewer, scale) {
  const pawns = counters.flatMap((counter, index) => {
    const posture = inForce(counter.postures, moment);
    return posture?.column.length && (!viewer || posture.seat === viewer.id) ? [{ counter, posture, index }] : [];
  });
  const reach = !viewer && scale < 16 && pawns.length > 24 ? 110 / scale : 0;
  /** @type {(typeof pawns)[]} */
  const blocks = [];
  for (const pawn of pawns) {
    const { seat, column } = pawn.posture;
    const near = blocks.find(
      ([{ posture }]) => posture.seat === seat && distance(posture.column[0], column[0]) < reach,
    );
    if (near) near.push(pawn);
    else blocks.push([pawn]);
  }
  return blocks;
}

/**
 * That general's map or, with none, all that the edition knows.
 * @param {Pad} overlay @param {Chronicle} chronicle @param {number} moment @param {Commander | undefined} viewer @param {Place[]} places
 */
export function paintTableau(overlay, chronicle, moment, viewer, places) {
  const { sides, edition } = chronicle;
  const { time } = chronicle.moments[moment];
  const { scale } = overlay.camera;
  const [width, height] = scale >= 26 ? [44, 28] : scale >= 7 ? [22, 16] : [15, 11];
  const beliefs = viewer ? beliefsOf(chronicle, viewer, moment) : edition ? contactsOfTheSide(chronicle, moment) : [];
  const battles = viewer ? [] : placeBattles(overlay, chronicle, moment);
  for (const { at, truth, seen } of beliefs) {
    if (!truth || seen >= time || distance(at, truth) <= 1) continue;
    overlay.trace([at, truth], ERROR, 2, [1, 5]);
    overlay.disc(overlay.camera.toScreen(truth), 4, 'white', ERROR);
  }
  const blocks = blocksOf(chronicle, moment, viewer, scale).map((pawns) => {
    for (const { counter, posture } of pawns)
      overlay.trace(posture.column, `${colourOf(chronicle, counter.side)}a0`, 4);
    const [{ counter, posture, index }] = pawns;
    const general = pawns.length > 1 ? chronicle.commanders.find(({ id }) => id === posture.seat) : undefined;
    const name = general && (inForce(general.tenures, moment)?.name ?? general.name);
    const text = pawns.map((one) => tr('page.bp-2', one.counter.name, one.posture.bp)).join(' · ');
    const patch = overlay.place(
      posture.column[0],
      name ? Math.min(64, 6 * name.length + 6) : width,
      name ? 14 : height,
      { kind: 'pawn', id: String(index), text },
    );
    return { counter, name, patch, engaged: pawns.some((one) => one.posture.engaged) };
  });
  const marks = beliefs.map((belief) => {
    const { enemy, counter, at, seen } = belief;
    const text = !enemy
      ? tr('page.last-heard-of-at-2', counter?.name, when(seen, time))
      : counter
        ? tr('page.enemy-seen-at-it', when(seen, time), counter.name)
        : tr('page.enemy-seen-at', when(seen, time));
    return {
      belief,
      patch: overlay.place(at, enemy ? height + 2 : width, enemy ? height + 2 : height, {
        kind: 'mark',
        id: text,
        text,
      }),
    };
  });
  const halt = viewer && inForce(viewer.halts, moment);
  const flag =
    halt && overlay.place(halt.at, 14, 18, { kind: 'general', id: viewer.id, text: titleAt(viewer, moment) });
  if (!viewer) paintCouriers(overlay, chronicle, time);
  overlay.names(places.filter(({ rank }) => rank !== 'village' || scale >= 14 || places.length < 80));

  for (const { belief, patch } of marks) {
    overlay.pen.globalAlpha = Math.max(belief.enemy ? 0 : 0.65, freshness({ time }, belief.seen));
    if (belief.enemy) overlay.disc(patch.at, patch.width / 2, 'black', 'white');
    else if (belief.counter) paintBlock(overlay, { sides, side: belief.counter.side }, patch, belief.counter, true);
  }
  overlay.pen.globalAlpha = 1;
  if (flag) paintFlag(overlay, GOLD, flag);
  for (const { counter, name, patch, engaged } of blocks) {
    if (name) {
      overlay.box(patch, 2, colourOf(chronicle, counter.side), INK);
      overlay.write(patch.at, name, 'white', { width: patch.width - 4 });
    } else paintBlock(overlay, { sides, side: counter.side }, patch, counter, false);
    if (engaged && !name && height > 11) paintEngaged(overlay, patch);
  }
  for (const battle of battles) paintSwords(overlay, battle);
}
