#include "core/seat/knowledge/view.h"

#include "core/common/formats/codec.h"

namespace estafette {

const PawnView* View::findPawn(const PawnId& id) const {
    const auto found = std::ranges::find(pawns, id, &PawnView::id);
    return found == pawns.end() ? nullptr : &*found;
}

std::ptrdiff_t unitsOnTable(const SectorView& sheet) {
    std::ptrdiff_t count = 0;
    for (const ContingentView& one : sheet.contingents)
        count += std::ranges::count_if(one.troops, [](const TroopView& troop) { return !troop.arrives; });
    return count;
}

const TroopView* SectorView::findTroop(const std::string& unit) const {
    for (const ContingentView& contingent : contingents) {
        const auto found = std::ranges::find(contingent.troops, unit, &TroopView::name);
        if (found != contingent.troops.end()) return &*found;
    }
    return nullptr;
}

const GeneralView* View::findGeneral(const GeneralId& id) const {
    const auto found = std::ranges::find(generals, id, &GeneralView::id);
    return found == generals.end() ? nullptr : &*found;
}

int View::sideIndex(const SideId& id) const {
    return static_cast<int>(std::ranges::find(sides, id, &Side::id) - sides.begin());
}

Node toNode(const View& view) {
    return codec::encode(view);
}
Node toNode(const Preview& preview) {
    return codec::encode(preview);
}
Node toNode(const SectorView& sheet) {
    return codec::encode(sheet);
}
Node toNode(const BattleReport& report) {
    return codec::encode(report);
}
Node toNode(const Club& club) {
    return codec::encode(club);
}
SectorView sheetFrom(const Node& node) {
    return codec::decode<SectorView>(node);
}
BattleReport reportFrom(const Node& node) {
    return codec::decode<BattleReport>(node);
}
View viewFrom(const Node& node) {
    return codec::decode<View>(node);
}
Preview previewFrom(const Node& node) {
    return codec::decode<Preview>(node);
}

}  // namespace estafette
