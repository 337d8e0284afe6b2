#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>

#include "core/umpire/cups/terms.h"
#include "player-app/kit/help/manual.h"
#include "player-app/kit/sheets/paper_size.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/interpreter.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/cup/cup_boards.h"
#include "referee-app/debrief/debrief.h"
#include "referee-app/editor/rules_grid.h"
#include "referee-app/hall/agenda_panel.h"
#include "referee-app/hall/clocks.h"
#include "referee-app/hall/hot_seat.h"
#include "referee-app/hall/network.h"
#include "referee-app/hall/paper.h"
#include "referee-app/hall/safekeeping.h"
#include "referee-app/hall/seats.h"
#include "referee-app/printing/charts_printer.h"
#include "referee-app/rulings/rulings.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/umpire/command_dialog.h"
#include "referee-app/windows/umpire_window.h"

namespace estafette {

/// Their titles leave every Alt key to the pages beneath. Alt by itself goes to them.
void UmpireWindow::addMenus() {
    addCampaignMenu();
    addHallMenu();
    if (cup_) {
        addCupMenu();
    } else {
        addTurnMenu();
        addRulingsMenu();
        addTablesMenu();
    }
    if (post_)
        menuBar()->addMenu(tr("Post"))->addAction(tr("Play by &post"), Qt::Key_F4, this, [this] {
            pages_->setCurrentWidget(post_);
        });
    QMenu* debrief = menuBar()->addMenu(tr("Debrief"));
    if (!cup_) addDialog(debrief, tr("&Replay the campaign"), openReplay);
    addDialog(debrief, tr("&Write the report, or a spreadsheet…"), askReport);
    addDialog(debrief, tr("&Notes and photographs…"), askAlbum);
    QMenu* see = menuBar()->addMenu(tr("View"));
    connect(see, &QMenu::aboutToShow, this, [this, see] {
        see->clear();
        see->addAction(cup_ ? tr("The &cup") : tr("The true &map"), this, &UmpireWindow::seeAll);
        see->addSeparator();
        for (const OrderSheetView& sheet : umpire_.view().sheets) {
            see->addAction(tr("See as %1").arg(asCaption(titleOf(*umpire_.view().findGeneral(sheet.seat)))), this,
                           [this, seat = sheet.seat] { seeAs(seat); });
        }
    });
    addHelpMenu();
}

void UmpireWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("Help"));
    menu->addAction(tr("The &manual") + "\tF1", this, [this] { help::Manual::openFor(pages_->currentWidget()); });
    menu->addSeparator();
    for (const Language language : {Language::en, Language::fr}) {
        QAction* action = menu->addAction(Interpreter::ownNameOf(language), this, [this, language] {
            ui::confirm(this,
                        tr("This window opens again, and any deadline is lifted. Players come back by themselves."),
                        Interpreter::ownNameOf(language), [language] { Interpreter::instance().choose(language); });
        });
        action->setCheckable(language == deviceLanguage());
        action->setChecked(true);
        action->setEnabled(language != deviceLanguage());
    }
    menu->addSeparator();
    menu->addAction(tr("&About"), this, [this] {
        const Host& host = umpire_.campaign().host();
        QMessageBox::about(
            this, tr("About Estafette"),
            asHtml(tr("Estafette %1. Everything is saved as it happens, in:\n%2\n\n%3\n\n%4")
                       .arg(QApplication::applicationVersion(), qs(pathText(host.store()->path())),
                            cup_ ? QString() : phrase(host.rules().credits) + '\n' + phrase(host.map()->credits),
                            phrase(host.rules().card ? host.rules().card->credits : std::string()))));
    });
}

QAction* UmpireWindow::addDialog(QMenu* menu, const QString& text, void (*ask)(Umpire&, QWidget*)) {
    return menu->addAction(text, this, [this, ask] { ask(umpire_, this); });
}

