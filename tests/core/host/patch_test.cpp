#include "core/common/formats/patch.h"

#include <gmock/gmock.h>

#include <random>

namespace estafette::test {
namespace {

struct Sample {
    int number = 0;
    std::optional<std::string> word;
    PawnId pawn;
    std::map<std::string, int> counts;
    Line route;
    std::vector<Sample> others;
    ESTAFETTE_FIELDS(number, word, pawn, counts, route, others)
};

/// From few values, so that two of them have much in common.
Sample anySample(std::mt19937& dice, int depth) {
    Sample sample{static_cast<int>(dice() % 2)};
    if (dice() % 2 == 0) sample.word = dice() % 2 == 0 ? "" : "\"Lebœuf\"\n";
    if (dice() % 2 == 0) sample.pawn = {"f1"};
    if (dice() % 2 == 0) sample.counts["a/b~"] = static_cast<int>(dice() % 2);
    for (auto left = dice() % 4; left > 0; --left) sample.route.push_back({static_cast<double>(dice() % 2), 0.5});
    for (auto left = depth > 0 ? dice() % 4 : 0; left > 0; --left) sample.others.push_back(anySample(dice, depth - 1));
    return sample;
}

std::string patchBetween(const Sample& before, const Sample& after) {
    JsonWriter out;
    out.open(Node::Kind::list);
    codec::Patch(out).compare(before, after);
    out.close(Node::Kind::list);
    return std::move(out).finish();
}

TEST(Patches, TurnAnyRecordIntoAnyOther) {
    for (unsigned seed = 0; seed < 3000; ++seed) {
        std::mt19937 dice(seed);
        const Sample before = anySample(dice, 2);
        const Sample after = anySample(dice, 2);
        const Node patched = jsonPatched(codec::encode(before), parseJson(patchBetween(before, after)));
        ASSERT_EQ(codec::text(codec::decode<Sample>(patched)), codec::text(after)) << codec::text(before);
        ASSERT_EQ(jsonText(codec::encode(after)), codec::text(after));
        ASSERT_EQ(patchBetween(after, after), "[]");
    }
}

TEST(Patches, LeaveASharedTailAlone) {
    EXPECT_EQ(patchBetween({.route = {{1, 1}, {2, 2}, {3, 3}}}, {.route = {{2, 2}, {3, 3}}}),
              R"([{"op":"remove","path":"/route/0"}])");
}

}  // namespace
}  // namespace estafette::test
