#include "referee-app/server/agenda.h"

#include "core/common/formats/codec.h"
#include "core/common/text/text.h"
#include "core/umpire/battle/players.h"
#include "core/umpire/battle/recut.h"
#include "core/umpire/turn/club_night.h"
#include "referee-app/server/dealer.h"

namespace estafette {
namespace {

using Place = std::pair<const Battle*, const Sector*>;

Remedy remedy(const Message& text, Node command, const Message& sure = {}) {
    return {worded(text), std::move(command), worded(sure)};
}

Remedy screen(const char* text, const char* which) {
    return {.text = worded(msg(text)), .screen = which};
}

Node at(const Place& table, const char* verb) {
    return Node::table({{"do", verb}, {"battle", table.first->id.text}, {"sector", table.second->number}});
}

Message tableName(const Standing& host, const Place& table) {
    const Message name = sectorName(*host.map(), *table.first, *table.second);
    return table.second->table.empty() ? name : msg("offer.with", name, verbatim(table.second->table));
}

class Secretary {
public:
    Secretary(Server& server, Attendance::Moment now)
        : server_(server), hall_(server.hall()), host_(hall_.campaign.host()), world_(host_.world()), now_(now),
          toFight_(sectorsToFight(host_)) {}

    std::vector<Need> list() && {
        addTheDoor();
        if (!world_.almanac.isOver() && host_.rules().has(Capability::troops)) {
            for (const auto& [id, battle] : world_.battles) {
                for (const Sector& sector : battle.sectors) {
                    addObjection({&battle, &sector});
                    addLull({&battle, &sector});
                }
            }
            addTables();
            addIdlers();
            addTheMap();
        }
        std::ranges::stable_sort(needs_, {}, &Need::kind);
        return std::move(needs_);
    }

private:
    void add(Urgency kind, const Message& text, std::vector<Remedy> remedies = {}, const Place& table = {}) {
        needs_.push_back({kind, trimmed(worded(text)), std::move(remedies), table.first ? table.first->id : BattleId{},
                          table.second ? table.second->number : 0});
    }

    [[nodiscard]] Message nameOf(const Place& table) const { return tableName(host_, table); }
    [[nodiscard]] const std::string& nameOf(const GeneralId& seat) const { return world_.generals.at(seat).name; }

    void addTheDoor() {
        for (const Guest* guest : server_.knocking()) {
            const Guest::Knock knock = guest->knock().value_or(Guest::Knock{});
            const Node letIn = Node::table({{"do", "let_in"}, {"number", knock.number}});
            add(Urgency::knock, verbatim(server_.wordsFor(*guest)),
                {remedy(msg("need.let-in"), letIn, msg("need.sure-let-in", knock.number)),
                 remedy(msg("need.turn-away"), Node(letIn).set("allow", false))});
        }
        if (const std::string& trouble = hall_.campaign.backupTrouble(); !trouble.empty())
            add(Urgency::trouble, verbatim(trouble));
        if (const QStringList silent = server_.sparesOutOfTouch(); !silent.isEmpty())
            add(Urgency::trouble, msg("spare.out-of-touch", silent.join(", ").toStdString()));
    }

    void addObjection(const Place& table) {
        const auto& [battle, sector] = table;
        const Objection* objection = battle->objectionAt(sector->number);
        if (!objection) return;
        std::vector<Message> words{msg("need.at", nameOf(table), describe(world_, *objection, true))};
        std::vector<Remedy> remedies{remedy(msg("need.play-on"), at(table, "rule"))};
        std::set<SideId> others;
        for (const PawnId& pawn : pawnsAt(*battle, *sector)) others.insert(world_.pawns.at(pawn).side);
        std::erase_if(others, [&](const SideId& one) {
            return world_.almanac.areFriends(one, world_.generals.at(objection->seat).side);
        });
        const auto deed = deedInDispute(*battle, sector->number);
        if (!objection->concedes && !deed.empty()) {
            words.push_back(msg("need.last", deed.front()->what));
            remedies.push_back(remedy(msg("need.take-back"), at(table, "rule").set("take_back", true)));
        }
        for (const SideId& side : objection->concedes ? others : std::set<SideId>{}) {
            const std::string& name = world_.almanac.nameOf(side);
            Node result = at(table, "result").set("holds", side.text);
            Message sure = msg("need.sure-field", name);
            if (const Time hour = earliestEnd(world_, host_.rules(), *battle, sector->number);
                hour < world_.almanac.now) {
                result.set("ended", isoText(hour));
                sure = joined("space", {sure, msg("put-right.again", clockText(hour), clockText(world_.almanac.now))});
            }
            remedies.insert(remedies.begin(), remedy(msg("need.give-field", name), result, sure));
        }
        remedies.push_back(screen("need.go", "table"));
        add(Urgency::objection, joined("line", words), remedies, table);
    }

