#include "core/host/questions.h"

#include "core/base/codec.h"
#include "core/cup/stacking.h"
#include "core/host/recall.h"
#include "core/knowledge/brief.h"
#include "core/knowledge/commands.h"
#include "core/operations/card.h"
#include "core/planning/preview.h"
#include "core/staff/plan.h"

namespace estafette {
namespace {

Node askView(const Host& host, const GeneralId& seat, const Field& command) {
    allowCommandKeys(command, {});
    return Node::table({{"view", toNode(seat ? host.viewAs(seat) : host.umpiresView())}});
}

Node askPreview(const Host& host, const GeneralId& seat, const Field& command) {
    if (!seat) refuse("host.needs-seat", "preview");
    const GiveOrder order = readOrder(command, {*host.map(), host.rules(), host.world().almanac.now});
    return Node::table(
        {{"preview", toNode(previewOrder(pictureOf(host.world(), *host.map(), host.rules(), seat), order))}});
}

Node askBrief(const Host& host, const GeneralId& seat, const Field& command) {
    allowCommandKeys(command, {});
    if (!seat) refuse("host.needs-seat", "brief");
    return Node::table({{"brief", codec::encode(catchUpBrief(host.viewAs(seat)))}});
}

Node askPlan(const Host& host, const GeneralId& seat, const Field& command) {
    allowCommandKeys(command, {});
    if (!seat) refuse("host.needs-seat", "plan");
    const Picture picture = pictureOf(host.world(), *host.map(), host.rules(), seat);
    if (isCupGame(host.rules())) refuse("cup.no-map");
    return Node::table({{"plan", describePlan(picture, planFor(picture))}});
}

Node askStack(const Host& host, const GeneralId& /*seat*/, const Field& command) {
    constexpr int most = 100;
    allowCommandKeys(command, {"infantry", "cavalry", "artillery", "one_battery", "rally"});
    const auto& card = host.rules().card;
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

Node askLog(const Host& host, const GeneralId& /*seat*/, const Field& command) {
    allowCommandKeys(command, {});
    return Node::table({{"log", logLines({host.log().begin(), host.log().end()})}});
}

Node askHistory(const Host& host, const GeneralId& /*seat*/, const Field& command) {
    allowCommandKeys(command, {});
    return Node::table({{"history", historyOf(host)}});
}

Node askSeal(const Host& host, const GeneralId& /*seat*/, const Field& command) {
    allowCommandKeys(command, {});
    Node answer = Node::table({{"seal", host.seal()}});
    if (host.world().almanac.isOver()) answer.set("salt", host.kept().setting("salt")).set("seed", host.world().seed);
    return answer;
}

Node makeBranch(const Host& host, const GeneralId& /*seat*/, const Field& command) {
    allowCommandKeys(command, {"file", "step", "steps", "time"});
    host.kept().branch(pathFrom(command["file"].text()), stepMeant(host, command));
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
