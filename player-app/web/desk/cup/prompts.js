import { h } from '../../kit/dom.js';
import { button, choice, choicesOf, chosen, fold, hint, row, tick, toggle, trouble } from '../../kit/fields.js';
import { refusal, tr } from '../../kit/words.js';

const FEW_OPTIONS = 4;
const LONG_LIST = 9;

/** @param {string[]} picks @param {Prompt} prompt */
function inOrder(picks, prompt) {
  /** @param {number} from @param {number} step */
  const shift = (from, step) => picks.splice(from + step, 0, ...picks.splice(from, 1));
  return picks.map((key, place) => {
    const text = prompt.options.find((option) => option.key === key)?.text ?? '';
    return h(
      'div.beside',
      null,
      h('span', null, `${place + 1}. ${text}`),
      button('↑', () => shift(place, -1), { disabled: place === 0, 'aria-label': tr('page.earlier', text) }),
      button('↓', () => shift(place, 1), {
        disabled: place === picks.length - 1,
        'aria-label': tr('page.later', text),
      }),
    );
  });
}

/** @param {import('../../connection/connection.js').Connection} connection @param {Prompt} prompt */
function fieldsOf(connection, prompt) {
  const form = `choice/${prompt.id}`;
  const keys = prompt.options.map((option) => option.key);
  const standing = (prompt.chosen ?? (prompt.ordered ? keys : [])).filter((key) => keys.includes(key));
  // What he has picked and not sent outlasts a change of hour, or of the options.
  const draft = connection.draft(form, { standing, picks: [...standing] });
  if (String(draft.picks) === String(draft.standing)) draft.picks = [...standing];
  draft.standing = standing;
  draft.picks = [...new Set([...draft.picks, ...(prompt.ordered ? keys : [])])].filter((key) => keys.includes(key));
  const unsent = String(draft.picks) !== String(standing) && !connection.isSending(form);
  /** @param {string[]} pick */
  const send = (pick) => connection.give(form, { do: 'choose', choice: prompt.id, pick: [...pick] });
  /** @param {string} caption @param {string[]} picks */
  const done = (caption, picks) =>
    row(
      unsent && h('span.badge.unsent', null, tr('page.not-sent-yet')),
      button(caption, () => send(picks), {
        class: 'main',
        disabled: connection.isSending(form) || picks.length < prompt.least || picks.length > prompt.most,
      }),
    );

  if (prompt.ordered) return [...inOrder(draft.picks, prompt), done(tr('page.in-this-order'), draft.picks)];
  if (prompt.least === 1 && prompt.most === 1) {
    if (keys.length <= FEW_OPTIONS)
      return prompt.options.map(({ key, text }) =>
        row(toggle(text, Boolean(prompt.chosen?.includes(key)), () => send([key]))),
      );
    const choices = choicesOf(
      prompt.options,
      ({ key }) => key,
      ({ text }) => text,
    );
    return [
      choice(tr('page.pick'), choices, draft.picks[0], (key) => (draft.picks = [key])),
      done(tr('page.choose'), [chosen(choices, draft.picks[0])]),
    ];
  }
  /** @param {string} key @param {boolean} on */
  const set = (key, on) => (draft.picks = keys.filter((one) => (one === key ? on : draft.picks.includes(one))));
  const ticks = prompt.options.map(({ key, text }) => tick(text, draft.picks.includes(key), (on) => set(key, on)));
  const fields = [
    h('div', null, ticks),
    done(
      draft.picks.length || prompt.least ? tr('page.choose-these', draft.picks.length) : tr('page.choose-none'),
      draft.picks,
    ),
  ];
  return !prompt.awaited && keys.length > LONG_LIST ? [fold(tr('page.choose-2'), false, fields)] : fields;
}

/** A card for each choice that is open to the seat. @param {import('../../connection/connection.js').Connection} connection @param {View} view */
export function prompts(connection, view) {
  const cards = (view.cup?.prompts ?? []).map((prompt) =>
    h(
      prompt.awaited ? 'section.card.unread' : 'section.card',
      { key: prompt.id, 'aria-label': prompt.title },
      h('h3', null, prompt.title),
      hint(
        [prompt.chosen ? tr('page.chosen-it-can-still') : !prompt.awaited && tr('page.optional'), prompt.hint]
          .filter(Boolean)
          .join(' '),
      ),
      fieldsOf(connection, prompt),
      connection.isSending(`choice/${prompt.id}`) && !connection.online && hint(tr('page.waiting-for-the-network')),
      trouble(refusal(connection.answers.get(`choice/${prompt.id}`))),
    ),
  );
  return h('div', null, cards);
}
