#include "referee-app/tables/table.h"

#include "player-app/kit/widgets/qt_text.h"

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

QString Table::name() const {
    return sector() ? qs(sector()->name) : battle() ? qs(battle()->name) : QString();
}

}  // namespace estafette
