#pragma once

#include "core/umpire/cups/named.h"
#include "core/umpire/cups/terms_reader.h"

namespace estafette::cup {

constexpr int highestFace = 10;

/// What the parts of the reader share. Each part reads its tables in the order that they refer to each other.
struct Reader {
    const Papers& papers;
    Problems& problems;
    Field card;
    Terms terms;
    bool sound = true;

    void inGame(const std::function<void()>& read) { sound = problems.attempt(papers.gameFile, read) && sound; }
    void inCard(const std::function<void()>& read) { sound = problems.attempt(papers.scenarioFile, read) && sound; }
    /// The ruleset's table of figures, which must say what its basis is.
    [[nodiscard]] Field figures(const char* name, std::vector<std::string> keys) const;
    /// The rows of the ruleset's list that the card names, in its order, and then the card's own.
    void eachPicked(const char* list, const char* picks, const std::function<void(const Field&)>& read);
    /// False for a row of a variant that is not ticked.
    [[nodiscard]] bool isWanted(const Field& row) const;

    [[nodiscard]] Army& army(const Field& name);
    [[nodiscard]] Army& army(const std::string& id, int line);
    [[nodiscard]] Formation& formation(const Field& name);
    [[nodiscard]] std::vector<std::string> places(const Field& table, const char* key) const;
    /// The start of one of the game's turns, or a time after its end.
    [[nodiscard]] Time turn(const Field& time) const;
    /// "04:00", in minutes from midnight.
    [[nodiscard]] static int hour(const std::string& text, const Field& where);
    [[nodiscard]] static std::vector<int> faces(const Field& list);
};

void readClock(Reader& reader);
void readArmies(Reader& reader);
void readGroups(Reader& reader);
void readSpecialFigures(Reader& reader);
void readVictory(Reader& reader);

}  // namespace estafette::cup
