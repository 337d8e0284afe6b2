#include "core/common/formats/problems.h"

#include <algorithm>

namespace estafette {

Message Problem::located() const {
    const Message said = warning ? msg("input.warning", what) : what;
    return line > 0 ? msg("input.at-line", file, line, said) : msg("input.in-file", file, said);
}

bool Problems::attempt(const std::string& file, const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Refusal& refusal) {
        add(file, refusal.line(), refusal.reason());
        return false;
    } catch (const std::bad_alloc&) {
        add(file, 0, msg("input.no-memory"));
        return false;
    }
}

bool Problems::hasErrors() const {
    return !std::ranges::all_of(all_, &Problem::warning);
}

void Problems::refuseErrors() const {
    constexpr std::size_t shown = 12;
    std::vector<Message> lines;
    std::size_t errors = 0;
    for (const Problem& problem : all_) {
        if (!problem.warning && ++errors <= shown) lines.push_back(problem.located());
    }
    if (errors > shown) lines.push_back(msg("input.more-problems", errors - shown));
    if (errors > 0) throw Refusal(joined("line", std::move(lines)));
}

}  // namespace estafette
