// Files as people really save them.
#include "core/common/text/typed.h"
#include "core/common/map/map_reader.h"
#include "core/common/text/encodings.h"
#include "core/common/text/text.h"
#include "core/umpire/scenario/forces_sheet.h"
#include "core/umpire/world/records.h"
#include "tests/core/expectations.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

TEST(Typed, DatesAndTimesInThreeLanguages) {
    for (const char* text :
         {"1870-08-16T16:30", "1870-08-16 16:30:00", "16 August 1870 16:30", "16th Aug 1870, 4:30 pm",
          "August 16, 1870 at 4.30 p.m.", "16/08/1870 16h30", "8/16/1870 4:30PM", "le 16 août 1870 à 16 h 30",
          "16.8.1870, 16.30 Uhr", "16:30 16-08-1870", "August 16th, 1870 1630", "16 Aug 1870 at 1630 hrs"})
        EXPECT_EQ(isoText(readTypedTime(text).withHour().value_or(Time{})), "1870-08-16T16:30") << text;
    EXPECT_EQ(isoText(readTypedTime("2.8.1870 4 Uhr").withHour().value()), "1870-08-02T04:00");
    EXPECT_EQ(isoText(readTypedTime("1er juil. 1870 12 am").withHour().value()), "1870-07-01T00:00");
    EXPECT_THAT(refusalOf([] { static_cast<void>(readTypedTime("02/08/1870 4:00")); }),
                AllOf(HasSubstr("2 August 1870"), HasSubstr("8 February 1870")));
    EXPECT_EQ(isoText(readTypedTime("16 August 1870, noon").withHour().value()), "1870-08-16T12:00");
    EXPECT_THAT(refusalOf([] { static_cast<void>(readTypedTime("16.08.70 4:00")); }), HasSubstr("year in full"));
    EXPECT_THAT(refusalOf([] { static_cast<void>(readTypedTime("31 June 1870")); }),
                HasSubstr("day as '31 June 1870'"));
    for (const char* text : {"", "soon", "16 jui 1870 4:00", "16 August 1870 25:00", "16 August 1870 4"})
        EXPECT_FALSE(readTypedTime(text).withHour()) << text;
}

TEST(Typed, NumbersWithEitherMarkButNotOneThatCouldBeThousands) {
    EXPECT_EQ(readTypedNumber(" 2,5 "), 2.5);
    EXPECT_EQ(readTypedNumber("-0.125"), -0.125);
    EXPECT_EQ(readTypedNumber("1.50E+02"), 150);
    EXPECT_EQ(readHeadCount("1,50E+03"), 1500);
    EXPECT_FALSE(readHeadCount("1.55E+01"));
    EXPECT_FALSE(readTypedNumber("3e"));
    for (const char* text : {"1,250", "1.2.3", "3 km", "", "nan"}) EXPECT_FALSE(readTypedNumber(text)) << text;
}

TEST(Typed, PlacesWithoutAccentsHyphensOrSaintsInFull) {
    const auto map = readScenario(bundled().scenario("first-contact"), bundled(), {}).map;
    for (const auto& [typed, meant] : {std::pair("Woerth", "Wœrth"),
                                       {"Wörth", "Wœrth"},
                                       {"St Privat", "Saint-Privat"},
                                       {"ste. marie aux chenes", "Sainte-Marie-aux-Chênes"},
                                       {"SAARBRUECKEN", "Saarbrücken"}})
        EXPECT_EQ(map->place(typed).name, meant);
    for (const Place& place : map->places) EXPECT_EQ(map->findPlace(folded(place.name)), &place) << place.name;
    const Game twins(Sandbox({{"Saint-Luc", {0, 0}}, {"St Luc", {1, 0}}}));
    EXPECT_THAT(refusalOf([&] { static_cast<void>(twins.host().map()->place("Sankt Luc")); }),
                HasSubstr("could be any of: "));
}

struct SavedArmies : testing::Test {
    Scratch folder;
    Path scenario = longRoad({"line 3"}).write(folder);

    [[nodiscard]] std::string read(const std::string& sheet) const {
        folder.write("forces.csv", sheet);
        std::string world;
        const std::string refusal =
            refusalOf([&] { world = worldText(readScenario(scenario, bundled(), {.seed = "1"}).world); });
        return world.empty() ? refusal : world;
    }
};