void UmpireWindow::addCampaignMenu() {
    QMenu* campaign = menuBar()->addMenu(tr("Campaign"));
    campaign->addAction(tr("&Start or open another…"), QKeySequence::Open, this, [this] {
        ui::confirm(this,
                    tr("Close this campaign? It is saved, and players come back by themselves when you reopen it."),
                    tr("Close it"), [this] { emit wantsAnother(); });
    });
    addDialog(campaign, tr("B&ranch from a past turn…"), askHistory);
    addDialog(campaign, tr("&Backups…"), askBackups);
    if (!cup_) addDialog(campaign, tr("Close for the &night: the whole game as PDF…"), closeForTheNight);
    addDialog(campaign, tr("The seal on the &dice…"), showSeal);
    QMenu* papers = campaign->addMenu(tr("&Paper size"));
    auto* sizes = new QActionGroup(papers);
    for (const QPageSize::PageSizeId paper : paperSizes) {
        QAction* size =
            sizes->addAction(papers->addAction(QPageSize::key(paper), this, [paper] { choosePaper(paper); }));
        size->setCheckable(true);
        connect(papers, &QMenu::aboutToShow, size, [size, paper] { size->setChecked(paperSize() == paper); });
    }
    campaign->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
}

void UmpireWindow::addHallMenu() {
    QMenu* hall = menuBar()->addMenu(tr("Hall"));
    addDialog(hall, tr("C&heck the hall's network…"), openHallCheck);
    addDialog(hall, tr("Seat &cards…"), askSeatCards);
    QAction* browsers = hall->addAction(tr("Allow phones and &browsers"), this, [this](bool allow) {
        umpire_.give(Node::table({{"do", "browsers"}, {"allow", allow}}), this);
    });
    browsers->setCheckable(true);
    connect(hall, &QMenu::aboutToShow, this,
            [this, browsers] { browsers->setChecked(umpire_.server().allowsBrowsers()); });
    addDialog(hall, tr("Players who are &elsewhere…"), askPublicAddress);
    addDialog(hall, tr("A s&pare machine…"), showSpareCode);
    if (!cup_) addDialog(hall, tr("&Assistant umpires…"), askAssistants);
    if (!cup_) addDialog(hall, tr("&Your phone…"), askPhone);
    const auto automate = [this](bool automated) {
        Node seats = Node::list();
        for (const OrderSheetView& sheet : umpire_.view().sheets) {
            if (!automated || !umpire_.isPlayed(sheet.seat)) seats.items.emplace_back(sheet.seat.text);
        }
        umpire_.give(Node::table({{"do", "automate"}, {"seats", seats}, {"automated", automated}}), this);
    };
    hall->addAction(tr("Have the staff play every &free seat"), this, [automate] { automate(true); });
    hall->addAction(tr("Take every seat bac&k from the staff"), this, [automate] { automate(false); });
    hall->addSeparator();
    if (!cup_) {
        addDialog(hall, tr("Print the paper seats' &turn packs"), printPacksNow)->setShortcut(Qt::Key_F9);
        addDialog(hall, tr("Print them all as &one PDF"), printPacksAsOne)->setShortcut(Qt::SHIFT | Qt::Key_F9);
        hall->addAction(tr("A paper &map, with counters…"), this,
                        [this] { askTiledMap(umpire_, map_->viewport().box(), this); });
        hall->addSeparator();
    }
    hall->addAction(tr("&Share this screen among players…"), this,
                    [this] { askHotSeat(umpire_, this, [this] { shareScreen(); }); });
    addDialog(hall, tr("Open the public &display"), openPublicDisplay);
}

