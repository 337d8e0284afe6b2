#pragma once

#include <memory>

#include "core/umpire/host/host.h"
#include "tests/support/sandbox.h"

namespace estafette::test {

/// A campaign, played through the commands that scripts use. JSON is written with 'single quotes', and a command's
/// keys without their brackets. An empty seat is the umpire.
class Game {
public:
    enum class Kept : std::uint8_t { inMemory, onDisk };

    explicit Game(const Sandbox& field, Kept kept = Kept::inMemory, const std::string& seed = "1");
    explicit Game(const std::string& bundledScenario, Kept kept = Kept::inMemory, const std::string& seed = "1");

    Game(const std::string& bundledScenario, const Words& variants);

    [[nodiscard]] Host& host() const { return *host_; }
    [[nodiscard]] const World& world() const { return host_->world(); }
    [[nodiscard]] Path file() const { return folder_ / "game.campaign"; }
    void close() { host_.reset(); }
    void reopen();

    Node ask(const std::string& verb, const std::string& seat = "", const std::string& keys = "");
    /// The umpire's, or a seat's if it has `as`.
    Node give(const Node& command);
    /// Throws if it is refused.
    Node must(const std::string& verb, const std::string& seat = "", const std::string& keys = "");
    /// The refusal's words, or "accepted".
    [[nodiscard]] std::string refusal(const std::string& verb, const std::string& seat = "",
                                      const std::string& keys = "");
    void order(const std::string& seat, const std::string& pawn, const std::string& steps,
               const std::string& more = "");
    [[nodiscard]] Preview preview(const std::string& seat, const std::string& pawn, const std::string& steps);
    /// TT by TT. Each turn that starts takes the next weather roll, and then 1.
    void play(Ticks ticks, std::vector<int> weather = {});
    /// Enters a result for the first open battle.
    void result(const std::string& keys);

    [[nodiscard]] View view(const std::string& seat = "") const;
    [[nodiscard]] PawnView pawn(const std::string& id) const;
    [[nodiscard]] Km gap(const std::string& one, const std::string& other) const;
    [[nodiscard]] std::optional<DispatchView> letter(const std::string& seat, const std::string& text) const;
    /// When the seat got a letter with this in it, as "05:30", or "never".
    [[nodiscard]] std::string received(const std::string& seat, const std::string& text) const;
    [[nodiscard]] std::string journal(const std::string& seat) const;
    [[nodiscard]] std::string log() const;

    /// Told of each command that `ask` or `give` has had answered.
    std::function<void(const Node& command, const Node& answer)> afterEach;

private:
    void open(const Path& scenario, Kept kept, const Choices& choices);

    Scratch folder_;
    std::unique_ptr<Host> host_;
};

[[nodiscard]] std::string commandText(const std::string& verb, const std::string& seat, const std::string& keys);

}  // namespace estafette::test
