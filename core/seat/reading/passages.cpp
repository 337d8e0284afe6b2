#include "core/seat/reading/passages.h"

#include "core/common/text/text.h"

namespace estafette::reading {
namespace {

class PassageCutter {
public:
    PassageCutter(const Picture& picture, const StatementReader& reader) : picture_(picture), reader_(reader) {}

    void add(int number, std::string line) {
        Words words(line, picture_.map);
        if (words.isSpent()) {
            gap_ = true;
            signed_ = signed_ || line.starts_with("--");
            return;
        }
        if (words.take("postscript") && (words.takeMark(":.,"), !words.isSpent())) {
            signed_ = false;
            gap_ = true;
            line = words.rest();
        }
        place(number, line);
        gap_ = false;
    }

    std::vector<Passage> passages;

private:
    [[nodiscard]] static bool isHarmless(const Words& words) {
        return !words.holds("negation") && !words.holds("proviso") && !words.holds("go") && !words.holds("toward");
    }

    /// "Tom," or "Thanks for the map. Here goes:".
    [[nodiscard]] bool isAnOpener(const std::string& line) const {
        const std::size_t last = line.find_last_of(".!") + 1;
        Words leadIn(line.substr(last, line.size() - 1 - last), picture_.map);
        const bool leads = line.ends_with(':') && leadIn.take("lead-in") && leadIn.done();
        Words chat(leads ? line.substr(0, last) : line, picture_.map);
        if (!leads && (!line.ends_with(',') || chat.all().size() > 2)) return false;
        while (chat.take("apology") || chat.takeMark(",.")) {
        }
        return !chat.holds("negation") && !chat.holds("proviso") && !chat.holds("go") &&
               reader_.openingOf(chat.rest()) == Opening::none && !reader_.bearsOnOrders(chat.rest());
    }

    /// ", thanks Bob".
    [[nodiscard]] static bool isThanks(Words& words) {
        words.takeMark(",.!;");
        if (!words.take("sign-off")) return false;
        words.takeMark(",");
        if (words.peek().kind == Word::Kind::letters && !words.peek().sure) ++words.at;
        return words.isSpent();
    }

    /// "Hi Bob,", with more on the same line.
    static void skipGreeting(Words& words) {
        const auto start = words.at;
        if (!words.take("greeting")) return;
        if (words.peek().kind == Word::Kind::letters && !words.sees("preface")) ++words.at;
        if (!words.takeMark(",.!-") && !words.sees("preface")) words.at = start;
    }

    [[nodiscard]] bool isCourtesy(const std::string& line) const {
        Words words(line, picture_.map);
        if (words.take("nothing-more") && (words.take("today"), words.isSpent() || isThanks(words))) return true;
        words.at = 0;
        if (words.take("greeting") && words.ahead().size() <= 4 && isHarmless(words)) return true;
        words.at = 0;
        if (passages.empty() && isAnOpener(line)) return true;
        skipGreeting(words);
        return words.take("preface") && words.ahead().size() <= 12 && !words.holds("negation") &&
               !words.holds("proviso") && !words.holds("go");
    }

    /// "Regards, Bob", his own name or, by itself after a gap, some other.
    [[nodiscard]] bool isSignature(const std::string& line, Opening opening) const {
        Words words(line, picture_.map);
        if (words.take("sign-off"))
            return words.ahead().size() <= 6 && !words.holds("negation") && !words.holds("proviso");
        if (folded(line) == folded(picture_.self.name) ||
            folded(line) == folded(picture_.self.name + picture_.self.command))
            return true;
        const auto isName = [](const Word& word) { return word.kind == Word::Kind::letters && !word.sure; };
        return gap_ && !passages.empty() && opening == Opening::none && words.all().size() <= 2 &&
               std::ranges::all_of(words.all(), isName) && withCapital(line) == line;
    }

    /// "Canrobert: march…", with a name that he may have got wrong.
    [[nodiscard]] static bool isForAStranger(const Words& words) {
        const auto head = words.all().first(std::min<std::size_t>(5, words.all().size()));
        return std::ranges::count(head, ":", &Word::text) > 0 && !words.holds("proviso") && !words.holds("negation") &&
               !words.sees("goes-on") && !words.sees("at") && words.peek().kind == Word::Kind::letters;
    }

    void begin(int number, const std::string& line, Opening opening) {
        passages.push_back({number, line, opening, gap_ || !open_});
        open_ = true;
    }

    [[nodiscard]] bool isALetterOpen() const { return open_ && passages.back().opening == Opening::letter; }

    /// A letter cannot be called back, so it is not sent if there is any doubt where it ends.
    bool placeInLetter(int number, const std::string& line, Opening opening) {
        Passage& letter = passages.back();
        const Words words(line, picture_.map);
        const bool saluted = letter.text.ends_with(',') || letter.text.ends_with(':');
        if (opening == Opening::letter || (words.sees("to-the-umpire") && isSignature(line, opening))) return false;
        if (gap_ && !saluted && (opening != Opening::none || isSignature(line, opening) || isCourtesy(line)))
            return false;
        if (opening == Opening::firm || (opening == Opening::loose && !saluted && !reader_.read(line).problem)) {
            letter.doubt = msg("reading.letter-or-order", number);
        } else if ((gap_ && !saluted) || words.sees("to-the-umpire")) {
            letter.doubt = msg("reading.letter-or-aside", number);
        }
        letter.text += '\n' + line;
        return true;
    }

    void place(int number, const std::string& line) {
        // Under a pawn's line, "Ride to Gorze" is for that pawn.
        const bool unsaid = open_ && !gap_ && Words(line, picture_.map).sees("himself-unsaid");
        const Opening opening = unsaid ? Opening::none : reader_.openingOf(line);
        const bool firm = opening == Opening::firm || opening == Opening::letter;
        const bool headed = open_ && passages.back().text.ends_with(':') && passages.back().opening != Opening::none;
        const bool follows = open_ && (!gap_ || headed);
        const Words words(line, picture_.map);
        if (isALetterOpen() && placeInLetter(number, line, opening)) return;
        if (!firm && !headed && (isSignature(line, opening) || isCourtesy(line))) {
            signed_ = signed_ || isSignature(line, opening);
            open_ = false;
        } else if (opening == Opening::none && !passages.empty() && passages.back().opening != Opening::letter &&
                   (follows || words.sees("goes-on")) && !signed_ && !isForAStranger(words)) {
            const bool bullet = line.starts_with('*') || words.seesMark(",;");
            passages.back().text += (bullet ? "\n; " : "\n") + line;
        } else if (firm || !signed_ || words.sees("goes-on") || words.holds("correction") ||
                   !reader_.read(line).problem) {
            begin(number, line, opening);
        }
    }

    const Picture& picture_;
    const StatementReader& reader_;
    bool gap_ = false;
    bool open_ = false;    ///< The last line was part of the last passage.
    bool signed_ = false;  ///< What follows is a signature, unless it is plainly more.
};

}  // namespace

std::vector<Passage> passagesOf(std::string_view text, const Picture& picture, const StatementReader& reader) {
    PassageCutter cutter(picture, reader);
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        cutter.add(number, trimmed(line));
    }
    return std::move(cutter.passages);
}

}  // namespace estafette::reading
