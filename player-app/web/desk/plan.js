import { h } from '../kit/dom.js';
import { button, fold, hint, row, toggle, trouble } from '../kit/fields.js';
import { refusal, tr } from '../kit/words.js';
import { form } from './forms.js';

/** @typedef {import('./desk.js').Desk} Desk */

/** @param {Desk} desk @param {PlanLine} line */
function planLine(desk, line) {
  const { command, text } = line;
  const name = `plan/${text}`;
  const done = () => (desk.plan = desk.plan?.filter((other) => other !== line));
  const edit = () => {
    desk.connection.drafts[`order/${command.pawn}`] = structuredClone(command);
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
        button(tr('page.send'), () => desk.connection.give(name, command, (answer) => answer.ok && done())),
        command.steps && button(tr('page.change-it-first'), edit),
      ],
    ),
  );
}

/** The automated general: his plan, or the whole seat. @param {Desk} desk */
export function staffHelp(desk) {
  const { connection, view, plan } = desk;
  const { automated } = view.sheets[0];
  return fold(
    tr('page.help-from-the-staff'),
    false,
    hint(tr('page.your-staff-know-only')),
    row(
      button(tr('page.ask-for-their-plan'), () =>
        connection.ask({ do: 'plan' }, (answer) => (desk.plan = answer.plan)),
      ),
      toggle(tr('page.they-play-my-seat'), automated, () =>
        connection.give('automate', { do: 'automate', automated: !automated }),
      ),
    ),
    trouble(refusal(connection.answers.get('automate'))),
    h(
      'div',
      null,
      plan?.length === 0 ? hint(tr('page.they-would-change-nothing')) : plan?.map((line) => planLine(desk, line)),
    ),
  );
}
