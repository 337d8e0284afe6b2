#pragma once

#include "referee-app/server/attendance.h"

/// The umpire's one list of what needs him.
namespace estafette {

class Server;

/// What he can do about it: give a command, or open a screen.
struct Remedy {
    std::string text;
    Node command;
    std::string sure;    ///< A question to be asked first.
    std::string screen;  ///< `table` or `cut`.
    ESTAFETTE_FIELDS(text, command, sure, screen)
    bool operator==(const Remedy&) const = default;
};

/// The most urgent first.
ESTAFETTE_ENUM(Urgency, objection, knock, stalled, trouble, outgrown, toLay, timeUp, toRun, undecided, idle, turn)

struct Need {
    Urgency kind = Urgency::turn;
    std::string text;
    std::vector<Remedy> remedies;
    BattleId battle;
    int sector = 0;
    ESTAFETTE_FIELDS(kind, text, remedies, battle, sector)
    bool operator==(const Need&) const = default;
};

/// In the reader's language.
[[nodiscard]] std::vector<Need> agendaOf(Server& server, Attendance::Moment now = std::chrono::steady_clock::now());
/// Every table of an open battle, whether it needs him or not: `battle`, `sector` and `name`.
[[nodiscard]] Node tablesOf(const Standing& host);
[[nodiscard]] Node toNode(const std::vector<Need>& agenda);

}  // namespace estafette
