#include "core/umpire/operations/transfers.h"

#include "core/common/text/text.h"
#include "core/umpire/operations/couriers.h"

namespace estafette {
namespace {

/// Himself, or a seat under him.
std::string nameInHisArmy(const Picture& picture, const GeneralId& seat) {
    if (seat == picture.self.id) return picture.self.name;
    const Colleague& other = picture.colleague(seat);
    if (!picture.isAbove(other)) refuse("transfer.not-his", other.name, picture.self.name);
    return other.name;
}

}  // namespace

void sendTransfer(Play& play, const GeneralId& seat, const TransferDivision& command) {
    const Picture picture = play.picture(seat);
    if (!picture.leadsArmy()) refuse("transfer.army-only");
    const Pawn* own = picture.findPawn(command.pawn);
    const auto heardOf = picture.knowledge.friends.find(command.pawn);
    if (!own && heardOf == picture.knowledge.friends.end())
        refuse("ride.unknown-pawn", picture.self.name, excerpt(command.pawn.text));
    const GeneralId holder = own ? seat : heardOf->second.seat;
    const std::string& name = own ? own->name : heardOf->second.name;
    const std::string from = nameInHisArmy(picture, holder);
    const std::string to = nameInHisArmy(picture, command.to);
    if (holder == command.to) refuse("transfer.already", name, to);

    Dispatch dispatch = blankDispatch(picture, DispatchKind::transfer);
    dispatch.to = own ? command.to : holder;
    dispatch.toName = own ? to : from;
    dispatch.pawn = command.pawn;
    dispatch.transferTo = command.to;
    dispatch.lines.push_back(msg("transfer.paper", name, from, to));
    sendDispatch(play, dispatch, command.duplicate);
}

void carryOutTransfer(Play& play, const Dispatch& dispatch) {
    const World& world = play.world();
    const GeneralId giver = dispatch.to == dispatch.transferTo ? dispatch.from : dispatch.to;
    const auto named = world.pawns.find(dispatch.pawn);
    if (named == world.pawns.end() || world.commanderOf(named->second) != giver) return;

    // A division goes whole, with its general; a pawn of corps troops goes by itself.
    const General& general = play.general(named->second.general);
    const bool division = general.rank == Rank::division && general.id != giver;
    CommandTransferred event{giver, dispatch.transferTo, division ? general.id : GeneralId{}};
    std::vector<std::string> names;
    for (const auto& [id, pawn] : world.pawns) {
        const bool goes = id == dispatch.pawn ||
                          (division && world.commanderOf(pawn) == giver && world.isUnder(pawn.general, general.id));
        if (!goes) continue;
        event.pawns.push_back(asFriend(play.rules, pawn, dispatch.transferTo, play.now()));
        names.push_back(pawn.name);
    }
    const Message news = event.cause =
        msg("transfer.done", listOf(names), play.general(giver).name, play.general(dispatch.transferTo).name);
    play.emit(std::move(event));
    for (const GeneralId& seat : {giver, dispatch.transferTo}) play.alert(seat, news);
}

}  // namespace estafette
