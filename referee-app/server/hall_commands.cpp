#include "referee-app/server/hall_commands.h"

#include "core/common/formats/codec.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"
#include "referee-app/server/agenda.h"
#include "referee-app/server/server.h"

namespace estafette {
namespace {

Node done() {
    return Node::table({{"ok", true}});
}

GeneralId postIn(const Server& server, const Field& name) {
    std::vector<std::string> known;
    for (const GeneralId& seat : server.seating().seats()) {
        if (known.emplace_back(seat.text) == name.word()) return seat;
    }
    refuse("hall.no-seat", excerpt(name.word()), suggestion(name.word(), known));
}

GeneralId generalIn(const Server& server, const Field& name) {
    if (isAssistant(postIn(server, name))) refuse("hall.not-general");
    return postIn(server, name);
}

void sendAway(const Server& server, const GeneralId& seat) {
    if (Guest* holder = server.holderOf(seat)) holder->dismiss(msg("join-game.freed"));
    for (Guest* knocker : server.knocking()) {
        if (const auto& knock = knocker->knock(); knock && knock->seat == seat)
            knocker->dismiss(msg("join-game.turned-away"));
    }
}

Node listSeats(Server& server, const Field& /*command*/) {
    const Seating& seating = server.seating();
    const QString address = server.allAddresses().front();
    Node seats = Node::list();
    for (const GeneralId& seat : seating.seats()) {
        seats.items.push_back(Node::table({{"seat", seat.text},
                                           {"name", server.hall().nameOf(seat)},
                                           {"code", seating.code(seat)},
                                           {"link", server.linkFor(seating.card(seat), address).toStdString()},
                                           {"taken", seating.isTaken(seat)},
                                           {"connected", server.isConnected(seat)},
                                           {"paper", seating.isOnPaper(seat)},
                                           {"battle", seating.tableOf(seat).text}}));
    }
    Node knocking = Node::list();
    for (const Guest* guest : server.knocking()) {
        const Guest::Knock knock = guest->knock().value_or(Guest::Knock{});
        knocking.items.push_back(Node::table({{"seat", knock.seat.text},
                                              {"number", knock.number},
                                              {"address", guest->visitor().address.toString().toStdString()}}));
    }
    return done().set("seats", seats).set("knocking", knocking);
}

Node letIn(Server& server, const Field& command) {
    for (Guest* guest : server.knocking()) {
        const Guest::Knock knock = guest->knock().value_or(Guest::Knock{});
        if (knock.number != command["number"].whole()) continue;
        if (!command.flagOr("allow", true)) {
            guest->dismiss(msg("join-game.turned-away"));
            return done();
        }
        if (Guest* holder = server.holderOf(knock.seat)) holder->dismiss(msg("join-game.freed"));
        guest->letIn();
        return done().set("seat", knock.seat.text);
    }
    refuse("hall.no-knock", command["number"].whole());
}

Node inviteSpare(Server& server, const Field& command) {
    Hall& hall = server.hall();
    if (command.flagOr("forget")) {
        hall.spares.forget();
        hall.succession.forgetSpares();
        return done();
    }
    Node following = Node::list();
    for (const QString& address : hall.spares.inTouch()) following.items.emplace_back(address.toStdString());
    return done()
        .set("link", server.linkFor(hall.spares.code(), server.addresses().front()).toStdString())
        .set("following", following);
}

Node takeOver(Server& server, const Field& /*command*/) {
    if (!server.hall().succession.successor().empty()) server.hall().succession.takeOver();
    return done();
}

Node setPublicUrl(Server& server, const Field& command) {
    server.setPublicAddress(QString::fromStdString(command.textOr("url")));
    return done().set("url", server.publicAddress().toStdString());
}

Node freeSeat(Server& server, const Field& command) {
    const GeneralId seat = postIn(server, command["seat"]);
    Seating& seating = server.hall().seating;
    command.flagOr("keep_card") ? seating.reopen(seat) : seating.free(seat);
    sendAway(server, seat);
    return done().set("code", seating.code(seat));
}

Node moveSeat(Server& server, const Field& command) {
    const GeneralId seat = generalIn(server, command["seat"]);
    const GeneralId to = generalIn(server, command["to"]);
    if (to == seat) refuse("hall.same-seat");
    Guest* taker = server.holderOf(to);
    if (!taker) refuse("hall.not-connected", server.hall().nameOf(to));
    server.hall().seating.free(seat);
    sendAway(server, seat);
    taker->grant(server.hall().seating.admit(seat, {}));
    return done();
}

Node putOnPaper(Server& server, const Field& command) {
    const GeneralId seat = generalIn(server, command["seat"]);
    const bool paper = command.flagOr("paper", true);
    Campaign& campaign = server.hall().campaign;
    if (paper && campaign.host().world().knowledge.at(seat).automated) {
        const Node takeBack =
            Node::table({{"do", "automate"}, {"seats", Node::list({seat.text})}, {"automated", false}});
        if (Node answer = campaign.execute(Actor::theUmpire(), takeBack); !answer["ok"].isTrue()) return answer;
    }
    server.hall().seating.putOnPaper(seat, paper);
    return done();
}

Node appointAssistant(Server& server, const Field& command) {
    constexpr int mostAssistants = 20;
    Seating& seating = server.hall().seating;
    const BattleId table{command.wordOr("battle")};
    if (table && !server.hall().campaign.host().world().battles.contains(table))
        refuse("battle.unknown", excerpt(table.text));
    const auto named = command.find("seat");
    if (!named && std::ranges::count_if(seating.seats(), isAssistant) >= mostAssistants)
        refuse("hall.too-many", mostAssistants);
    const GeneralId post = named ? postIn(server, *named) : seating.addAssistant();
    if (!isAssistant(post)) refuse("hall.not-assistant", post.text);
    seating.assign(post, table);
    if (Guest* holder = server.holderOf(post)) holder->publish();
    return done().set("seat", post.text).set("code", seating.code(post));
}

Node listNeeds(Server& server, const Field& /*command*/) {
    return done().set("needs", toNode(agendaOf(server)));
}

Node grantPhone(Server& server, const Field& command) {
    Seating& seating = server.hall().seating;
    const bool allow = command.flagOr("allow", true);
    allow ? seating.free(umpiresPhone()) : seating.withdraw(umpiresPhone());
    sendAway(server, umpiresPhone());
    if (!allow) return done();
    const std::string code = seating.card(umpiresPhone());
    return done().set("code", code).set("link", server.linkFor(code, server.allAddresses().front()).toStdString());
}

Node setDeadline(Server& server, const Field& command) {
    const int seconds = command["seconds"].whole();
    const Almanac& almanac = server.hall().campaign.host().world().almanac;
    Deadline& deadline = server.hall().deadline;
    const Rules& rules = server.hall().campaign.host().rules();
    const bool playsOn = rules.has(Capability::marches) || rules.has(Capability::cup);
    if (seconds > 0 && almanac.isOver()) refuse("turn.over");
    seconds > 0 ? deadline.set(std::chrono::seconds(seconds), command.flagOr("play", playsOn)) : deadline.cancel();
    return done();
}

Node allowBrowsers(Server& server, const Field& command) {
    server.allowBrowsers(command["allow"].flag());
    return done();
}

Node backUpNow(Server& server, const Field& command) {
    Campaign& campaign = server.hall().campaign;
    if (const auto given = command.find("folder")) {
        const Path folder = pathFrom(given->text());
        std::error_code ignored;
        if (!folder.empty() && !std::filesystem::is_directory(folder, ignored)) refuse("hall.no-folder", given->text());
        campaign.setSecondFolder(folder.empty() ? folder : std::filesystem::absolute(folder));
    }
    Node files = Node::list();
    for (const Path& file : campaign.backUp()) files.items.emplace_back(pathText(file));
    if (!campaign.backupTrouble().empty()) refuse("hall.backup-failed", campaign.backupTrouble());
    return done().set("files", files);
}

Node withHallsForms(Server& server, const Node& command, Node answer) {
    if (!answer.find("commands") || command.find("as")) return answer;
    const Host& host = server.hall().campaign.host();
    for (const HallCommand& one : hallCommands())
        answer.at("commands").items.push_back(codec::encode(formOf(one.spec, {{}, *host.map(), host.rules()})));
    return answer;
}

}  // namespace

const std::vector<HallCommand>& hallCommands() {
    static const std::vector<HallCommand> all{
        {{.verb = "seats",
          .topic = Topic::hall,
          .by = byUmpire,
          .about = "Answers with `seats`: `seat`, `name`, `code` (empty once used), `link` (in its QR code), `taken`, "
                   "`connected`, `paper`, `battle`; and with `knocking`, the devices that wait with a used card: "
                   "`seat`, `number`, `address`"},
         listSeats},
        {{.verb = "let_in",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::whole("number", 100, 999), field::flag("allow", true)},
          .about = "Gives the device that shows `number` its seat, and locks out the old one; or turns it away"},
         letIn},
        {{.verb = "free_seat",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::name("seat"), field::flag("keep_card")},
          .about = "Locks out its device. Answers with `code`"},
         freeSeat},
        {{.verb = "move_seat",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::name("seat"), field::name("to")},
          .about = "`to` is a connected seat, whose device takes it"},
         moveSeat},
        {{.verb = "paper",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::name("seat"), field::flag("paper", true)},
          .about = "The seat is played on paper, and so no longer by the staff"},
         putOnPaper},
        {{.verb = "assistant",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::name("seat").optional(), field::name("battle").optional()},
          .about = "Gives him that battle, or none. Without `seat` he is a new one, up to 20. Answers with `seat` and "
                   "`code`"},
         appointAssistant},
        {{.verb = "needs",
          .topic = Topic::hall,
          .by = byUmpire,
          .about = "Answers with `needs`, the most urgent first: `kind`, `text`, `battle`, `sector`, and `remedies`, "
                   "each a `text` with a `command` or a `screen`, and any question to be `sure` with"},
         listNeeds},
        {{.verb = "phone",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::flag("allow", true)},
          .about = "Locks out the umpire's phone, and answers with the `code` and `link` for another, unless `allow` "
                   "is false"},
         grantPhone},
        {{.verb = "deadline",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::whole("seconds", 0, 7 * minutesPerDay * 60), field::flag("play", {})},
          .about = "0 lifts it. The turn is then played, unless `play` is false"},
         setDeadline},
        {{.verb = "browsers",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {FieldSpec{{"allow", FieldKind::flag}}},
          .about = "Whether browsers may join"},
         allowBrowsers},
        {{.verb = "backup",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::line("folder").optional()},
          .about = "Makes one now. `folder` sets the second folder, and `\"\"` clears it. Answers with `files`"},
         backUpNow},
        {{.verb = "spare",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::flag("forget")},
          .about = "Answers with a `link` for `estafette follow`, good for one machine, and the addresses of those "
                   "that are `following`. `forget` cuts them all off instead"},
         inviteSpare},
        {{.verb = "take_over",
          .topic = Topic::hall,
          .by = byUmpire,
          .about = "Takes the campaign back from a machine that has taken it over. What was played there is not "
                   "brought along"},
         takeOver},
        {{.verb = "public_url",
          .topic = Topic::hall,
          .by = byUmpire,
          .fields = {field::line("url").optional()},
          .about = "The https:// address of a reverse proxy or tunnel on this machine, or none"},
         setPublicUrl},
    };
    return all;
}

Node executeInHall(Server& server, const Node& command) {
    const auto found =
        std::ranges::find(hallCommands(), command["do"].text, [](const HallCommand& one) { return one.spec.verb; });
    if (found == hallCommands().end())
        return withHallsForms(server, command, server.hall().campaign.execute(Actor::theUmpire(), command));
    Node answer;
    try {
        if (command.find("as")) refuse("host.umpire-only", found->spec.verb);
        checkCommand(found->spec, Field(command));
        answer = found->run(server, Field(command));
    } catch (const Refusal& refusal) {
        answer = refusalAnswer(refusal.reason(), {found->spec.verb});
    } catch (const std::exception& fault) {
        answer = refusalAnswer(msg("host.fault", fault.what()));
    }
    emit server.seatsChanged();
    if (const Node* id = command.find("id")) answer.set("id", *id);
    return answer;
}

}  // namespace estafette
