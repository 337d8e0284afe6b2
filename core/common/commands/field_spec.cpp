#include "core/common/commands/field_spec.h"

#include <algorithm>
#include "core/common/base/limits.h"
#include "core/common/text/text.h"

namespace estafette {
namespace {

void checkValue(const FieldSpec& spec, const Field& value) {
    const FormField& shape = spec.shape;
    const auto whole = [&](const Field& one) {
        static_cast<void>(one.whole(static_cast<int>(*shape.least), static_cast<int>(*shape.most)));
    };
    switch (shape.kind) {
        case FieldKind::flag:
            return static_cast<void>(value.flag());
        case FieldKind::whole:
            return whole(value);
        case FieldKind::number:
            return static_cast<void>(value.number(*shape.least, *shape.most));
        case FieldKind::name:
            return spec.choices.empty() ? static_cast<void>(value.word())
                                        : static_cast<void>(value.oneOf(spec.choices));
        case FieldKind::line:
        case FieldKind::text:
            if (characterCount(value.text()) > limits::dispatchCharacters)
                refuse("limit.characters", shape.name, limits::dispatchCharacters);
            return;
        case FieldKind::time:
            return static_cast<void>(value.time());
        case FieldKind::wholes:
            return static_cast<void>(std::ranges::for_each(value.items(), whole));
        case FieldKind::table:
            return static_cast<void>(value.members());
        case FieldKind::items:
            if (value.items().size() > limits::steps) refuse("limit.items", shape.name, limits::steps);
            for (const Field& item : spec.parts.empty() ? std::vector<Field>{} : value.items())
                checkFields(spec.parts, item);
            return;
        default:
            return;
    }
}

FormField drawnField(const FieldSpec& spec, const std::string& words, const Offer& offer) {
    FormField made = spec.shape;
    made.label = wordsOfForm(words, made.name);
    made.blank = wordsOfForm(words, made.name + "-blank");
    made.tip = wordsOfForm(words, made.name + "-tip");
    for (const std::string& key : spec.choices) made.offer(key, wordsOfForm(words, made.name + '-' + key));
    for (const FieldSpec& part : spec.parts) made.fields.push_back(drawnField(part, words, offer));
    // A name with nothing to choose from is not for typing.
    if (spec.offering && (made.kind == FieldKind::name || made.kind == FieldKind::names)) made.options.emplace();
    if (spec.offering) spec.offering(offer, made);
    if (made.options && made.options->empty()) made.blank = wordsOfForm(words, made.name + "-none");
    return made;
}

FieldSpec ranged(FieldSpec spec, double least, double most) {
    spec.shape.least = least;
    spec.shape.most = most;
    return spec;
}

}  // namespace

FieldSpec FieldSpec::optional(Node usual) && {
    shape.required = false;
    shape.usual = std::move(usual);
    return std::move(*this);
}

FieldSpec FieldSpec::seldom() && {
    shape.seldom = true;
    return std::move(*this);
}

FieldSpec FieldSpec::undrawn() && {
    shape.drawn = shape.required = false;
    return std::move(*this);
}

FieldSpec FieldSpec::notForAssistants() && {
    forAssistants = false;
    return std::move(*this);
}

FieldSpec FieldSpec::notForSeats() && {
    forSeats = false;
    return std::move(*this);
}

namespace field {

FieldSpec of(FieldKind kind, const char* name, Offering offering) {
    return {{name, kind}, {}, offering};
}

FieldSpec flag(const char* name, Node usual, Offering offering) {
    return of(FieldKind::flag, name, offering).optional(std::move(usual));
}

FieldSpec whole(const char* name, int least, int most, Offering offering) {
    return ranged(of(FieldKind::whole, name, offering), least, most);
}

FieldSpec number(const char* name, double least, double most) {
    return ranged({{name, FieldKind::number}}, least, most);
}

FieldSpec wholes(const char* name, int least, int most) {
    return ranged({{name, FieldKind::wholes}}, least, most);
}

FieldSpec choice(const char* name, std::vector<std::string> choices) {
    return {{name}, std::move(choices)};
}

FieldSpec items(const char* name, FieldSpecs parts, Offering offering) {
    return {{name, FieldKind::items}, {}, offering, std::move(parts)};
}

}  // namespace field

void checkFields(const FieldSpecs& fields, const Field& given, std::vector<std::string> others) {
    for (auto at = others.begin(); const FieldSpec& spec : fields) at = others.insert(at, spec.shape.name) + 1;
    given.allowOnly(others);
    for (const FieldSpec& spec : fields) {
        if (spec.shape.required || given.find(spec.shape.name)) checkValue(spec, given[spec.shape.name]);
    }
}

std::string wordsOfForm(const std::string& words, const std::string& part) {
    for (const std::string& key : {"form-" + words + '.' + part, "field." + part}) {
        if (inCatalogue(key)) return worded(msg(key));
    }
    return {};
}

Form formOf(const std::string& verb, const std::string& words, const FieldSpecs& fields, const Offer& offer) {
    Form form{verb, wordsOfForm(words, "title"), wordsOfForm(words, "hint"), wordsOfForm(words, "action")};
    for (const FieldSpec& spec : fields) form.fields.push_back(drawnField(spec, words, offer));
    return form;
}

}  // namespace estafette
