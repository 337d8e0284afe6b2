
#include "core/common/formats/codec.h"
#include "core/seat/knowledge/brief.h"
#include "core/seat/knowledge/posts.h"
#include "core/seat/planning/orders.h"
#include "core/umpire/commands/command_spec.h"
#include "core/umpire/host/recall.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/host/standing.h"
#include "core/umpire/world/play.h"

namespace estafette {
namespace {

View viewOf(const Asker& asker, Told told = {}) {
    if (isAssistant(asker.post)) return asker.host.viewFor(asker.post, asker.table);
    return asker.post ? asker.host.viewAs(asker.post, asker.world, told) : asker.host.umpiresView(told);
}

Node askView(const Asker& asker, const Field& /*command*/) {
    return Node::table({{"view", toNode(viewOf(asker))}});
}

Node askCommands(const Asker& asker, const Field& /*command*/) {
    const View view = viewOf(asker, Told::everything());
    std::vector<Form> forms;
    for (const CommandSpec* spec : Declarations<CommandSpec>::all()) {
        if (spec->isFor(giverAt(asker.post), asker.rules))
            forms.push_back(formOf(*spec, {view, asker.map, asker.rules}));
    }
    return Node::table({{"commands", codec::encode(forms)}});
}

Node askBrief(const Asker& asker, const Field& /*command*/) {
    return Node::table({{"brief", codec::encode(catchUpBrief(viewOf(asker)))}});
}

Node askLog(const Asker& asker, const Field& /*command*/) {
    return Node::table({{"log", logLines({asker.host.log().begin(), asker.host.log().end()})}});
}

Node askHistory(const Asker& asker, const Field& /*command*/) {
    return Node::table({{"history", historyOf(asker.host)}});
}

Node askSeal(const Asker& asker, const Field& /*command*/) {
    const Store& store = asker.host.kept();
    Node answer = Node::table({{"seal", asker.host.seal()}, {"earlier", codec::encode(earlierSeals(store))}});
    if (asker.world.almanac.isOver()) answer.set("salt", store.setting("salt")).set("seed", asker.world.seed);
    return answer;
}

Node makeBranch(const Asker& asker, const Field& command) {
    // Either campaign may be ended while the other is in play, so they cannot share their dice.
    const Store& store = asker.host.kept();
    store.branch(pathFrom(command["file"].text()), stepMeant(asker.host, command),
                 newSeed(store, asker.world, asker.world.almanac.isOver()));
    return Node::table();
}

void endNow(Play& play, const Field& /*command*/) {
    modeOf(play.rules).end(play);
}

const Declared<CommandSpec> viewCommand({.verb = "view",
                                         .topic = Topic::seat,
                                         .rank = 1,
                                         .by = bySeat | byUmpire | byAssistant,
                                         .handler = askView,
                                         .about = "Answers with `view`"});

const Declared<CommandSpec> commandsCommand(
    {.verb = "commands",
     .topic = Topic::seat,
     .rank = 2,
     .by = bySeat | byUmpire | byAssistant,
     .handler = askCommands,
     .about = "Answers with `commands`: all that its giver may give in this kind of game, as [forms](#forms)"});

const Declared<CommandSpec> briefCommand({.verb = "brief",
                                          .topic = Topic::seat,
                                          .rank = 3,
                                          .by = bySeat,
                                          .handler = askBrief,
                                          .about = "Answers with `brief`, where things stand: `lead`, `text`"});

const Declared<CommandSpec> endCommand({.verb = "end",
                                        .topic = Topic::turn,
                                        .rank = 24,
                                        .by = byUmpire,
                                        .handler = endNow,
                                        .about = "Ends the campaign now, with its verdict"});

const Declared<CommandSpec> undoCommand(
    {.verb = "undo",
     .topic = Topic::turn,
     .rank = 25,
     .by = byUmpire,
     .fields = {field::whole("steps", 1, field::any).optional(), field::whole("step", 1, field::any).optional(),
                field::time("time").optional(), field::flag("preview").undrawn()},
     .handler = CommandSpec::Undo{},
     .about = "Takes back the last command that changed anything; or `steps` of them; or all after `step`, or after "
              "play paused at `time`. `preview` changes nothing, and answers with `seats`: `seat`, `name`, and the "
              "lines that he was `told` and `wrote`. An undo past `end` puts a new seed in force, and answers with its "
              "`seal`"});

const Declared<CommandSpec> historyCommand(
    {.verb = "history",
     .topic = Topic::turn,
     .rank = 26,
     .by = byUmpire,
     .handler = askHistory,
     .about = "Answers with `history`, the commands in force: `step`, `time` (afterwards), `do`, `by`, `text`"});

const Declared<CommandSpec> branchCommand(
    {.verb = "branch",
     .topic = Topic::turn,
     .rank = 27,
     .by = byUmpire,
     .fields = {field::line("file"), field::whole("steps", 1, field::any).optional(),
                field::whole("step", 1, field::any).optional(), field::time("time").optional()},
     .handler = makeBranch,
     .about = "Makes a new campaign from the present, or from a moment named as for `undo`"});

const Declared<CommandSpec> sealCommand(
    {.verb = "seal",
     .topic = Topic::turn,
     .rank = 28,
     .by = byUmpire,
     .handler = askSeal,
     .about = "Answers with `seal` and `earlier` (each a `seal` and any `proof`); once the campaign is over, with "
              "`salt` and `seed` too"});

const Declared<CommandSpec> logCommand({.verb = "log",
                                        .topic = Topic::turn,
                                        .rank = 29,
                                        .by = byUmpire,
                                        .handler = askLog,
                                        .about = "Answers with `log`: `time`, `text`"});

}  // namespace

}  // namespace estafette
