#include "core/umpire/battle/odds.h"

#include "core/umpire/battle/account.h"
#include "core/umpire/battle/settlement.h"
#include "core/umpire/battle/table_clock.h"
#include "core/umpire/tactics/nach_paris/aftermath.h"

namespace estafette {

struct Odds::Fight {
    Settlement settlement;
    Battlefield ground;
};

Odds::Odds(World world, const Map& map, const Rules& rules, const Field& command)
    : world_(std::move(world)), rules_(rules), battle_(battleIn(world_, command)),
      fight_(new Fight{readSettlement(world_, rules, battle_, command), {world_, map, rules, battle_}}) {}

Odds::~Odds() = default;

void Odds::runOnce() {
    auto& [settlement, ground] = *fight_;
    Battle draft = battle_;
    // The battle's id comes of the campaign's seed, and would make the odds differ for no reason.
    draft.id = {};
    const std::string seed = "odds " + std::to_string(++runs_);
    if (const SideId holder = fightOut(world_, rules_, ground, draft, settlement, seed, nullptr)) {
        ++wins_[holder];
        const Sector& first = draft.sector(*settlement.sectors.begin());
        auto game = gameOf(world_, rules_, draft, first, settlement.sectors, first.time, {seed});
        nach_paris::pursue(game, holder, ticksLeft(rules_.clock, first.time), {});
        putBack(draft, game);
    }
    for (const LossView& loss : lossesOf(world_, draft)) losses_[loss.side].push_back(loss.men);
}

std::vector<Odds::Prospect> Odds::prospects() const {
    std::vector<Prospect> all;
    for (const LossView& sofar : runs_ > 0 ? lossesOf(world_, battle_) : std::vector<LossView>{}) {
        std::vector<int> men = losses_.at(sofar.side);
        std::ranges::sort(men);
        int engaged = 0;
        for (const auto& [name, one] : battle_.troops) {
            if (one.troop.side == sofar.side && fight_->settlement.sectors.contains(one.sector))
                engaged += one.troop.men - one.troop.menLost;
        }
        const auto at = [&](std::size_t tenths) { return men[men.size() * tenths / 10] - sofar.men; };
        all.push_back({sofar.side, sofar.name, wins_.contains(sofar.side) ? wins_.at(sofar.side) : 0, engaged, at(1),
                       at(5), at(9)});
    }
    return all;
}

}  // namespace estafette
