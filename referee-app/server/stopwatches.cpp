#include "referee-app/server/stopwatches.h"

#include "core/umpire/battle/players.h"

namespace estafette {
namespace {

constexpr const char* stopwatchSetting = "stopwatches";
constexpr qint64 second = 1000;

}  // namespace

std::vector<std::pair<const Battle*, const Sector*>> tablesInPlay(const Standing& host) {
    std::vector<std::pair<const Battle*, const Sector*>> tables;
    for (const auto& [id, battle] : host.world().battles) {
        for (const Sector& sector : battle.sectors) {
            const bool open = sector.isMidTurn() || sector.time < tableLimit(host.world(), host.rules());
            if (sector.handedOut && open && !host.world().almanac.isOver()) tables.emplace_back(&battle, &sector);
        }
    }
    return tables;
}

Stopwatches::Stopwatches(Campaign& campaign) : campaign_(campaign) {
    running_.start();
    const std::string kept = campaign.store().setting(stopwatchSetting);
    for (const Node list = kept.empty() ? Node() : parseJson(kept); const Node& one : list.items) {
        watches_[{{one["battle"].text}, static_cast<int>(one["sector"].number)}] = {
            one["step"].text, one["turn_ends"].text, -second * qRound(one["phase"].number),
            -second * qRound(one["turn"].number)};
    }
    follow();
    connect(&campaign, &Campaign::changed, this, &Stopwatches::follow);
    connect(&saving_, &QTimer::timeout, this, &Stopwatches::save);
    saving_.start(std::chrono::minutes(1));
}

Stopwatches::~Stopwatches() {
    save();
}

void Stopwatches::follow() {
    decltype(watches_) now;
    for (const auto& [battle, sector] : tablesInPlay(campaign_.host())) {
        Watch& watch = now[{battle->id, sector->number}] = watches_[{battle->id, sector->number}];
        if (battle->objectionAt(sector->number)) {
            watch.stoppedAt = watch.stoppedAt.value_or(running_.elapsed());
        } else if (const auto since = std::exchange(watch.stoppedAt, std::nullopt)) {
            for (qint64* began : {&watch.stepBegan, &watch.turnBegan}) *began += running_.elapsed() - *since;
        }
        const std::string turnEnds = isoText(campaign_.host().rules().clock.turnAt(sector->time).end);
        if (std::exchange(watch.turnEnds, turnEnds) != turnEnds) watch.turnBegan = running_.elapsed();
        if (std::exchange(watch.step, stepOf(*sector)) != stepOf(*sector)) watch.stepBegan = running_.elapsed();
    }
    watches_ = std::move(now);
}

std::optional<Stopwatches::Reading> Stopwatches::read(const BattleId& battle, int sector) const {
    const auto found = watches_.find({battle, sector});
    if (found == watches_.end()) return std::nullopt;
    const qint64 now = found->second.stoppedAt.value_or(running_.elapsed());
    const auto since = [now](qint64 began) { return static_cast<int>(std::max<qint64>(0, now - began) / second); };
    return Reading{since(found->second.stepBegan), since(found->second.turnBegan)};
}

void Stopwatches::save() const {
    if (watches_.empty()) return;
    Node list = Node::list();
    for (const auto& [table, watch] : watches_) {
        const Reading reading = read(table.first, table.second).value_or(Reading{});
        list.items.push_back(Node::table({{"battle", table.first.text},
                                          {"sector", table.second},
                                          {"step", watch.step},
                                          {"turn_ends", watch.turnEnds},
                                          {"phase", reading.phase},
                                          {"turn", reading.turn}}));
    }
    try {
        campaign_.store().setSettings({{stopwatchSetting, jsonText(list)}});
    } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): the next command tells of a disk's trouble.
    }
}

}  // namespace estafette
