import { pointOf } from '../map/camera.js';
import { h } from '../ui/dom.js';
import { button, choice, fold, hint, row, tick, toggle, trouble } from '../ui/fields.js';
import { capitalised, decimal, refusal, tr, when } from '../ui/words.js';
import { form, mainButton, stanceButtons } from './forms.js';
import { aimStep, blankStep, stepFields, written } from './steps.js';

/** The list of pawns, and the order being written for one of them. */
export class Orders {
  /** @param {import('./desk.js').Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.selected = '';
    this.step = 0;
    /** The order and the view that `answer` is for. */
    this.previewed = '';
    /** @type {Answer | undefined} */
    this.answer = undefined;
    this.typing = 0;
  }

  get pawn() {
    return this.desk.view.pawns.find((pawn) => pawn.id === this.selected);
  }

  /** @param {Pawn} pawn @returns {OrderDraft} */
  draftOf(pawn) {
    return this.desk.connection.draft(`order/${pawn.id}`, { steps: [blankStep()] });
  }

  /** @param {Pawn} pawn */
  orderOf(pawn) {
    const { steps, on_contact, duplicate } = this.draftOf(pawn);
    return {
      pawn: pawn.id,
      steps: steps.flatMap((step) => written(this.desk.view, step) ?? []),
      on_contact: on_contact || undefined,
      duplicate,
    };
  }

  /** @param {Pawn} pawn */
  isUnsent(pawn) {
    return this.orderOf(pawn).steps.length > 0 && !this.desk.connection.isSending(`order/${pawn.id}`);
  }

  /** @param {Pawn} pawn */
  stepOf(pawn) {
    const { steps } = this.draftOf(pawn);
    this.step = Math.min(this.step, steps.length - 1);
    return steps[this.step];
  }

  /** @param {string} id */
  select(id) {
    this.selected = id;
    this.step = Infinity;
    if (this.pawn) this.desk.map.reveal(pointOf(this.pawn));
  }

  /** @param {import('../map/map_view.js').Tap} tap */
  tapped(tap) {
    if (this.pawn && !this.desk.connection.isSending(`order/${this.selected}`))
      aimStep(this.desk, this.stepOf(this.pawn), tap);
  }

  /** Asks what the order in hand should do, whenever it or the view has changed. */
  preview() {
    const order = this.pawn && this.orderOf(this.pawn);
    const key = order?.steps.length ? JSON.stringify([order, this.desk.connection.revision]) : '';
    if (key === this.previewed) return this.answer?.preview;
    this.previewed = key;
    this.answer = undefined;
    clearTimeout(this.typing);
    if (!key) return undefined;
    if (!this.desk.connection.answers.get(`order/${this.selected}`)?.ok)
      this.desk.connection.answers.delete(`order/${this.selected}`);
    const ask = () =>
      this.desk.connection.ask({ do: 'preview', ...order }, (answer) => {
        if (this.previewed !== key) return;
        this.answer = answer;
        this.desk.map.follow(answer.preview?.route ?? []);
      });
    this.typing = setTimeout(ask, 150);
    return undefined;
  }

  list() {
    const { view, connection } = this.desk;
    /** @param {Pawn} pawn */
    const card = (pawn) => {
      const doing = connection.isSending(`order/${pawn.id}`)
        ? tr('Order waiting to go')
        : this.isUnsent(pawn)
          ? tr('Order not sent yet')
          : pawn.awaited && !pawn.engaged
            ? tr('A courier is on his way')
            : pawn.doing;
      const sketch = button(pawn.name, () => this.select(pawn.id), { class: 'card' });
      sketch.children.push(
        h(
          pawn.engaged || this.isUnsent(pawn) ? 'small.trouble' : 'small',
          null,
          `${capitalised(pawn.where)}. ${doing}`,
        ),
      );
      return sketch;
    };
    const advice = view.pawns.length
      ? tr('Tap one of your pawns, here or on the map, and then where it should go.')
      : tr('You have no troops in hand. Command through Letters.');
    return h('div', { key: 'pawns' }, hint(advice), view.pawns.map(card));
  }

  /** What he must see before he sends: the hour that it ends, and anything that is wrong. */
  outcome() {
    const preview = this.preview();
    const last = preview?.steps.at(-1);
    return h(
      'div.outcome',
      { 'aria-live': 'polite' },
      trouble(refusal(this.answer) ?? preview?.warnings.join('\n')),
      h('p', null, last && `${capitalised(last)}. `, h('span.hint', null, preview?.notes[0])),
    );
  }

  particulars() {
    const preview = this.preview();
    if (!preview) return null;
    const now = this.desk.view.time;
    return hint(
      [
        ...preview.steps.slice(0, -1).map((step) => `${capitalised(step)}.`),
        ...(preview.km ? [tr('{0} km in all.', decimal(preview.km, 1))] : []),
        ...preview.notes.slice(1),
        ...preview.trains.map((train) =>
          tr('Train at {0}, unloaded at {1}: {2}', when(train.leaves, now), when(train.unloaded, now), train.cargo),
        ),
      ].join('\n'),
    );
  }

  /** @param {Pawn} pawn */
  editor(pawn) {
    const { connection } = this.desk;
    const name = `order/${pawn.id}`;
    const draft = this.draftOf(pawn);
    const step = this.stepOf(pawn);
    const several = draft.steps.length > 1;
    /** @param {Command} order */
    const send = (order) =>
      connection.give(
        name,
        { do: 'order', ...order },
        (answer) => answer.ok && this.selected === pawn.id && this.select(''),
      );
    /** @type {import('../ui/fields.js').Choices} */
    const stances = [
      ['', tr('Ask me')],
      ['attack', tr('Attack')],
      ['hold', tr('Hold')],
      ['withdraw', tr('Withdraw')],
    ];
    const fields = [
      several &&
        row(
          draft.steps.map((_, index) =>
            toggle(tr('Step {0}', index + 1), index === this.step, () => (this.step = index)),
          ),
        ),
      stepFields(this.desk, pawn, step),
      this.particulars(),
      several && row(button(tr('Remove step'), () => draft.steps.splice(this.step, 1))),
      choice(tr('On contact'), stances, draft.on_contact, (stance) => (draft.on_contact = stance)),
      tick(tr('Two couriers'), draft.duplicate, (duplicate) => (draft.duplicate = duplicate)),
    ];
    const unsent = this.isUnsent(pawn);
    return form(
      connection,
      name,
      fields,
      [
        mainButton(tr('Send'), () => send(this.orderOf(pawn)), unsent && this.answer?.ok !== false),
        button(tr('Then…'), () => draft.steps.splice(++this.step, 0, blankStep())),
        unsent
          ? button(tr('Discard'), () => delete connection.drafts[name])
          : button(tr('Halt'), () => send({ pawn: pawn.id, steps: [] })),
      ],
      '',
      this.outcome(),
    );
  }

  sketch() {
    const { pawn, desk } = this;
    if (!pawn) return this.list();
    const about = [
      `${capitalised(pawn.strength)}. ${capitalised(pawn.condition)}, ${pawn.supply}.`,
      pawn.order && tr('Its order: {0}.', pawn.order),
      pawn.awaited && `${pawn.awaited}.`,
    ];
    return h(
      'div',
      { key: pawn.id },
      h(
        'div.beside',
        null,
        fold(pawn.name, false, h('p', null, about.filter(Boolean).join('\n'))),
        button(tr('All pawns'), () => this.select('')),
      ),
      pawn.engaged && !desk.view.over && h('div', null, trouble(pawn.doing), stanceButtons(desk.connection, pawn)),
      !desk.view.over && this.editor(pawn),
    );
  }
}
