#pragma once

#include <limits>
#include "core/common/commands/form.h"
#include "core/common/formats/field.h"

namespace estafette {

/// What a form's choices are drawn from: the view of whoever is to fill it in.
struct Offer;
using Offering = void (*)(const Offer&, FormField&);

/// One key of a command or of a step. Its words are `form-VERB.NAME` in the catalogue, or else `field.NAME`; with
/// `-blank` and `-tip`, and with a hyphen and each of its `choices`.
struct FieldSpec {
    FormField shape;
    std::vector<std::string> choices;  ///< If they never change.
    Offering offering = nullptr;
    std::vector<FieldSpec> parts;  ///< Of each of its `items`.
    bool forAssistants = true;
    bool forSeats = true;

    [[nodiscard]] FieldSpec optional(Node usual = {}) &&;
    [[nodiscard]] FieldSpec seldom() &&;
    /// It is optional, too.
    [[nodiscard]] FieldSpec undrawn() &&;
    [[nodiscard]] FieldSpec notForAssistants() &&;
    [[nodiscard]] FieldSpec notForSeats() &&;
};
using FieldSpecs = std::vector<FieldSpec>;

/// All but a flag are required, unless they are made optional.
namespace field {

constexpr int any = std::numeric_limits<int>::max();

[[nodiscard]] FieldSpec flag(const char* name, Node usual = false, Offering offering = nullptr);
[[nodiscard]] FieldSpec whole(const char* name, int least, int most, Offering offering = nullptr);
[[nodiscard]] FieldSpec number(const char* name, double least, double most);
[[nodiscard]] FieldSpec wholes(const char* name, int least, int most);
[[nodiscard]] FieldSpec choice(const char* name, std::vector<std::string> choices);
[[nodiscard]] FieldSpec items(const char* name, FieldSpecs parts, Offering offering = nullptr);
[[nodiscard]] FieldSpec of(FieldKind kind, const char* name, Offering offering);
[[nodiscard]] inline FieldSpec name(const char* key, Offering offering = nullptr) {
    return of(FieldKind::name, key, offering);
}
[[nodiscard]] inline FieldSpec names(const char* key, Offering offering = nullptr) {
    return of(FieldKind::names, key, offering);
}
[[nodiscard]] inline FieldSpec line(const char* key, Offering offering = nullptr) {
    return of(FieldKind::line, key, offering);
}
[[nodiscard]] inline FieldSpec text(const char* key, Offering offering = nullptr) {
    return of(FieldKind::text, key, offering);
}
[[nodiscard]] inline FieldSpec place(const char* key, Offering offering = nullptr) {
    return of(FieldKind::place, key, offering);
}
[[nodiscard]] inline FieldSpec places(const char* key, Offering offering = nullptr) {
    return of(FieldKind::places, key, offering);
}
[[nodiscard]] inline FieldSpec time(const char* key, Offering offering = nullptr) {
    return of(FieldKind::time, key, offering);
}
[[nodiscard]] inline FieldSpec table(const char* key, Offering offering = nullptr) {
    return of(FieldKind::table, key, offering);
}

}  // namespace field

/// Refuses a key that is neither among the fields nor the `others`, one that is missing, and a value of the wrong
/// kind or out of range. Whether a name or a place exists is left to the rule.
void checkFields(const FieldSpecs& fields, const Field& given, std::vector<std::string> others = {});
/// In the reader's language. `words` is what follows `form-` in the catalogue.
[[nodiscard]] Form formOf(const std::string& verb, const std::string& words, const FieldSpecs& fields,
                          const Offer& offer);
[[nodiscard]] std::string wordsOfForm(const std::string& words, const std::string& part);

}  // namespace estafette
