#include "core/seat/reading/statements.h"

#include "core/common/text/text.h"
#include "core/seat/reading/directives.h"
#include "core/seat/reading/hours.h"

namespace estafette::reading {
namespace {

std::string requireOne(const Roll& roll, Words& words) {
    const Roll::Found found = roll.take(words);
    if (found.entries.size() != 1) refuse("reading.wants-one", verbatim(excerpt(words.rest())), roll.names());
    return found.entries.front()->id;
}

Node requireUnits(const Pawn& pawn, Words& words) {
    const Roll roll = unitsOf(pawn);
    Node names = Node::list();
    for (const Roll::Entry* unit : roll.take(words).entries) names.items.emplace_back(unit->id);
    if (names.items.empty()) refuse("reading.wants-one", verbatim(excerpt(words.rest())), roll.names());
    return names;
}

/// A bullet, or the number of an item in a list.
bool takeBullet(Words& words) {
    const bool numbered = words.peek().kind == Word::Kind::number && words.peek().text.size() <= 2 &&
                          (words.peek(1).text == "." || words.rest().substr(words.peek().text.size()).starts_with(')'));
    if (numbered) ++words.at;
    return words.takeMark(",;.") || numbered;
}

}  // namespace

StatementReader::StatementReader(const Picture& picture, std::span<const PromptView> prompts)
    : picture_(picture), prompts_(prompts), places_(picture), pawns_(ownPawns(picture)), seats_(colleagues(picture)) {}

/// "I", "HQ", or his own name, if it is not the name of a pawn.
bool StatementReader::takeHimself(Words& words) const {
    return words.attempt([&] {
        if ((words.at == 0 && words.sees("himself-unsaid")) || (words.peek(1).text != "corps" && words.take("myself")))
            return true;
        words.takeWord("general");
        const std::size_t length = wordsOf(picture_.self.name).size();
        const bool named = folded(words.written(length)) == folded(picture_.self.name);
        words.at += length;
        return named && words.peek().text != "s" && std::ranges::none_of(pawns_.entries(), [&](const Roll::Entry& one) {
                   return one.titles.contains(folded(picture_.self.name));
               });
    });
}

std::optional<StatementReader::Subject> StatementReader::takeSubject(Words& words) const {
    return words.attempt([&]() -> std::optional<Subject> {
        words.take("order-for");
        if (words.take("the-others")) return Subject{picture_.pawns, Breadth::everyone, true};
        const std::size_t length = wordsOf(picture_.self.command).size();
        const bool command = length > 0 && folded(words.written(length)) == folded(picture_.self.command) &&
                             words.peek(length).text == ":";
        if (command) words.at += length;
        const Roll::Found found =
            command || lengthOfPhrase("everyone", words.ahead()) > 1 ? Roll::Found{} : pawns_.take(words);
        if (command || (found.entries.empty() && words.take("everyone")))
            return Subject{picture_.pawns, Breadth::everyone};
        Subject subject{{}, found.byArm ? Breadth::arm : Breadth::byName};
        for (const Roll::Entry* entry : found.entries) subject.pawns.push_back(picture_.findPawn({entry->id}));
        return subject.pawns.empty() ? std::nullopt : std::optional(subject);
    });
}

/// An hour before the name, as an order sheet has it.
std::optional<Time> StatementReader::takeStart(Words& words) const {
    const auto start = words.attempt(
        [&] { return seesMoment(words) || words.take("at") ? takeMoment(words, picture_, false) : std::nullopt; });
    if (start) words.takeMark(",:");
    return start;
}

bool StatementReader::namesOwnPawn(Words words, std::size_t start) const {
    words.at = start;
    return !pawns_.take(words).entries.empty() && words.seesMark(":");
}

std::vector<GeneralId> StatementReader::takeAddressees(Words& words) const {
    std::vector<GeneralId> to;
    if (words.take("all-corps")) {
        for (const auto& [id, other] : picture_.knowledge.colleagues) {
            if (picture_.isAbove(other)) to.push_back(id);
        }
        return to;
    }
    for (const Roll::Entry* entry : seats_.take(words).entries) to.push_back({entry->id});
    return to;
}

std::optional<StatementReader::Heading> StatementReader::readHeading(Words& words) const {
    using enum Heading::Kind;
    Heading heading;
    const bool spoken = words.take("letter");
    const bool addressed = spoken || words.sees("directive") || words.sees("addressed");
    if (!spoken) heading.kind = !words.take("directive") && words.take("addressed") ? either : directive;
    // "The corps artillery" is his own, however many corps there are.
    if (!addressed && words.sees("corps-troops")) return std::nullopt;
    const std::size_t start = words.at;
    heading.to = !addressed && picture_.superior && words.take("report") ? std::vector{picture_.superior}
                                                                         : takeAddressees(words);
    if (heading.to.empty()) return std::nullopt;
    heading.duplicate = words.attempt([&] { return (words.takeMark(","), words.take("duplicate")); });
    const bool marked = words.takeMark(addressed ? ":,." : ":") || (spoken && (words.take("that"), true));
    // "Cavalry of the Guard:" is his own pawn, though "Cavalry" might be a corps under him.
    if (!addressed && !marked && namesOwnPawn(words, start)) return std::nullopt;
    const auto isUnderHim = [&](const GeneralId& seat) { return picture_.isAbove(picture_.colleague(seat)); };
    if (std::ranges::all_of(heading.to, isUnderHim))
        return marked || heading.kind == directive ? std::optional(heading) : std::nullopt;
    if (!marked || (!addressed && namesOwnPawn(words, start))) return std::nullopt;
    if (heading.kind == either || !addressed) heading.kind = letter;
    return heading;
}

std::optional<StatementReader::Heading> StatementReader::takeHeading(Words& words) const {
    return words.attempt([&] { return readHeading(words); });
}

/// "To Zieten:", who is nobody that he can write to.
std::optional<std::string> StatementReader::takeStranger(Words& words) const {
    return words.attempt([&]() -> std::optional<std::string> {
        constexpr std::ptrdiff_t longestName = 4;
        if (!words.take("letter") && !words.take("addressed")) return std::nullopt;
        const auto length = std::ranges::find(words.ahead(), ":", &Word::text) - words.ahead().begin();
        if (length == 0 || length > longestName || length == std::ssize(words.ahead())) return std::nullopt;
        const std::string name = words.written(length);
        const Word& last = words.peek(length - 1);
        if (last.kind != Word::Kind::letters || isInVocabulary(last.text) || picture_.map.findPlace(name))
            return std::nullopt;
        return name;
    });
}

Opening StatementReader::openingAt(Words& words) const {
    const std::size_t start = words.at;
    if (words.take("umpire") && words.seesMark(":,")) return Opening::letter;
    words.at = start;
    if (takePrompt(words, prompts_)) return Opening::firm;
    const bool himself = takeHimself(words);
    if (himself && !words.seesMark(":"))
        return words.sees("ride") || words.sees("am-to") || words.sees("go") || words.sees("toward") ? Opening::loose
                                                                                                     : Opening::none;
    if (himself) return Opening::firm;
    if (const auto heading = takeHeading(words)) {
        if (heading->kind != Heading::Kind::directive) return Opening::letter;
        return words.all()[words.at - 1].text == ":" ? Opening::firm : Opening::loose;
    }
    static_cast<void>(takeStart(words));
    if (takeSubject(words)) return words.seesMark(":") ? Opening::firm : Opening::loose;
    if (takeStranger(words)) return Opening::letter;
    return words.sees("transfer") || words.holds("transferred") || (words.sees("send-trains") && words.holds("trains"))
               ? Opening::loose
               : Opening::none;
}

Opening StatementReader::openingOf(const std::string& line) const {
    Words words(line, picture_.map);
    try {
        const Opening opening = openingAt(words);
        words.at = 0;
        return opening == Opening::none && takeBullet(words) ? openingAt(words) : opening;
    } catch (const Refusal&) {
        return Opening::loose;  // It has a name, though not a clear one.
    }
}

void StatementReader::dispatch(const Heading& heading, Words& words, Statements& said) const {
    const auto directive = [&] {
        return readDirective(words, places_, seats_, heading.to.size() == 1 ? heading.to.front() : GeneralId{});
    };
    Node command = Node::table({{"do", "send"}, {"text", words.rest()}});
    if (heading.kind == Heading::Kind::directive) command = directive();
    try {
        if (heading.kind == Heading::Kind::either) command = directive();
    } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): then it is a letter.
    }
    words.at = words.all().size();
    if (heading.duplicate) command.set("duplicate", true);
    for (const GeneralId& seat : heading.to) said.commands.push_back(command.set("to", seat.text));
}

