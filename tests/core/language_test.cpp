#include "core/common/base/limits.h"
#include "core/common/text/catalogue.h"
#include "core/common/text/glossary.h"
#include "core/common/text/phrasebook.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"

namespace estafette::test {
namespace {

struct French : testing::Test {
    French() { bundled().learnPhrases(); }
    InLanguage french{Language::fr};
};

TEST_F(French, HasEveryMessageWithTheSameArguments) {
    ASSERT_EQ(catalogue::keys(Language::fr), catalogue::keys(Language::en));
    for (const std::string& key : catalogue::keys(Language::en)) {
        EXPECT_EQ(catalogue::argumentsOf(key, Language::fr), catalogue::argumentsOf(key, Language::en)) << key;
    }
    EXPECT_THAT(glossary(), Contains(testing::Field(&Term::meaning, HasSubstr("opérationnel"))));
}

TEST_F(French, HasEveryBundledSummaryAndBriefing) {
    for (const Path& file : bundled().scenarios()) {
        const Scenario scenario = readScenario(file, bundled(), {});
        Words texts{scenario.summary};
        for (const auto& entry : scenario.world.knowledge) {
            std::istringstream paragraphs(entry.second.briefing);
            for (std::string line; std::getline(paragraphs, line);) texts.push_back(line);
        }
        std::erase(texts, "");
        for (const std::string& text : texts) EXPECT_NE(phrasebook::translated(text), text) << file;
    }
}

TEST_F(French, RunsPrepositionsIntoNamesAndWritesItsOwnDatesAndDecimals) {
    EXPECT_EQ(worded(msg("battle.name", "Ars")), "Bataille d’Ars");
    EXPECT_EQ(worded(msg("battle.name", "Metz")), "Bataille de Metz");
    EXPECT_EQ(worded(msg("battle.name", "les Étangs")), "Bataille des Étangs");
    EXPECT_THAT(worded(msg("story.loses-none", "Prussia", 900)), testing::StartsWith("Le camp prussien"));
    EXPECT_THAT(worded(msg("story.loses-none", "Union", 900)), testing::StartsWith("Le camp de l’Union"));
    EXPECT_THAT(worded(msg("story.loses-none", "Sixième Coalition", 900)),
                testing::StartsWith("Le camp de la Sixième"));
    EXPECT_THAT(worded(msg("where.near", 2, msg("compass.2"), "Ars")), HasSubstr("au nord d’Ars"));
    EXPECT_EQ(worded(dateOf(parseTime("1870-09-01T04:00").value())), "1er septembre 1870");
    EXPECT_EQ(worded(argument(2.5)), "2,5");
    EXPECT_EQ(worded(msg("battle.name", "IIe corps")), "Bataille de IIe corps");
    EXPECT_EQ(worded(joined("comma", {msg("many.artillery", 1), msg("many.artillery", 2)})), "1 batterie, 2 batteries");
    EXPECT_THAT(phrasebook::translated(english(msg("regroup.detachment", "Uhlans, left", 2))),
                AllOf(testing::StartsWith("Uhlans, left"), HasSubstr("détachement 2")));
    EXPECT_EQ(languageCalled("FR_be.UTF-8"), Language::fr);
    EXPECT_EQ(languageCalled("frisian"), std::nullopt);
}

TEST_F(French, WordsViewsLogsAndRefusalsButNotWhatPlayersWrite) {
    Game game("first-contact");
    game.must("send", "", "'to':'frossard','text':'Prussia'");
    game.order("frossard", "f1", "{'march':'Mars-la-Tour'}");
    game.play(1);
    const View view = game.view("frossard");
    EXPECT_EQ(view.sides.back().name, "Prusse");
    EXPECT_THAT(view.briefing, Not(HasSubstr("You are")));
    EXPECT_THAT(view.pawns.at(0).units.at(0).kind, HasSubstr("bataillon"));
    EXPECT_EQ(view.inbox.at(0).text, "Prussia");
    EXPECT_EQ(view.inbox.at(0).fromName, "L’arbitre");
    EXPECT_THAT(jsonText(game.must("log")), HasSubstr("météo"));
    const Node refused = game.ask("order", "frossard", "'pawn':'f1','steps':[{'march':'Nowhere'}]");
    EXPECT_THAT(refused["error"].text, HasSubstr("There is no place"));
    EXPECT_THAT(refusalIn(refused), HasSubstr("lieu"));
    const InLanguage other(Language::en);
    EXPECT_EQ(game.view("frossard").inbox.at(0).fromName, "The umpire");
}

TEST_F(French, OfAnAmendedReportOnlyTheLinesThatWereTypedStayAsTheyAre) {
    Game game(armyAndCorps(6));
    game.play(6);
    const std::string text = game.view("blue").report.value().draft + "\nVictory";
    ASSERT_THAT(text, HasSubstr("troupes"));
    ASSERT_TRUE(game.host()
                    .execute(Actor::theUmpire(), Node::table({{"do", "report"}, {"as", "blue"}, {"text", text}}))["ok"]
                    .isTrue());
    game.play(1);
    EXPECT_THAT(game.view("blue").outbox.back().text, testing::StartsWith(text));
    const InLanguage other(Language::en);
    EXPECT_THAT(game.view("blue").outbox.back().text, AllOf(HasSubstr("\nVictory"), Not(HasSubstr("troupes"))));
}

TEST_F(French, TheUmpiresReasonsStayAsHeWroteThem) {
    Game game(armyAndCorps(6));
    game.must("relocate", "", "'pawn':'f1','to':'Goal','reason':'Prussia'");
    EXPECT_THAT(jsonText(game.must("log")), HasSubstr("Prussia"));
}

TEST_F(French, ACardsTroopsComeOnAtThePlacesOfTheMap) {
    EXPECT_THAT(jsonText(toNode(Game("escape-from-metz").view())["cup"]["due"]),
                AllOf(HasSubstr("par Saint-Julien-lès-Gorze"), Not(HasSubstr("1429"))));
}

TEST_F(French, LeavesTheCampaignJustAsEnglishDoes) {
    for (const char* scenario : {"first-contact", "day-of-battle", "eylau"}) {
        const auto played = [&](Language language) {
            const InLanguage spoken(language);
            Game game(scenario);
            Node seats = Node::list();
            for (const GeneralId& seat : game.world().commanders) seats.items.emplace_back(seat.text);
            game.must("automate", "", "'seats':" + jsonText(seats));
            for (int step = 0; step < 60 && !game.world().almanac.isOver(); ++step)
                game.view().has(Capability::cup) ? game.must("draw") : game.must("advance", "", "'settle':true");
            const InLanguage compared(Language::en);
            return worldText(game.world()) + game.log();
        };
        EXPECT_TRUE(played(Language::fr) == played(Language::en)) << scenario;
    }
}

TEST(Plurals, KeepAFractionInBothLanguages) {
    EXPECT_EQ(worded(msg("move.forward", "A", 7.5), Language::en), "A may advance 7.5 inches.");
    EXPECT_EQ(worded(msg("move.forward", "A", 1), Language::en), "A may advance 1 inch.");
    EXPECT_THAT(worded(msg("move.forward", "A", 7.5), Language::fr), HasSubstr("7,5"));
}

TEST(Refusals, NameAFieldByItsLabelForPeopleAndByItsKeyForPrograms) {
    Game game("first-contact");
    const std::string tooLong = "'pawn':'f1','steps':[{'rest':99999}]";
    const Node refused = game.ask("order", "frossard", tooLong);
    EXPECT_THAT(refused["error"].text, HasSubstr("'rest' must be a whole number"));
    EXPECT_THAT(refusalIn(refused), HasSubstr("'For' must be a whole number"));
    const InLanguage french(Language::fr);
    EXPECT_THAT(refusalIn(game.ask("order", "frossard", tooLong)), Not(HasSubstr("rest")));
    const std::string letter = "'to':'umpire','text':'" + std::string(limits::dispatchCharacters + 1, 'x') + "'";
    EXPECT_THAT(refusalIn(game.ask("send", "frossard", letter)), HasSubstr("Votre texte"));
}

}  // namespace
}  // namespace estafette::test
