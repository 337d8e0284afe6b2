#include "core/umpire/operations/reports.h"

#include <ranges>

#include "core/common/formats/codec.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/planning/obedience.h"
#include "core/seat/planning/report.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/operations/couriers.h"
#include "core/umpire/world/narration.h"

namespace estafette {
namespace {

void sendReport(Play& play, const Picture& picture) {
    const Amendments own = picture.knowledge.amendments;
    Dispatch dispatch = blankDispatch(picture, DispatchKind::report);
    dispatch.lines = own.text ? own.lines : draftReport(picture);
    dispatch.lines.push_back(
        msg("report.requests", trimmed(own.requests).empty() ? msg("report.none") : verbatim(own.requests)));
    if (own.sketch) dispatch.tidings = sketchOf(picture);
    std::vector<GeneralId> readers{picture.superior};
    std::ranges::remove_copy(own.copies, std::back_inserter(readers), picture.superior);
    play.realDice.insert(play.realDice.begin(), own.rolls.begin(), own.rolls.end());
    const std::size_t others = play.realDice.size() - own.rolls.size();
    for (const GeneralId& reader : readers) {
        dispatch.to = reader;
        dispatch.toName = picture.colleague(reader).name;
        sendDispatch(play, dispatch, false);
    }
    // Dice that were given for this report are for no other.
    if (play.realDice.size() > others)
        play.realDice.erase(play.realDice.begin(), play.realDice.end() - static_cast<std::ptrdiff_t>(others));
    play.emit(ReportLeft{picture.self.id});
}

void takeFriends(const Picture& picture, const Dispatch& report, const Tidings& tidings, SeatInformed& informed) {
    const GeneralId& author = report.from;
    const auto& known = picture.knowledge.friends;
    std::vector<Friend> news;

    for (const Friend& other : tidings.friends) {
        const auto old = known.find(other.id);
        if (other.seat == picture.self.id || picture.findPawn(other.id)) continue;
        if (old == known.end() || old->second.seen <= other.seen) news.push_back(other);
    }
    informed.tidings.friends = std::move(news);
    // A pawn that its general no longer lists has been merged, destroyed or given away.
    for (const auto& [id, old] : known) {
        const bool listed = std::ranges::count(tidings.friends, id, &Friend::id) > 0;
        const auto isLaterOfItsSeat = [&, &old = old](const Friend& other) {
            return other.seat == old.seat && other.seen > old.seen;
        };
        const bool viaArmy = old.seat != author && picture.knowledge.colleagues.contains(old.seat) &&
                             picture.knowledge.colleagues.at(old.seat).superior == author &&
                             std::ranges::any_of(tidings.friends, isLaterOfItsSeat);
        if (!listed && ((old.seat == author && old.seen <= report.written) || viaArmy))
            informed.friendsGone.push_back(id);
    }
}

void takeContacts(const Picture& picture, const Tidings& tidings, SeatInformed& informed) {
    const auto& known = picture.knowledge.contacts;
    std::vector<Contact> news;
    for (Contact contact : tidings.contacts) {
        const auto isSame = [&](const Contact& old) {
            return old.id == contact.id || distance(old.at, contact.at) <= picture.rules.reconnaissance.sameContactKm;
        };
        const auto beats = [&](const Contact& old) { return isSame(old) && old.seen >= contact.seen; };
        if (std::ranges::any_of(known | std::views::values, beats)) continue;
        for (const auto& [id, old] : known) {
            if (isSame(old)) informed.contactsGone.push_back(id);
            if (id == contact.id && !contact.note) contact.note = old.note;
        }
        news.push_back(std::move(contact));
    }
    informed.tidings.contacts = std::move(news);
}

}  // namespace

void sendReports(Play& play) {
    if (play.rules.clock.tickAt(play.now()) != 1) return;
    for (const GeneralId& seat : play.world().commanders) {
        if (const Picture picture = play.picture(seat); isReportDue(picture)) sendReport(play, picture);
    }
}

void noteOutcome(Play& play, const BattleClosed& how) {
    const Battle& battle = play.world().battles.at(how.battle);
    std::set<GeneralId> seats;
    for (const PawnId& id : battle.pawns) {
        if (const Pawn& pawn = play.pawn(id); seats.insert(play.world().commanderOf(pawn)).second)
            noteOutcome(play, battleName(play.map, battle, pawn.at()), {id}, how);
    }
}

void noteOutcome(Play& play, const Message& field, const std::set<PawnId>& pawns, const BattleClosed& how) {
    std::set<GeneralId> seats;
    for (const PawnId& pawn : pawns) seats.insert(play.world().commanderOf(play.pawn(pawn)));
    for (const GeneralId& seat : seats) {
        if (!play.picture(seat).superior) continue;
        const General& general = play.general(seat);
        const char* key = how.how == BattleEnd::divided                              ? "outcome-report.divided"
                          : !how.holds                                               ? "outcome-report.drawn"
                          : play.world().almanac.areFriends(general.side, how.holds) ? "outcome-report.won"
                                                                                     : "outcome-report.lost";
        play.emit(OutcomeNoted{seat, msg(key, field, dateOf(play.now()), general.name)});
    }
}

void passOnOutcomes(Play& play, const GeneralId& seat, const Dispatch& report) {
    if (std::ranges::none_of(report.lines, isOutcome)) return;
    if (!play.picture(seat).superior || play.picture(report.from).superior != seat) return;
    for (const Message& line : report.lines | std::views::filter(isOutcome)) play.emit(OutcomeNoted{seat, line});
}

void takeTidings(Play& play, const GeneralId& seat, const Tidings& tidings, const Dispatch* report) {
    const Picture picture = forcesOf(play.world(), play.map, play.rules, seat);
    SeatInformed informed{seat};
    if (report) takeFriends(picture, *report, tidings, informed);
    takeContacts(picture, tidings, informed);
    std::vector<Site> sites;
    std::ranges::copy_if(tidings.sites, std::back_inserter(sites),
                         [&](const Site& site) { return isNews(picture.knowledge.sites, site); });
    informed.tidings.sites = std::move(sites);
    play.emit(std::move(informed));
}

namespace {

void amendReport(Play& play, const GeneralId& seat, const Field& command) {
    const Picture picture = play.picture(seat);
    if (!picture.superior) refuse("report.no-superior", picture.self.name);
    if (!isReportDue(picture)) refuse("report.not-due");
    ReportAmended event{seat, {.requests = command.textOr("requests"), .sketch = command.flagOr("sketch", true)}};
    Amendments& own = event.amendments;
    for (const std::string& reader : command.wordsOf("copies")) {
        if (std::ranges::count(own.copies, GeneralId{reader}) == 0)
            own.copies.push_back(picture.colleague({reader}).id);
    }
    if (const auto text = command.find("text"))
        own.lines = amended(draftReport(picture), own.text.emplace(text->text()), play.asker);
    event.amendments.rolls = play.takeD10s();
    play.emit(std::move(event));
}

void describeContact(Play& play, const Field& command) {
    const GeneralId seat = seatNamed(play.world(), command["seat"]);
    const ContactId id{command["contact"].word()};
    const std::string text = command["text"].word();
    const auto& contacts = play.world().knowledge.at(seat).contacts;
    if (!contacts.contains(id)) refuse("hunt.no-contact", play.general(seat).name, excerpt(id.text));
    Contact contact = contacts.at(id);
    contact.note = verbatim(text);
    const Message where = play.map.describe(contact.at);
    play.emit(SeatInformed{
        seat, {.contacts = {contact}}, {}, {}, msg("log.described", play.general(seat).name, where, verbatim(text))});
    play.alert(seat, msg("journal.described", where, verbatim(text)));
}

void sendSheetBack(Play& play, const Field& command) {
    const GeneralId seat = seatNamed(play.world(), command["seat"]);
    const Picture picture = play.picture(seat);
    std::vector<Message> lines{msg("conflict.rewrite")};
    for (const Pawn* pawn : picture.pawns) {
        const auto conflicts = conflictsOf(picture, *pawn);
        lines.insert(lines.end(), conflicts.begin(), conflicts.end());
        const Dispatch* last = picture.knowledge.lastOrderFor(pawn->id);
        const bool ordered = pawn->step() || pawn->order.onContact != Stance::none ||
                             (last && last->order && last->order->isLaterThan(pawn->order));
        if (conflicts.empty() || !ordered) continue;
        play.emit(OrderTaken{pawn->id, writeOrder(play, seat, {.pawn = pawn->id}).order.value_or(Order{}),
                             OrderSource::umpire});
        if (pawn->engaged) play.emit(StanceTaken{pawn->id, Stance::none, {}});
    }
    play.emit(OrderSheetSentBack{seat, msg("conflict.sent-back", picture.self.name)});
    sendUmpiresNote(play, seat, command.textOr("text"), std::move(lines));
}

void prepareReport(const Offer& offer, Form& form) {
    if (!offer.view.report) return;
    const ReportView& report = *offer.view.report;
    form.hint = worded(msg("form-report.goes-to", offer.view.findGeneral(report.to)->name));
    form.values = codec::encode(report);
    form.fields.front().usual = report.draft;
    std::erase_if(*form.fields.back().options, [&](const Option& one) { return one.key == report.to.text; });
}

const Declared<CommandSpec> reportCommand(
    {.verb = "report",
     .topic = Topic::seat,
     .rank = 16,
     .by = bySeat,
     .needs = Capability::marches,
     .fields = {field::text("text").optional(), field::line("requests").optional(), field::flag("sketch", true),
                field::names("copies", offer::seats).optional().seldom()},
     .handler = amendReport,
     .about =
         "Only between the end of a TO and the next `advance`. `text` takes the place of the draft, and `\"sketch\": "
         "false` withholds the sketch. Replaces any earlier amendment",
     .prepare = prepareReport});

const Declared<CommandSpec> describeCommand(
    {.verb = "describe",
     .topic = Topic::ruling,
     .rank = 43,
     .by = byUmpire,
     .needs = Capability::troops,
     .fields = {field::name("seat", offer::seats), field::name("contact", offer::contacts), field::name("text")},
     .handler = describeContact,
     .about = "Tells a seat what one of his contacts looks like. Needs no reason",
     .listed = anyTime,
     .family = "contact"});

const Declared<CommandSpec> sendBackCommand({.verb = "send_back",
                                             .topic = Topic::turn,
                                             .rank = 22,
                                             .by = byUmpire,
                                             .needs = Capability::troops,
                                             .fields = {field::name("seat", offer::seats),
                                                        field::line("text").optional()},
                                             .handler = sendSheetBack,
                                             .about = "Voids his orders that conflict with his directive"});

}  // namespace
}  // namespace estafette
