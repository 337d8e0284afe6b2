#include "core/umpire/battle/account.h"
#include "core/umpire/debrief/chapters.h"

namespace estafette::debrief {
namespace {

/// Its first two columns are the sums of the battles' tables.
void writeCost(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    Table table{{}, 1, {}};
    for (const char* key : {"side", "men-in-battles", "bp-in-battles", "bp-elsewhere", "bp-in-all", "men-scattered"})
        table.headings.push_back(worded(msg(std::string("column.") + key)));
    for (const Side& side : chronicle.almanac.sides) {
        if (!chronicle.shows(side.id)) continue;
        int men = 0;
        int scattered = 0;
        int bp = 0;
        for (const Action& action : chronicle.actions) {
            men += action.menLost(side.id);
            for (const UnitFate& unit : action.units) {
                bp += unit.side == side.id ? unit.bpLost : 0;
                scattered += unit.side == side.id ? unit.scattered : 0;
            }
        }
        const int all = !chronicle.has(Capability::marches) ? bp : chronicle.bpLost.at(side.id);
        table.rows.push_back({side.name, worded(inThousands(men)), std::to_string(bp), std::to_string(all - bp),
                              std::to_string(all), worded(inThousands(scattered))});
    }
    page.blocks.emplace_back(std::move(table));
    page.say({msg("debrief.about-losses")});
}

bool directs(const Chronicle& chronicle, const Commander& chief, const GeneralId& seat) {
    const Commander* commander = chronicle.findCommander(seat);
    return commander && (commander->superior == chief.id || directs(chronicle, chief, commander->superior));
}

}  // namespace

double stalenessOf(const Chronicle& chronicle, const Commander& commander, int moment) {
    double minutes = 0;
    int marks = 0;
    for (const Belief& belief : beliefsOf(chronicle, commander, moment)) {
        const Mark& mark = *belief.mark;
        const Posture* real = !mark.enemy && mark.counter ? chronicle.counters[*mark.counter].at(moment) : nullptr;
        if (!real || !directs(chronicle, commander, real->seat)) continue;
        minutes += chronicle.moments[moment].time.minutes - belief.seen.minutes;
        ++marks;
    }
    return marks == 0 ? 0 : minutes / marks / minutesPerHour;
}

void writeCharts(Manuscript& page) {
    const Chronicle& chronicle = page.chronicle;
    if (chronicle.lastMoment() == 0) return;
    page.chapter(msg("debrief.in-figures"));
    writeCost(page);
    Chart strength{worded(msg("debrief.chart-strength")), {}};
    for (const Side& side : chronicle.almanac.sides) {
        if (!chronicle.shows(side.id)) continue;
        Chart::Series& line = strength.series.emplace_back(Chart::Series{side.name, chronicle.sideIndex(side.id), {}});
        for (const Moment& moment : chronicle.moments) line.values.push_back(moment.strengths.at(line.side));
    }
    page.blocks.emplace_back(std::move(strength));

    Chart staleness{worded(msg("debrief.chart-staleness")), {}};
    for (const Commander& chief : chronicle.commanders) {
        if (!chronicle.has(Capability::marches) ||
            std::ranges::count(chronicle.commanders, chief.id, &Commander::superior) == 0)
            continue;
        Chart::Series& line =
            staleness.series.emplace_back(Chart::Series{chief.name, chronicle.sideIndex(chief.side), {}});
        for (int moment = 0; moment <= chronicle.lastMoment(); ++moment)
            line.values.push_back(stalenessOf(chronicle, chief, moment));
    }
    if (!staleness.series.empty()) page.blocks.emplace_back(std::move(staleness));
}

}  // namespace estafette::debrief
