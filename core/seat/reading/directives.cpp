#include "core/seat/reading/directives.h"

#include "core/seat/knowledge/targets.h"

namespace estafette::reading {
namespace {

struct DirectiveReader {
    bool set(const char* key, Node value) {
        if (command.find(key) && command[key] != value) refuse("reading.two-directives");
        command.set(key, std::move(value));
        return true;
    }

    bool takeGoal() {
        const auto place = words.attempt([&] {
            return words.take("toward") || words.take("place-at") ? std::optional(places.require(words))
                                                                  : places.takeExact(words);
        });
        return place && set("goal", toNode(*place));
    }

    bool takePart() {
        if (words.take("aggressive")) return set("attitude", "aggressive");
        if (words.take("cautious")) return set("attitude", "cautious");
        if (words.take("duplicate")) return set("duplicate", true);
        if (words.take("take-the-road")) return set("roads", toNode(places.requireList(words)));
        if (words.take("rest")) return (words.take("in-place"), set("task", "rest"));
        if (words.take("hold")) return (words.take("in-place"), set("task", takeGoal() ? "march" : "rest"));
        const auto attacks = [&] { return words.take("attack") && takeGoal(); };
        if (words.attempt(attacks)) return set("task", "march") && set("attitude", "aggressive");
        if (words.take("go") || words.take("retire")) return set("task", "march");
        if (words.attempt([&] { return words.take("padding") && (words.sees("go") || words.sees("rest")); }))
            return true;
        return takeGoal() || words.takeMark(",.;") || words.take("and") || words.take("padding");
    }

    Words& words;
    const Gazetteer& places;
    Node command = Node::table({{"do", "direct"}});
};

}  // namespace

Node readDirective(Words& words, const Gazetteer& places, const Roll& seats, const GeneralId& to) {
    DirectiveReader reader{words, places};
    Node& command = reader.command;
    const auto namesHimAgain = [&] {
        const auto named = seats.take(words).entries;
        return named.size() == 1 && named.front()->id == to.text;
    };
    while (!words.done()) {
        // His own words may follow a whole directive, in quotation marks.
        const std::string rest = words.rest();
        if (command.find("attitude") && (rest.starts_with('"') || rest.starts_with("“") || rest.starts_with("«"))) {
            command.set("text", rest);
            break;
        }
        if (!reader.takePart() && !words.attempt(namesHimAgain)) words.giveUp();
    }
    if (!command.find("task") && command.find("goal")) command.set("task", "march");
    if (!command.find("task") || !command.find("attitude")) refuse("reading.directive-lacks");
    return command;
}

}  // namespace estafette::reading
