#include "core/common/text/language.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/common/text/text.h"

namespace estafette {
namespace {

std::atomic<Language> devicesLanguage = Language::en;
thread_local std::optional<Language> threadsLanguage;

}  // namespace

std::optional<Language> languageCalled(std::string_view tag) {
    const auto& names = namesOf<Language>();
    const auto found = std::ranges::find(names, folded(tag.substr(0, tag.find_first_of("-_."))));
    return found == names.end() ? std::nullopt : std::optional(static_cast<Language>(found - names.begin()));
}

Language readersLanguage() {
    return threadsLanguage ? *threadsLanguage : deviceLanguage();
}

Language deviceLanguage() {
    return devicesLanguage;
}

void setDeviceLanguage(Language language) {
    devicesLanguage = language;
}

InLanguage::InLanguage(Language language) : outer_(std::exchange(threadsLanguage, language)) {}

InLanguage::~InLanguage() {
    threadsLanguage = outer_;
}

}  // namespace estafette
