#include "core/umpire/editor/cell_words.h"

#include <functional>
#include <map>

#include "core/common/text/message.h"
#include "core/common/text/phrasebook.h"

namespace estafette::workshop {
namespace {

void forEachWord(Node& node, const std::function<void(std::string&)>& visit) {
    if (!node.text.empty()) visit(node.text);
    for (std::string& key : node.keys) visit(key);
    for (Node& item : node.items) forEachWord(item, visit);
}

}  // namespace

std::string shownWord(const std::string& stored) {
    return inCatalogue("value." + stored) ? worded(msg("value." + stored)) : phrasebook::translated(stored);
}

Node shownValue(Node stored) {
    forEachWord(stored, [](std::string& word) { word = shownWord(word); });
    return stored;
}

Node storedValue(Node typed, const Node& rules) {
    std::map<std::string, std::string> stored;
    Node all = rules;
    forEachWord(all, [&](const std::string& word) {
        if (const std::string shown = shownWord(word); shown != word) stored.emplace(shown, word);
    });
    forEachWord(typed, [&](std::string& word) {
        if (const auto found = stored.find(word); found != stored.end()) word = found->second;
    });
    return typed;
}

}  // namespace estafette::workshop
