#include "referee-app/server/dealer.h"

#include <list>

#include "core/umpire/battle/players.h"

namespace estafette {
namespace {

struct Division {
    const Battle* battle;
    const Sector* sector;
    const Pawn* pawn;
    GeneralId player;  ///< None unless somebody has taken his seat.
};

class Dealer {
public:
    Dealer(Server& server, const std::vector<std::pair<const Battle*, const Sector*>>& tables)
        : world_(server.hall().campaign.host().world()) {
        for (const auto& [battle, sector] : tables) {
            for (const PawnId& pawn : inRosterOrder(world_, pawnsAt(*battle, *sector))) {
                if (battle->sectorOf(pawn) != sector->number) continue;
                const GeneralId player = playerOf(world_, *battle, pawn);
                const bool held = player && (server.seating().isTaken(player) || server.seating().isOnPaper(player));
                divisions_.push_back({battle, sector, &world_.pawns.at(pawn), held ? player : GeneralId{}});
            }
        }
        const Attendance& attendance = server.hall().attendance;
        for (const GeneralId& seat : world_.commanders) {
            if (server.isConnected(seat) && world_.hasPlayer(seat) && !attendance.hasTable(seat)) idle_.push_back(seat);
        }
        idle_.sort([&, now = std::chrono::steady_clock::now()](const GeneralId& one, const GeneralId& other) {
            const auto rank = [&](const GeneralId& seat) {
                return std::pair(world_.knowledge.at(seat).ready, attendance.quietFor(seat, now));
            };
            return rank(one) > rank(other);
        });
        for (const GeneralId& seat : world_.commanders) {
            if (server.seating().isOnPaper(seat)) onPaper_.insert(seat);
        }
    }

    void dealTheUnplayed() {
        for (Division& division : divisions_) {
            if (division.player || !isInPlay(division)) continue;
            const auto idle =
                std::ranges::find(idle_, division.pawn->side, [this](const GeneralId& seat) { return sideOf(seat); });
            if (idle == idle_.end()) continue;
            lend(division, *idle);
            idle_.erase(idle);
        }
        for (Division& division : divisions_) {
            if (const GeneralId fellow = division.player ? GeneralId{} : leastBusyBeside(division))
                lend(division, fellow);
        }
    }

    void dealTheSurplus() {
        for (const GeneralId& seat : idle_) {
            Division* best = nullptr;
            for (Division& one : divisions_) {
                const bool spare = one.player && isInPlay(one) && one.pawn->side == sideOf(seat) &&
                                   inPlayFor(one.player) > 1 && world_.generals.at(one.player).with != one.pawn->id;
                const auto rank = [this](const Division& its) {
                    return std::pair(handOf(its.player), its.pawn->units.size());
                };
                if (spare && (!best || rank(one) > rank(*best))) best = &one;
            }
            if (best) lend(*best, seat);
        }
    }

    std::vector<Loan> loans;

private:
    [[nodiscard]] SideId sideOf(const GeneralId& seat) const { return world_.generals.at(seat).side; }
    /// One that is still on the road is no cure for idleness.
    [[nodiscard]] static bool isInPlay(const Division& one) {
        return !one.sector->handedOut || pawnsOnTable(*one.battle, *one.sector).contains(one.pawn->id);
    }
    [[nodiscard]] std::ptrdiff_t handOf(const GeneralId& seat) const {
        return std::ranges::count(divisions_, seat, &Division::player);
    }

    [[nodiscard]] std::ptrdiff_t inPlayFor(const GeneralId& seat) const {
        return std::ranges::count_if(divisions_,
                                     [&](const Division& one) { return one.player == seat && isInPlay(one); });
    }

    [[nodiscard]] GeneralId leastBusyBeside(const Division& division) const {
        GeneralId best;
        for (const Division& one : divisions_) {
            const bool beside = one.player && !onPaper_.contains(one.player) && one.sector == division.sector &&
                                one.pawn->side == division.pawn->side;
            if (beside && (!best || handOf(one.player) < handOf(best))) best = one.player;
        }
        return best;
    }

    void lend(Division& division, const GeneralId& to) {
        std::erase_if(loans, [&](const Loan& loan) { return loan.pawn == division.pawn->id; });
        division.player = to;
        if (to != world_.commanderOf(*division.pawn)) loans.push_back({division.battle->id, division.pawn->id, to});
    }

    const World& world_;
    std::vector<Division> divisions_;
    std::list<GeneralId> idle_;  ///< The longest first.
    std::set<GeneralId> onPaper_;
};

}  // namespace

std::vector<Loan> loansFor(Server& server, const std::vector<std::pair<const Battle*, const Sector*>>& tables,
                           bool surplus) {
    Dealer dealer(server, tables);
    dealer.dealTheUnplayed();
    if (surplus) dealer.dealTheSurplus();
    return dealer.loans;
}

Node toNode(const std::vector<Loan>& loans) {
    Node list = Node::list();
    for (const auto& [battle, pawn, to] : loans)
        list.items.push_back(Node::table({{"battle", battle.text}, {"pawn", pawn.text}, {"to", to.text}}));
    return list;
}

}  // namespace estafette