Node StatementReader::ride(Words& words) const {
    Node command = Node::table({{"do", "ride"}});
    words.takeMark(":,");
    while (words.take("am-to") || words.take("ride") || words.take("go") || words.take("adverb") ||
           (!words.sees("toward") && !words.sees("with") && words.take("padding"))) {
    }
    const bool with = words.take("with");
    if (!with) words.take("toward");
    if (const auto place = with ? std::nullopt : places_.takeExact(words)) return command.set("to", toNode(*place));
    if (const auto own = words.attempt([&] {
            const auto found = pawns_.take(words).entries;
            return found.size() == 1 && words.isSpent() ? found.front() : nullptr;
        }))
        return command.set("pawn", own->id);
    const Roll pawns = knownPawns(picture_);
    if (const auto found = pawns.take(words).entries; found.size() == 1) return command.set("pawn", found.front()->id);
    if (with) refuse("reading.wants-one", verbatim(excerpt(words.rest())), pawns_.names());
    return command.set("to", toNode(places_.require(words)));
}

std::optional<Node> StatementReader::armyBusiness(Words& words) const {
    if (words.take("transfer") || words.holds("transferred")) {
        const std::string pawn = requireOne(knownPawns(picture_), words);
        if (words.take("from") && !words.take("myself"))
            static_cast<void>(requireOne(colleagues(picture_, true), words));
        if (const bool passive = words.take("transferred"); !words.take("to") && !passive) words.giveUp();
        const std::string to =
            words.take("myself") ? picture_.self.id.text : requireOne(colleagues(picture_, true), words);
        return Node::table({{"do", "transfer"}, {"pawn", pawn}, {"to", to}, {"duplicate", words.attempt([&] {
                                                                                 return (words.takeMark(","),
                                                                                         words.take("duplicate"));
                                                                             })}});
    }
    return words.attempt([&]() -> std::optional<Node> {
        const auto count = words.take("send-trains") ? words.takeNumber() : std::nullopt;
        if (!count || !words.take("trains")) return std::nullopt;
        Node command = Node::table({{"do", "trains"}, {"count", *count}});
        while (!command.find("from") || !command.find("to")) {
            const char* end = words.take("from") ? "from" : words.take("toward") ? "to" : nullptr;
            if (!end || command.find(end)) words.giveUp();
            command.set(end, toNode(places_.require(words)));
        }
        return command;
    });
}