    void addLull(const Place& table) {
        const auto since = quietSince(world_, host_.rules(), *table.first, *table.second);
        if (!since || std::ranges::count(toFight_, table) > 0) return;
        const Message melee = table.second->sequence.melees.empty() ? Message{} : msg("need.melee-left");
        add(Urgency::toRun, joined("space", {msg("need.lull", nameOf(table), clockText(*since)), melee}),
            {remedy(msg("need.call-draw"), at(table, "result").set("draw", true), msg("need.sure-draw")),
             screen("need.go", "table")},
            table);
    }

    [[nodiscard]] static Remedy settling(const Place& table, const char* text) {
        return remedy(msg(text), at(table, "settle"), msg("need.sure-settle"));
    }

    /// Once the unplayed are dealt, every pawn there is in the hands of somebody with a device.
    [[nodiscard]] bool isForPlayers(const Place& table, const std::vector<Loan>& loans) const {
        return std::ranges::all_of(pawnsAt(*table.first, *table.second), [&](const PawnId& pawn) {
            const GeneralId player = playerOf(world_, *table.first, pawn);
            return std::ranges::count(loans, pawn, &Loan::pawn) > 0 ||
                   (player && hall_.seating.isTaken(player) && !hall_.seating.isOnPaper(player));
        });
    }
    [[nodiscard]] bool isTheStaffs(const Place& table) const {
        return std::ranges::none_of(pawnsAt(*table.first, *table.second), [&](const PawnId& pawn) {
            return static_cast<bool>(playerOf(world_, *table.first, pawn));
        });
    }

    void addTables() {
        std::vector<Place> toLay;
        for (const Place& table : toFight_) {
            const auto why = outgrown(world_, host_.rules(), *table.first, *table.second);
            if (table.second->method == quickMethod || (!table.second->handedOut && isTheStaffs(table))) {
                add(Urgency::toLay, msg("need.to-settle", nameOf(table)),
                    {settling(table, "need.settle"), screen("need.go", "table")}, table);
                continue;
            }
            if (why) {
                add(Urgency::outgrown, msg("need.outgrown", nameOf(table), *why),
                    {screen("need.see-cut", "cut"),
                     remedy(msg("need.take-cut"), at(table, "recut"), msg("need.sure-cut")),
                     remedy(msg("need.keep-whole"), at(table, "recut").set("keep", true))},
                    table);
            }
            if (table.second->handedOut)
                addInPlay(table);
            else if (!why)
                toLay.push_back(table);
        }
        addToLay(toLay);
        for (const auto& [id, battle] : world_.battles) {
            if (!host_.rules().has(Capability::marches) && battle.clock() >= world_.almanac.end)
                needs_.push_back({Urgency::toRun,
                                  worded(msg("need.day-over", verbatim(world_.almanac.title))),
                                  {screen("need.go", "table")},
                                  id,
                                  battle.sectors.front().number});
        }
    }

