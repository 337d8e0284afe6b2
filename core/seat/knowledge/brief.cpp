#include "core/seat/knowledge/brief.h"

#include <algorithm>
#include <span>

#include "core/common/text/text.h"

namespace estafette {
namespace {

using Lines = std::vector<Message>;

template <class Item>
std::span<const Item> latest(const std::vector<Item>& items, std::size_t most) {
    return std::span(items).last(std::min(most, items.size()));
}

Lines chainOfCommand(const View& view, const GeneralView& self) {
    Lines lines{msg("brief.you", self.command.empty() ? self.name : self.name + ", " + self.command, when(view.time),
                    view.turn, view.day, view.days)};
    if (const GeneralView* superior = view.findGeneral(self.superior))
        lines.push_back(msg("brief.superior", superior->name));
    std::vector<std::string> under;
    for (const GeneralView& general : view.generals) {
        if (general.subordinate) under.push_back(general.name);
    }
    if (!under.empty()) lines.push_back(msg("brief.subordinates", listOf(under)));
    return lines;
}

bool lacksOrders(const PawnView& pawn) {
    return !pawn.engaged && !pawn.aboard && pawn.order.empty() && pawn.awaited.empty();
}

Lines dutiesOf(const View& view) {
    Lines lines;
    for (const BattleView& battle : view.battles) lines.push_back(msg("brief.battle", battle.name));
    for (const PawnView& pawn : view.pawns) {
        if (pawn.engaged && pawn.stance == Stance::none) {
            lines.push_back(msg("brief.undecided", pawn.name));
        } else if (lacksOrders(pawn)) {
            lines.push_back(msg("brief.idle", pawn.name));
        }
    }
    return view.over ? Lines{} : lines;
}

Lines enemyKnown(const View& view) {
    std::vector<ContactView> contacts = view.contacts;
    std::ranges::stable_sort(contacts, {}, &ContactView::seen);
    Lines lines;
    for (const ContactView& contact : latest(contacts, 6))
        lines.push_back(msg("brief.contact", contact.where, when(contact.seen, view.time), verbatim(contact.note)));
    return lines.empty() ? Lines{msg("brief.no-contact")} : lines;
}

}  // namespace

bool isUnderWay(const View& view) {
    return view.time > view.started || !view.inbox.empty() || !view.outbox.empty();
}

std::string meanwhile(const View& view) {
    const auto hasPlay = [](const BattleView& battle) {
        return std::ranges::any_of(battle.sectors, [](const SectorView& sheet) { return sheet.time < sheet.until; });
    };
    if (view.over || !view.has(Capability::marches) || !view.sheets.front().ready || view.sheets.front().automated ||
        std::ranges::any_of(view.battles, hasPlay))
        return {};
    Lines deeds;
    if (const auto idle = std::ranges::count_if(view.pawns, lacksOrders); idle > 0)
        deeds.push_back(msg("meanwhile.orders", idle));
    if (const GeneralView* superior = view.report ? view.findGeneral(view.report->to) : nullptr)
        deeds.push_back(msg("meanwhile.report", superior->name));
    deeds.push_back(msg(std::ranges::any_of(view.generals, &GeneralView::subordinate) ? "meanwhile.directive"
                                                                                      : "meanwhile.letter"));
    return worded(msg("meanwhile.you-can", joined("semicolon", std::move(deeds))));
}

std::vector<BriefItem> catchUpBrief(const View& view, bool inFull) {
    std::vector<BriefItem> brief;
    const auto add = [&](const std::string& part, Lines lines) {
        if (!lines.empty())
            brief.push_back({worded(msg("brief.lead-" + part)), trimmed(worded(joined("line", std::move(lines))))});
    };
    if (const GeneralView* self = view.findGeneral(view.seat)) add("you", chainOfCommand(view, *self));
    if (!view.sheets.empty() && !view.sheets.front().directive.empty())
        add("directive", {verbatim(view.sheets.front().directive)});
    add("duties", dutiesOf(view));

    if (!inFull) return brief;
    Lines troops;
    for (const PawnView& pawn : view.pawns)
        troops.push_back(msg("brief.pawn", pawn.name, pawn.where, pawn.condition, pawn.doing));
    add("troops", troops);
    if (view.has(Capability::marches)) add("enemy", enemyKnown(view));

    Lines news;
    for (const EntryView& entry : latest(view.journal, 5))
        news.push_back(msg("brief.entry", when(entry.time, view.time), entry.text));
    add("news", news);
    Lines letters;
    for (const DispatchView& letter : latest(view.inbox, 3)) {
        std::string words = letter.text;
        if (const std::string mark = worded(msg("letter.duplicate")) + '\n'; words.starts_with(mark))
            words.erase(0, mark.size());
        letters.push_back(msg(letter.captured == true ? "brief.captured" : "brief.letter",
                              when(letter.received.value_or(letter.sent), view.time), letter.fromName,
                              verbatim(excerpt(words.substr(0, words.find('\n'))))));
    }
    add("letters", letters);
    return brief;
}

}  // namespace estafette
