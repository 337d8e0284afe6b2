#include "core/common/base/record.h"

namespace estafette {

std::vector<std::string> splitIdentifiers(std::string_view list, char joiner) {
    std::vector<std::string> names(1);
    for (const char letter : list) {
        if (letter == ',') {
            names.emplace_back();
        } else if (letter >= 'A' && letter <= 'Z') {
            names.back() += {joiner, static_cast<char>(letter - 'A' + 'a')};
        } else if (letter != ' ') {
            names.back() += letter;
        }
    }
    return names;
}

}  // namespace estafette
