#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/umpire/host/host.h"

namespace estafette {

/// Who may sit where. Each seat, and each assistant's post, has a card with a code, which is exchanged once for a
/// token. Neither comes from the dice seed, and neither is touched by undo.
class Seating {
public:
    struct Admission {
        GeneralId seat;
        std::string token;
    };

    /// Gives a card to each seat that has none.
    Seating(Store& store, const World& world);

    /// The generals' seats, and then the assistants' posts.
    [[nodiscard]] const std::vector<GeneralId>& seats() const { return seats_; }
    /// "ABCD-2345", whether or not it has been used.
    [[nodiscard]] std::string card(const GeneralId& seat) const;
    /// The same, or empty once it has been used.
    [[nodiscard]] std::string code(const GeneralId& seat) const;
    /// Some device has its token.
    [[nodiscard]] bool isTaken(const GeneralId& seat) const;

    /// The seat that a code opens. Case, spaces and hyphens do not matter. A used code works again only with the
    /// `claim` that it was first sent with, since the answer to that may have been lost.
    [[nodiscard]] GeneralId find(const std::string& code, const std::string& claim) const;
    /// Spends the seat's code on a new token, which locks out any earlier holder.
    [[nodiscard]] Admission admit(const GeneralId& seat, const std::string& claim);
    [[nodiscard]] std::optional<Admission> recognise(const std::string& token) const;

    /// Locks out the device that holds the seat, and makes a new card.
    void free(const GeneralId& seat);
    /// Locks out that device, and lets the same card be used once more.
    void reopen(const GeneralId& seat);

    [[nodiscard]] bool isOnPaper(const GeneralId& seat) const;
    void putOnPaper(const GeneralId& seat, bool onPaper);

    [[nodiscard]] GeneralId addAssistant();
    [[nodiscard]] BattleId tableOf(const GeneralId& assistant) const;
    void assign(const GeneralId& assistant, const BattleId& table);

private:
    Store& store_;
    std::vector<GeneralId> seats_;
};

}  // namespace estafette
