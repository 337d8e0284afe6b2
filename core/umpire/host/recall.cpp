#include "core/umpire/host/recall.h"

#include <algorithm>

#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"
#include "core/seat/knowledge/wording.h"

namespace estafette {
namespace {

Message actorOf(const World& world, const Node& command) {
    const GeneralId seat{command["as"].text};
    if (isAssistant(seat) && seat != umpiresPhone())
        return msg("hall.assistant", seat.text.substr(assistantPrefix.size()));
    return world.generals.contains(seat) ? argument(world.generals.at(seat).name) : msg("history.umpire");
}

Node stepAnswer(const World& world, const Store::Step& step) {
    const Node command = parseJson(step.command);
    const bool takenBack = command.find("automated") && !command["automated"].isTrue();
    const std::string key = "history." + (takenBack ? "take-back" : command["do"].text);
    const auto pawn = world.pawns.find({command["pawn"].text});
    const auto to = world.generals.find({command["to"].text});
    const std::string about = pawn != world.pawns.end()    ? pawn->second.name
                              : to != world.generals.end() ? to->second.name
                                                           : std::string();
    const Message what = inCatalogue(key)         ? msg(key, when(step.time))
                         : command.find("battle") ? msg("history.at-table", command["do"].text)
                                                  : argument(command["do"].text);
    return Node::table({{"step", static_cast<double>(step.id)},
                        {"time", isoText(step.time)},
                        {"do", command["do"]},
                        {"by", worded(actorOf(world, command))},
                        {"text", worded(about.empty() ? what : msg("history.about", what, about))}});
}

std::vector<Message> toldSince(const Knowledge& before, const Knowledge& after) {
    std::vector<Message> told;
    for (std::size_t i = before.inbox.size(); i < after.inbox.size(); ++i) {
        const Delivery& letter = after.inbox.at(i);
        const std::string text = textOf(letter.dispatch);
        told.push_back(msg(letter.captured ? "brief.captured" : "brief.letter", clockText(letter.received),
                           letter.dispatch.fromName, verbatim(excerpt(text.substr(0, text.find('\n'))))));
    }
    for (std::size_t i = before.journal.size(); i < after.journal.size(); ++i)
        told.push_back(msg("brief.entry", clockText(after.journal.at(i).time), after.journal.at(i).what));
    const auto fresh = std::ranges::count_if(after.contacts, [&](const auto& entry) {
        const auto old = before.contacts.find(entry.first);
        return old == before.contacts.end() || old->second.at != entry.second.at;
    });
    if (fresh > 0) told.push_back(msg("history.contacts", fresh));
    return told;
}

}  // namespace

Node historyOf(const Standing& host) {
    Node steps = Node::list();
    for (const Store::Step& step : host.kept().line()) steps.items.push_back(stepAnswer(host.world(), step));
    return steps;
}

std::int64_t stepMeant(const Standing& host, const Field& command) {
    constexpr int any = std::numeric_limits<int>::max();
    const auto line = host.kept().line();
    if (const auto step = command.find("step")) {
        if (std::ranges::count(line, step->whole(1, any), &Store::Step::id) == 0)
            refuse("history.no-step", step->whole(1, any));
        return step->whole(1, any);
    }
    if (const auto time = command.find("time")) {
        const auto first = std::ranges::find(line, time->time(), &Store::Step::time);
        if (first == line.end())
            refuse("history.no-time", when(time->time()), when(line.front().time), when(line.back().time));
        return first->id;
    }
    const auto steps = command.find("steps");
    const std::size_t back = steps ? steps->whole(1, any) : command["do"].word() == "undo" ? 1 : 0;
    if (const auto displaced = back == 1 ? host.kept().displacedBy(line.back().id) : std::nullopt) return *displaced;
    if (back >= line.size()) refuse(line.size() == 1 ? "host.nothing-to-undo" : "history.too-many", line.size() - 1);
    return line[line.size() - 1 - back].id;
}

Node newsBetween(const Standing& host, const World& earlier, const World& later) {
    Node seats = Node::list();
    for (const GeneralId& seat : later.commanders) {
        if (toNode(host.viewAs(seat, earlier)) == toNode(host.viewAs(seat, later))) continue;
        const Knowledge& before = earlier.knowledge.at(seat);
        const Knowledge& after = later.knowledge.at(seat);
        Node told = Node::list();
        for (const Message& line : toldSince(before, after)) told.items.emplace_back(worded(line));
        Node wrote = Node::list();
        for (std::size_t i = before.outbox.size(); i < after.outbox.size(); ++i) {
            if (after.outbox.at(i).kind != DispatchKind::report) wrote.items.emplace_back(textOf(after.outbox.at(i)));
        }
        seats.items.push_back(Node::table(
            {{"seat", seat.text}, {"name", later.generals.at(seat).name}, {"told", told}, {"wrote", wrote}}));
    }
    return seats;
}

Node logLines(const std::vector<Entry>& log) {
    Node lines = Node::list();
    for (const Entry& entry : log)
        lines.items.push_back(Node::table({{"time", isoText(entry.time)}, {"text", worded(entry.what)}}));
    return lines;
}

}  // namespace estafette
