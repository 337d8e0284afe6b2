// A general's written orders: read, and given.
#include <ranges>

#include "core/common/text/text.h"
#include "core/seat/knowledge/translation.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/dry_run.h"
#include "core/seat/reading/reading.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/card.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/world/hindsight.h"

namespace estafette {
namespace {

class Dictation {
public:
    Dictation(Play& play, GeneralId seat, const std::string& text) : play_(play), seat_(std::move(seat)) {
        for (std::size_t from = 0; from <= text.size(); from += lines_.back().size() + 1)
            lines_.push_back(text.substr(from, text.find('\n', from) - from));
        // Pawns are made and joined first, so that other lines can name them.
        Reading reading = read();
        std::vector<Reading::Item> first;
        std::ranges::copy_if(reading.items, std::back_inserter(first), regroups);
        giveAll(first);
        for (const Reading::Item& item : first) regrouped_.insert(item.line);
        if (!first.empty()) reading = read();
        confirms_ = reading.confirms;
        std::erase_if(reading.items, regroups);
        for (const Reading::Problem& problem : reading.problems) {
            if (!regrouped_.contains(problem.line) || !isOnlyRegrouping(problem)) problems.push_back(problem);
        }
        giveAll(reading.items);
        std::ranges::stable_sort(problems, {}, &Reading::Problem::line);
    }

    [[nodiscard]] Node answer() const {
        const InLanguage askers(play_.asker);
        Node handedBack = Node::list();
        for (const auto& [line, text, why] : problems)
            handedBack.items.push_back(
                Node::table({{"line", line}, {"error", worded(why)}, {"key", why.key}, {"text", text}}));
        return Node::table({{"commands", commands_},
                            {"understood", understood_},
                            {"problems", std::move(handedBack)},
                            {"confirms", confirms_}});
    }

    std::vector<Reading::Problem> problems;

private:
    [[nodiscard]] static bool regroups(const Reading::Item& item) {
        return item.command["do"].text == "split" || item.command["do"].text == "merge";
    }
    /// It cannot be read a second time, since what it names has moved.
    [[nodiscard]] static bool isOnlyRegrouping(const Reading::Problem& problem) {
        return std::ranges::count(problem.text, ':') <= 1;
    }

    [[nodiscard]] Reading read() const {
        std::string text;
        for (const std::string& line : lines_) text += line + '\n';
        return readWritten(Hindsight(play_.world(), play_.map, play_.rules, seat_).picture(), text, prompts());
    }

    /// The asker's language first.
    [[nodiscard]] std::vector<PromptView> prompts() const {
        std::vector<PromptView> all;
        if (!play_.rules.card) return all;
        for (const Language language : {play_.asker, play_.asker == Language::en ? Language::fr : Language::en}) {
            const InLanguage worded(language);
            View view;
            view.cup = cupViewFor(play_.world(), play_.rules, seat_);
            std::ranges::move(translated(view).cup.value_or(CupView{}).prompts, std::back_inserter(all));
        }
        return all;
    }

    [[nodiscard]] Message choiceMade(const Node& command) const {
        const std::vector<PromptView> all = prompts();
        const PromptView& prompt = *std::ranges::find(all, command["choice"].text, &PromptView::id);
        const InLanguage askers(play_.asker);
        return verbatim(choiceLine(prompt, Field(command).wordsOf("pick")));
    }

    void giveAll(const std::vector<Reading::Item>& items) {
        for (const Reading::Item& item : items) {
            const std::size_t before = play_.events().size();
            try {
                give(item);
            } catch (const Refusal& refusal) {
                if (play_.events().size() != before) throw;
                problems.push_back({item.line, trimmed(lines_.at(item.line - 1)), refusal.reason()});
            }
        }
    }

    [[nodiscard]] const Knowledge& knowledge() const { return play_.world().knowledge.at(seat_); }

    /// He has sent the same at this hour already.
    [[nodiscard]] bool isRepeated(const Node& command) const {
        const bool directs = command["do"].text == "direct";
        if (!directs && command["do"].text != "send") return false;
        for (const Dispatch& sent : std::views::reverse(knowledge().outbox)) {
            if (sent.written != play_.now()) break;
            if (sent.to.text != command["to"].text || sent.directive.has_value() != directs) continue;
            if (!directs && sent.words == command["text"].text) return true;
            if (!directs) continue;
            const Directive& last = *sent.directive;
            return nameOf(last.task) == command["task"].text && nameOf(last.attitude) == command["attitude"].text &&
                   sent.words == command["text"].text && (last.goal ? toNode(*last.goal) : Node()) == command["goal"] &&
                   toNode(last.roads).items == command["roads"].items;
        }
        return false;
    }

