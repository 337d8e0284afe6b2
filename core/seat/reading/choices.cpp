#include "core/seat/reading/choices.h"

#include <set>

#include "core/common/text/text.h"

namespace estafette::reading {

const PromptView* takePrompt(Words& words, std::span<const PromptView> prompts) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find(words.ahead(), ":", &Word::text) - words.ahead().begin());
    if (prompts.empty() || length == 0 || length == words.ahead().size()) return nullptr;
    const std::string head = folded(words.written(length));
    const auto found = std::ranges::find_if(
        prompts, [&](const PromptView& one) { return head == folded(one.title) || head == one.id; });
    if (found == prompts.end()) return nullptr;
    words.at += length + 1;
    return &*found;
}

Node takeChoice(Words& words, const std::string& id, std::span<const PromptView> prompts) {
    std::vector<OptionView> options;
    for (const PromptView& one : prompts) {
        if (one.id == id) std::ranges::copy(one.options, std::back_inserter(options));
    }
    Node picks = Node::list();
    for (; !words.isSpent(); words.takeMark(";")) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find(words.ahead(), ";", &Word::text) - words.ahead().begin());
        const std::string given = folded(words.written(length));
        std::set<std::string> keys;
        for (const OptionView& one : options) {
            const bool isAWordOfIt = std::ranges::count(wordsOf(one.text), given, &Word::text) > 0;
            if (given == one.key || isAWordOfIt || (length > 1 && folded(one.text).find(given) != std::string::npos))
                keys.insert(one.key);
        }
        if (keys.size() != 1) {
            std::vector<std::string> offered;
            for (const OptionView& one : std::ranges::find(prompts, id, &PromptView::id)->options)
                offered.push_back(one.text);
            refuse("reading.wants-one", verbatim(excerpt(words.written(length))), listOf(offered));
        }
        picks.items.emplace_back(*keys.begin());
        words.at += length;
    }
    return Node::table({{"do", "choose"}, {"choice", id}, {"pick", std::move(picks)}});
}

}  // namespace estafette::reading