std::optional<Node> StatementReader::pawnBusiness(const Pawn& pawn, Words& words) const {
    const auto command = [&](const char* verb) { return Node::table({{"do", verb}, {"pawn", pawn.id.text}}); };
    if (words.peek().sure && words.take("surrender")) return command("surrender");
    if (words.take("merge")) return command("merge").set("into", requireOne(pawns_, words));
    if (words.take("hand-units")) {
        Node merge = command("merge").set("units", requireUnits(pawn, words));
        if (!words.take("to")) words.giveUp();
        return merge.set("into", requireOne(pawns_, words));
    }
    if (words.take("detach")) {
        Node split = command("split").set("units", requireUnits(pawn, words));
        if (!words.take("called")) return split;
        std::size_t length = 0;
        while (words.peek(length).kind != Word::Kind::mark) ++length;
        split.set("name", words.written(length));
        if (length == 0 || length > 4 || words.holds("toward") || words.holds("and")) refuse("reading.name-alone");
        words.at += length;
        return split;
    }
    if (!words.sees("ride") || isMounted(picture_.rules, pawn) || pawn.general == picture_.self.id) return std::nullopt;
    return ride(words).set("general", pawn.general.text);
}

void StatementReader::statement(Words& words, Statements& said) const {
    if (words.attempt([&] { return words.take("umpire") && words.takeMark(":,"); })) refuse("reading.for-umpire");
    if (const PromptView* prompt = takePrompt(words, prompts_))
        return said.commands.push_back(takeChoice(words, prompt->id, prompts_));
    if (takeHimself(words)) return said.commands.push_back(ride(words));
    if (const auto heading = takeHeading(words)) return dispatch(*heading, words, said);
    if (auto command = armyBusiness(words)) return said.commands.push_back(*std::move(command));
    const auto hour = takeStart(words);
    const auto subject = takeSubject(words);
    if (!subject && words.at == 0 && takeBullet(words)) return statement(words, said);
    if (const auto name = subject ? std::nullopt : takeStranger(words))
        refuse("reading.no-addressee", verbatim(excerpt(*name)), seats_.names());
    if (!subject && (words.sees("proviso") || words.sees("negation"))) words.giveUp();
    if (!subject && picture_.pawns.empty()) refuse("reading.no-seat", seats_.names());
    if (!subject) refuse("reading.no-pawn", pawns_.names());
    for (const Pawn* pawn : subject->breadth == Breadth::byName ? subject->pawns : std::vector<const Pawn*>{})
        said.named.insert(pawn->id);
    words.takeMark(":,=");
    const auto beginsAnother = [&] {
        const std::size_t here = words.at;
        // "To Gorze" is a march, even if a pawn has that name.
        const bool another =
            !words.sees("toward") && !words.sees("engineers") && openingAt(words) != Opening::none && !words.isSpent();
        words.at = here;
        return another;
    };
    for (const std::size_t start = words.at; const Pawn* pawn : subject->pawns) {
        words.at = start;
        if (auto command = subject->breadth == Breadth::byName && !hour ? pawnBusiness(*pawn, words) : std::nullopt) {
            said.commands.push_back(*std::move(command));
        } else {
            said.orders.push_back(
                {readOrderFor(*pawn, words, picture_, places_, beginsAnother), subject->breadth, subject->others});
            auto& steps = said.orders.back().written.order.steps;
            if (hour && steps.empty()) refuse("reading.hour-for-what");
            if (hour) steps.front().notBefore = std::max(hour, steps.front().notBefore);
        }
    }
}

