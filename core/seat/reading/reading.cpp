#include "core/seat/reading/reading.h"

#include <ranges>

#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/reading/passages.h"

namespace estafette {
namespace {

using namespace reading;

Message standingOrderOf(const Picture& picture, const Pawn& pawn) {
    const bool decided = pawn.engaged && pawn.stance != Stance::none && pawn.stance != Stance::withdraw;
    return msg("reading.line", verbatim(pawn.name),
               decided ? msg("stance." + nameOf(pawn.stance))
                       : describe(picture.map, picture.rules.clock, orderLeft(pawn, picture.almanac.now)));
}

GiveOrder carriedOn(const Picture& picture, const Pawn& pawn) {
    // One that he has just written is the one that he means.
    const Dispatch* last = picture.knowledge.lastOrderFor(pawn.id);
    const bool fresh = last && last->order && last->written == picture.almanac.now;
    const Order order = fresh ? *last->order : orderLeft(pawn, picture.almanac.now);
    return {pawn.id, order.steps, order.onContact, false, order.contingencies};
}

/// Makes one command for each pawn, of all the lines that are for it.
class Collator {
public:
    Collator(const Picture& picture, std::string_view text, std::span<const PromptView> prompts)
        : picture_(picture), reader_(picture, prompts) {
        for (const Passage& passage : passagesOf(text, picture, reader_)) read(passage);
        for (const Pawn* pawn : picture.pawns) collate(*pawn);
        if (qualifier_ > 0) handAllBack();
        reading.confirms = Words(std::string(text), picture.map).holds("nothing-more");
        std::ranges::stable_sort(reading.items, {}, &Reading::Item::line);
        std::ranges::stable_sort(reading.problems, {}, &Reading::Problem::line);
    }

    Reading reading;

private:
    struct Said : Statements::ForPawn {
        int line = 0;
        std::string text;
    };

    [[nodiscard]] const Pawn* pawnStandingBy(const Passage& passage) const {
        for (const Pawn* pawn : picture_.pawns) {
            for (const Language language : {Language::en, Language::fr}) {
                if ((!pawn->engaged || pawn->stance == Stance::withdraw) &&
                    passage.text == worded(standingOrderOf(picture_, *pawn), language))
                    return pawn;
            }
        }
        return nullptr;
    }

    void read(const Passage& passage) {
        if (const Pawn* pawn = pawnStandingBy(passage)) return void(standing_.emplace(pawn->id, passage.line));
        Statements said = reader_.read(passage.text);
        const bool underAProviso = proviso_ && (!passage.afterGap || heads_);
        if (!said.problem) said.problem = passage.doubt;
        if (!said.problem && (underAProviso || (cutShort_ && !passage.afterGap)))
            said.problem = msg("reading.goes-with", failed_);
        heads_ = said.problem && passage.text.ends_with(':');
        if (said.problem && !underAProviso) {
            const Words words(passage.text, picture_.map);
            proviso_ =
                passage.opening == Opening::none && (words.holds("proviso") || words.holds("negation") || heads_);
            cutShort_ = passage.opening != Opening::letter && words.endsWith("dangling");
            failed_ = passage.line;
        }
        texts_[passage.line] = passage.text;
        const bool forNobody = (passage.opening == Opening::none && !isAddressed(passage.text)) ||
                               Words(passage.text, picture_.map).sees("everyone");
        const bool corrects =
            passage.opening != Opening::letter && Words(passage.text, picture_.map).holds("correction");
        if (said.problem && (corrects || (forNobody && reader_.bearsOnOrders(passage.text)))) qualifier_ = passage.line;
        if (said.problem) {
            for (const PawnId& pawn : said.named) unclear_.emplace(pawn, passage.line);
            return reading.problems.push_back({passage.line, passage.text, *said.problem});
        }
        proviso_ = cutShort_ = false;
        for (Node& command : said.commands) reading.items.push_back({passage.line, std::move(command)});
        for (const Statements::ForPawn& one : said.orders)
            orders_[one.written.order.pawn].push_back({one, passage.line, passage.text});
    }

    /// As "Canrobert: march", whoever that may be.
    [[nodiscard]] static bool isAddressed(const std::string& text) {
        const auto words = wordsOf(text);
        const auto colon = std::ranges::find(words, ":", &Word::text);
        return colon != words.end() && colon - words.begin() <= 4 && colon + 1 != words.end();
    }

    void handAllBack() {
        std::set<int> lines;
        for (const Reading::Item& item : std::exchange(reading.items, {})) {
            if (!item.standing && lines.insert(item.line).second)
                reading.problems.push_back({item.line, texts_.at(item.line), msg("reading.goes-with", qualifier_)});
        }
    }

    void handBack(const std::vector<Said>& lines, const Message& why) {
        for (const Said& one : lines) reading.problems.push_back({one.line, one.text, why});
    }

