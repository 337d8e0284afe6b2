#include "core/common/commands/form.h"

#include <algorithm>
#include <utility>

namespace estafette {
namespace {

bool holds(const std::optional<Condition>& condition, const Node& values) {
    return !condition || std::ranges::count(condition->among, keyOfValue(values[condition->field])) > 0;
}

/// A choice that is no longer on offer gives way to the blank or, if there is none, to the first.
Node shownIn(const FormField& field, const Node& given) {
    const Node& value = given.kind == Node::Kind::nothing ? field.usual : given;
    if (field.kind == FieldKind::whole && !field.options && field.required && isBlank(value))
        return std::clamp(1.0, *field.least, *field.most);
    if (!field.options || field.kind == FieldKind::names) return value;
    if (std::ranges::count(*field.options, keyOfValue(value), &Option::key) > 0) return value;
    return field.options->empty() || !field.blank.empty() ? Node() : valueOfKey(field, field.options->front().key);
}

Node itemsOf(const FormField& field, const Node& values) {
    const std::vector<Form> kinds = itemForms(field);
    Node items = Node::list();
    for (const Node& draft : values[field.name].items) {
        const Filling item(kinds, draft, values);
        if (!item.isComplete()) continue;
        Node& written = items.items.emplace_back(item.command());
        written.erase("do");
        if (!item.form.verb.empty() && !written.find(item.form.verb)) written.set(item.form.verb, true);
    }
    return items;
}

}  // namespace

Option& FormField::offer(std::string key, std::string text) {
    if (!options) options.emplace();
    return options->emplace_back(Option{std::move(key), std::move(text)});
}

std::vector<Form> familyOf(const std::vector<Form>& forms, const std::string& family) {
    std::vector<Form> found;
    std::ranges::copy_if(forms, std::back_inserter(found), [&](const Form& form) { return form.family == family; });
    return found;
}

std::vector<Form> itemForms(const FormField& field) {
    std::vector<Form> kinds = field.forms.empty() ? std::vector<Form>(1) : field.forms;
    for (Form& kind : kinds) kind.fields.insert(kind.fields.end(), field.fields.begin(), field.fields.end());
    return kinds;
}

Filling::Filling(const std::vector<Form>& family, const Node& draft, const Node& outer) {
    const auto isMeant = [&](const Form& one) {
        return draft.find("do") ? one.verb == draft["do"].text : draft.find(one.verb) != nullptr;
    };
    // A form's condition is on the outer values or, if there are none, on those of the family's first.
    const bool alone = outer.kind == Node::Kind::nothing && family.size() > 1;
    const Node known = alone ? Filling({family.front()}, draft).values : outer;
    for (const Form& one : family) {
        if (isMeant(one) || holds(one.onlyIf, known)) offered.push_back(&one);
    }
    if (offered.empty()) return;
    const auto meant = std::ranges::find_if(offered, [&](const Form* one) { return isMeant(*one); });
    form = **(meant == offered.end() ? offered.begin() : meant);
    Node usual = Node::table();
    if (outer.kind == Node::Kind::table) values = outer;
    for (FormField& field : std::exchange(form.fields, {})) {
        if (!field.drawn || !holds(field.onlyIf, values)) continue;
        if (usual.find(field.name)) field.usual = usual[field.name];
        if (field.options) std::erase_if(*field.options, [&](const Option& one) { return !holds(one.onlyIf, values); });
        values.set(field.name, shownIn(field, (draft.find(field.name) ? draft : form.values)[field.name]));
        for (const Option& one : field.options.value_or(std::vector<Option>{})) {
            if (!isBlank(one.values) && one.key == keyOfValue(values[field.name])) usual = one.values;
        }
        form.fields.push_back(std::move(field));
    }
}

bool Filling::isComplete() const {
    return !offered.empty() && std::ranges::none_of(form.fields, [&](const FormField& field) {
        return field.required && isBlank(values[field.name]);
    });
}

Node Filling::command() const {
    Node made = Node::table({{"do", form.verb}});
    for (const FormField& field : form.fields) {
        const Node& value = values[field.name];
        const bool changed =
            field.usual.kind == Node::Kind::nothing ? !isBlank(value) : jsonText(value) != jsonText(field.usual);
        if (field.kind == FieldKind::items) {
            made.set(field.name, itemsOf(field, values));
        } else if (changed || field.required) {
            made.set(field.name, value);
        }
    }
    return made;
}

std::string keyOfValue(const Node& value) {
    return value.kind == Node::Kind::text || value.kind == Node::Kind::nothing ? value.text : jsonText(value);
}

Node valueOfKey(const FormField& field, const std::string& key) {
    return field.kind == FieldKind::whole && !key.empty() ? Node(std::stoi(key)) : Node(key);
}

bool isBlank(const Node& value) {
    return value.kind != Node::Kind::flag && value.kind != Node::Kind::number && value.text.empty() &&
           value.items.empty();
}

}  // namespace estafette
