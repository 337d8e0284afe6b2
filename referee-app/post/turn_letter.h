#pragma once

#include "core/umpire/host/standing.h"
#include "player-app/kit/map/scene.h"
#include "referee-app/post/ledger.h"
#include "referee-app/post/mail.h"

namespace estafette::post {

/// All that one player is sent of a turn. It is made from what his seat knows, and from nothing else.
struct TurnLetter {
    View view;
    Bookmark told;
    std::vector<std::string> standing;          ///< None while no orders are wanted.
    std::vector<EntryView> doneForHim;          ///< By his staff, or by the conditions of his orders.
    std::vector<EntryView> battles;             ///< How they ended for his troops.
    std::vector<EntryView> sightings;           ///< Since his last turn.
    std::vector<std::string> outcomesReported;  ///< How they ended for other generals.
    std::string directive;                      ///< An example of one, if he has generals under him.
    std::set<BattleId> forClubNight;
    bool summons = false;  ///< The day has stopped for a battle of his.
    bool bare = false;     ///< The map has been played past an hour from which it may be played again, so no news goes.
    bool byHand = false;
    std::string deadline;  ///< In words.

    [[nodiscard]] int men() const;
    [[nodiscard]] std::string text() const;
    /// His map as a picture, and his pack as a PDF of pages that fit a phone.
    [[nodiscard]] std::vector<Attachment> attachments(const Ground& ground) const;
};

[[nodiscard]] TurnLetter turnLetterFor(const Standing& host, const GeneralId& seat, Bookmark told);

/// What a player is told of his reply, from the answer to `write`.
[[nodiscard]] std::string answerText(const Node& answer, const std::vector<std::string>& astray);

}  // namespace estafette::post
