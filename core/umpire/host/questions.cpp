#include "core/umpire/host/questions.h"

#include "core/common/formats/codec.h"
#include "core/seat/knowledge/brief.h"
#include "core/seat/knowledge/commands.h"
#include "core/seat/planning/preview.h"
#include "core/seat/staff/plan.h"
#include "core/umpire/cups/stacking.h"
#include "core/umpire/host/recall.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/operations/card.h"

namespace estafette {
namespace {

Node askView(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {});
    return Node::table(
        {{"view", toNode(asker.seat ? asker.host.viewAs(asker.seat, asker.world) : asker.host.umpiresView())}});
}

Node askPreview(const Asker& asker, const Field& command) {
    if (!asker.seat) refuse("host.needs-seat", "preview");
    const GiveOrder order = readOrder(command, {*asker.host.map(), asker.host.rules(), asker.world.almanac.now});
    return Node::table(
        {{"preview",
          toNode(previewOrder(pictureOf(asker.world, *asker.host.map(), asker.host.rules(), asker.seat), order))}});
}

Node askBrief(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {});
    if (!asker.seat) refuse("host.needs-seat", "brief");
    return Node::table({{"brief", codec::encode(catchUpBrief(asker.host.viewAs(asker.seat, asker.world)))}});
}

Node askPlan(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {});
    if (!asker.seat) refuse("host.needs-seat", "plan");
    const Picture picture = pictureOf(asker.world, *asker.host.map(), asker.host.rules(), asker.seat);
    if (isCupGame(asker.host.rules())) refuse("cup.no-map");
    return Node::table({{"plan", describePlan(picture, planFor(picture))}});
}

Node askStack(const Asker& asker, const Field& command) {
    constexpr int most = 100;
    allowCommandKeys(command, {"infantry", "cavalry", "artillery", "one_battery", "rally"});
    const auto& card = asker.host.rules().card;
    if (!card || !card->stacking) refuse("cup.no-stacking");
    cup::Stack stack{.oneBattery = command.flagOr("one_battery")};
    for (const Field& pf : command.itemsOf("infantry")) stack.infantry.push_back(pf.whole(0, most));
    for (const Field& pf : command.itemsOf("artillery")) stack.artillery.push_back(pf.whole(0, most));
    if (const auto count = command.find("cavalry")) stack.cavalry = count->whole(0, most);
    if (const auto gain = command.find("rally")) stack.rallying = gain->whole(0, most);
    const auto objections = objectionsTo(*card->stacking, stack);
    return Node::table({{"allowed", objections.empty()},
                        {"text", worded(objections.empty() ? msg("cup.stack-allowed") : joined("space", objections))}});
}

Node askLog(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {});
    return Node::table({{"log", logLines({asker.host.log().begin(), asker.host.log().end()})}});
}

Node askHistory(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {});
    return Node::table({{"history", historyOf(asker.host)}});
}

Node askSeal(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {});
    const Store& store = asker.host.kept();
    Node answer = Node::table({{"seal", asker.host.seal()}, {"earlier", codec::encode(earlierSeals(store))}});
    if (asker.world.almanac.isOver()) answer.set("salt", store.setting("salt")).set("seed", asker.world.seed);
    return answer;
}

Node makeBranch(const Asker& asker, const Field& command) {
    allowCommandKeys(command, {"file", "step", "steps", "time"});
    // Either campaign may be ended while the other is in play, so they cannot share their dice.
    const Store& store = asker.host.kept();
    store.branch(pathFrom(command["file"].text()), stepMeant(asker.host, command),
                 newSeed(store, asker.world, asker.world.almanac.isOver()));
    return Node::table();
}

}  // namespace

const std::map<std::string, HostQuestion>& seatQuestions() {
    static const std::map<std::string, HostQuestion> all{
        {"view", askView}, {"preview", askPreview}, {"brief", askBrief}, {"plan", askPlan}, {"stack", askStack}};
    return all;
}

const std::map<std::string, HostQuestion>& umpireQuestions() {
    static const std::map<std::string, HostQuestion> all{
        {"log", askLog}, {"history", askHistory}, {"seal", askSeal}, {"branch", makeBranch}};
    return all;
}

}  // namespace estafette
