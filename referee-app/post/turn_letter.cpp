#include "referee-app/post/turn_letter.h"

#include <QBuffer>
#include <ranges>

#include "core/seat/knowledge/brief.h"
#include "core/seat/planning/report.h"
#include "core/seat/reading/reading.h"
#include "core/umpire/turn/club_night.h"
#include "core/umpire/world/hindsight.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/understood.h"
#include "referee-app/post/digest.h"
#include "referee-app/printing/turn_pack.h"

namespace estafette::post {
namespace {

struct Section {
    QString heading;
    QStringList paragraphs;
};

QString timed(const EntryView& entry, const View& view) {
    return qs(msg("post.timed", when(entry.time, view.time), verbatim(entry.text)));
}

Section lettersOf(const TurnLetter& letter) {
    const View& view = letter.view;
    Section section{qs(msg("post.letters"))};
    std::set<std::tuple<std::string, Time, bool, QString>> seen;
    for (const DispatchView& one : view.inbox | std::views::drop(letter.told.inbox)) {
        const QString words = qs(one.text).remove(qs(msg("letter.duplicate"))).trimmed();
        if (!seen.emplace(one.fromName, one.sent, one.captured == true, words).second) continue;
        section.paragraphs.append(
            qs(msg(one.captured == true ? "post.captured" : "post.letter", verbatim(one.fromName), verbatim(one.toName),
                   when(one.sent, view.time), when(one.received.value_or(view.time), view.time))) +
            '\n' + qs(one.text).trimmed());
    }
    return section;
}

/// A corps's daily returns are left to the pack.
Section lettersInBrief(const View& view, Bookmark told) {
    TurnLetter brief = {.view = view, .told = told};
    const auto fresh = brief.view.inbox.begin() + std::min<std::ptrdiff_t>(told.inbox, std::ssize(view.inbox));
    brief.view.inbox.erase(std::remove_if(fresh, brief.view.inbox.end(),
                                          [](const DispatchView& one) {
                                              return one.kind == DispatchKind::report && one.captured != true;
                                          }),
                           brief.view.inbox.end());
    Section letters = lettersOf(brief);
    if (const auto reports = view.inbox.size() - brief.view.inbox.size(); reports > 0)
        letters.paragraphs.append(qs(msg("post.reports-in-pack", reports)));
    return letters;
}

Section battlesOf(const TurnLetter& letter) {
    Section section{qs(msg("post.battles"))};
    for (const EntryView& entry : letter.battles) section.paragraphs.append(timed(entry, letter.view));
    if (!letter.battles.empty() && letter.men() < letter.told.men)
        section.paragraphs.append(qs(msg("post.men-now", letter.men(), letter.told.men)));
    for (const std::string& line : letter.outcomesReported) section.paragraphs.append(qs(line));
    section.paragraphs.removeDuplicates();
    return section;
}

Section enemyOf(const TurnLetter& letter, qsizetype most) {
    const View& view = letter.view;
    std::vector<ContactView> contacts = view.contacts;
    std::ranges::stable_sort(contacts, std::greater(), &ContactView::seen);
    Section section{qs(msg("post.enemy"))};
    QStringList lines;
    for (const ContactView& one : contacts)
        lines.append(
            qs(msg("brief.contact", verbatim(one.where), when(one.seen, view.time), verbatim(one.note))).trimmed());
    for (const QString& line : lines)
        section.paragraphs.append(lines.count(line) == 1 ? line
                                                         : qs(msg("post.several", verbatim(line.toStdString()),
                                                                  static_cast<int>(lines.count(line)))));
    section.paragraphs.removeDuplicates();
    if (const qsizetype more = section.paragraphs.size() - most; more > 0)
        section.paragraphs = section.paragraphs.first(most) << qs(msg("post.more-in-pack", static_cast<int>(more)));
    if (!contacts.empty()) return section;
    constexpr std::size_t latest = 3;
    section.paragraphs.append(qs(msg(letter.sightings.empty() ? "brief.no-contact" : "post.seen-earlier")));
    for (const EntryView& one : std::span(letter.sightings).last(std::min(latest, letter.sightings.size())))
        section.paragraphs.append(timed(one, view));
    return section;
}

Section troopsOf(const View& view) {
    Section section{qs(msg("post.troops"))};
    for (const PawnView& pawn : view.pawns) {
        int men = 0;
        for (const UnitView& unit : pawn.units) men += unit.men;
        section.paragraphs.append(
            qs(msg("post.pawn", verbatim(pawn.name), verbatim(pawn.where), verbatim(pawn.strength), men,
                   verbatim(pawn.condition), verbatim(pawn.supply), verbatim(pawn.doing))) +
            (pawn.awaited.empty() ? QString() : ' ' + qs(pawn.awaited) + '.'));
    }
    return section;
}

Section friendsOf(const Map& map, const View& view) {
    Section section{qs(msg("post.friends"))};
    for (const FriendView& other : view.friends)
        section.paragraphs.append(qs(
            msg("post.friend", verbatim(other.name), map.describe({other.x, other.y}), when(other.seen, view.time))));
    return section;
}

Section briefingOf(const View& view) {
    Section section{qs(msg("post.briefing")), qs(view.briefing).split("\n\n", Qt::SkipEmptyParts)};
    section.paragraphs.append(qs(view.terms));
    for (const LandmarkView& one : view.landmarks) section.paragraphs.append(qs(one.text));
    section.paragraphs.append(qs(view.variants));
    return section;
}

/// How to reply, the choices that are open, and his standing orders.
QStringList whatIsAsked(const TurnLetter& letter) {
    QStringList parts;
    parts.append(
        qs(joined("space", {msg(letter.byHand ? "post.reply-by-hand" : "post.reply"),
                            letter.deadline.empty() ? Message{} : msg("post.deadline", verbatim(letter.deadline)),
                            msg("post.silence")})));
    for (const CupView card = letter.view.cup.value_or(CupView{}); const PromptView& prompt : card.prompts) {
        std::vector<Message> options;
        options.reserve(prompt.options.size());
        for (const OptionView& one : prompt.options) options.push_back(verbatim(one.text));
        parts.append(qs(msg("post.may-choose", verbatim(prompt.title), joined("semicolon", options))));
    }
    QStringList orders{qs(msg("post.orders-begin"))};
    for (const std::string& line : letter.standing) orders.append(qs(line));
    parts.append((orders << qs(msg("post.orders-end"))).join('\n'));
    return parts;
}

QString headingOf(const View& view) {
    return labelled(qs(view.findGeneral(view.seat)->name), momentOf(view));
}

std::vector<Section> packOf(const TurnLetter& letter, const Map& map) {
    const View& view = letter.view;
    std::vector<Section> sections;
    if (view.verdict) sections.push_back({qs(msg("post.the-end")), {qs(view.verdict->text)}});
    if (letter.told.inbox + letter.told.journal == 0) sections.push_back(briefingOf(view));
    for (const BriefItem& item : catchUpBrief(view, false))
        sections.push_back({qs(item.lead).section('.', 0, 0), qs(item.text).split('\n')});
    sections.insert(sections.end(), {lettersOf(letter), troopsOf(view), enemyOf(letter, std::ssize(view.contacts))});
    Section& journal = sections.emplace_back(Section{qs(msg("post.journal"))});
    for (const EntryView& entry : view.journal | std::views::drop(letter.told.journal))
        journal.paragraphs.append(timed(entry, view));
    sections.push_back(friendsOf(map, view));
    Section& goals = sections.emplace_back(Section{qs(msg("post.goals"))});
    for (const auto* items : view.cup ? std::vector{&view.cup->secrets, &view.cup->due, &view.cup->notes}
                                      : std::vector<const std::vector<ItemView>*>{}) {
        for (const ItemView& item : *items) goals.paragraphs.append(labelled(qs(item.name), qs(item.text)));
    }
    if (view.over || letter.summons) return sections;
    sections.push_back({qs(msg("post.how")), qs(msg("post.how-to-write")).split('\n')});
    sections.back().paragraphs += qs(letter.directive).split('\n');
    Section& orders = sections.emplace_back(Section{qs(msg("post.standing"))});
    for (const std::string& line : letter.standing) orders.paragraphs.append(qs(line));
    return sections;
}

std::string written(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data().toStdString();
}

void printPack(QIODevice& device, const TurnLetter& letter, const Ground& ground) {
    constexpr int textPixels = 13;
    const View& view = letter.view;
    Printout out(device, QPageLayout::Portrait, headingOf(view),
                 qs(msg("post.footer", verbatim(view.findGeneral(view.seat)->name))), QPageSize::A6);
    out.setTextSize(textPixels);
    out.heading(headingOf(view));
    out.write(qs(msg("post.map-key", listOf(view.skies))), theme::sans(10), 0, 0);
    paintSeatsMap(out.painter(), out.rest(), ground, view, false);
    out.newPage();
    for (const Section& section : packOf(letter, *ground.map)) {
        if (section.heading == qs(msg("post.standing")) && !section.paragraphs.isEmpty()) out.newPage();
        if (!section.paragraphs.isEmpty()) out.heading(section.heading);
        for (const QString& paragraph : section.paragraphs) {
            if (!paragraph.isEmpty()) out.write(paragraph, theme::sans(textPixels), 4, 0);
        }
    }
}

QImage pictureOf(const View& view, const Ground& ground) {
    // Large, so that the villages round his own troops have room for their names.
    constexpr double scale = 1.4;
    QImage picture(2100, 2380, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    paintSeatsMap(painter, {{}, picture.size() / scale}, ground, view, true);
    return picture;
}

void readJournal(const Knowledge& knowledge, TurnLetter& letter) {
    std::vector<Entry> deeds;
    std::vector<Entry> battles;
    for (const auto& [time, what] : knowledge.journal | std::views::drop(letter.told.journal)) {
        const bool done = what.key.starts_with("spirit.") || what.key == "journal.condition" ||
                          what.key == "journal.covered" || what.key == "journal.barred" ||
                          what.key == "journal.cannot-march";
        if (done && std::ranges::count(deeds, what, &Entry::what) == 0) deeds.push_back({time, what});
        if (what.key == "journal.contact" || what.key == "journal.described")
            letter.sightings.push_back({time, worded(what)});
        static const std::set<std::string> outcomes{
            "journal.outcome",  "log.fell-back",        "sector.ends-held",  "sector.drawn",
            "result.destroyed", "story.lays-down-arms", "journal.gives-way", "log.forced",
            "log.pursuit-loss", "log.torn-from-melee",  "journal.prisoners", "journal.order-overtaken"};
        if (outcomes.contains(what.key)) battles.push_back({time, what});
    }
    letter.doneForHim = inFewLines(deeds);
    letter.battles = battleNews(battles);
}

}  // namespace

TurnLetter turnLetterFor(const Standing& host, const GeneralId& seat, Bookmark told) {
    const World& world = host.worldFor(seat);
    const Hindsight known(world, *host.map(), host.rulesIn(world), seat);
    TurnLetter letter{.view = host.viewFor(seat), .told = told, .summons = world.longTurn.has_value()};
    if (!letter.summons && !letter.view.over) {
        letter.standing = standingOrders(known.picture());
        for (const CupView card = letter.view.cup.value_or(CupView{}); const PromptView& prompt : card.prompts) {
            if (prompt.chosen && !prompt.chosen->empty()) letter.standing.push_back(choiceLine(prompt, *prompt.chosen));
        }
    }
    for (const Colleague& other : known.picture().knowledge.colleagues | std::views::values) {
        if (other.superior == seat && letter.directive.empty())
            letter.directive =
                worded(msg("post.how-to-direct", other.name, host.map()->nearestPlace(known.picture().self.at).name));
    }
    readJournal(known.picture().knowledge, letter);
    for (const Delivery& one :
         known.picture().knowledge.inbox | std::views::take(letter.view.inbox.size()) | std::views::drop(told.inbox)) {
        for (const Message& line : one.dispatch.lines) {
            if (!one.captured && isOutcome(line)) letter.outcomesReported.push_back(worded(line));
        }
    }
    for (const Battle* battle : clubBattles(world, host.rulesIn(world))) {
        if (std::ranges::count(letter.view.battles, battle->id, &BattleView::id) > 0)
            letter.forClubNight.insert(battle->id);
        letter.bare = letter.bare || earliestEnd(world, host.rulesIn(world), *battle, {}) < world.almanac.now;
    }
    return letter;
}

int TurnLetter::men() const {
    int all = 0;
    for (const PawnView& pawn : view.pawns) {
        for (const UnitView& unit : pawn.units) all += unit.men;
    }
    return all;
}

std::string TurnLetter::text() const {
    constexpr qsizetype few = 5;
    QStringList parts{qs(msg("post.first-line")), labelled(qs(view.title), headingOf(view)) + '.'};
    if (byHand) parts.removeFirst();
    const auto add = [&](const Section& section, const char* between) {
        if (!section.paragraphs.isEmpty())
            parts.append(section.heading.toUpper() + '\n' + section.paragraphs.join(between));
    };
    if (view.verdict) parts.append(qs(view.verdict->text));
    for (const BattleView& battle : view.battles) {
        if (const bool waits = forClubNight.contains(battle.id); waits || !bare)
            parts.append(qs(msg(waits     ? "post.summons"
                                : summons ? "brief.battle"
                                          : "post.facing",
                                verbatim(battle.name))));
    }
    if (bare) return parts.join("\n\n").toStdString() + '\n';
    add(battlesOf(*this), "\n");
    add(lettersInBrief(view, told), "\n\n");
    Section done{qs(msg("post.done-for-you"))};
    for (const EntryView& entry : doneForHim) done.paragraphs.append(timed(entry, view));
    add(done, "\n");
    if (!summons || !view.contacts.empty()) add(enemyOf(*this, few), "\n");
    parts.append(qs(msg("post.attached")));
    if (!summons && !view.over) parts += whatIsAsked(*this);
    return parts.join("\n\n").toStdString() + '\n';
}

std::vector<Attachment> TurnLetter::attachments(const Ground& ground) const {
    if (bare) return {};
    const std::string name = qs(isoText(view.time)).replace('T', '-').remove(':').toStdString();
    return {
        {"map-" + name + ".jpg", "image/jpeg",
         written([&](QIODevice& out) { pictureOf(view, ground).save(&out, "JPEG", 75); })},
        {"pack-" + name + ".pdf", "application/pdf", written([&](QIODevice& out) { printPack(out, *this, ground); })}};
}

std::string answerText(const Node& answer, const std::vector<std::string>& astray) {
    QStringList parts{qs(msg("post.first-line"))};
    QStringList back;
    for (const Node& problem : answer["problems"].items) {
        if (problem["key"].text == "reading.for-umpire") {
            parts.append("| " + qs(problem["text"].text).replace('\n', "\n| ") + '\n' + qs(msg("post.passed-on")));
        } else {
            back.append("| " + qs(problem["text"].text).replace('\n', "\n| ") + '\n' + qs(problem["error"].text));
        }
    }
    for (const std::string& line : astray) back.append("| " + qs(line) + '\n' + qs(msg("post.astray")));
    if (!back.isEmpty()) parts << qs(msg("post.not-done", back.size())).toUpper() << back;
    if (!answer["understood"].items.empty()) parts.append(qs(msg("post.understood")).toUpper());
    for (const Node& one : answer["understood"].items)
        parts.append((QStringList(qs(one["text"].text)) << particularsOf(one)).join("\n  "));
    if (answer["understood"].items.empty())
        parts.append(qs(msg(back.isEmpty() ? "post.no-change" : "post.nothing-done")));
    return (parts << qs(msg("post.second-thoughts"))).join("\n\n").toStdString() + '\n';
}

}  // namespace estafette::post