    void addToLay(const std::vector<Place>& tables) {
        std::ptrdiff_t free = std::ssize(world_.club.tables);
        for (const auto& [id, battle] : world_.battles)
            free -= std::ranges::count_if(battle.sectors, [](const Sector& one) { return !one.table.empty(); });
        const auto loans = loansFor(server_, tables, false);
        std::vector<Place> ready;
        std::vector<Message> names;
        Node list = Node::list();
        for (const Place& table : tables) {
            const bool room = world_.club.tables.empty() || !table.second->table.empty() || free > 0;
            if (!room || !isForPlayers(table, loans)) {
                add(Urgency::toLay, msg(room ? "need.to-lay" : "need.no-table", nameOf(table)),
                    {screen("need.go", "table"), settling(table, "need.settle")}, table);
                continue;
            }
            free -= table.second->table.empty() ? 1 : 0;
            names.push_back(nameOf(ready.emplace_back(table)));
            list.items.push_back(at(table, "").set("run_by", "players"));
            list.items.back().erase("do");
        }
        if (ready.empty()) return;
        std::vector<Loan> needed = loans;
        std::erase_if(needed, [&](const Loan& loan) {
            return std::ranges::none_of(
                ready, [&](const Place& table) { return pawnsAt(*table.first, *table.second).contains(loan.pawn); });
        });
        add(Urgency::toLay,
            joined("line", {msg("need.for-players", joined("semicolon", names), names.size()), wordsFor(needed)}),
            {remedy(msg("need.hand-out", names.size()),
                    Node::table({{"do", "deal"}, {"loans", toNode(needed)}, {"tables", list}})),
             screen("need.go", "table")},
            ready.front());
    }

    void addInPlay(const Place& table) {
        const auto& [battle, sector] = table;
        const auto spent = hall_.stopwatches.read(battle->id, sector->number);
        if (world_.club.minutes > 0 && spent && spent->turn >= 60 * world_.club.minutes) {
            add(Urgency::timeUp, msg("need.time-up", nameOf(table), world_.club.minutes),
                {settling(table, "need.settle-rest"), screen("need.go", "table")}, table);
        }
        if (sector->byPlayers) return addStall(table);
        const auto isHis = [&, &id = battle->id](const GeneralId& post) { return hall_.seating.tableOf(post) == id; };
        if (std::ranges::any_of(hall_.seating.seats(), isHis)) return;
        std::vector<Remedy> remedies{screen("need.go", "table")};
        if (isForPlayers(table, {}))
            remedies.push_back(remedy(msg("need.hand-out", 1), at(table, "table").set("run_by", "players")));
        add(Urgency::toRun, msg("need.to-run", nameOf(table)), remedies, table);
    }

    void addStall(const Place& table) {
        std::set<std::string> absent;
        std::vector<std::string> unplayed;
        bool others = false;
        for (const PawnId& pawn : pawnsAwaited({world_, *host_.map(), host_.rules()}, *table.first, *table.second)) {
            const GeneralId player = playerOf(world_, *table.first, pawn);
            if (!player)
                unplayed.push_back(world_.pawns.at(pawn).name);
            else if (!server_.isConnected(player))
                absent.insert(nameOf(player));
            else
                others = true;
        }
        if (others || (absent.empty() && unplayed.empty()) || table.first->objectionAt(table.second->number)) return;
        add(Urgency::stalled,
            absent.empty() ? msg("need.unplayed", nameOf(table), listOf(unplayed))
                           : msg("need.stalled", nameOf(table), listOf({absent.begin(), absent.end()})),
            {remedy(msg("need.go-on"), at(table, "phase").set("skip", true).set("during", stepOf(*table.second))),
             screen("need.go", "table")},
            table);
    }

    [[nodiscard]] Message wordsFor(const std::vector<Loan>& loans) const {
        std::vector<Message> each;
        each.reserve(loans.size());
        for (const Loan& loan : loans)
            each.push_back(msg("need.loan", world_.pawns.at(loan.pawn).name, nameOf(loan.to)));
        return each.empty() ? Message{} : msg("need.loans", joined("semicolon", each));
    }

    [[nodiscard]] std::vector<GeneralId> players() const {
        std::vector<GeneralId> seats = world_.commanders;
        std::erase_if(seats, [this](const GeneralId& seat) {
            return !hall_.seating.isTaken(seat) || hall_.seating.isOnPaper(seat) || !world_.hasPlayer(seat);
        });
        return seats;
    }

