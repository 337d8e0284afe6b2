#pragma once

#include <optional>
#include <string_view>

#include "core/common/base/record.h"

namespace estafette {

/// Each is spelt as its folder of core/common/text/messages/ is.
ESTAFETTE_ENUM(Language, en, fr)

/// From a tag such as "fr", "fr-BE" or "fr_FR.UTF-8". Nothing for one that Estafette does not speak.
[[nodiscard]] std::optional<Language> languageCalled(std::string_view tag);

/// That of whoever is being spoken to: the innermost InLanguage on this thread, or else this device's.
[[nodiscard]] Language readersLanguage();
[[nodiscard]] Language deviceLanguage();
/// It is English until this is called.
void setDeviceLanguage(Language language);

/// While it lasts, this thread speaks to a reader of that language.
class InLanguage {
public:
    explicit InLanguage(Language language);
    ~InLanguage();
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    std::optional<Language> outer_;
};

}  // namespace estafette
