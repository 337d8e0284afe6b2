#include "referee-app/post/digest.h"

#include <algorithm>

namespace estafette::post {
namespace {

bool isOfABattle(const Message& what) {
    return what.key == "journal.outcome";
}

/// The pawn that it is about, and all else that it says.
std::pair<Message, std::vector<Message>> parted(const Message& what) {
    const Message& sentence = isOfABattle(what) ? what.arguments.at(1) : what;
    std::vector<Message> rest(sentence.arguments.begin(), sentence.arguments.end());
    const Message pawn = rest.empty() ? Message{} : std::exchange(rest.front(), {});
    rest.push_back(argument(sentence.key));
    if (isOfABattle(what)) rest.push_back(what.arguments.at(0));
    return {pawn, rest};
}

struct Losses {
    Time time;
    Message battle;
    std::vector<Message> costs;

    /// A later figure for a pawn includes the earlier.
    void add(const Message& cost) {
        std::erase_if(costs, [&](const Message& one) { return one.arguments.at(0) == cost.arguments.at(0); });
        costs.push_back(msg(cost.key == "journal.cost" ? "post.loss" : "post.loss-with-prisoners", cost.arguments.at(0),
                            cost.arguments.at(1), cost.arguments.at(2)));
    }
};

}  // namespace

std::vector<EntryView> inFewLines(std::span<const Entry> entries) {
    struct Group {
        const Entry* first;
        std::vector<Message> others;
    };
    std::vector<Group> groups;
    for (const Entry& entry : entries) {
        const auto said = parted(entry.what);
        const auto like = std::ranges::find_if(groups, [&](const Group& one) {
            return one.first->time == entry.time && parted(one.first->what).second == said.second;
        });
        if (like == groups.end()) {
            groups.push_back({&entry, {}});
        } else if (like->first->what != entry.what && std::ranges::count(like->others, said.first) == 0) {
            like->others.push_back(said.first);
        }
    }
    std::vector<EntryView> lines;
    lines.reserve(groups.size());
    for (const auto& [first, others] : groups)
        lines.push_back(
            {first->time,
             worded(others.empty() ? first->what : msg("post.likewise", first->what, joined("comma", others)))});
    return lines;
}

std::vector<EntryView> battleNews(std::span<const Entry> entries) {
    std::vector<Entry> events;
    std::vector<Losses> losses;
    for (const Entry& entry : entries) {
        if (!isOfABattle(entry.what)) {
            events.push_back(entry);
            continue;
        }
        const Message& battle = entry.what.arguments.at(0);
        const Message& told = entry.what.arguments.at(1);
        for (const Message& part :
             told.key == "join.space" ? std::vector(told.arguments.begin(), told.arguments.end()) : std::vector{told}) {
            if (!part.key.starts_with("journal.cost")) {
                if (part != Message{}) events.push_back({entry.time, msg("journal.outcome", battle, part)});
                continue;
            }
            // Once a battle has had its outcome, another at the same place is a new one.
            const auto isOver = [&](const Losses& one) {
                return std::ranges::any_of(events, [&](const Entry& end) {
                    return isOfABattle(end.what) && end.what.arguments.at(0) == battle && end.time >= one.time &&
                           end.time < entry.time;
                });
            };
            auto his =
                std::ranges::find_if(losses, [&](const Losses& one) { return one.battle == battle && !isOver(one); });
            if (his == losses.end()) his = losses.insert(his, {entry.time, battle, {}});
            his->time = entry.time;
            his->add(part);
        }
    }
    std::vector<EntryView> lines = inFewLines(events);
    for (const Losses& one : losses)
        lines.push_back({one.time, worded(msg("post.losses", one.battle, joined("semicolon", one.costs)))});
    std::ranges::stable_sort(lines, {}, &EntryView::time);
    return lines;
}

}  // namespace estafette::post
