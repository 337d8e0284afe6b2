import { h } from '../ui/dom.js';
import { button, fold, hint, row, toggle, trouble } from '../ui/fields.js';
import { refusal, tr } from '../ui/words.js';
import { form } from './forms.js';

/** @typedef {import('./desk.js').Desk} Desk */

/** The staff write only marches, rests and reconnaissances. @param {Record<string, any>} step @returns {StepDraft} */
function draftOf(step) {
  const kind = ['march', 'scout', 'rest'].find((name) => name in step) ?? 'march';
  return {
    kind,
    to: kind === 'rest' ? '' : step[kind],
    via: step.via ?? [],
    leave: step.leave,
    ticks: step.rest && String(step.rest),
  };
}

/** @param {Desk} desk @param {PlanLine} line */
function planLine(desk, line) {
  const { command, text } = line;
  const name = `plan/${text}`;
  const done = () => (desk.plan = desk.plan?.filter((other) => other !== line));
  const edit = () => {
    desk.connection.drafts[`order/${command.pawn}`] = { steps: command.steps?.map(draftOf) };
    done();
    desk.open('orders');
    desk.orders.select(command.pawn ?? '');
  };
  return h(
    'div.card',
    null,
    form(
      desk.connection,
      name,
      [h('p', null, text)],
      [
        button(tr('Send'), () => desk.connection.give(name, command, (answer) => answer.ok && done())),
        command.steps && button(tr('Change it first'), edit),
      ],
    ),
  );
}

/** The automated general: his plan, or the whole seat. @param {Desk} desk */
export function staffHelp(desk) {
  const { connection, view, plan } = desk;
  const { automated } = view.sheets[0];
  return fold(
    tr('Help from the staff'),
    false,
    hint(tr('Your staff know only what you do.')),
    row(
      button(tr('Ask for their plan'), () => connection.ask({ do: 'plan' }, (answer) => (desk.plan = answer.plan))),
      toggle(tr('They play my seat'), automated, () =>
        connection.give('automate', { do: 'automate', automated: !automated }),
      ),
    ),
    trouble(refusal(connection.answers.get('automate'))),
    h(
      'div',
      null,
      plan?.length === 0
        ? hint(tr('They would change nothing more just now.'))
        : plan?.map((line) => planLine(desk, line)),
    ),
  );
}