    void giveOrder(const Reading::Item& item, Node& entry) {
        const Hindsight known(play_.world(), play_.map, play_.rules, seat_);
        const Picture& picture = known.picture();
        const Pawn& pawn = picture.pawn({item.command["pawn"].text});
        const Dispatch* last = picture.knowledge.lastOrderFor(pawn.id);
        const InLanguage askers(play_.asker);
        if (item.standing && !(last && last->order && last->order->isLaterThan(pawn.order))) {
            entry.set("text", worded(msg("reading.unchanged", pawn.name))).set("unchanged", true);
            return;
        }
        checkCommand(specFor("order", bySeat, play_.rules), Field(item.command));
        const GiveOrder order = readOrder(picture, Field(item.command));
        Preview preview = DryRun(picture, order).finished();
        std::vector<std::string> passes = placesAlong(preview.route);
        if (preview.km >= 1)
            preview.notes.insert(preview.notes.begin(),
                                 worded(msg(passes.empty() ? "reading.distance" : "reading.route",
                                            std::round(preview.km), listOf(passes))));
        entry.set("preview", toNode(preview));
        const InLanguage stored(Language::en);
        if (!recallOrder(play_, seat_, order)) issueOrder(play_, seat_, order, false);
    }

    /// In the order in which it passes them.
    [[nodiscard]] std::vector<std::string> placesAlong(const Line& route) const {
        constexpr Km beside = 0.3;
        std::vector<std::string> names;
        const auto isOnTheWay = [&](Point at) {
            return distance(at, route.front()) > beside && distance(at, route.back()) > beside;
        };
        for (const Point point : route.size() < 2 ? Line{} : sampled(route, beside)) {
            const Place& place = play_.map.nearestPlace(point);
            if (distance(place.at, point) <= beside && isOnTheWay(place.at) &&
                (names.empty() || names.back() != place.name))
                names.push_back(place.name);
        }
        return names;
    }

    void give(const Reading::Item& item) {
        const Node& command = item.command;
        const std::size_t written = knowledge().outbox.size();
        Node entry = Node::table({{"line", item.line}});
        Message said;
        if (command["do"].text == "order") {
            giveOrder(item, entry);
        } else if (isRepeated(command)) {
            said = msg("reading.repeated", knowledge().colleagues.at({command["to"].text}).name);
            entry.set("unchanged", true);
        } else {
            if (command["do"].text == "choose") said = choiceMade(command);
            if (command["do"].text == "surrender")
                said = msg("story.lays-down-arms", play_.picture(seat_).pawn({command["pawn"].text}).name);
            carryOut(play_, seat_, command);
            if (command["do"].text == "trains")
                said = msg("rail.allotted", play_.world().generals.at(seat_).name,
                           static_cast<int>(command["count"].number), verbatim(command["from"].text),
                           verbatim(command["to"].text));
        }
        if (knowledge().outbox.size() > written) {
            const Dispatch& paper = knowledge().outbox.at(written);
            said = command["do"].text == "stance"
                       ? msg("reading.stance", paper.toName, msg("stance." + command["stance"].text))
                   : paper.order || paper.kind == DispatchKind::note
                       ? contentOf(paper)
                       : msg("reading.sent-" + nameOf(paper.kind), paper.toName, contentOf(paper));
            if (command["stance"].text == "withdraw") said = msg("reading.withdrawal", contentOf(paper));
        }
        if (!entry.find("text")) entry.set("text", trimmed(worded(said, play_.asker)));
        if (command["duplicate"].isTrue())
            entry.set("text", entry["text"].text + ' ' + worded(msg("reading.in-duplicate"), play_.asker));
        understood_.items.push_back(std::move(entry));
        commands_.items.push_back(Node(command).set("as", seat_.text));
    }

    Play& play_;
    GeneralId seat_;
    std::vector<std::string> lines_;
    std::set<int> regrouped_;
    bool confirms_ = false;
    Node commands_ = Node::list();
    Node understood_ = Node::list();
};

void writeOrders(Play& play, const GeneralId& seat, const Field& command) {
    const Dictation dictation(play, seat, command["text"].text());
    if (!dictation.problems.empty() && !command.flagOr("partly"))
        refuse("reading.at-line", dictation.problems.front().line, dictation.problems.front().why);
    play.answer = dictation.answer();
}

/// They are given, in a world that is then thrown away, so that whatever would be refused is handed back now.
Node readOrdersWritten(const Asker& asker, const Field& command) {
    Play trial(asker.world, asker.map, asker.rules, {});
    const InLanguage stored(Language::en);
    return Dictation(trial, asker.post, command["text"].text()).answer();
}

const Declared<CommandSpec> readCommand(
    {.verb = "read",
     .topic = Topic::seat,
     .rank = 87,
     .by = bySeat,
     .needs = Capability::marches,
     .fields = {field::text("text")},
     .handler = readOrdersWritten,
     .about = "Changes nothing. Reads [written orders](writing.md), and answers with `commands`, ready to be given; "
              "what was `understood` (`line`, `text`, and an order's `preview`); `problems` (`line`, `text`, `error`, "
              "`key`); and `confirms`, if it says that nothing is to change"});

const Declared<CommandSpec> writeCommand(
    {.verb = "write",
     .topic = Topic::seat,
     .rank = 88,
     .by = bySeat,
     .needs = Capability::marches,
     .fields = {field::text("text"), field::flag("partly").undrawn()},
     .handler = writeOrders,
     .about =
         "Gives what `read` understands, and answers as that does. A problem refuses it all, unless `partly`. An order "
         "takes the place of one for the same pawn whose courier has not yet left. Nothing is sent twice in one TT"});

}  // namespace
}  // namespace estafette
