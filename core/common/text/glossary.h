#pragma once

#include <string>
#include <vector>

#include "core/common/base/record.h"

namespace estafette {

/// A word of the hobby.
struct Term {
    std::string term;
    std::string meaning;
    std::vector<std::string> forms;  ///< The term and its plural, and any other way that a screen writes it.
    ESTAFETTE_FIELDS(term, meaning)
};

/// In the reader's language, and its alphabetical order.
[[nodiscard]] std::vector<Term> glossary();

}  // namespace estafette