    [[nodiscard]] static Node commandFor(const Pawn& pawn, const Written& written, const GiveOrder& order) {
        const auto stance = [&](Stance taken) {
            return Node::table({{"do", "stance"}, {"pawn", pawn.id.text}, {"stance", nameOf(taken)}});
        };
        // An engaged pawn is told these on the spot.
        if (!pawn.engaged || !written.order.contingencies.empty()) return toNode(order);
        const auto& steps = written.order.steps;
        if (steps.empty() && written.order.onContact != Stance::none) return stance(written.order.onContact);
        if (written.retires && steps.size() == 1 && steps.front().via.empty() && !steps.front().notBefore &&
            written.order.onContact == Stance::none) {
            Node command = stance(Stance::withdraw).set("to", toNode(steps.front().target));
            return steps.front().forced ? command.set("forced", true) : command;
        }
        return toNode(order);
    }

    void collate(const Pawn& pawn) {
        std::vector<Said>& lines = orders_[pawn.id];
        std::ranges::stable_sort(lines, std::greater(), &Said::breadth);
        const auto isNews = [](const Said& one) {
            return one.written.hasSteps || one.written.order.onContact != Stance::none ||
                   !one.written.order.contingencies.empty();
        };
        if (unclear_.contains(pawn.id))
            return handBack(lines, msg("reading.waits-for", pawn.name, unclear_.at(pawn.id)));
        // A line that names it takes the place of one for everybody, even to say that nothing changes.
        const auto first =
            std::ranges::find_if(lines, [&](const Said& one) { return one.written.hasSteps || !isNews(one); });
        const Breadth breadth = first == lines.end() ? Breadth::everyone : first->breadth;
        const bool named =
            standing_.contains(pawn.id) || (!lines.empty() && lines.front().breadth != Breadth::everyone);
        std::erase_if(lines, [&](const Said& one) {
            return !isNews(one) || (one.others && named) || (one.written.hasSteps && one.breadth < breadth);
        });
        const auto courses = std::ranges::count_if(lines, [](const Said& one) { return one.written.hasSteps; });
        if (courses > 1 || (courses > 0 && standing_.contains(pawn.id) && breadth != Breadth::byName))
            return handBack(lines, msg("reading.two-orders", pawn.name));
        if (lines.empty() && standing_.contains(pawn.id)) {
            const Order left = orderLeft(pawn, picture_.almanac.now);
            reading.items.push_back({standing_.at(pawn.id),
                                     toNode(GiveOrder{pawn.id, left.steps, left.onContact, false, left.contingencies}),
                                     true});
        }
        if (lines.empty()) return;
        const Said& chief = *std::ranges::max_element(lines, {}, [](const Said& one) { return one.written.hasSteps; });
        GiveOrder order = courses > 0 ? GiveOrder{pawn.id, chief.written.order.steps} : carriedOn(picture_, pawn);
        for (const Said& one : std::views::reverse(lines)) amend(order, one.written.order);
        reading.items.push_back(
            {chief.line, lines.size() == 1 ? commandFor(pawn, chief.written, order) : toNode(order)});
    }

    static void amend(GiveOrder& order, const GiveOrder& more) {
        if (more.onContact != Stance::none) order.onContact = more.onContact;
        order.duplicate = order.duplicate || more.duplicate;
        std::erase_if(order.contingencies, [&](const Contingency& old) {
            return std::ranges::count(more.contingencies, old.on, &Contingency::on) > 0;
        });
        std::ranges::copy(more.contingencies, std::back_inserter(order.contingencies));
    }

    const Picture& picture_;
    StatementReader reader_;
    std::map<PawnId, std::vector<Said>> orders_;
    std::map<PawnId, int> standing_;  ///< By their lines, as is the next.
    std::map<PawnId, int> unclear_;
    std::map<int, std::string> texts_;
    int qualifier_ = 0;      ///< A line that is not understood, and could alter any other.
    int failed_ = 0;         ///< The last line that was not understood. It may be
    bool proviso_ = false;   ///< a condition for those below it,
    bool heads_ = false;     ///< even across a gap;
    bool cutShort_ = false;  ///< or the first half of a sentence.
};

}  // namespace

Reading readWritten(const Picture& picture, std::string_view text, std::span<const PromptView> prompts) {
    return std::move(Collator(picture, text, prompts).reading);
}

std::string choiceLine(const PromptView& prompt, const std::vector<std::string>& picks) {
    std::vector<Message> chosen;
    for (const std::string& key : picks) {
        if (const auto one = std::ranges::find(prompt.options, key, &OptionView::key); one != prompt.options.end())
            chosen.push_back(verbatim(one->text));
    }
    return worded(msg("reading.line", verbatim(prompt.title), joined("semicolon", chosen)));
}

std::vector<std::string> standingOrders(const Picture& picture) {
    std::vector<std::string> lines;
    lines.reserve(picture.pawns.size());
    for (const Pawn* pawn : picture.pawns) lines.push_back(worded(standingOrderOf(picture, *pawn)));
    return lines;
}

}  // namespace estafette