bool StatementReader::bearsOnOrders(const std::string& passage) const {
    for (Words words(passage, picture_.map); !words.done(); ++words.at) {
        const bool hour =
            seesMoment(words) || words.sees("noon") || (words.sees("at") && words.peek(1).kind == Word::Kind::number);
        if (hour || words.sees("correction") || pawns_.knows(words.peek().text) ||
            (!isInVocabulary(words.peek().text) && picture_.map.findPlace(words.peek().text)))
            return true;
    }
    return false;
}

Statements StatementReader::read(const std::string& passage) const {
    Statements said;
    Words words(passage, picture_.map);
    try {
        for (bool first = true; !words.isSpent(); first = false) {
            const std::size_t start = words.at;
            const bool parted = first || words.takeMark(",.;") || words.take("and") ||
                                words.all()[start - 1].kind == Word::Kind::mark ||
                                words.all()[start - 1].text == "and" || words.all()[start - 1].text == "et";
            const std::size_t next = words.at;
            if (!parted || (!first && openingAt(words) == Opening::none)) (words.at = start, words.giveUp());
            words.at = next;
            statement(words, said);
            words.attempt([&] { return (words.takeMark(","), words.take("please")); });
        }
    } catch (const Refusal& refusal) {
        return {.named = std::move(said.named), .problem = refusal.reason()};
    }
    return said;
}

}  // namespace estafette::reading
