#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

/// What was done in the open, the order of the chits, and then what was done in secret.
void writeTurn(Manuscript& page, Time time) {
    std::vector<Message> open;
    std::vector<Message> drawn;
    std::vector<Message> secrets;
    for (const CupLine& line : page.chronicle.cup) {
        if (line.time != time) continue;
        if (line.draw) {
            drawn.push_back(msg("cup.chit-of", line.what.arguments.at(0), line.what.arguments.at(1)));
        } else {
            (line.secret ? secrets : open).push_back(line.what);
        }
    }
    if (open.empty() && drawn.empty() && secrets.empty()) return;
    page.section(argument(clockText(time)));
    page.say(open);
    if (!drawn.empty()) page.say({msg("cup.order-drawn", joined("comma", drawn))});
    if (!secrets.empty()) page.say({msg("cup.in-secret", joined("space", secrets))}, Prose::Voice::umpire);
}

}  // namespace

void writeCupGame(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    page.say({argument(chronicle.summary), chronicle.variants});
    std::optional<Time> day;
    for (int moment = 0; moment <= chronicle.lastMoment(); ++moment) {
        const Time time = page.timeOf(moment);
        if (const Time dawn = chronicle.clock.dawnOf(time); std::exchange(day, dawn) != dawn)
            page.chapter(dateOf(dawn));
        writeTurn(page, time);
        page.annotate([&](const Annotation& note) {
            return chronicle.lastMoment() > 0 && note.time && chronicle.momentAt(*note.time) == moment;
        });
    }
}

void writeCard(Manuscript& page) {
    static const std::set<std::string> worthTelling{"cup.escapes", "cup.left-behind", "cup.disobeys", "cup.hurried",
                                                    "cup.shifted", "cup.diverted",    "cup.woken",    "cup.day-scored"};
    std::map<Time, std::vector<Message>> days;
    for (const CupLine& line : page.chronicle.cup) {
        // A day is scored at the next dawn.
        const Time day =
            page.chronicle.clock.dawnOf(line.what.key == "cup.day-scored" ? line.time.plus(-1) : line.time);
        if (line.what.key == "cup.day-scored" || line.what.key == "debrief.goal-so-far") {
            days[day].push_back(line.what);
        } else if (worthTelling.contains(line.what.key)) {
            days[day].push_back(msg("debrief.timed", clockText(line.time), line.what));
        }
    }
    if (!days.empty()) page.chapter(msg("cup.chapter-map"));
    for (const auto& [day, lines] : days) {
        page.section(dateOf(day));
        page.say(lines);
    }
}

}  // namespace estafette::debrief
