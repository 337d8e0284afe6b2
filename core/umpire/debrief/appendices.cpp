#include "core/seat/knowledge/wording.h"
#include "core/umpire/debrief/chapters.h"
#include "core/umpire/world/narration.h"

namespace estafette::debrief {
namespace {

Register dispatchesOf(const Chronicle& chronicle) {
    Register all{worded(counted("all-dispatches", chronicle.post.size())), {}};
    for (const DispatchRecord& record : chronicle.post) {
        std::vector<Message> dice;
        dice.reserve(record.rolls.size());
        for (const Roll& roll : record.rolls) dice.push_back(describe(roll));
        const Message fate =
            joined("comma", {record.fate, record.arrived ? when(*record.arrived, record.left) : Message{},
                             dice.empty() ? Message{} : counted("dice", dice.size(), allOf(dice))});
        all.items.push_back({worded(msg("debrief.dispatch", when(record.left), record.from, record.to, fate)),
                             textOf(record.dispatch)});
    }
    return all;
}

/// Those of one TT are one item.
Register rollsOf(const Chronicle& chronicle) {
    std::map<Time, std::vector<Message>> byTime;
    std::size_t count = 0;
    for (const Cast& cast : chronicle.dice) {
        std::vector<Message> faces;
        faces.reserve(cast.rolls.size());
        for (const Roll& roll : cast.rolls) faces.push_back(describe(roll));
        count += faces.size();
        byTime[cast.time].push_back(msg("debrief.cast", cast.what, joined("space", std::move(faces))));
    }
    Register all{worded(counted("all-rolls", count)), {}};
    for (auto& [time, casts] : byTime) all.items.push_back({worded(when(time)), sentences(std::move(casts))});
    return all;
}

void writeSeal(Manuscript& page) {
    const std::vector<Seal>& seals = page.chronicle.seals;
    page.section(msg("debrief.seal"));
    page.say({msg("debrief.seal-is")});
    for (const Seal& one : seals) {
        page.say({&one == &seals.front()
                      ? msg("debrief.first-seal")
                      : msg((&one - 1)->proof.empty() ? "debrief.branch-seal" : "debrief.next-seal")});
        page.say({verbatim(one.seal)}, Prose::Voice::code);
        if (one.proof.empty()) {
            page.say({msg(&one == &seals.back() ? "debrief.seed-later" : "debrief.seed-elsewhere")});
            continue;
        }
        page.say({msg(&one == &seals.front() ? "debrief.seed-is" : "debrief.later-seed-is",
                      one.proof.substr(one.proof.find(':') + 1))});
        page.blocks.emplace_back(Prose{worded(msg("debrief.seal-command", one.seal, one.proof)), Prose::Voice::code});
    }
    if (std::ranges::any_of(seals, [](const Seal& one) { return !one.proof.empty(); }))
        page.say({msg("debrief.any-tool")});
}

}  // namespace

void writeAppendices(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    page.chapter(msg("debrief.appendices"), chronicle.lastMoment() > 0);
    writeSeal(page);
    if (!chronicle.edition) {
        page.section(msg("debrief.rulings"));
        if (chronicle.rulings.empty()) page.say({msg("debrief.no-rulings")});
        for (const EntryView& ruling : chronicle.rulings)
            page.say({msg("debrief.timed", when(ruling.time), ruling.text)});
    }
    page.section(msg("debrief.credits"));
    page.say({argument(chronicle.credits), chronicle.has(Capability::cup) ? Message{} : msg("debrief.written-by")});
    if (!chronicle.has(Capability::cup)) page.section(msg("debrief.dispatches"));
    if (chronicle.post.empty() && !chronicle.has(Capability::cup)) page.say({msg("debrief.no-dispatches")});
    if (!chronicle.post.empty()) page.blocks.emplace_back(dispatchesOf(chronicle));
    if (chronicle.dice.empty()) return;
    page.section(msg("debrief.rolls"));
    page.blocks.emplace_back(rollsOf(chronicle));
}

}  // namespace estafette::debrief
