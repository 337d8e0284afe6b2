#include <QAbstractItemView>
#include <QTextDocument>

#include "player-app/kit/map/map_widget.h"
#include "player-app/window/player_window.h"
#include "referee-app/printing/turn_pack.h"
#include "tests/apps/caller.h"
#include "tests/apps/pdfs.h"

namespace estafette::test {
namespace {

/// Every word that a window holds or would show in a tooltip, hidden panels included.
std::string everyWordIn(const QWidget& window) {
    QStringList words{window.windowTitle()};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        for (const char* property : {"text", "plainText", "toolTip", "accessibleName", "placeholderText"})
            words.append(widget->property(property).toString());
    }
    for (const QAbstractItemView* list : window.findChildren<QAbstractItemView*>()) {
        const QAbstractItemModel* model = list->model();
        for (std::vector<QModelIndex> next{{}}; model && !next.empty();) {
            const QModelIndex parent = next.back();
            next.pop_back();
            words << parent.data().toString() << parent.data(Qt::ToolTipRole).toString();
            for (int row = 0; row < model->rowCount(parent); ++row) {
                for (int column = 0; column < model->columnCount(parent); ++column)
                    next.push_back(model->index(row, column, parent));
            }
        }
    }
    for (const MapWidget* map : window.findChildren<MapWidget*>()) {
        for (const Marker& marker : layOutMarkers(map->scene().view, map->viewport()))
            words.append(describe(map->scene().view, marker));
    }
    return words.join('\n').toStdString();
}

std::string packOf(const Hosted& hall, const std::string& seat) {
    const Host& host = hall.campaign.host();
    return wordsOfPdf([&](QIODevice& file) { printTurnPacks(file, Ground(host.map()), {{host.viewAs({seat})}}); });
}

TEST(Markers, NoneReachesASeatByWireWindowOrPaper) {
    Sandbox field({{"Here", {0, 0}}, {"There", {3, 0}}, {"Heim", {60, 0}}});
    field.road({"Here", "There", "Heim"});
    field.blue("Here", {"line 3", "hussars 4"});
    field.general("wing", "france", "Here");
    field.general("zqx", "prussia", "zqx1");
    field.pawn("zqx1", "zqx", "There", {"line 3", "artillery 2"});
    field.pawn("zqx2", "zqx", "Heim", {"uhlans 4"});
    Hosted hall(field);
    PlayerWindow blue;
    hall.seat(blue, "blue");
    Caller wing(hall);
    Caller display(hall, Caller::plain);
    Caller enemy(hall);
    const Node welcome = wing.hello(hall, "wing");
    display.ask("{'hello':1,'display':true}");
    enemy.hello(hall, "zqx");

    const std::string battle = "'battle':'" + hall.campaign.host().world().battles.begin()->first.text + "'";
    enemy.ask("{'do':'ready','as':'zqx'}");
    hall.umpire("send", "'to':'zqx','text':'zqx note','reason':'zqx reason'");
    hall.umpire("forge", "'from':'blue','to':'wing','text':'Come.','reason':'zqx reason'");
    hall.umpire("edit_unit", "'unit':'f1-1','bp':5,'reason':'zqx reason'");
    hall.umpire("advance", "'deadline':true");
    hall.umpire("table", battle);
    hall.umpire("lend", battle + ",'pawn':'f1','to':'wing'");
    hall.umpire("fire", battle + ",'firer':'zqx1-1','target':'f1-1','inches':3,'rolls':[9]");
    for (const std::string prying :
         {"'do':'view'", "'do':'brief'", "'do':'send','to':'zq','text':'?'", "'do':'preview','pawn':'zq1','steps':[]",
          "'do':'arrow','pawn':'zq1','to':[]", "'do':'ride','pawn':'zq2'"}) {
        wing.ask("{'as':'wing'," + prying + "}");
    }
    wing.ask("{'fetch':'" + welcome["map"].text + "','part':0}");
    await("the sheet", [&] { return everyWordIn(blue).find("The table is at") != std::string::npos; });
    await("the clock", [&] { return display.hasHeard("07:00"); });

    Words everything{everyWordIn(blue), packOf(hall, "blue"), packOf(hall, "wing"),
                     fetched(hall, "GET /ground/" + QByteArray::fromStdString(welcome["map"].text) +
                                       "/places.json HTTP/1.1\r\n\r\n")};
    EXPECT_THAT(everything[1], HasSubstr("combat sheet"));
    for (const Caller* caller : {&wing, &display})
        everything.insert(everything.end(), caller->heard.begin(), caller->heard.end());
    EXPECT_THAT(everything, testing::Each(Not(HasSubstr("zqx"))));
    EXPECT_THAT(packOf(hall, "zqx"), HasSubstr("zqx note")) << "the scan can find a marker";
}

TEST(Markers, AContactStopsUpdatingOnceSightIsLost) {
    Hosted hall(facing({3, 0}, {"line 3"}));
    PlayerWindow blue;
    hall.seat(blue, "blue");
    hall.umpire("relocate", "'pawn':'p1','to':[20,0],'reason':'Away'");
    hall.umpire("order", "'pawn':'p1','steps':[{'march':'Heim'}]");
    hall.umpire("advance");
    awaitText(blue, "clock", "07:00");
    EXPECT_THAT(everyWordIn(blue), HasSubstr("Enemy at There\nSeen at 04:00 (3 h ago)"));
    EXPECT_THAT(viewIn(blue).contacts, ElementsAre(testing::Field(&ContactView::x, 3)));
}

TEST(Accents, AndMarkupComeThroughFileNameNetworkScreenAndPdf) {
    const std::string words = "<b>Wœrth</b> &amp; Saarbrücken <img src=x>";
    Sandbox field({{"Wœrth", {0, 0}}, {"Saarbrücken", {9, 0}}});
    field.road({"Wœrth", "Saarbrücken"});
    field.pawn("<i>f1", "blue", "Wœrth", {"line 3"});
    const Scratch folder;
    const Path scenario = field.write(folder);
    for (const std::string file : {"scenario.toml", "forces.csv"})
        folder.write(file,
                     qs(bytesOf(folder / file)).replace("Pawn <i>f1", qs(words)).replace("<i>f1", "f1").toStdString());
    const Path campaign = folder / "Wœrth – Saarbrücken.campaign";
    ASSERT_EQ(Command({"new", qs(pathText(scenario)), qs(pathText(campaign))}).finish(), 0);

    Served server(campaign);
    PlayerWindow blue;
    join(blue, server.address, server.codes.at("blue"), server.words);
    server.ask("{'do':'send','to':'blue','text':'" + words + "'}");
    clickRow(blue, "pawns", qs(words));
    awaitText(blue, "about-pawn", words + ", at Wœrth");
    clickTab(blue, "Letters");
    awaitText(blue, "letter", words);
    for (const QLabel* label : blue.findChildren<QLabel*>())
        EXPECT_TRUE(label->textFormat() == Qt::PlainText || !label->text().contains("Wœrth"));
    for (const QWidget* widget : blue.findChildren<QWidget*>()) EXPECT_FALSE(widget->toolTip().contains("<img"));

    const Path backup = pathFrom(server.ask("{'do':'backup'}")["files"].items.at(0).text);
    EXPECT_THAT(pathText(backup), HasSubstr("Wœrth – Saarbrücken backups"));
    const Host host(backup, Store::Access::read);
    EXPECT_THAT(
        wordsOfPdf([&](QIODevice& file) { printTurnPacks(file, Ground(host.map()), {{host.viewAs({"blue"})}}); }),
        HasSubstr(words));
}

}  // namespace
}  // namespace estafette::test
