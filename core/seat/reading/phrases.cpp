#include "core/seat/reading/phrases.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/common/text/text.h"
#include "core/seat/reading/vocabulary.h"

namespace estafette::reading {
namespace {

/// A word, another phrase, or any of several runs of parts.
struct Pattern {
    std::string word;
    std::string phrase;
    std::vector<std::vector<Pattern>> runs;
};

/// Up to the bracket that closes it.
Pattern patternFrom(std::string_view& text) {
    Pattern pattern{.runs = {{}}};
    while (!text.empty()) {
        const char first = text.front();
        const std::size_t length =
            first == '<' ? text.find('>') + 1 : std::min(text.find_first_of(" |()[]"), text.size());
        const std::string_view part = text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(1, length));
        if (first == ')' || first == ']') break;
        if (first == '|') pattern.runs.emplace_back();
        if (first == '(' || first == '[') pattern.runs.back().push_back(patternFrom(text));
        if (first == '[') pattern.runs.back().back().runs.emplace_back();
        if (first == '<') pattern.runs.back().push_back({.phrase = std::string(part.substr(1, length - 2))});
        if (first != '<' && length > 0) pattern.runs.back().push_back({.word = std::string(part)});
    }
    return pattern;
}

/// One letter is wrong, missing, extra or out of place. A past tense is no slip, since it gives no order.
bool isSlipOf(const Word& word, const std::string& meant) {
    constexpr std::size_t shortest = 5;
    return !word.sure && word.text.front() == meant.front() && meant.size() >= shortest &&
           word.text.size() <= meant.size() + 1 && word.text.ends_with("ed") == meant.ends_with("ed") &&
           editDistance(word.text, meant) == 1;
}

/// In French, as "attaquera" and "prendront" are.
bool isFutureOf(const std::string& word, const std::string& verb) {
    constexpr std::size_t shortest = 5;
    const std::string_view stem = std::string_view(verb).substr(0, verb.size() - (verb.ends_with("re") ? 1 : 0));
    if (stem.size() < shortest || !stem.ends_with('r') || !word.starts_with(stem)) return false;
    const std::string_view ending = std::string_view(word).substr(stem.size());
    return ending == "a" || ending == "ez" || ending == "ont";
}

class Phrasebook {
public:
    Phrasebook() {
        std::string_view rest = vocabulary();
        std::map<std::string, std::string> sources;
        for (std::string* last = nullptr; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(line.size() + 1);
            if (const std::size_t equals = line.find(" = "); equals != std::string_view::npos) {
                last = &(sources[std::string(line.substr(0, equals))] = line.substr(equals + 3));
            } else if (last) {
                *last += line;
            }
        }
        for (const auto& [name, source] : sources) {
            std::string_view text = source;
            learn(phrases[name] = patternFrom(text));
        }
    }

    /// Adds each place at which the pattern can end, if it starts at `at`.
    void match(const Pattern& pattern, std::span<const Word> line, std::size_t at, std::set<std::size_t>& ends) const {
        if (!pattern.phrase.empty()) return match(phrases.at(pattern.phrase), line, at, ends);
        if (!pattern.word.empty() && at < line.size() &&
            (line[at].text == pattern.word || isSlipOf(line[at], pattern.word) ||
             isFutureOf(line[at].text, pattern.word)))
            ends.insert(at + 1);
        for (const std::vector<Pattern>& run : pattern.runs) matchRun(run, line, at, ends);
    }

    std::map<std::string, Pattern, std::less<>> phrases;
    std::set<std::string> words;

private:
    void matchRun(std::span<const Pattern> run, std::span<const Word> line, std::size_t at,
                  std::set<std::size_t>& ends) const {
        if (run.empty()) return void(ends.insert(at));
        std::set<std::size_t> reached;
        match(run.front(), line, at, reached);
        for (const std::size_t next : reached) matchRun(run.subspan(1), line, next, ends);
    }

    void learn(const Pattern& pattern) {
        words.insert(pattern.word);
        for (const std::vector<Pattern>& run : pattern.runs) {
            for (const Pattern& part : run) learn(part);
        }
    }
};

const Phrasebook& book() {
    static const Phrasebook only;
    return only;
}

}  // namespace

std::size_t lengthOfPhrase(std::string_view name, std::span<const Word> words) {
    std::set<std::size_t> ends{0};
    book().match(book().phrases.at(std::string(name)), words, 0, ends);
    return *ends.rbegin();
}

bool isPhrase(std::string_view name) {
    return book().phrases.contains(name);
}

bool isInVocabulary(const std::string& word) {
    return book().words.contains(word);
}

}  // namespace estafette::reading
