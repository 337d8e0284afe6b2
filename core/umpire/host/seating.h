#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/umpire/host/host.h"

namespace estafette {

/// "ABCD-2345", of letters and figures that cannot be mistaken for each other.
[[nodiscard]] std::string newCode();
/// Case, spaces and hyphens do not matter, and the time taken says nothing of how near a guess was.
[[nodiscard]] bool isSameCode(const std::string& typed, const std::string& code);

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

    /// The seat whose card it is, used or not.
    [[nodiscard]] GeneralId find(const std::string& code) const;
    /// Its card is unused; or was first sent with this `claim`, since the answer to that may have been lost.
    [[nodiscard]] bool isOpenTo(const GeneralId& seat, const std::string& claim) const;
    /// Spends the seat's code on a new token, which locks out any earlier holder.
    [[nodiscard]] Admission admit(const GeneralId& seat, const std::string& claim);
    [[nodiscard]] std::optional<Admission> recognise(const std::string& token) const;

    /// Locks out the device that holds the seat, and makes a new card.
    void free(const GeneralId& seat);
    /// Locks out that device, and lets the same card be used once more.
    void reopen(const GeneralId& seat);

    /// Locks out its device, and leaves it no card.
    void withdraw(const GeneralId& post);

    [[nodiscard]] bool isOnPaper(const GeneralId& seat) const;
    void putOnPaper(const GeneralId& seat, bool onPaper);

    [[nodiscard]] GeneralId addAssistant();
    [[nodiscard]] BattleId tableOf(const GeneralId& assistant) const;
    void assign(const GeneralId& assistant, const BattleId& table);

private:
    /// With the umpire's phone, while that has a card.
    [[nodiscard]] std::vector<GeneralId> posts() const;

    Store& store_;
    std::vector<GeneralId> seats_;
};

}  // namespace estafette
