#pragma once

#include <variant>
#include "core/common/base/declared.h"
#include "core/common/commands/field_spec.h"
#include "core/seat/knowledge/offers.h"
#include "core/seat/knowledge/posts.h"
#include "core/umpire/world/game_mode.h"

namespace estafette {

class Standing;

/// Its table in the reference. A form that is `listed` goes in the menu or on the page for its topic.
ESTAFETTE_ENUM(Topic, seat, turn, ruling, hall, battle, table, cup)

/// Who may give a command. They are added together.
enum Givers : std::uint8_t { bySeat = 1, byUmpire = 2, byAssistant = 4 };

/// Whoever asks a question, with the world as he is shown it.
struct Asker {
    const Standing& host;
    const World& world;
    const Map& map;
    const Rules& rules;
    const GeneralId& post;  ///< None for the umpire.
    const BattleId& table;  ///< An assistant's.
};

/// One command. Each is Declared beside its rule. Who may give it, the checking of its keys, the `commands` verb, the
/// reference and its form in every client all follow from this.
struct CommandSpec {
    using Act = void (*)(Play&, const Field&);
    /// The seat is none when the umpire gives it in his own name.
    using SeatAct = void (*)(Play&, const GeneralId& seat, const Field&);
    /// Gives what the log is to say of it. Under the topic `ruling` it needs a reason.
    using Ruling = Message (*)(Play&, const Field&);
    /// Changes nothing, and gives the members of its answer. Any thread may run it.
    using Question = Node (*)(const Asker&, const Field&);
    /// Changes the campaign's history, and not its world.
    struct Undo {};

    std::string verb;  ///< Two may share one, if they are for different givers or different games.
    Topic topic = Topic::seat;
    int rank = 0;  ///< Its place in a list.
    int by = bySeat;
    std::optional<Capability> needs;
    FieldSpecs fields;
    std::variant<Act, SeatAct, Ruling, Question, Undo> handler;
    std::string about;  ///< For the reference.
    bool afterTheEnd = false;
    /// Whether clients are to list its form just now, as having no place of its own on a screen.
    bool (*listed)(const View&) = nullptr;
    std::string family;  ///< Whose forms are drawn as one. Its words are the topic `form-FAMILY`.
    std::string words;   ///< Its topic of the catalogue after `form-`, if that is not its verb.
    /// Fills in what its form starts with, and when it is on offer.
    void (*prepare)(const Offer&, Form&) = nullptr;

    [[nodiscard]] int place() const { return rank; }
    [[nodiscard]] bool needsReason() const { return topic == Topic::ruling && std::holds_alternative<Ruling>(handler); }
    [[nodiscard]] bool isFor(Givers giver, const Rules& rules) const {
        return (by & giver) != 0 && (!needs || rules.has(*needs));
    }
};

[[nodiscard]] inline Givers giverAt(const GeneralId& post) {
    return !post ? byUmpire : isAssistant(post) ? byAssistant : bySeat;
}
[[nodiscard]] inline bool anyTime(const View& /*view*/) {
    return true;
}

/// Refuses a verb that is unknown, or is not this giver's in this kind of game.
[[nodiscard]] const CommandSpec& specFor(const std::string& verb, Givers giver, const Rules& rules);
[[nodiscard]] std::vector<std::string> verbsFor(int givers);
/// Its own fields, and the keys that any command may have.
void checkCommand(const CommandSpec& spec, const Field& command);
[[nodiscard]] Form formOf(const CommandSpec& spec, const Offer& offer);
/// The forms that it may have been written on, as the catalogue names them: its verb's, and those of its steps.
[[nodiscard]] std::vector<std::string> formsOf(const Node& command);

/// Has its rule decide a command that has been checked. `seat` is none for the umpire or an assistant.
void carryOut(Play& play, const CommandSpec& spec, const GeneralId& seat, const Field& command);
/// The same, for one that the rules themselves give.
void carryOut(Play& play, const GeneralId& seat, const Node& command);

/// Refuses anything but a seat's id.
[[nodiscard]] GeneralId seatNamed(const World& world, const Field& name);
/// The seat itself or, if the umpire is giving the command, the one that commands its `pawn`.
[[nodiscard]] GeneralId seatOrCommander(const Play& play, const GeneralId& seat, const Field& command);

}  // namespace estafette
