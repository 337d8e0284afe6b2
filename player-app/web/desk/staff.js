import { h } from '../ui/dom.js';
import { button, choice, choicesOf, chosen, fold, hint, line, note, tick, trouble, words } from '../ui/fields.js';
import { capitalised, refusal, titleOf, tr, when } from '../ui/words.js';
import { form, mainButton, placeField } from './forms.js';
import { staffHelp } from './plan.js';

/** @typedef {import('./desk.js').Desk} Desk */

/** @param {{id: string}} thing */
const idOf = (thing) => thing.id;
/** @param {{name: string}} thing */
const nameOf = (thing) => thing.name;

/** @param {View} view */
function orderSheet({ sheets: [sheet] }) {
  return fold(
    tr('Order sheet'),
    true,
    sheet.directive && note(tr('Directive'), sheet.directive),
    trouble(sheet.conflicts.join('\n')),
    h('p', null, sheet.lines.map((entry) => entry.text).join('\n') || tr('No orders written today.')),
  );
}

/** @param {Desk} desk @param {StaffReport} report */
function reportForm({ connection, view }, report) {
  /** @type {Partial<StaffReport> & {time: string}} */
  let draft = connection.draft('report', { time: view.time });
  if (draft.time !== view.time) connection.drafts.report = draft = { time: view.time };
  /** It is kept as he types. @param {Partial<StaffReport>} change */
  const amend = (change) => {
    const { text, requests, copies, sketch } = { ...report, ...Object.assign(draft, change) };
    connection.revise('amendment', {
      do: 'report',
      text: text === report.draft ? undefined : text,
      requests,
      copies,
      sketch,
    });
  };
  const { text, requests, copies, sketch } = { ...report, ...draft };
  const neighbours = view.generals.filter(
    (general) => general.seat && general.id !== view.seat && general.id !== report.to,
  );
  return h(
    'div',
    null,
    hint(
      tr(
        'This goes to {0} when the next turn is played. It is kept as you type.',
        view.generals.find((general) => general.id === report.to)?.name,
      ),
    ),
    trouble(refusal(connection.answers.get('amendment'))),
    words(tr('Report'), text ?? report.draft, (typed) => amend({ text: typed })),
    line(tr('Requests'), requests, (typed) => amend({ requests: typed })),
    tick(tr('Send a sketch for his map'), sketch, (on) => amend({ sketch: on })),
    fold(
      tr('Copies'),
      false,
      neighbours.map(({ id, name }) =>
        tick(name, copies.includes(id), (on) =>
          amend({ copies: on ? [...copies, id] : copies.filter((other) => other !== id) }),
        ),
      ),
    ),
    button(tr('Restore the draft'), () => amend({ text: report.draft })),
  );
}

/** @param {View} view */
function timetables(view) {
  const trains = [...view.trains, ...view.empties].map((train) =>
    note(
      tr('{0} to {1}.', when(train.leaves, view.time), when(train.unloaded, view.time)),
      tr('{0}, from {1} to {2}: {3}', train.name, train.from, train.to, train.cargo),
    ),
  );
  const works = view.works.map((work) =>
    note(`${capitalised(work.name)}.`, work.done ? tr('Done') : work.abandoned ? tr('Given up') : work.odds),
  );
  return fold(
    tr('Trains and works'),
    false,
    hint(
      view.stations
        .filter((station) => station.trains)
        .map((station) => tr('Trains at {0}: {1}.', station.name, station.trains))
        .join(' '),
    ),
    h('div', null, trains, works),
    !trains.length &&
      !works.length &&
      hint(tr('No train is booked, and no work is in hand. Both are steps of an order.')),
  );
}

/** @param {Desk} desk */
function rideForm(desk) {
  const { connection, view } = desk;
  const draft = connection.draft('ride', { general: view.seat, pawn: '', to: /** @type {Where} */ ('') });
  const riders = choicesOf(
    view.generals.filter((general) => general.id === view.seat || !general.seat),
    idOf,
    titleOf,
  );
  /** @type {import('../ui/fields.js').Choices} */
  const refuges = [['', tr('No pawn: rides to a place')], ...choicesOf([...view.pawns, ...view.friends], idOf, nameOf)];
  const [general, pawn] = [chosen(riders, draft.general), chosen(refuges, draft.pawn)];
  const fields = [
    choice(tr('General'), riders, general, (id) => (draft.general = id)),
    choice(tr('Joins'), refuges, pawn, (id) => (draft.pawn = id)),
    !pawn && placeField(desk, tr('Place'), draft.to, (to) => (draft.to = to)),
  ];
  const ride = () => connection.give('ride', { do: 'ride', general, ...(pawn ? { pawn } : { to: draft.to }) });
  return fold(
    tr('Ride, alone and at cavalry pace'),
    false,
    form(connection, 'ride', fields, [mainButton(tr('Ride'), ride, Boolean(pawn || draft.to))], tr('Ordered.')),
  );
}

/** @param {Desk} desk */
function transferForm({ connection, view }) {
  const draft = connection.draft('transfer', { pawn: '', to: '' });
  const under = view.generals.filter((general) => general.subordinate);
  const divisions = choicesOf(
    [...view.pawns, ...view.friends.filter((friend) => under.map(idOf).includes(friend.seat))],
    idOf,
    nameOf,
  );
  /** @type {import('../ui/fields.js').Choices} */
  const corps = [...choicesOf(under, idOf, titleOf), [view.seat, tr('Your own reserve')]];
  const fields = [
    choice(tr('Division'), divisions, draft.pawn, (id) => (draft.pawn = id)),
    choice(tr('Goes to'), corps, draft.to, (id) => (draft.to = id)),
  ];
  const send = () =>
    connection.give('transfer', { do: 'transfer', pawn: chosen(divisions, draft.pawn), to: chosen(corps, draft.to) });
  return (
    under.length > 0 &&
    fold(
      tr('Transfer a division'),
      false,
      form(connection, 'transfer', fields, [mainButton(tr('Send the dispatch'), send)], tr('Sent.')),
    )
  );
}

/** @param {Desk} desk */
function trainsForm({ connection, view, ground }) {
  const draft = connection.draft('trains', { from: '', to: '', count: '1' });
  const sidings = choicesOf(
    view.stations.filter((station) => station.trains),
    nameOf,
    (station) => tr('{0} (has {1})', station.name, station.trains),
  );
  const stations = choicesOf(
    ground.gazetteer.places
      .filter((place) => place.station)
      .map(nameOf)
      .sort(),
    String,
    String,
  );
  const fields = [
    choice(tr('From'), sidings, draft.from, (name) => (draft.from = name)),
    choice(tr('Bound for'), stations, draft.to, (name) => (draft.to = name)),
    line(tr('How many'), draft.count, (count) => (draft.count = count), { inputmode: 'numeric' }),
  ];
  const send = () =>
    connection.give('trains', {
      do: 'trains',
      from: chosen(sidings, draft.from),
      to: chosen(stations, draft.to),
      count: Number(draft.count) || 0,
    });
  return (
    sidings.length > 0 &&
    fold(
      tr('Move empty trains'),
      false,
      form(connection, 'trains', fields, [mainButton(tr('Send the trains'), send)], tr('Ordered.')),
    )
  );
}

/** @param {Desk} desk */
export function staff(desk) {
  const { view } = desk;
  return h(
    'div',
    null,
    orderSheet(view),
    view.report && fold(tr('Your report'), true, reportForm(desk, view.report)),
    staffHelp(desk),
    timetables(view),
    rideForm(desk),
    view.leads_army && transferForm(desk),
    view.leads_army && trainsForm(desk),
  );
}
