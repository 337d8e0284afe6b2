#pragma once

#include "core/umpire/debrief/document.h"
#include "core/umpire/debrief/phrases.h"

/// The parts of the story, one to a file.
namespace estafette::debrief {

/// The document that is being written, and what it is written from.
struct Manuscript {
    const Chronicle& chronicle;
    const Map& map;
    std::vector<Block> blocks;

    void chapter(const Message& title, bool newPage = false) {
        blocks.emplace_back(Heading{1, worded(title), newPage});
    }
    void section(const Message& title) { blocks.emplace_back(Heading{2, worded(title)}); }
    /// Nothing if they say nothing.
    void say(std::vector<Message> parts, Prose::Voice voice = Prose::Voice::plain);
    /// The umpire's notes and photographs that pass the test.
    void annotate(const std::function<bool(const Annotation&)>& belongs);

    [[nodiscard]] const std::string& placeOf(Point point) const { return map.nearestPlace(point).name; }
    [[nodiscard]] const std::string& nameOf(const SideId& side) const { return chronicle.almanac.nameOf(side); }
    [[nodiscard]] Time timeOf(int moment) const { return chronicle.moments.at(moment).time; }
    /// "France 1,200 men and Germany 900", leaving out those that lost none.
    [[nodiscard]] Message costTo(const std::map<SideId, int>& menLost) const;
    /// One of the few that cost most. The rest are told briefly.
    [[nodiscard]] bool isGreat(const Action& action) const;
    /// The battle that a note is about, if it is in the report.
    [[nodiscard]] const Action* actionOf(const Annotation& note) const;
};

/// Who won, or how things stand, and why.
void writeVerdict(Manuscript& page);
void writeSituation(Manuscript& page);
void writeDays(Manuscript& page);
void writeBattles(Manuscript& page);
void writeCharts(Manuscript& page);
void writeGenerals(Manuscript& page);
/// All but the appendices of a cup game's report.
void writeCupGame(Manuscript& page);
/// What a card brought about on the map, if there was one.
void writeCard(Manuscript& page);
void writeAppendices(Manuscript& page);

/// The mean age, in hours, of what he had on his map of the troops that he directed. Nought if there was none.
[[nodiscard]] double stalenessOf(const Chronicle& chronicle, const Commander& commander, int moment);

}  // namespace estafette::debrief