TEST_F(SavedArmies, GiveTheSameArmyHoweverTheyAreSaved) {
    const std::string clean = read("pawn,unit,type,count,bp\nf1,3. Jäger,light,1,7\nf1,Hussards,hussars,4,\n");
    ASSERT_THAT(clean, HasSubstr("Hussards"));
    std::string wide = "\xFF\xFE";
    for (const char letter :
         std::string("pawn\tunit\ttype\tcount\tbp\r\nf1\t3. J\xE4ger\tlight\t1\t7\r\nf1\tHussards\thussars\t4\t\r\n"))
        wide += {letter, '\0'};
    for (const std::string& sheet :
         Words{wide,
               "sep=;\nOrdre de bataille;;;;\n\nUnit\xE9;Pion;Nombre;Type;Points de rupture;Secret\n3. "
               "J\xE4ger;F1;1,0;Chasseurs \xE0 pied;7,00;rond\n;;;;;\nHussards;f1;4;HUSSARDS;;\n",
               "\xEF\xBB\xBF Einheit , Anzahl ,Truppengattung,Verband,BP,Geheim\n3. Jäger , 1, Jaeger "
               ",f1,7,ja\nHussards,4,Husar,f1,,nein"})
        EXPECT_EQ(read(sheet), clean) << sheet;
}

TEST_F(SavedArmies, EveryFaultComesInOnePassWithItsLineValueAndNearestMatch) {
    EXPECT_THAT(
        read("pawn,unit,type,count,bp\nf1,A,husars,four,7\n\nf2,B,line,3,99\nf1,A,line,3,\n"),
        AllOf(HasSubstr("forces.csv:2: There is no type called 'husars'. Did you mean 'hussars'"),
              HasPattern("forces.csv:2: [^\n]*'four'"), HasPattern("forces.csv:4: [^\n]*'f2'. Did you mean 'f1'"),
              HasPattern("forces.csv:4: [^\n]*'99'"), HasPattern("forces.csv:5: [^\n]*'A'")));
    EXPECT_THAT(read("pawn,unit,type,count,bpp\nf1,A,line,3,2\n"),
                HasSubstr("'bpp' is not a known column. Did you mean 'bp'"));
    EXPECT_THAT(read("pawn,unit,type,count,type\nf1,A,line,3,light\n"), HasSubstr("there twice"));
    EXPECT_THAT(read(std::string("PK\x03\x04\x14\0\x06\0", 8)), HasSubstr("damaged"));
    EXPECT_THAT(read("\xD0\xCF\x11\xE0\xA1\xB1"), HasSubstr("Save it as .xlsx"));
}

TEST_F(SavedArmies, NoUnitIsLostOrMistakenInSilence) {
    const std::string head = "pawn,unit,type,count,PB,note\n";
    EXPECT_THAT(read(head + "f1,A,line,3,6,\"\nf1,B,line,3,6,\"\n"), HasSubstr("forces.csv:2: A quotation mark"));
    EXPECT_THAT(read(head + "f1,A,line,3,6,\"Raised at\nMetz, Toul, Nancy, Verdun\"\n"), HasSubstr("Nancy"));
    EXPECT_THAT(read("f1,A,line,3,6,\n" + head + "f1,B,line,3,6,\n"), HasSubstr("forces.csv:1: This looks like a row"));
    EXPECT_THAT(read(head + "f1,3e chasseurs à pied,Chasseurs,1,6,\n"), HasSubstr("any of: chasseurs, light"));
    EXPECT_THAT(read(head + "f1,3e bataillon de chasseurs,Chasseurs,1,6,\n"), HasSubstr("any of: chasseurs, light"));
    EXPECT_THAT(read(head + "f1,A,line,3,99,\n"), HasSubstr("'99'"));
}

TEST_F(SavedArmies, OneAccentAmongEnglishNotesIsStillUtf8) {
    const std::string notes =
        "pawn,unit,type,count,note\nf1,Génie,engineers,1,These are the men of the company that was to stay with the "
        "train and the rest of the guns\n";
    EXPECT_THAT(decodeSpreadsheet(notes), HasSubstr("Génie"));
    EXPECT_EQ(decodeSpreadsheet("G\x8Enie", "macintosh"), "Génie");
}

