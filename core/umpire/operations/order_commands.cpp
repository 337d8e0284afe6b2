#include <span>
#include "core/common/base/limits.h"
#include "core/seat/planning/dry_run.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/world/hindsight.h"

namespace estafette {
namespace {

/// For its `pawn`, and then for each that it is given `with`.
std::vector<GiveOrder> readOrders(const Picture& picture, const Field& command) {
    if (command.itemsOf("with").size() > limits::pawnsInAnOrder) refuse("limit.items", "with", limits::pawnsInAnOrder);
    std::vector<GiveOrder> orders{readOrder(picture, command)};
    for (const std::string& name : command.wordsOf("with")) {
        GiveOrder order = orders.front();
        order.pawn = picture.pawn({name}).id;
        if (std::ranges::count(orders, order.pawn, &GiveOrder::pawn) == 0) orders.push_back(std::move(order));
    }
    return orders;
}

/// Among several, a refusal says which pawn it is for.
Preview previewOne(const Picture& picture, const GiveOrder& order, bool amongSeveral) {
    try {
        return DryRun(picture, order).finished();
    } catch (const Refusal& refusal) {
        if (!amongSeveral) throw;
        refuse("order.for-pawn", picture.pawn(order.pawn).name, refusal.reason());
    }
}

void giveOrder(Play& play, const GeneralId& giver, const Field& command) {
    const GeneralId seat = seatOrCommander(play, giver, command);
    const auto orders = readOrders(play.picture(seat), command);
    for (const GiveOrder& order : orders) {
        if (orders.size() > 1) static_cast<void>(previewOne(play.picture(seat), order, true));
        issueOrder(play, seat, order, !giver);
    }
}

Node previewOrder(const Asker& asker, const Field& command) {
    const Hindsight known(asker.world, asker.map, asker.rules, asker.post);
    const Picture& picture = known.picture();
    const auto orders = readOrders(picture, command);
    Preview preview = previewOne(picture, orders.front(), orders.size() > 1);
    for (const GiveOrder& order : std::span(orders).subspan(1)) {
        const Preview its = previewOne(picture, order, true);
        const auto of = [&](const std::string& words) {
            return worded(msg("order.for-pawn", picture.pawn(order.pawn).name, verbatim(words)));
        };
        preview.others.push_back(its.route);
        if (!its.steps.empty()) preview.notes.push_back(of(its.steps.back() + '.'));
        std::ranges::transform(its.warnings, std::back_inserter(preview.warnings), of);
    }
    if (orders.size() > 1) preview.notes.push_back(worded(msg("preview.together")));
    return Node::table({{"preview", toNode(preview)}});
}

const Declared<CommandSpec> orderCommand(
    {.verb = "order",
     .topic = Topic::seat,
     .rank = 4,
     .by = bySeat | byUmpire,
     .needs = Capability::marches,
     .fields = orderFields(),
     .handler = giveOrder,
     .about = "`[]` halts the pawn. `with` gives the same order to other pawns of that seat: to all, or if one cannot "
              "take it, to none. The umpire's own order needs no courier"});

const Declared<CommandSpec> previewCommand(
    {.verb = "preview",
     .topic = Topic::seat,
     .rank = 5,
     .by = bySeat,
     .needs = Capability::marches,
     .fields = orderFields(),
     .handler = previewOrder,
     .about = "Changes nothing. Answers with `preview`: `reaches`, `done`, `km`, `bp_lost`, `route`, `marks`, "
              "`trains`, the `others`' routes, and the sentences `steps`, `notes`, `warnings`"});

}  // namespace
}  // namespace estafette
