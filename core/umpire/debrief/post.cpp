#include "core/umpire/debrief/post.h"

#include "core/seat/knowledge/wording.h"

namespace estafette::debrief {
namespace {

DispatchRecord recordOfRide(const World& world, const Courier& courier, const Waybill& waybill) {
    const General& sender = world.generals.at(courier.from);
    DispatchRecord record{courier.dispatch, sender.side, courier.left,
                          courier.from == courier.dispatch.from ? courier.dispatch.fromName : waybill.sender,
                          courier.toName};
    record.dispatch.tidings.reset();
    record.rolls = courier.rolls;
    record.riding = !courier.ended;
    record.forged = courier.forged;
    record.altered = courier.altered;
    record.rewritten = waybill.rewritten;
    record.fate =
        !waybill.captor.empty() ? msg("fate.captured-by", waybill.captor) : msg("fate." + nameOf(courier.fate));
    if (!courier.ended) record.fate = msg("debrief.still-riding", record.fate);
    if (courier.forged || courier.altered)
        record.fate = msg(courier.forged ? "debrief.forged" : "debrief.altered", record.fate);
    record.captured = courier.ended && courier.captor;
    if (record.captured || (courier.ended && !courier.isLost())) {
        record.arrived = courier.due;
        record.reader = record.captured ? courier.captor : courier.to;
    }
    if (courier.isRidden()) {
        record.ride = {sender.side, rounded(courier.origin), rounded(courier.destination), courier.left, courier.due,
                       courier.fate};
    }
    return record;
}

DispatchRecord receivedBy(const General& reader, const Delivery& letter) {
    const Dispatch& dispatch = letter.dispatch;
    return {dispatch,
            letter.captured ? SideId{} : reader.side,
            dispatch.written,
            dispatch.fromName,
            dispatch.toName,
            letter.captured                       ? msg("debrief.taken-from-courier")
            : letter.received == dispatch.written ? msg("fate.handed")
                                                  : msg("debrief.received"),
            letter.received,
            reader.id,
            letter.captured};
}

void addOwnPost(const World& world, const SideId& side, std::vector<DispatchRecord>& post) {
    std::multiset<std::tuple<GeneralId, GeneralId, Time, DispatchKind>> came;
    std::vector<const Dispatch*> written;
    for (const GeneralId& seat : world.commanders) {
        if (world.generals.at(seat).side != side) continue;
        for (const Delivery& letter : world.knowledge.at(seat).inbox) {
            post.push_back(receivedBy(world.generals.at(seat), letter));
            came.emplace(letter.dispatch.from, letter.dispatch.to, letter.dispatch.written, letter.dispatch.kind);
        }
        for (const Dispatch& dispatch : world.knowledge.at(seat).outbox) written.push_back(&dispatch);
    }
    for (const Dispatch* dispatch : written) {
        // An order with no step only tells a pawn how to fight, and is mostly given on the spot.
        if (dispatch->kind == DispatchKind::note || (dispatch->order && dispatch->order->steps.empty())) continue;
        if (const auto copy = came.find({dispatch->from, dispatch->to, dispatch->written, dispatch->kind});
            copy != came.end()) {
            came.erase(copy);
            continue;
        }
        post.push_back({*dispatch, side, dispatch->written, dispatch->fromName, dispatch->toName,
                        msg(dispatch->order ? "debrief.sent" : "debrief.not-come")});
    }
}

}  // namespace

std::vector<DispatchRecord> postOf(const World& world, const SideId& edition, const Waybills& waybills) {
    std::vector<DispatchRecord> post;
    if (edition) {
        addOwnPost(world, edition, post);
    } else {
        std::set<std::tuple<GeneralId, GeneralId, Time>> ridden;
        for (const Courier& courier : world.couriers) {
            post.push_back(
                recordOfRide(world, courier, waybills.contains(post.size()) ? waybills.at(post.size()) : Waybill{}));
            ridden.emplace(courier.dispatch.from, courier.to, courier.due);
        }
        for (const GeneralId& seat : world.commanders) {
            for (const Delivery& letter : world.knowledge.at(seat).inbox) {
                if (!letter.captured && !ridden.contains({letter.dispatch.from, seat, letter.received}))
                    post.push_back(receivedBy(world.generals.at(seat), letter));
            }
        }
    }
    std::ranges::stable_sort(post, {}, &DispatchRecord::left);
    return post;
}

}  // namespace estafette::debrief
