// What a connection is sent and may ask at a table, besides its view and its commands; and the umpire's phone.
#include "core/seat/knowledge/posts.h"
#include "core/umpire/battle/players.h"
#include "referee-app/server/agenda.h"
#include "referee-app/server/hall_commands.h"
#include "referee-app/server/photographs.h"
#include "referee-app/server/server.h"

namespace estafette {

bool Guest::isAt(const Battle& battle, const Sector& sector) const {
    const Host& host = hall_.campaign.host();
    if (isAssistant(seat_)) return hall_.seating.tableOf(seat_) == battle.id;
    return seat_ && sector.handedOut && !host.holdsBack(seat_) &&
           std::ranges::any_of(pawnsAt(battle, sector),
                               [&](const PawnId& pawn) { return mayPlay(host.world(), battle, pawn, seat_); });
}

void Guest::tellStopwatches() {
    Node readings = Node::list();
    std::string steps;
    for (const auto& [battle, sector] : tablesInPlay(hall_.campaign.host())) {
        const auto reading = hall_.stopwatches.read(battle->id, sector->number);
        if (!reading || !isAt(*battle, *sector) || !(sector->byPlayers || isAssistant(seat_))) continue;
        Node& one = readings.items.emplace_back(Node::table({{"battle", battle->id.text},
                                                             {"sector", sector->number},
                                                             {"step", stepOf(*sector)},
                                                             {"minutes", hall_.campaign.host().world().club.minutes}}));
        steps += jsonText(one) + (battle->objectionAt(sector->number) ? " stopped" : "");
        one.set("phase", reading->phase).set("turn", reading->turn);
    }
    if (std::exchange(timed_, steps) != steps) send(jsonText(Node::table({{"stopwatches", readings}})));
}

Node Guest::photograph(const Field& request) const {
    const Host& host = hall_.campaign.host();
    for (const auto& [id, battle] : host.world().battles) {
        for (const Sector& sector : battle.sectors) {
            const auto number = request.find("sector");
            if (id.text != request["photographs"].word() || !isAt(battle, sector) ||
                (number && number->whole(0, field::any) != sector.number))
                continue;
            if (const auto jpeg = request.find("jpeg"))
                keepPhotograph(host, battle, sector,
                               QByteArray::fromBase64(QByteArray::fromStdString(jpeg->text())).toStdString());
            const auto wanted = request.find("show");
            Node answer = Node::table({{"ok", true}, {"photographs", Node::list()}});
            for (const Annotation& note : photographsOf(*host.store(), id, sector.number, wanted.has_value())) {
                answer.at("photographs")
                    .items.push_back(Node::table({{"id", static_cast<double>(note.id)}, {"text", note.text}}));
                if (wanted && wanted->whole(0, field::any) == note.id)
                    answer.set("jpeg", QByteArray::fromStdString(note.jpeg).toBase64().toStdString());
            }
            if (wanted && !answer.find("jpeg")) refuse("photo.none");
            return answer;
        }
    }
    refuse("players.not-your-table");
}

Server& Guest::server() const {
    return dynamic_cast<Server&>(*parent());
}

void Guest::tellNeeds() {
    if (seat_ != umpiresPhone()) return;
    const InLanguage his(language_);
    const std::string needs =
        jsonText(Node::table({{"needs", toNode(agendaOf(server()))}, {"tables", tablesOf(hall_.campaign.host())}}));
    if (std::exchange(needs_, needs) != needs) send(needs);
}

/// A phone that is lost or overlooked can do no more than its list offers.
void Guest::remedy(const Field& request, const std::function<void(const Node&)>& answer) {
    if (seat_ != umpiresPhone()) refuse("host.umpire-only", "remedy");
    if (const auto battle = request.find("visit")) {
        hall_.seating.assign(seat_, {battle->text()});
        publish();
        return answer(Node::table({{"ok", true}}));
    }
    Node command = request["remedy"].node();
    const auto offers = [&](const Need& need) {
        return std::ranges::any_of(need.remedies, [&](const Remedy& one) {
            return one.command.find("do") && jsonText(one.command) == jsonText(command);
        });
    };
    if (std::ranges::none_of(agendaOf(server()), offers)) refuse("need.gone");
    if (command["do"].text == "let_in") {
        const auto isForThis = [&](const Guest* guest) {
            const Knock knock = guest->knock().value_or(Knock{});
            return knock.number == command["number"].number && knock.seat == umpiresPhone();
        };
        if (std::ranges::any_of(server().knocking(), isForThis)) refuse("need.only-at-laptop");
        return answer(executeInHall(server(), command));
    }
    if (command["do"].text == "rule" && request.find("text")) command.set("text", request["text"].text());
    serving_ = true;
    hall_.campaign.submit(Actor::theUmpire(), command, this, [this, answer](const Node& reply) {
        tellNeeds();
        answer(reply);
        serving_ = false;
        turn_.start();
    });
}

}  // namespace estafette
