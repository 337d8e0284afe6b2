#pragma once

#include <set>

#include "core/seat/knowledge/picture.h"
#include "core/seat/reading/words.h"

namespace estafette::reading {

/// Pawns, generals or units, by whatever they may be called: "Vergé", "1st Div", "Rauch's hussars".
class Roll {
public:
    struct Entry {
        std::string id;
        std::string name;
        std::set<std::string> titles;  ///< In full, folded.
        std::set<std::string> terms;
        std::set<std::string> looseTerms;  ///< Tried only if the others fit nobody.
        std::string arm;
    };
    struct Found {
        std::vector<const Entry*> entries;
        bool byArm = false;  ///< As "the cavalry", and not by name.
    };

    /// The first of `names` is the one that is shown. `hints` describe it, but are not its names.
    void add(const std::string& id, const std::vector<std::string>& names, const std::vector<std::string>& hints = {},
             const std::vector<std::string>& looseHints = {}, const std::string& arm = {});
    /// Somebody else's name, which is never taken for a slip.
    void exclude(const std::string& name);

    /// As many as the words ahead name, which may be none. Refuses words that could be either of two.
    [[nodiscard]] Found take(Words& words) const;
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] Message names() const;
    [[nodiscard]] bool knows(const std::string& word) const;

private:
    [[nodiscard]] Found fitting(const Words& words, std::size_t count) const;
    [[nodiscard]] Found takeOne(Words& words) const;
    [[nodiscard]] std::string mended(const std::string& term) const;

    std::vector<Entry> entries_;
    std::set<std::string> terms_;
    std::set<std::string> others_;
};

[[nodiscard]] Roll ownPawns(const Picture& picture);
/// With those of other seats that he has heard of.
[[nodiscard]] Roll knownPawns(const Picture& picture);
[[nodiscard]] Roll colleagues(const Picture& picture, bool withHimself = false);
[[nodiscard]] Roll unitsOf(const Pawn& pawn);

}  // namespace estafette::reading
