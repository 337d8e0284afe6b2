import { nearest, pointOf } from '../map/camera.js';
import { h } from '../ui/dom.js';
import { choice, choicesOf, chosen, fold, tick } from '../ui/fields.js';
import { after, tr, when } from '../ui/words.js';
import { filled, placeField, placesField } from './forms.js';

/** @typedef {import('./desk.js').Desk} Desk */
/** @typedef {import('../ui/fields.js').Choices} Choices */

/** @returns {StepDraft} */
export const blankStep = () => ({ kind: 'march', to: '', via: [] });

/** @param {View} view */
const works = (view) =>
  choicesOf(
    view.work_kinds,
    (kind) => kind.work,
    (kind) => tr('{0}: {1}', kind.work, kind.name),
  );

/** @param {View} view @param {StepDraft} step */
const laysCharges = (view, step) =>
  view.work_kinds.some((kind) => kind.work === chosen(works(view), step.work) && kind.effect === 'charges');

/** @param {View} view @param {StepDraft} step */
const isExit = (view, step) => view.landmarks.some((mark) => mark.kind === 'exit' && mark.place === step.to);

/** As the `order` command has it, or nothing while it is incomplete. @param {View} view @param {StepDraft} step @returns {Command | undefined} */
export function written(view, step) {
  const { kind, to, forced } = step;
  const at = step.at && step.at > view.time ? step.at : undefined;
  if (kind === 'rest') return { rest: Number(step.ticks ?? view.clock.ticks_per_turn), at };
  if (kind === 'work')
    return { work: chosen(works(view), step.work), on: (laysCharges(view, step) && step.on) || undefined, at };
  if (kind === 'demolish') return { demolish: true, at };
  if (kind === 'hunt') return step.contact ? { hunt: step.contact, at } : undefined;
  if (!to) return undefined;
  if (kind === 'rail') return { rail: to, at };
  if (kind === 'scout') return { scout: to, via: filled(step.via), forced, at };
  return {
    march: to,
    via: filled(step.via),
    forced,
    off_road: step.off_road,
    leave: isExit(view, step) && step.leave,
    at,
  };
}

/** A tap on the map, for the step in hand. @param {Desk} desk @param {StepDraft} step @param {import('../map/map_view.js').Tap} tap */
export function aimStep(desk, step, { point, where, thing }) {
  const stations = desk.ground.gazetteer.places.filter((place) => place.station);
  if (step.kind === 'hunt')
    step.contact = thing?.kind === 'contact' ? thing.id : nearest(desk.view.contacts, pointOf, point)?.id;
  else if (step.kind === 'rail') step.to = nearest(stations, (place) => place.at, point)?.name ?? '';
  else step.to = where;
}

/** @param {Desk} desk @param {StepDraft} step */
function whatFields(desk, step) {
  const { view } = desk;
  if (step.kind === 'rest') {
    const lengths = Array.from({ length: 1440 / view.clock.tick_minutes }, (_, index) => index + 1);
    const choices = choicesOf(lengths, String, (ticks) =>
      tr('{0} h ({1} TT)', (ticks * view.clock.tick_minutes) / 60, ticks),
    );
    return [
      choice(tr('For'), choices, step.ticks ?? String(view.clock.ticks_per_turn), (ticks) => (step.ticks = ticks)),
    ];
  }
  if (step.kind === 'work') {
    /** @type {Choices} */
    const structures = [
      ['', tr('The nearest bridge, or else the track')],
      ['bridge', tr('A road or field bridge')],
      ['railway', tr('The railway')],
    ];
    return [
      choice(tr('Work'), works(view), step.work, (work) => (step.work = work)),
      laysCharges(view, step) && choice(tr('On'), structures, step.on, (on) => (step.on = on)),
    ];
  }
  if (step.kind === 'hunt') {
    const seen = choicesOf(
      view.contacts,
      (one) => one.id,
      (one) => tr('Seen at {0}, at {1}', when(one.seen, view.time), one.where),
    );
    return [
      choice(
        tr('Column'),
        [['', seen.length ? tr('Tap a black disc') : tr('You know of none')], ...seen],
        step.contact,
        (id) => (step.contact = id),
      ),
    ];
  }
  return step.kind === 'demolish' ? [] : [placeField(desk, tr('Where to'), step.to, (to) => (step.to = to))];
}

/** @param {Desk} desk @param {Pawn} pawn @param {StepDraft} step Changed in place. */
export function stepFields(desk, pawn, step) {
  const { view } = desk;
  /** @type {Choices} */
  const kinds = [
    ['march', tr('March')],
    ['rest', tr('Rest')],
    ['rail', tr('Go by rail')],
    ['work', tr('Engineering work')],
    ['demolish', tr('Fire the charges')],
    ['scout', tr('Deep reconnaissance')],
    ['hunt', tr('Hunt a column')],
  ];
  const times = Array.from({ length: 2880 / view.clock.tick_minutes }, (_, index) =>
    after(view.time, (index + 1) * view.clock.tick_minutes),
  );
  const byRoad = step.kind === 'march' || step.kind === 'scout';
  return h(
    'div',
    null,
    choice(
      tr('Do'),
      kinds.filter(([kind]) => kind === step.kind || pawn.can.includes(kind)),
      step.kind,
      (kind) => (step.kind = kind),
    ),
    h('div', { key: step.kind }, whatFields(desk, step)),
    step.kind === 'march' &&
      isExit(view, step) &&
      tick(tr('Leave the map'), step.leave, (leave) => (step.leave = leave)),
    fold(
      byRoad ? tr('Way, pace and start') : tr('Start'),
      false,
      byRoad && placesField(desk, tr('By way of'), step.via),
      byRoad && tick(tr('Forced'), step.forced, (forced) => (step.forced = forced)),
      step.kind === 'march' && tick(tr('Off road'), step.off_road, (offRoad) => (step.off_road = offRoad)),
      choice(
        tr('Starting'),
        [['', tr('As soon as it can')], ...choicesOf(times, String, (time) => when(time, view.time))],
        step.at,
        (at) => (step.at = at),
      ),
    ),
  );
}
