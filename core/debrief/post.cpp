#include "core/debrief/post.h"

#include "core/knowledge/wording.h"

namespace estafette::debrief {
namespace {

Missive missiveOf(const World& world, const Dispatch& dispatch, const Waybill& waybill) {
    const General& sender = world.generals.at(dispatch.from);
    Missive missive{dispatch.paper, sender.side, dispatch.left,
                    dispatch.from == dispatch.paper.from ? dispatch.paper.fromName : waybill.sender, dispatch.toName};
    missive.paper.tidings.reset();
    missive.rolls = dispatch.rolls;
    missive.riding = !dispatch.ended;
    missive.forged = dispatch.forged;
    missive.altered = dispatch.altered;
    missive.rewritten = waybill.rewritten;
    missive.fate =
        !waybill.captor.empty() ? msg("fate.captured-by", waybill.captor) : msg("fate." + nameOf(dispatch.fate));
    if (!dispatch.ended) missive.fate = msg("debrief.still-riding", missive.fate);
    if (dispatch.forged || dispatch.altered)
        missive.fate = msg(dispatch.forged ? "debrief.forged" : "debrief.altered", missive.fate);
    missive.captured = dispatch.ended && dispatch.captor;
    if (missive.captured || (dispatch.ended && !dispatch.isLost())) {
        missive.arrived = dispatch.due;
        missive.reader = missive.captured ? dispatch.captor : dispatch.to;
    }
    if (dispatch.fate != Fate::handed) {
        missive.ride = {
            sender.side,  rounded(dispatch.origin), rounded(dispatch.destination), dispatch.left, dispatch.due,
            dispatch.fate};
    }
    return missive;
}

Missive receivedBy(const General& reader, const Letter& letter) {
    const Paper& paper = letter.paper;
    return {paper,
            letter.captured ? SideId{} : reader.side,
            paper.written,
            paper.fromName,
            paper.toName,
            letter.captured                    ? msg("debrief.taken-from-courier")
            : letter.received == paper.written ? msg("fate.handed")
                                               : msg("debrief.received"),
            letter.received,
            reader.id,
            letter.captured};
}

void addOwnPost(const World& world, const SideId& side, std::vector<Missive>& post) {
    std::multiset<std::tuple<GeneralId, GeneralId, Time, PaperKind>> came;
    std::vector<const Paper*> written;
    for (const GeneralId& seat : world.commanders) {
        if (world.generals.at(seat).side != side) continue;
        for (const Letter& letter : world.knowledge.at(seat).inbox) {
            post.push_back(receivedBy(world.generals.at(seat), letter));
            came.emplace(letter.paper.from, letter.paper.to, letter.paper.written, letter.paper.kind);
        }
        for (const Paper& paper : world.knowledge.at(seat).outbox) written.push_back(&paper);
    }
    for (const Paper* paper : written) {
        // An order with no step only tells a pawn how to fight, and is mostly given on the spot.
        if (paper->kind == PaperKind::note || (paper->order && paper->order->steps.empty())) continue;
        if (const auto copy = came.find({paper->from, paper->to, paper->written, paper->kind}); copy != came.end()) {
            came.erase(copy);
            continue;
        }
        post.push_back({*paper, side, paper->written, paper->fromName, paper->toName,
                        msg(paper->order ? "debrief.sent" : "debrief.not-come")});
    }
}

}  // namespace

std::vector<Missive> postOf(const World& world, const SideId& edition, const Waybills& waybills) {
    std::vector<Missive> post;
    if (edition) {
        addOwnPost(world, edition, post);
    } else {
        std::set<std::tuple<GeneralId, GeneralId, Time>> ridden;
        for (const Dispatch& dispatch : world.dispatches) {
            post.push_back(
                missiveOf(world, dispatch, waybills.contains(post.size()) ? waybills.at(post.size()) : Waybill{}));
            ridden.emplace(dispatch.paper.from, dispatch.to, dispatch.due);
        }
        for (const GeneralId& seat : world.commanders) {
            for (const Letter& letter : world.knowledge.at(seat).inbox) {
                if (!letter.captured && !ridden.contains({letter.paper.from, seat, letter.received}))
                    post.push_back(receivedBy(world.generals.at(seat), letter));
            }
        }
    }
    std::ranges::stable_sort(post, {}, &Missive::left);
    return post;
}

}  // namespace estafette::debrief
