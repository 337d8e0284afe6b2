#include "referee-app/tables/table.h"

#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/server/photographs.h"

namespace estafette {

const BattleView* Table::battle() const {
    const auto& battles = umpire.view().battles;
    const auto found = std::ranges::find(battles, battleId, &BattleView::id);
    return found == battles.end() ? nullptr : &*found;
}

const SectorView* Table::sector() const {
    if (!battle()) return nullptr;
    const auto found = std::ranges::find(battle()->sectors, number, &SectorView::number);
    return found == battle()->sectors.end() ? nullptr : &*found;
}

Node Table::command(const char* verb) const {
    return Node::table({{"do", verb}, {"battle", battleId.text}});
}

Node Table::sectorCommand(const char* verb) const {
    return number == 0 ? command(verb) : command(verb).set("sector", number);
}

std::vector<ContingentView> Table::contingents() const {
    std::vector<ContingentView> all;
    if (!battle()) return all;
    for (const SectorView& one : battle()->sectors) {
        if (number == 0 || one.number == number) all.insert(all.end(), one.contingents.begin(), one.contingents.end());
    }
    return all;
}

std::vector<Side> Table::sides() const {
    std::vector<Side> present = umpire.view().sides;
    std::erase_if(present, [all = contingents()](const Side& side) {
        return std::ranges::count(all, side.id, &ContingentView::side) == 0;
    });
    return present;
}

std::vector<Photograph> Table::photographs() const {
    std::vector<Photograph> all;
    const auto notes = photographsOf(umpire.campaign().store(), battleId, number, true);
    for (const Annotation& note : notes) {
        // Those of an earlier hour than the last show figures that have moved since.
        if (note.time == notes.front().time) all.push_back({qs(note.text), QByteArray::fromStdString(note.jpeg)});
    }
    return all;
}

Stopwatches::Reading Table::spent() const {
    return umpire.server().hall().stopwatches.read(battleId, number).value_or(Stopwatches::Reading{});
}

QString Table::name() const {
    return sector() ? qs(sector()->name) : battle() ? qs(battle()->name) : QString();
}

}  // namespace estafette