    /// One who is not ready may be thinking, for a while.
    void addIdlers() {
        constexpr std::chrono::minutes thinking(5);
        std::multimap<std::chrono::minutes, Message, std::greater<>> idle;
        for (const GeneralId& seat : players()) {
            const auto quiet = hall_.attendance.quietFor(seat, now_);
            if (!hall_.attendance.hasTable(seat) && (world_.knowledge.at(seat).ready || quiet >= thinking))
                idle.emplace(quiet, msg("need.idle-for", nameOf(seat), quiet.count()));
        }
        std::vector<Place> tables = toFight_;
        std::erase_if(tables, [](const Place& table) { return !table.second->handedOut; });
        const auto loans = loansFor(server_, tables, true);
        std::vector<Message> names;
        for (const auto& entry : idle) names.push_back(entry.second);
        if (idle.empty() && loans.empty()) return;
        std::vector<Remedy> remedies;
        if (!loans.empty())
            remedies.push_back(
                remedy(msg("need.deal", loans.size()), Node::table({{"do", "deal"}, {"loans", toNode(loans)}})));
        add(Urgency::idle,
            joined("line", {idle.empty() ? Message{} : msg("need.idle", joined("comma", names)), wordsFor(loans)}),
            remedies);
    }

    void addTheMap() {
        if (!host_.rules().has(Capability::marches)) return;
        std::set<std::string> undecided;
        for (const auto& [id, pawn] : world_.pawns) {
            if (pawn.engaged && pawn.stance == Stance::none && !host_.holdsBack(world_.commanderOf(pawn)))
                undecided.insert(nameOf(world_.commanderOf(pawn)));
        }
        if (!undecided.empty())
            add(Urgency::undecided, msg("need.undecided", listOf({undecided.begin(), undecided.end()})));
        if (!modeOf(host_.rules()).battlesAwaited(world_, host_.rules()).empty() || players().empty()) return;
        const Time stop = host_.rules().clock.nextStop(world_.almanac.now, world_.almanac.start);
        std::vector<std::string> late;
        for (const GeneralId& seat : players()) {
            if (!world_.knowledge.at(seat).ready && !host_.holdsBack(seat)) late.push_back(nameOf(seat));
        }
        std::vector<std::string> onPaper;
        for (const GeneralId& seat : world_.commanders) {
            if (hall_.seating.isOnPaper(seat) && !world_.knowledge.at(seat).ready && world_.heldBack.empty())
                onPaper.push_back(nameOf(seat));
        }
        const Message paper = onPaper.empty() ? Message{} : msg("need.on-paper", listOf(onPaper));
        const Node play =
            Node::table({{"do", "advance"}, {"until_contact", true}, {"turn", isoText(world_.almanac.now)}});
        if (late.empty())
            return add(
                Urgency::turn, joined("space", {msg("need.all-ready"), paper}),
                {remedy(msg("need.play", host_.rules().clock.daysPerTurn > 0 ? when(stop) : argument(clockText(stop))),
                        play)});
        add(Urgency::turn, joined("space", {msg("need.not-ready", listOf(late)), paper}),
            {remedy(msg("need.play-anyway"), play, msg("need.sure-play"))});
    }

    Server& server_;
    Hall& hall_;
    const Host& host_;
    const World& world_;
    Attendance::Moment now_;
    std::vector<Place> toFight_;
    std::vector<Need> needs_;
};

}  // namespace

std::vector<Need> agendaOf(Server& server, Attendance::Moment now) {
    return Secretary(server, now).list();
}

Node tablesOf(const Standing& host) {
    Node tables = Node::list();
    for (const auto& [id, battle] : host.world().battles) {
        for (const Sector& sector : battle.sectors)
            tables.items.push_back(Node::table({{"battle", id.text},
                                                {"sector", sector.number},
                                                {"name", worded(tableName(host, {&battle, &sector}))}}));
    }
    return tables;
}

Node toNode(const std::vector<Need>& agenda) {
    return codec::encode(agenda);
}

}  // namespace estafette
