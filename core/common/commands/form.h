#pragma once

#include <optional>
#include <string>
#include <vector>
#include "core/common/base/geometry.h"
#include "core/common/base/record.h"
#include "core/common/formats/node.h"

namespace estafette {

/// A command as a client draws it, in finished words, and the filling in of one. docs/commands.md describes the JSON.

/// A `name` is short, a `line` may be long or empty, and `text` may have many lines. `items` are drawn as forms of
/// their own, and a `table` has keys of the user's choosing.
ESTAFETTE_ENUM(FieldKind, flag, whole, number, name, names, line, text, place, places, time, wholes, items, table)

/// Something is on offer only while that field has one of these values. A blank field has "".
struct Condition {
    std::string field;
    std::vector<std::string> among;
    ESTAFETTE_FIELDS(field, among)
};

struct Option {
    std::string key;
    std::string text;
    std::optional<std::string> hint;
    std::optional<Point> at;  ///< A click on the map takes the nearest.
    std::optional<Condition> onlyIf;
    Node values;  ///< What is usual for later fields, if this is chosen.
    ESTAFETTE_FIELDS(key, text, hint, at, onlyIf, values)
};

struct Form;

struct FormField {
    std::string name;
    FieldKind kind = FieldKind::name;
    bool required = true;
    bool drawn = true;    ///< Or else it is for scripts, and for what a client fills in by itself.
    bool seldom = false;  ///< A small screen folds it away.
    std::string label;
    std::string blank;  ///< What it shows while it has no value. Of `items`, the button that adds one.
    std::string tip;
    Node usual;  ///< What leaving it out means.
    std::optional<double> least;
    std::optional<double> most;
    std::optional<std::vector<Option>> options;
    std::optional<Condition> onlyIf;
    std::vector<Form> forms;        ///< Of `items`: each kind of item.
    std::vector<FormField> fields;  ///< Of `items`: those that every kind has.
    ESTAFETTE_FIELDS(name, kind, required, drawn, seldom, label, blank, tip, usual, least, most, options, onlyIf, forms,
                     fields)

    Option& offer(std::string key, std::string text);
};

struct Form {
    std::string verb;
    std::string title;
    std::string hint;
    std::string action;  ///< Its button.
    std::string topic;
    std::string family;   ///< Forms of one family are drawn as one, with a choice between them.
    std::string heading;  ///< The family's title.
    std::string chooser;  ///< The label of that choice.
    bool listed = false;  ///< It has no place of its own on a screen, and goes in the list for its topic.
    std::optional<Condition> onlyIf;
    Node values;  ///< What stands now.
    std::vector<FormField> fields;
    ESTAFETTE_FIELDS(verb, title, hint, action, topic, family, heading, chooser, listed, onlyIf, values, fields)
};

[[nodiscard]] std::vector<Form> familyOf(const std::vector<Form>& forms, const std::string& family);
/// The kinds of item that a field takes, each with the fields that all have.
[[nodiscard]] std::vector<Form> itemForms(const FormField& field);

/// One of a family, as a draft has it. A draft is the command so far, with its verb under `do`.
struct Filling {
    Filling(const std::vector<Form>& family, const Node& draft, const Node& outer = {});

    std::vector<const Form*> offered;
    Form form;                    ///< With only the fields and options that are on offer.
    Node values = Node::table();  ///< What each of them shows, and the outer values.

    [[nodiscard]] bool isComplete() const;
    /// Without what is blank, what is as usual, and items that are not complete.
    [[nodiscard]] Node command() const;
};

/// As an Option's key has it.
[[nodiscard]] std::string keyOfValue(const Node& value);
[[nodiscard]] Node valueOfKey(const FormField& field, const std::string& key);
[[nodiscard]] bool isBlank(const Node& value);

}  // namespace estafette
