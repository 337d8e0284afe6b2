#include "referee-app/post/post_office.h"

#include <QLocale>

#include "core/common/base/digest.h"
#include "core/common/formats/codec.h"
#include "core/common/text/text.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/turn/club_night.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette::post {
namespace {

std::string turnId(const Correspondent& one) {
    return "turn " + one.secret;
}

std::string inWords(const QDateTime& day) {
    return QLocale(deviceLanguage() == Language::fr ? QLocale::French : QLocale::English)
        .toString(day.date(), "dddd d MMMM")
        .toStdString();
}

QDateTime endOfDayAfter(int days) {
    return QDate::currentDate().addDays(days).endOfDay();
}

}  // namespace

std::vector<Correspondent> PostOffice::correspondents() const {
    std::vector<Correspondent> all;
    for (const GeneralId& seat : host_.world().commanders) {
        if (auto one = ledger_.correspondent(seat)) all.push_back(*std::move(one));
    }
    return all;
}

void PostOffice::enrol(const std::map<GeneralId, std::optional<std::string>>& addresses) {
    const World& world = host_.world();
    if (!host_.rules().has(Capability::marches)) refuse("post.no-campaign");
    std::map<GeneralId, std::string> all;
    for (const Correspondent& one : correspondents()) all[one.seat] = one.address;
    for (const auto& [seat, address] : addresses) {
        static_cast<void>(seatNamed(world, Field(Node(seat.text), "seat")));
        if (address && !address->empty() && !isAddress(*address))
            refuse("post.no-address", verbatim(excerpt(*address)), world.generals.at(seat).name);
        all[seat] = address.value_or("");
    }
    for (const auto& [seat, address] : all) {
        for (const auto& [other, his] : all) {
            if (isSameAddress(address, his) &&
                !world.almanac.areFriends(world.generals.at(seat).side, world.generals.at(other).side))
                refuse("post.both-sides", verbatim(address), world.generals.at(seat).name,
                       world.generals.at(other).name);
        }
    }
    for (const auto& [seat, address] : addresses) {
        const auto old = ledger_.correspondent(seat);
        if (old && address && (old->address == *address || isSameAddress(old->address, *address))) continue;
        for (const auto& [secret, whose] : ledger_.secrets()) {
            if (whose == seat) ledger_.put("secret/" + secret, "");
        }
        for (const Outgoing& one : ledger_.unsent()) {
            if (one.seat == seat) ledger_.put("out/" + one.id, "");
        }
        address ? ledger_.put(Correspondent{seat, *address}) : ledger_.put("seat/" + seat.text, "");
    }
    ledger_.commit();
}

int PostOffice::daysToReply() const {
    constexpr int aWeek = 7;
    return ledger_.value("days").empty() ? aWeek : qs(ledger_.value("days")).toInt();
}

std::optional<QDateTime> PostOffice::deadline() const {
    const std::string kept = ledger_.value("deadline/" + isoText(host_.world().almanac.now));
    return kept.empty() || host_.world().longTurn ? std::nullopt
                                                  : std::optional(QDateTime::fromSecsSinceEpoch(qs(kept).toLongLong()));
}

std::string PostOffice::occasionFor(const GeneralId& seat) const {
    const World& world = host_.world();
    if (!world.longTurn)
        return world.knowledge.at(seat).automated || host_.holdsBack(seat)
                   ? ""
                   : isoText(world.almanac.now) + (world.almanac.isOver() ? " end" : "");
    if (!world.hasPlayer(seat)) return {};
    // It names every battle of the day that he has been summoned to, so that only a further one changes it.
    const std::string day = isoText(world.longTurn->until) + " battle";
    const std::string last = ledger_.correspondent(seat).value_or(Correspondent{}).occasion;
    std::string occasion;
    for (const Battle* battle : clubBattles(world, host_.rules())) {
        if (std::ranges::none_of(battle->pawns,
                                 [&](const PawnId& id) { return world.commanderOf(world.pawns.at(id)) == seat; }))
            continue;
        if (occasion.empty()) occasion = last.starts_with(day) ? last : day;
        if (const std::string name = " [" + battle->id.text + ']'; occasion.find(name) == std::string::npos)
            occasion += name;
    }
    return occasion;
}

std::string PostOffice::subjectFor(const Correspondent& one) const {
    const World& world = host_.world();
    return worded(msg("post.subject", world.almanac.title, when(one.hour), world.generals.at(one.seat).name)) + " [" +
           one.secret + ']';
}

void PostOffice::prepare(Correspondent& one, const std::string& occasion) {
    constexpr std::size_t secretLetters = 12;
    const Time now = host_.world().almanac.now;
    // After an undo, nothing is taken for read.
    const Bookmark told = now < one.hour ? Bookmark{} : one.after.value_or(one.before);
    for (const Outgoing& old : ledger_.unsent()) {
        if (old.seat == one.seat && old.kind != Sending::answer) ledger_.put("out/" + old.id, "");
    }
    // A late reply quotes the standing orders of its own turn.
    if (!one.known.empty()) ledger_.put("known/" + one.secret, codec::text(one.known));
    one = {one.seat, one.address, occasion, now, randomText("ABCDEFGHJKLMNPQRSTUVWXYZ23456789", secretLetters), told};
    ledger_.put(one)
        .put("secret/" + one.secret, one.seat.text)
        .put(Outgoing{.id = turnId(one), .seat = one.seat})
        .commit();
}

