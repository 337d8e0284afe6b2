// A form as a draft has it. core/common/commands/form.cpp does the same for the apps.

/** @typedef {{offered: Form[], form: Form, values: Command}} Filling */

/** @param {unknown} value */
export const keyOf = (value) => String(value ?? '');

/** @param {unknown} value */
const isBlank = (value) => keyOf(value) === '' && !(Array.isArray(value) && value.length);

/** @param {Condition | undefined} condition @param {Command} values */
const holds = (condition, values) => !condition || condition.among.includes(keyOf(values[condition.field]));

/** @param {FormField} field @param {string} key */
export const valueOf = (field, key) =>
  key !== '' && (field.kind === 'whole' || field.kind === 'number') ? Number(key) : key;

/** A choice that is no longer on offer gives way to the blank or, if there is none, to the first. @param {FormField} field @param {unknown} given */
function shownIn(field, given) {
  const value = given ?? field.usual;
  if (!field.options)
    return value ?? (field.kind === 'whole' && field.required ? Math.max(1, field.least ?? 1) : undefined);
  if (field.kind === 'names' || field.options.some(({ key }) => key === keyOf(value))) return value;
  return field.blank || !field.options.length ? undefined : valueOf(field, field.options[0].key);
}

/** The kinds of item that a field takes, each with the fields that all have. @param {FormField} field @returns {Form[]} */
export const itemForms = (field) =>
  (field.forms.length ? field.forms : [/** @type {Form} */ (/** @type {unknown} */ ({ verb: '', fields: [] }))]).map(
    (kind) => ({ ...kind, fields: [...kind.fields, ...field.fields] }),
  );

/**
 * @param {Form[]} family Not empty.
 * @param {Command} draft The command so far, with its verb under `do`.
 * @param {Command} [outer] The values that its conditions may depend on, if not those of the family's first.
 * @returns {Filling}
 */
export function fill(family, draft, outer) {
  /** @param {Form} one */
  const isMeant = (one) => ('do' in draft ? one.verb === draft.do : one.verb in draft);
  const known = outer ?? (family.length > 1 ? fill([family[0]], draft).values : {});
  const offered = family.filter((one) => isMeant(one) || holds(one.only_if, known));
  const whole = offered.find(isMeant) ?? offered[0] ?? family[0];
  const values = { ...outer };
  const fields = [];
  /** @type {Command} */
  let usual = {};
  for (const given of whole.fields) {
    if (!given.drawn || !holds(given.only_if, values)) continue;
    const field = {
      ...given,
      usual: usual[given.name] ?? given.usual,
      options: given.options?.filter((one) => holds(one.only_if, values)),
    };
    values[field.name] = shownIn(field, (field.name in draft ? draft : whole.values)?.[field.name]);
    usual = field.options?.find(({ key }) => key === keyOf(values[field.name]))?.values ?? usual;
    fields.push(field);
  }
  return { offered, form: { ...whole, fields }, values };
}

/** @param {Filling} filling */
export const isComplete = ({ form, values }) =>
  !form.fields.some((field) => field.required && isBlank(values[field.name]));

/** @param {FormField} field @param {Command} values */
function itemsOf(field, values) {
  const drafts = /** @type {Command[]} */ (values[field.name] ?? []);
  return drafts
    .map((draft) => fill(itemForms(field), draft, values))
    .filter(isComplete)
    .map((item) => ({ ...(item.form.verb && { [item.form.verb]: true }), ...commandOf(item), do: undefined }));
}

/** Without what is blank, what is as usual, and items that are not complete. @param {Filling} filling @returns {Command} */
export function commandOf({ form, values }) {
  /** @type {Command} */
  const command = { do: form.verb };
  for (const field of form.fields) {
    const given = values[field.name];
    const value = field.kind === 'places' && Array.isArray(given) ? given.filter((where) => where !== '') : given;
    if (field.kind === 'items') command[field.name] = itemsOf(field, values);
    else if (field.required || (field.usual === undefined ? !isBlank(value) : value !== field.usual))
      command[field.name] = value;
  }
  return command;
}
