#pragma once

#include "core/umpire/cups/board.h"
#include "core/umpire/cups/sequence.h"
#include "core/umpire/cups/victory.h"
#include "core/umpire/cups/view.h"
#include "tests/core/expectations.h"

namespace estafette::test {

/// "16 09:00", in August 1870.
[[nodiscard]] Time august(const std::string& dayAndHour);

/// A bundled cup game, with loaded dice.
class Parlour : public cup::Umpire {
public:
    explicit Parlour(const std::string& scenario, const Words& variants = {});

    /// By how their purposes start. Any other die is thrown.
    std::map<std::string, int> faces;
    std::string said;
    std::shared_ptr<const cup::Terms> terms;
    cup::Game game;

    cup::Die roll(const std::string& purpose, const Message& what) override;
    int lot(const std::string& purpose) override;
    void note(const cup::Remark& remark) override { said += english(remark.what) + '\n'; }
    [[nodiscard]] Time now() const override { return now_; }
    void setClock(Time time) override { now_ = time; }

    void choose(const std::string& side, const std::string& id, const Words& picks) {
        cup::choose(game, {side}, id, picks);
    }
    /// None if that choice is not open.
    [[nodiscard]] Words options(const std::string& side, const std::string& id) const;
    /// Awaited choices are made at random.
    void step(const std::string& chit = {});
    /// To the start of that turn.
    void playTo(Time time);
    void nextTurn() { playTo(terms->after(now_, 1)); }
    /// Until the first chit of this turn is drawn.
    void fill();
    /// Until the choices at the end of this turn, of which there must be some.
    void drawAll();
    /// Puts the chit on top of the cup, and draws it.
    void produce(cup::ChitKind kind, const std::string& side, const std::string& name);

    /// The names of this turn's chits of that kind and side, drawn or not.
    [[nodiscard]] Words chits(cup::ChitKind kind, const std::string& side) const;
    [[nodiscard]] std::optional<Time> due(const std::string& group) const;
    void hold(const std::string& side, const Words& places);
    /// Brings it on, and marks so many of its units, from the first.
    void wear(const std::string& formation, std::size_t count);
    [[nodiscard]] std::string verdict() const;

    /// The faces, as "1-3", on which the trial says so. The game is put back after each.
    [[nodiscard]] std::string range(const std::string& purpose, const std::function<bool()>& trial);
    [[nodiscard]] bool says(const std::string& words) const { return said.find(words) != std::string::npos; }

private:
    Time now_;
};

}  // namespace estafette::test