std::vector<Outgoing> PostOffice::turns() {
    std::vector<Outgoing> all;
    for (Correspondent& one : correspondents()) {
        const std::string occasion = occasionFor(one.seat);
        if (occasion.empty()) continue;
        if (occasion != one.occasion) prepare(one, occasion);
        Outgoing& turn = all.emplace_back(ledger_.outgoing(turnId(one)).value_or(Outgoing{turnId(one)}));
        turn.seat = one.seat;
        turn.subject = subjectFor(one);
    }
    return all;
}

std::vector<Outgoing> PostOffice::answers() const {
    std::vector<Outgoing> all = ledger_.unsent();
    std::erase_if(all, [](const Outgoing& one) { return one.kind == Sending::turn; });
    return all;
}

TurnLetter PostOffice::letterFor(const GeneralId& seat) const {
    TurnLetter letter = turnLetterFor(host_, seat, ledger_.correspondent(seat).value_or(Correspondent{}).before);
    letter.byHand = ledger_.correspondent(seat).value_or(Correspondent{}).address.empty();
    if (daysToReply() > 0) letter.deadline = inWords(deadline().value_or(endOfDayAfter(daysToReply())));
    return letter;
}

std::function<Mail(const Ground&)> PostOffice::compose(const Outgoing& one) const {
    // Only ever to the seat's own address, whoever wrote.
    const Mail mail{.to = ledger_.correspondent(one.seat).value_or(Correspondent{}).address,
                    .subject = one.subject,
                    .text = one.text,
                    .inReplyTo = one.inReplyTo,
                    .automatic = one.kind != Sending::turn};
    return [mail, letter = one.kind == Sending::turn ? std::optional(letterFor(one.seat))
                                                     : std::nullopt](const Ground& ground) {
        Mail whole = mail;
        if (letter) whole.text = letter->text();
        if (letter) whole.attachments = letter->attachments(ground);
        return whole;
    };
}

void PostOffice::mark(Outgoing one, Posting state, const std::string& trouble) {
    one.state = state;
    one.trouble = trouble;
    auto reader = ledger_.correspondent(one.seat);
    if (reader && one.id == turnId(*reader) && state == Posting::waiting) {
        reader->after.reset();
        ledger_.put(*reader);
    } else if (reader && one.id == turnId(*reader) && !reader->after) {
        const TurnLetter letter = letterFor(one.seat);
        reader->after = letter.bare ? letter.told
                                    : Bookmark{static_cast<int>(letter.view.inbox.size()),
                                               static_cast<int>(letter.view.journal.size()), letter.men()};
        for (const std::string& line : letter.standing) reader->known.insert(folded(line));
        ledger_.put(*reader);
        if (!deadline() && daysToReply() > 0 && !letter.summons)
            ledger_.put("deadline/" + isoText(reader->hour),
                        std::to_string(endOfDayAfter(daysToReply()).toSecsSinceEpoch()));
        if (ledger_.value("since").empty())
            ledger_.put("since", QDate::currentDate().toString(Qt::ISODate).toStdString());
    }
    ledger_.put(one).commit();
}

void PostOffice::remind(const QDateTime& now) {
    const auto due = deadline();
    if (!due || now < due->addDays(daysToReply() > 1 ? -2 : -1) || now > *due || host_.world().almanac.isOver()) return;
    for (const GeneralId& seat : silent()) {
        const Correspondent one = ledger_.correspondent(seat).value_or(Correspondent{});
        const std::string id = "reminder " + one.secret;
        if (!one.after || one.address.empty() || one.occasion != occasionFor(seat) || ledger_.outgoing(id)) continue;
        const Message text = joined(
            "line", {msg("post.first-line"), msg("post.reminder", verbatim(inWords(*due))), msg("post.silence")});
        ledger_.put(Outgoing{id, Sending::reminder, seat, Posting::waiting, subjectFor(one), worded(text) + '\n'})
            .commit();
    }
}

std::vector<GeneralId> PostOffice::silent() const {
    const World& world = host_.world();
    std::vector<GeneralId> seats;
    for (const Correspondent& one : world.longTurn ? std::vector<Correspondent>{} : correspondents()) {
        // The umpire may have entered his orders at his desk.
        const Knowledge& knowledge = world.knowledge.at(one.seat);
        const bool wrote = std::ranges::any_of(knowledge.outbox, [&](const auto& sent) {
            return sent.written == world.almanac.now && sent.kind != DispatchKind::report;
        });
        if (!knowledge.automated && !knowledge.ready && !wrote &&
            !(one.replied && one.occasion == occasionFor(one.seat)))
            seats.push_back(one.seat);
    }
    return seats;
}

Node PostOffice::dayCommand() const {
    Node cover = Node::list();
    for (const GeneralId& seat : silent()) cover.items.emplace_back(seat.text);
    return Node::table({{"do", "play_day"}, {"cover", std::move(cover)}});
}

}  // namespace estafette::post
