#pragma once

#include "core/umpire/host/view_feed.h"
#include "tests/support/game.h"

namespace estafette::test {

/// A campaign, with a record of all that the seat `blue` is sent: every push after anybody's command, and the answers
/// to his own. Two that differ only in what he cannot know must have the same record.
class Watched : public Game {
public:
    explicit Watched(const Sandbox& field, const std::string& seed = "1") : Game(field, Kept::inMemory, seed) {
        push();
    }

    /// Another seat's command, or the umpire's. It must be accepted.
    void other(const std::string& verb, const std::string& seat, const std::string& keys = "") {
        must(verb, seat, keys);
        push();
    }
    /// His own, over the network. It may be refused.
    void own(const std::string& verb, const std::string& keys) {
        const Node answer = host().executeLine(Actor::holderOf({"blue"}), commandText(verb, "blue", keys));
        push();
        sent.push_back(jsonText(answer));
    }
    void run(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            play(1);
            push();
        }
    }

    void push() {
        if (const auto update = feed_.update(host(), {"blue"})) sent.push_back(*update);
    }

    std::vector<std::string> sent;

private:
    ViewFeed feed_;
};

}  // namespace estafette::test
