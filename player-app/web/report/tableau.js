import { distance } from '../map/camera.js';
import { freshness, paintBlock, paintEngaged, paintFlag } from '../map/forces.js';
import { colourOf, GOLD, INK } from '../map/overlay.js';
import { minutesOf, titleOf, tr, when } from '../ui/words.js';

/** @typedef {import('../map/overlay.js').Overlay} Pad */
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
      const words = !lost ? tr('Courier late') : fate === 'captured' ? tr('Courier captured') : tr('Courier lost');
      overlay.disc([x, y], 4, GOLD, INK);
      overlay.label([x, y], words, '#a3281c', 'bold 11px sans-serif');
    }
  }
}

/** @param {Pad} overlay @param {Chronicle} chronicle @param {number} moment */
function paintBattles(overlay, { actions }, moment) {
  for (const { at, name } of actions.filter(({ first, last }) => first <= moment && moment <= last)) {
    overlay.disc(overlay.camera.toScreen(at), Math.max(14, 2 * overlay.camera.scale), '#eb821e38', '#a3281c');
    // Placed before any block, so that none stands on the swords or the name.
    const {
      at: [x, y],
    } = overlay.place(at, Math.max(20, 6 * name.length), 32, { kind: 'battle', id: name, text: name });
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
    overlay.write([x, y + 10], name, '#a3281c', { font: 'bold 10px sans-serif', halo: true });
  }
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
  if (!viewer) paintBattles(overlay, chronicle, moment);
  for (const { at, truth, seen } of beliefs) {
    if (!truth || seen >= time || distance(at, truth) <= 1) continue;
    overlay.trace([at, truth], ERROR, 2, [1, 5]);
    overlay.disc(overlay.camera.toScreen(truth), 4, 'white', ERROR);
  }
  const pawns = chronicle.counters.flatMap((counter, index) => {
    const posture = inForce(counter.postures, moment);
    if (!posture?.column.length || (viewer && posture.seat !== viewer.id)) return [];
    overlay.trace(posture.column, `${colourOf(chronicle, counter.side)}a0`, 4);
    const thing = { kind: 'pawn', id: String(index), text: tr('{0}: {1} BP', counter.name, posture.bp) };
    return [{ counter, posture, patch: overlay.place(posture.column[0], width, height, thing) }];
  });
  const marks = beliefs.map((belief) => {
    const { enemy, counter, at, seen } = belief;
    const text = !enemy
      ? tr('{0}, last heard of at {1}', counter?.name, when(seen, time))
      : counter
        ? tr('Enemy seen at {0}. It was {1}.', when(seen, time), counter.name)
        : tr('Enemy seen at {0}', when(seen, time));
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
  for (const { counter, posture, patch } of pawns) {
    paintBlock(overlay, { sides, side: counter.side }, patch, counter, false);
    if (posture.engaged && height > 11) paintEngaged(overlay, patch);
  }
}