void UmpireWindow::addTurnMenu() {
    QMenu* turn = menuBar()->addMenu(tr("Turn"));
    turn->addAction(tr("&Preview…"), Qt::Key_F5, turn_, &TurnBar::preview);
    turn->addAction(tr("Play &one TT"), Qt::Key_F6, this, [this] { turn_->advance(Node::table({{"tt", 1}})); });
    turn->addAction(tr("Play until &news"), Qt::Key_F7, this,
                    [this] { turn_->advance(Node::table({{"until_news", true}})); });
    turn->addAction(tr("Play on without the battles' &results"), this,
                    [this] { turn_->advance(Node::table({{"override", true}})); });
    addDialog(turn, tr("&Deadline…"), askDeadline);
    turn->addAction(tr("&Weather die…"), this, [this] { askForm(umpire_, "weather", {}, this); });
    addDialog(turn, tr("&Undo…"), askHistory);
    turn->addAction(tr("&End the campaign now…"), this, [this] {
        ui::confirm(this, tr("End the campaign as it stands, and tell every player who has won?"), tr("End it"),
                    [this] { umpire_.give(Node::table({{"do", "end"}}), this); });
    });
}

void UmpireWindow::addCupMenu() {
    QMenu* turn = menuBar()->addMenu(tr("Turn"));
    turn->addAction(tr("&Draw, or go on"), Qt::Key_F6, this, [this] { cup_->draw(); });
    turn->addAction(tr("Go on, making awaited choices at &random"), Qt::Key_F7, this, [this] { cup_->draw(true); });
    addDialog(turn, tr("&Amend a track, an arrival or the cup…"), askAmendment);
    addDialog(turn, tr("&Undo…"), askHistory);
    turn->addAction(tr("&End the game now…"), this, [this] {
        ui::confirm(this, tr("End the game as it stands, and tell both players who has won?"), tr("End it"),
                    [this] { umpire_.give(Node::table({{"do", "end"}}), this); });
    });
}

void UmpireWindow::addRulingsMenu() {
    QMenu* rulings = menuBar()->addMenu(tr("Rulings"));
    std::set<std::string> families;
    for (const Form& form : formsOf(umpire_)) {
        if (!form.listed || !families.insert(form.family).second) continue;
        rulings->addAction(asCaption(qs(form.heading)) + "…", this, [this, family = form.family] {
            const auto& pawns = umpire_.view().pawns;
            const PawnId& selected = map_->scene().selected;
            askForm(umpire_, family,
                    Node::table({{"pawn", selected || pawns.empty() ? selected.text : pawns.front().id.text}}), this);
        });
    }
    rulings->addAction(tr("Amend a battle's &result…"), this, [this] { askAmendedResult(umpire_, {}, this); });
    rulings->addSeparator();
    addDialog(rulings, tr("&House rules…"), editor::askHouseRules);
}

void UmpireWindow::settleAll() {
    for (const BattleView& battle : std::vector(umpire_.view().battles)) {
        const auto open = std::ranges::find(umpire_.view().battles, battle.id, &BattleView::id);
        if (open != umpire_.view().battles.end() && open->waiting == true)
            umpire_.playTurn(Node::table({{"do", "settle"}, {"battle", battle.id.text}}), this);
    }
}

void UmpireWindow::addTablesMenu() {
    QMenu* tables = menuBar()->addMenu(tr("Tables"));
    tables->addAction(tr("Go to the &tables"), Qt::Key_F8, this, [this] {
        if (umpire_.view().battles.empty()) return ui::complain(this, tr("No battle is open."));
        pages_->setCurrentWidget(room_);
    });
    tables->addAction(tr("&Settle every battle that the map waits for…"), this, [this] {
        ui::confirm(this, tr("Settle them all quickly, up to the map's clock? Their stories will be under Battles."),
                    tr("Settle them"), [this] { settleAll(); });
    });
    addDialog(tables, tr("Give a battle to an &assistant…"), askAssistants);
    addDialog(tables, tr("The &club's tables and figures…"), askClub);
    tables->addAction(tr("The Nach Paris charts as &PDF…"), this, [this] {
        const Rules& rules = umpire_.campaign().host().rules();
        savePdf(this, qs(rules.charts.title),
                [&rules](QIODevice& file, const PrintProgress&) { printCharts(file, rules); });
    });
}

}  // namespace estafette
