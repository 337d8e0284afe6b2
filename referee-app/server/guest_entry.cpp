// How a connection comes by its seat.
#include "core/common/base/built_in.h"
#include "core/common/base/digest.h"
#include "core/common/commands/protocol.h"
#include "core/common/text/text.h"
#include "core/seat/knowledge/posts.h"
#include "referee-app/server/guest.h"

namespace estafette {

void Guest::greet(const Field& hello) {
    if (!hello.node().find("hello")) refuse("join-game.hello-first");
    language_ = languageCalled(hello.wordOr("language")).value_or(Language::en);
    const int version = hello["hello"].whole(1, std::numeric_limits<int>::max());
    if (version > protocol::version) refuse("join-game.other-version", version, protocol::version);
    if (const std::string theirs = hello.wordOr("release"); theirs != built_in::version())
        otherRelease_ = excerpt(theirs);
    if (visitor_.browser && !hall_.allowsBrowsers) refuse("join-game.no-browsers");

    hall_.succession.heed(hello.node()["reign"]);
    if (const std::string there = hall_.succession.successor(); !there.empty()) refuse("join-game.superseded", there);
    if (hello.flagOr("peer")) return send(jsonText(Node::table({{"ok", true}, {"reign", hall_.succession.reign()}})));

    if (hello.flagOr("display")) return welcome({displayPost()});
    if (!visitor_.encrypted) refuse("join-game.plain-line");
    if (const auto secret = hello.find("spare")) return follow(secret->text());
    // A token is too long to guess, and its holder must not be kept out by a neighbour's slips.
    const auto token = hello.find("token");
    if (!token) return showCard(hello);
    const auto known = hall_.seating.recognise(token->text());
    if (!known) refuse("join-game.wrong-token");
    welcome(*known);
}

void Guest::requirePatience() const {
    if (const auto wait = hall_.guesses.wait(clientAt(visitor_.address), std::chrono::steady_clock::now()).count();
        wait > 0)
        refuse("join-game.slow-down", wait);
}

void Guest::missed() {
    hall_.guesses.missed(clientAt(visitor_.address), std::chrono::steady_clock::now());
}

void Guest::showCard(const Field& hello) {
    requirePatience();
    const std::string claim = hello.wordOr("claim");
    const GeneralId seat = hall_.seating.find(hello["code"].word());
    const bool open = seat && hall_.seating.isOpenTo(seat, claim);
    if (!seat || (!open && !hello.flagOr("knock"))) {
        missed();
        refuse("join-game.wrong-code");
    }
    if (isAssistant(seat) && hello.wordOr("app") == "player") refuse("join-game.browser-only");
    if (open) {
        const bool first = !hall_.seating.isTaken(seat);
        welcome(hall_.seating.admit(seat, claim));
        if (first) emit usedCard();
        return;
    }
    // The same if it has to call again, and not of its own choosing.
    const Digest lot = hmacSha256(hall_.identity.secretKey, "knock " + seat.text + ' ' + claim);
    knock_ = {seat, 100 + (lot[0] * 256 + lot[1]) % 900, claim};
    send(jsonText(Node::table({{"ok", true}, {"knocked", knock_->number}})));
    emit seatChanged();
}

void Guest::letIn() {
    if (const auto knocked = std::exchange(knock_, {})) welcome(hall_.seating.admit(knocked->seat, knocked->claim));
}

void Guest::follow(const std::string& secret) {
    if (!hall_.spares.isToken(secret)) {
        requirePatience();
        if (!hall_.spares.isCode(secret)) {
            missed();
            refuse("spare.wrong-code");
        }
    }
    line_->disconnect(this);
    cutOff();
    emit follows(line_, secret);
}

void Guest::welcome(const Seating::Admission& admission) {
    seal_ = hall_.campaign.host().seal();
    seat_ = admission.seat;
    send(jsonText(Node::table({{"ok", true},
                               {"welcome", protocol::version},
                               {"release", std::string(built_in::version())},
                               {"seat", seat_.text},
                               {"token", admission.token},
                               {"map", hall_.mapHash},
                               {"seal", seal_},
                               {"reign", hall_.succession.reign()}})));
    publish();
    if (!hall_.succession.spares().isEmpty()) tellSuccession();
    emit seatChanged();
    tellNeeds();
}

}  // namespace estafette
