#include "core/seat/reading/names.h"

#include <map>

#include "core/common/text/text.h"

namespace estafette::reading {
namespace {

using Terms = std::vector<std::string>;

bool isFiller(const std::string& word) {
    static const std::set<std::string> fillers{
        "the",     "la",       "le",     "les",   "l",        "s",       "de",         "du",      "des",   "d",
        "of",      "der",      "von",    "my",    "ma",       "mon",     "mes",        "general", "gen",   "gal",
        "marshal", "marechal", "th",     "st",    "nd",       "rd",      "e",          "er",      "re",    "ere",
        "eme",     ".",        "prince", "prinz", "monsieur", "colonel", "lieutenant", "lt",      "major", "maj"};
    return fillers.contains(word);
}

Terms meaningsOf(const std::string& word) {
    static const std::map<std::string, Terms> shorthand{{"div", {"division"}},
                                                        {"id", {"infantry", "division"}},
                                                        {"kd", {"cavalry", "division"}},
                                                        {"di", {"infantry", "division"}},
                                                        {"dc", {"cavalry", "division"}},
                                                        {"bde", {"brigade"}},
                                                        {"brig", {"brigade"}},
                                                        {"cav", {"cavalry"}},
                                                        {"kav", {"cavalry"}},
                                                        {"kavallerie", {"cavalry"}},
                                                        {"cavalerie", {"cavalry"}},
                                                        {"horse", {"cavalry"}},
                                                        {"inf", {"infantry"}},
                                                        {"infanterie", {"infantry"}},
                                                        {"foot", {"infantry"}},
                                                        {"art", {"artillery"}},
                                                        {"arty", {"artillery"}},
                                                        {"artillerie", {"artillery"}},
                                                        {"guns", {"artillery"}},
                                                        {"korpsartillerie", {"corps", "artillery"}},
                                                        {"korps", {"corps"}},
                                                        {"corps", {"corps"}},
                                                        {"genie", {"engineer"}},
                                                        {"sappers", {"engineer"}},
                                                        {"leichte", {"light"}},
                                                        {"bridging", {"pont"}},
                                                        {"pontoon", {"pont"}},
                                                        {"pontoons", {"pont"}},
                                                        {"equipage", {"train"}},
                                                        {"friedrich", {"frederick"}},
                                                        {"karl", {"charle"}},
                                                        {"legere", {"light"}},
                                                        {"dragons", {"dragoon"}},
                                                        {"hussards", {"hussar"}},
                                                        {"garde", {"guard"}},
                                                        {"armee", {"army"}},
                                                        {"regt", {"regiment"}},
                                                        {"first", {"1"}},
                                                        {"second", {"2"}},
                                                        {"third", {"3"}},
                                                        {"fourth", {"4"}},
                                                        {"fifth", {"5"}},
                                                        {"sixth", {"6"}},
                                                        {"premier", {"1"}},
                                                        {"premiere", {"1"}},
                                                        {"deuxieme", {"2"}},
                                                        {"troisieme", {"3"}},
                                                        {"quatrieme", {"4"}},
                                                        {"i", {"1"}},
                                                        {"ii", {"2"}},
                                                        {"iii", {"3"}},
                                                        {"iv", {"4"}},
                                                        {"v", {"5"}},
                                                        {"vi", {"6"}},
                                                        {"vii", {"7"}},
                                                        {"viii", {"8"}},
                                                        {"ix", {"9"}},
                                                        {"x", {"10"}},
                                                        {"xi", {"11"}},
                                                        {"xii", {"12"}}};
    if (shorthand.contains(word)) return shorthand.at(word);
    const std::string plain = foldedPlace(word);
    return {plain.size() > 4 && plain.ends_with('s') ? plain.substr(0, plain.size() - 1)
            : plain.empty()                          ? word
                                                     : plain};
}

bool isNumber(const std::string& term) {
    return term.find_first_not_of("0123456789") == std::string::npos;
}

/// A number is bound to the formation that it counts, so that the 1st Division of II Corps is no "2nd Division". In a
/// `name` it may stand by itself too, unless it counts a corps.
Terms termsOf(std::span<const Word> words, bool name) {
    static const std::set<std::string> formations{"army", "corps", "division", "brigade", "regiment"};
    Terms terms;
    for (const Word& word : words) {
        if (word.kind == Word::Kind::number) terms.push_back(word.text);
        if (word.kind == Word::Kind::letters && !isFiller(word.text))
            std::ranges::move(meaningsOf(word.text), std::back_inserter(terms));
    }
    for (std::size_t i = 0, count = terms.size(); i < count; ++i) {
        const auto later = std::span(terms).subspan(i + 1, count - i - 1);
        const auto counted = std::ranges::find_if(
            later, [](const std::string& one) { return formations.contains(one) || isNumber(one); });
        if (!isNumber(terms[i]) || counted == later.end() || isNumber(*counted)) continue;
        std::string bound = terms[i] + ' ' + *counted;
        if (name && *counted != "corps") terms.push_back(terms[i]);
        terms[i] = std::move(bound);
    }
    return terms;
}

void addPawn(Roll& roll, const Picture& picture, const Pawn& pawn) {
    std::vector<std::string> hints;
    for (const General* general : picture.generals) {
        if (general->id == pawn.general)
            hints = {general->name, general->id == picture.self.id ? "" : general->command};
    }
    std::vector<std::string> troops{picture.self.command};
    for (const Unit& unit : pawn.units) troops.push_back(unit.type);
    roll.add(pawn.id.text, {pawn.name, pawn.label}, hints, troops, nameOf(chiefArm(picture.rules, pawn)));
}

}  // namespace

void Roll::add(const std::string& id, const std::vector<std::string>& names, const std::vector<std::string>& hints,
               const std::vector<std::string>& looseHints, const std::string& arm) {
    Entry& entry = entries_.emplace_back(
        Entry{.id = id, .name = names.front(), .arm = arm.empty() ? arm : meaningsOf(arm).front()});
    const auto learn = [this](const std::vector<std::string>& texts, std::set<std::string>& terms) {
        for (const std::string& text : texts) {
            for (const std::string& term : termsOf(wordsOf(text), true)) terms_.insert(*terms.insert(term).first);
        }
    };
    for (const std::string& name : names) entry.titles.insert(folded(name));
    for (const auto* texts : {&names, &hints}) learn(*texts, entry.terms);
    learn({arm}, entry.terms);
    entry.looseTerms = entry.terms;
    learn(looseHints, entry.looseTerms);
}

void Roll::exclude(const std::string& name) {
    for (const std::string& term : termsOf(wordsOf(name), true)) others_.insert(term);
}

bool Roll::knows(const std::string& word) const {
    return !isInVocabulary(word) && !isNumber(word) && !isFiller(word) && word.size() > 2 &&
           terms_.contains(meaningsOf(word).front());
}

Message Roll::names() const {
    std::vector<std::string> all(entries_.size());
    std::ranges::transform(entries_, all.begin(), &Entry::name);
    return listOf(all);
}

/// The one known term that it is the start of, or a slip for.
std::string Roll::mended(const std::string& term) const {
    constexpr std::size_t shortest = 4;
    constexpr std::size_t longEnoughForTwo = 8;
    if (term.size() < shortest || terms_.contains(term) || others_.contains(term) || isInVocabulary(term) ||
        term.front() <= '9')
        return term;
    Terms alike;
    for (const auto* known : {&terms_, &others_}) {
        std::ranges::copy_if(*known, std::back_inserter(alike), [&](const std::string& one) {
            return one.starts_with(term.front()) && one.size() >= shortest && term.size() <= one.size() + 2 &&
                   (one.starts_with(term) || editDistance(term, one) <= (term.size() >= longEnoughForTwo ? 2U : 1U));
        });
    }
    const bool one = !alike.empty() && std::ranges::count(alike, alike.front()) == std::ssize(alike);
    return one ? alike.front() : term;
}

Roll::Found Roll::fitting(const Words& words, std::size_t count) const {
    const auto those = [this](auto test) {
        Found found;
        for (const Entry& entry : entries_) {
            if (test(entry)) found.entries.push_back(&entry);
        }
        return found;
    };
    const std::string written = words.written(count);
    if (Found found = those([&](const Entry& one) { return one.id == written; }); !found.entries.empty()) return found;
    const auto part = words.ahead().first(count);
    Terms terms = termsOf(part, false);
    for (std::string& term : terms) term = mended(term);
    if (terms.size() == 1) {
        const bool divisions = part.back().text == "divisions";
        Found found = those(
            [&](const Entry& one) { return divisions ? one.terms.contains("division") : one.arm == terms.front(); });
        found.byArm = true;
        if (!found.entries.empty()) return found;
    }
    if (Found found = those([&](const Entry& one) { return one.titles.contains(folded(written)); });
        !found.entries.empty())
        return found;
    const auto isStop = [](const Word& one) {
        return one.kind == Word::Kind::mark && one.text != "." && one.text != "/";
    };
    const bool bareNumber = std::ranges::all_of(terms, isNumber) && part.back().kind == Word::Kind::number;
    if (terms.empty() || bareNumber || std::ranges::any_of(part, isStop)) return {};
    const auto within = [&](std::set<std::string> Entry::* known) {
        return those([&](const Entry& one) {
            return std::ranges::all_of(terms, [&](const std::string& term) { return (one.*known).contains(term); });
        });
    };
    Found found = within(&Entry::terms);
    // A division has guns, but "its artillery" is not the whole of it.
    static const Terms arms{"artillery", "cavalry", "infantry", "engineer"};
    if (found.entries.empty()) {
        found = within(&Entry::looseTerms);
        std::erase_if(found.entries, [&](const Entry* one) {
            return !one->arm.empty() && std::ranges::any_of(terms, [&](const std::string& term) {
                return std::ranges::count(arms, term) > 0 && !one->terms.contains(term);
            });
        });
    }
    found.byArm = part.front().kind != Word::Kind::number && std::ranges::any_of(part, [](const Word& one) {
                      return one.text == "divisions" || one.text == "brigades";
                  });
    return found;
}

Roll::Found Roll::takeOne(Words& words) const {
    constexpr std::size_t longest = 14;
    for (std::size_t count = std::min(longest, words.ahead().size()); count > 0; --count) {
        const Word& last = words.peek(count - 1);
        const bool ordinal = count > 1 && words.peek(count - 2).kind == Word::Kind::number;
        if (last.kind == Word::Kind::mark || (isFiller(last.text) && !ordinal)) continue;
        const Found found = fitting(words, count);
        if (found.entries.size() > 1 && !found.byArm) {
            std::vector<std::string> names(found.entries.size());
            std::ranges::transform(found.entries, names.begin(), &Entry::name);
            refuse("reading.which", verbatim(excerpt(words.written(count))), listOf(names));
        }
        if (found.entries.empty()) continue;
        words.at += count;
        return found;
    }
    return {};
}

Roll::Found Roll::take(Words& words) const {
    Found all;
    const auto next = [&] {
        const bool comma = !all.entries.empty() && words.takeMark(",/");
        if (!all.entries.empty() && !words.take("and") && !comma) return false;
        words.take("every");
        const Found found = takeOne(words);
        all.byArm = all.byArm || (found.byArm && found.entries.size() > 1);
        std::ranges::copy_if(found.entries, std::back_inserter(all.entries),
                             [&](const Entry* one) { return std::ranges::count(all.entries, one) == 0; });
        return !found.entries.empty();
    };
    while (words.attempt(next)) {
    }
    return all;
}

Roll ownPawns(const Picture& picture) {
    Roll roll;
    for (const Pawn* pawn : picture.pawns) addPawn(roll, picture, *pawn);
    for (const auto& [id, other] : picture.knowledge.colleagues) roll.exclude(other.name);
    for (const auto& [id, other] : picture.knowledge.friends) roll.exclude(other.name);
    return roll;
}

Roll knownPawns(const Picture& picture) {
    Roll roll;
    for (const Pawn* pawn : picture.pawns) addPawn(roll, picture, *pawn);
    for (const auto& [id, other] : picture.knowledge.friends) {
        if (!picture.findPawn(id)) roll.add(id.text, {other.name, other.label});
    }
    return roll;
}

Roll colleagues(const Picture& picture, bool withHimself) {
    Roll roll;
    for (const auto& [id, other] : picture.knowledge.colleagues) roll.add(id.text, {other.name, other.command});
    if (withHimself) roll.add(picture.self.id.text, {picture.self.name, picture.self.command});
    for (const General* general : picture.generals) roll.exclude(general->name);
    return roll;
}

Roll unitsOf(const Pawn& pawn) {
    Roll roll;
    for (const Unit& unit : pawn.units) roll.add(unit.name, {unit.name}, {}, {unit.type});
    return roll;
}

}  // namespace estafette::reading
