#include "core/umpire/commands/command_spec.h"
#include "tests/core/valley.h"

namespace estafette::test {
namespace {

/// A missing message is shown as its key in brackets, and a missing label as nothing.
void expectWords(const Node& node, const std::string& where) {
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        const std::string key = node.kind == Node::Kind::table ? node.keys[i] : "";
        if (key == "title") {
            EXPECT_NE(node.items[i].text, "") << where;
        }
        EXPECT_FALSE(node.items[i].text.starts_with('[')) << where << ' ' << node.items[i].text;
        expectWords(node.items[i], where + ' ' + node["verb"].text + node["name"].text);
    }
}

TEST(Commands, ListsAllThatAnActorMayGiveInEachKindOfGameWithWordsInBothLanguages) {
    for (const char* scenario : {"first-contact", "spicheren", "eylau"}) {
        Game game(scenario);
        for (const std::string& seat : {std::string(), game.world().commanders.front().text}) {
            for (const Language language : {Language::en, Language::fr}) {
                const InLanguage reading(language);
                const Node forms = game.must("commands", seat)["commands"];
                expectWords(forms, scenario);
                std::set<std::string> listed;
                for (const Node& form : forms.items) listed.insert(form["verb"].text);
                std::set<std::string> allowed;
                for (const CommandSpec* spec : Declarations<CommandSpec>::all()) {
                    if (spec->isFor(seat.empty() ? byUmpire : bySeat, game.host().rules())) allowed.insert(spec->verb);
                }
                EXPECT_EQ(listed, allowed) << scenario << ' ' << seat;
            }
        }
    }
}

TEST(Commands, OffersAnEmptyListAndNotABoxForAnIdWhereThereIsNothingToChoose) {
    Game game("first-contact");
    for (const Node forms = game.must("commands")["commands"]; const Node& form : forms.items) {
        for (const Node& field : form["fields"].items) {
            if (form["verb"].text != "restore" || field["name"].text != "pawn") continue;
            EXPECT_EQ(jsonText(field["options"]), "[]");
            return;
        }
    }
    FAIL() << "restore has no pawn";
}

}  // namespace
}  // namespace estafette::test
