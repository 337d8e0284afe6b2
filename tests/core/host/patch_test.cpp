#include <gmock/gmock.h>

#include <random>

#include "core/base/node.h"

namespace estafette::test {
namespace {

/// From few values, so that two of them have much in common.
Node anyValue(std::mt19937& dice, int depth) {
    const unsigned kind = dice() % (depth == 0 ? 3 : 6);
    if (kind == 0) return static_cast<int>(dice() % 2);
    if (kind == 1) return dice() % 2 == 0;
    if (kind == 2) return dice() % 2 == 0 ? "" : "1";
    Node node = kind == 3 ? Node::table() : Node::list();
    for (const char* key : {"a", "a/b", "~1", "0"}) {
        if (dice() % 3 == 0) continue;
        if (kind == 3) node.keys.emplace_back(key);
        node.items.push_back(anyValue(dice, depth - 1));
    }
    return node;
}

/// Whatever the order of their keys.
bool sameValue(const Node& one, const Node& other) {
    if (one.items.empty() || one.kind != other.kind || one.items.size() != other.items.size())
        return jsonText(one) == jsonText(other);
    for (std::size_t i = 0; i < one.items.size(); ++i) {
        if (!sameValue(one.items[i], one.keys.empty() ? other.items[i] : other[one.keys[i]])) return false;
    }
    return true;
}

TEST(Patches, TurnAnyValueIntoAnyOther) {
    for (unsigned seed = 0; seed < 3000; ++seed) {
        std::mt19937 dice(seed);
        const Node before = anyValue(dice, 3);
        const Node after = anyValue(dice, 3);
        ASSERT_TRUE(sameValue(jsonPatched(before, jsonDiff(before, after)), after))
            << jsonText(before) << " to " << jsonText(after);
        ASSERT_THAT(jsonDiff(after, after).items, testing::IsEmpty());
    }
}

TEST(Patches, LeaveASharedTailAlone) {
    EXPECT_EQ(jsonText(jsonDiff(parseJson("[1,2,3,4]"), parseJson("[2,3,4]"))), R"([{"op":"remove","path":"/0"}])");
}

}  // namespace
}  // namespace estafette::test