TEST(Encodings, AnAccentedLetterIsNeverTakenForWhiteSpaceInToml) {
    EXPECT_EQ(parseToml("a = \"\"\"x \\\n  Été\"\"\"")["a"].text, "x Été");
    EXPECT_THROW(static_cast<void>(parseToml("a = 1\nœ = 2")), Refusal);
}

TEST(Encodings, TomlThatIsNotUnicodeIsRefusedAtItsLine) {
    Problems problems;
    problems.attempt("scenario.toml", [] {
        static_cast<void>(
            decodeText("format = 1\ntitle = 'Saarbr\xFC"
                       "cken'\n"));
    });
    EXPECT_THAT(english(problems.all().at(0).located()), AllOf(HasSubstr("scenario.toml:2"), HasSubstr("UTF-8")));
}

TEST_F(SavedArmies, ASheetMadeForPrintingIsToldWhatIsWrongWithIt) {
    const std::string head = "pawn,unit,type,count,note\nf1,A,line,3,\n";
    EXPECT_EQ(read(head + "Total,,,3,\n"), read(head));
    EXPECT_EQ(read(head + ",B,line,3,\n"), read(head + "f1,B,line,3,\n"));
    EXPECT_THAT(read(head + "f1,B,line,3,a\x01z\n"), HasSubstr("forces.csv:3: 'note' holds an unprintable"));
    EXPECT_THAT(read(head + "f1,B,lin,3,\n"), HasSubstr("'lin'. Did you mean 'line'"));
    EXPECT_THAT(read(head + "f1,B,lnie,3,\n"), HasSubstr("'lnie'. Did you mean 'line'"));
}

TEST(Typed, AMapFileThatWillNotBeReadIsWarnedOf) {
    const Scratch folder;
    folder.write("map.toml", "");
    Problems problems;
    static_cast<void>(readFolder(folder.write("roads.json", "{}").parent_path(), problems));
    ASSERT_THAT(problems.all(), SizeIs(1));
    EXPECT_THAT(english(problems.all().front().located()), AllOf(HasSubstr("roads.json"), HasSubstr(".geojson")));
}

TEST(Typed, ASharedFileThatIsCutShortSaysSo) {
    const Scratch folder;
    const Path file = folder.write("half.estafette", R"({"format": 1, "scenario": {"sce)");
    EXPECT_THAT(refusalOf([&] { static_cast<void>(readScenario(file, bundled(), {})); }), HasSubstr("cut short"));
}

TEST(Typed, AMapFilesExtensionMayBeInCapitals) {
    const Scratch folder;
    Problems problems;
    EXPECT_TRUE(
        readFolder(folder.write("roads.GeoJSON", "{}").parent_path(), problems).files.contains("roads.geojson"));
}

TEST(Typed, AMapMayHaveMultiPartShapesAndItsOwnSpellings) {
    const auto map = readMap(
        {{{"map.toml", "format = 1\ntitle = 'M'\ncoordinates = 'KM'"}, {"m.geojson", doubleQuoted(R"({'features':[
        {'properties':{'kind':'Place','name':'Saint-Ail','station':'yes','fid':1},'geometry':{'type':'MultiPoint','coordinates':[[0,0,210]]}},
        {'properties':{'kind':'place','name':'Gorze','station':null},'geometry':{'type':'Point','coordinates':[4,0]}},
        {'properties':{'kind':'ROAD','from':'st ail','to':'gorze','KM':'4,5'},'geometry':{'type':'MultiLineString','coordinates':[[[0,0],[2,1]],[[2,1],[4,0]]]}},
        {'properties':{'kind':'forest'},'geometry':{'type':'MultiPolygon','coordinates':[[[[0,1],[1,1],[1,2]]],[[[2,1],[3,1],[3,2]]]]}}]})")}}});
    EXPECT_TRUE(map->places.at(0).station);
    EXPECT_EQ(map->ways.at(0).length, 4.5);
    EXPECT_THAT(map->woods, SizeIs(2));
}

}  // namespace
}  // namespace estafette::test
