#include "core/umpire/battle/account.h"
#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

void writeTurningPoints(Manuscript& page) {
    if (page.chronicle.turningPoints.empty()) return;
    page.chapter(msg("debrief.turning-points"));
    for (const Highlight& point : page.chronicle.turningPoints) {
        page.section(argument(point.title));
        page.blocks.emplace_back(Prose{point.text, Prose::Voice::plain, point.claims});
    }
}

Message subtitleOf(const Chronicle& chronicle) {
    const Almanac& almanac = chronicle.almanac;
    const Time last = std::max(almanac.start, chronicle.clock.dawnOf(chronicle.moments.back().time.plus(-1)));
    const Message dates = chronicle.clock.dawnOf(last) == chronicle.clock.dawnOf(almanac.start)
                              ? dateOf(almanac.start)
                              : msg("debrief.dates", dateOf(almanac.start), dateOf(last));
    return chronicle.edition ? msg("debrief.subtitle-side", dates, almanac.nameOf(chronicle.edition))
                             : msg("debrief.subtitle", dates);
}

}  // namespace

void Manuscript::say(std::vector<Message> parts, Prose::Voice voice) {
    if (std::string text = sentences(parts); !text.empty())
        blocks.emplace_back(Prose{std::move(text), voice, std::move(parts)});
}

void Manuscript::annotate(const std::function<bool(const Annotation&)>& belongs) {
    for (const Annotation& note : chronicle.album) {
        if (!belongs(note)) continue;
        if (note.jpeg.empty()) {
            say({verbatim(note.text)}, Prose::Voice::umpire);
        } else {
            blocks.emplace_back(Photograph{note.text, note.jpeg});
        }
    }
}

Message Manuscript::costTo(const std::map<SideId, int>& menLost) const {
    std::vector<Message> each;
    for (const Side& side : chronicle.almanac.sides) {
        const auto men = menLost.find(side.id);
        if (men != menLost.end() && men->second > 0)
            each.push_back(msg("debrief.side-men", side.name, inThousands(men->second)));
    }
    return each.size() == 2 ? msg("debrief.and", each.front(), each.back()) : allOf(each);
}

bool Manuscript::isGreat(const Action& action) const {
    constexpr int mostGreat = 12;
    constexpr int dwarfed = 10;
    int greater = 0;
    for (const Action& other : chronicle.actions) {
        if (other.menLost() > dwarfed * action.menLost()) return false;
        greater += other.menLost() > action.menLost() ? 1 : 0;
    }
    return greater < mostGreat;
}

const Action* Manuscript::actionOf(const Annotation& note) const {
    const auto found = std::ranges::find(chronicle.actions, note.battle, &Action::id);
    return found == chronicle.actions.end() ? nullptr : &*found;
}

Document storyOf(const Chronicle& chronicle, const Map& map) {
    Manuscript page{chronicle, map, {}};
    writeVerdict(page);
    if (chronicle.has(Capability::cup)) {
        writeCupGame(page);
    } else {
        writeSituation(page);
        page.blocks.emplace_back(ReplayPlace{});
        writeDays(page);
        writeTurningPoints(page);
        writeBattles(page);
        writeCard(page);
        writeCharts(page);
        writeGenerals(page);
    }
    writeAppendices(page);
    return {chronicle.almanac.title, worded(subtitleOf(chronicle)), std::move(page.blocks)};
}

}  // namespace estafette::debrief
