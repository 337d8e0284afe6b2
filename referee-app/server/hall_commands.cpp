#include "referee-app/server/hall_commands.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/commands.h"
#include "core/seat/knowledge/posts.h"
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
}

Node listSeats(Server& server, const Field& command) {
    allowCommandKeys(command, {});
    const Seating& seating = server.seating();
    Node seats = Node::list();
    for (const GeneralId& seat : seating.seats()) {
        seats.items.push_back(Node::table({{"seat", seat.text},
                                           {"name", server.hall().nameOf(seat)},
                                           {"code", seating.code(seat)},
                                           {"taken", seating.isTaken(seat)},
                                           {"connected", server.isConnected(seat)},
                                           {"paper", seating.isOnPaper(seat)},
                                           {"battle", seating.tableOf(seat).text}}));
    }
    return done().set("seats", seats);
}

Node freeSeat(Server& server, const Field& command) {
    allowCommandKeys(command, {"seat", "keep_card"});
    const GeneralId seat = postIn(server, command["seat"]);
    Seating& seating = server.hall().seating;
    command.flagOr("keep_card") ? seating.reopen(seat) : seating.free(seat);
    sendAway(server, seat);
    return done().set("code", seating.code(seat));
}

Node moveSeat(Server& server, const Field& command) {
    allowCommandKeys(command, {"seat", "to"});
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
    allowCommandKeys(command, {"seat", "paper"});
    server.hall().seating.putOnPaper(generalIn(server, command["seat"]), command.flagOr("paper", true));
    return done();
}

Node appointAssistant(Server& server, const Field& command) {
    constexpr int mostAssistants = 20;
    allowCommandKeys(command, {"seat", "battle"});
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

Node setDeadline(Server& server, const Field& command) {
    constexpr int week = 7 * minutesPerDay * 60;
    allowCommandKeys(command, {"seconds", "play"});
    const int seconds = command["seconds"].whole(0, week);
    const Almanac& almanac = server.hall().campaign.host().world().almanac;
    Deadline& deadline = server.hall().deadline;
    if (seconds > 0 && almanac.isOver()) refuse("turn.over");
    seconds > 0 ? deadline.set(std::chrono::seconds(seconds), command.flagOr("play", !almanac.oneOff))
                : deadline.cancel();
    return done();
}

Node allowBrowsers(Server& server, const Field& command) {
    allowCommandKeys(command, {"allow"});
    server.allowBrowsers(command["allow"].flag());
    return done();
}

Node backUpNow(Server& server, const Field& command) {
    allowCommandKeys(command, {"folder"});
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

}  // namespace

Node executeInHall(Server& server, const Node& command) {
    static const std::map<std::string, Node (*)(Server&, const Field&)> verbs{{"seats", listSeats},
                                                                              {"free_seat", freeSeat},
                                                                              {"move_seat", moveSeat},
                                                                              {"paper", putOnPaper},
                                                                              {"assistant", appointAssistant},
                                                                              {"deadline", setDeadline},
                                                                              {"browsers", allowBrowsers},
                                                                              {"backup", backUpNow}};
    const auto verb = verbs.find(command["do"].text);
    if (verb == verbs.end()) return server.hall().campaign.execute(Actor::theUmpire(), command);
    Node answer;
    try {
        if (command.find("as")) refuse("host.umpire-only", verb->first);
        answer = verb->second(server, Field(command));
    } catch (const Refusal& refusal) {
        answer = refusalAnswer(refusal.reason());
    } catch (const std::exception& fault) {
        answer = refusalAnswer(msg("host.fault", fault.what()));
    }
    emit server.seatsChanged();
    if (const Node* id = command.find("id")) answer.set("id", *id);
    return answer;
}

}  // namespace estafette
