#include "core/umpire/cups/terms.h"
#include "tests/core/debrief/claims.h"

namespace estafette::test {

using namespace claims;

void Auditor::learnOutcome() {
    const World& last = witness_.last();
    on({"cut-short"}, [&](const Message& claim) {
        EXPECT_EQ(timeOf(claim.arguments.at(0)), last.almanac.now);
        EXPECT_EQ(timeOf(claim.arguments.at(1)), last.almanac.wasToEnd);
    });
    on({"in-play"}, [&](const Message& claim) { EXPECT_EQ(timeOf(claim.arguments.at(0)), last.almanac.now); });
    on({"if-it-ended"},
       [&](const Message& claim) { EXPECT_EQ(partOf(claim, 0), witness_.game.view().standing->text); });
    on({"scored", "scored-nothing"}, [&](const Message& claim) {
        const View view = witness_.game.view();
        const auto& scores = (view.verdict ? view.verdict : view.standing)->scores;
        double points = 0;
        for (const Message& reason :
             claim.arguments.size() > 1 ? itemsOf(claim.arguments[1]) : std::vector<Message>{}) {
            if (reason.key.starts_with("victory."))
                points += figureOf(reason, 0);
            else
                points = std::nan("");
        }
        // A card's reasons are its own, and the cup's tests check them.
        if (!std::isnan(points)) {
            EXPECT_NEAR(points, std::ranges::find(scores, sideCalled(claim.arguments[0]), &ScoreView::side)->points,
                        0.11);
        }
    });
    on({"no-battle"}, [&](const Message&) { EXPECT_THAT(battles(), testing::IsEmpty()); });
    on({"battles-fought"}, [&](const Message& claim) { EXPECT_EQ(figureOf(claim, 0), battles().size()); });
    on({"fighting-cost"}, [&](const Message& claim) { checkCost(claim.arguments.at(0), battles()); });
    on({"only-battle", "costliest"}, [&](const Message& claim) {
        const Battle& battle = battleCalled(claim.arguments.at(0));
        checkEnding(claim.arguments.at(1), battle);
        EXPECT_EQ(claim.key.starts_with("debrief.only"), battles().size() == 1);
        for (const Battle* other : battles())
            EXPECT_LE(menOf(*other, chronicle_.edition), menOf(battle, chronicle_.edition));
    });
    on({"began-with", "began-off-map"}, [&](const Message& claim) {
        int bp = 0;
        Point middle;
        for (const auto& [id, pawn] : witness_.first().pawns) {
            if (pawn.side != sideCalled(claim.arguments.at(0))) continue;
            bp += lastingBpOf(pawn);
            middle = middle + pawn.at() * lastingBpOf(pawn);
        }
        if (!chronicle_.has(Capability::marches)) return;  // Its first world is seen only once it has been fought.
        EXPECT_EQ(claim.arguments.size() > 1 ? figureOf(claim, 2) : 0, bp);
        if (bp == 0) return;
        EXPECT_TRUE(isNear(claim.arguments[3], middle * (1.0 / bp)));
        for (const Message& chief : itemsOf(claim.arguments[1]))
            EXPECT_FALSE(seatCalled(witness_.first(), worded(chief)).superior);
    });
    on({"seed-later"}, [&](const Message&) { EXPECT_FALSE(last.almanac.isOver()); });
    on({"seed-is"}, [&](const Message& claim) { EXPECT_EQ(partOf(claim, 0), last.seed); });
    on({"no-rulings"}, [&](const Message&) { EXPECT_THAT(witness_.game.log(), Not(testing::HasSubstr("Reason:"))); });
    on({"no-dispatches"}, [&](const Message&) {
        EXPECT_EQ(
            countOf<Courier>(last.couriers, [&](const Courier& one) { return shows(last.generals.at(one.from).side); }),
            0);
    });
    on({"timed"}, [log = witness_.game.log()](const Message& claim) {
        const Message& line = claim.arguments.at(1);
        const std::string words = worded(line);
        if (!words.starts_with("The umpire steps in")) {
            EXPECT_NE(log.find(words), std::string::npos);
        }
    });
    on({"term"}, [&](const Message& claim) {
        const std::vector<ItemView> notes = witness_.game.view().cup.value().notes;
        EXPECT_TRUE(any_of(
            notes, [&](const ItemView& one) { return one.name == partOf(claim, 0) && one.text == partOf(claim, 1); }));
    });
    on({"exit-worth"}, [&](const Message& claim) {
        EXPECT_TRUE(any_of(last.landmarks, [&](const Landmark& one) {
            return one.side == sideCalled(claim.arguments.at(0)) && one.place == partOf(claim, 1) && one.points > 0;
        }));
    });
    on({"prize-worth", "prizes-worth"}, [&](const Message& claim) {
        for (const Message& place : itemsOf(claim.arguments.at(1))) {
            EXPECT_TRUE(any_of(last.landmarks, [&](const Landmark& one) {
                return one.side == sideCalled(claim.arguments.at(0)) && one.place == worded(place) &&
                       one.points == figureOf(claim, 2);
            }));
        }
    });
    on({"goal-so-far"}, [&](const Message& claim) {
        const cup::Terms& card = *witness_.game.host().rules().card;
        EXPECT_EQ(card.goal(last.cup.secrets.at(sideCalled(claim.arguments.at(0))).pledges.at("goal").front()).name,
                  partOf(claim, 1));
    });
}

}  // namespace estafette::test
