#include "player-app/desk/battle_panel.h"

#include <QBoxLayout>
#include <QTabWidget>

#include <set>
#include "core/seat/knowledge/targets.h"
#include "player-app/desk/stance_buttons.h"
#include "player-app/kit/sheets/briefing.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

QString keyOfSheet(const BattleView& battle, const SectorView& sheet) {
    return qs(battle.id.text) + '\n' + qs(static_cast<int>(&sheet - battle.sectors.data()));
}

}  // namespace

BattlePanel::BattlePanel(Connection& connection, PlanWidget& plan)
    : connection_(connection), plan_(plan), sheets_(ui::choice("sheets")), title_(ui::title({}, 20)),
      clock_(ui::named(ui::paragraph(), "table-clock")), notices_(ui::named(ui::banner(), "table-notices")),
      troops_(ui::named(new TroopList, "my-troops")),
      rubOut_(ui::button(tr("Rub out its arrow"), "rub-out", [this] { drawArrow({}, false); })),
      print_(ui::button(tr("Sheets as &PDF…"), "my-sheets", [this] { print(); })), hint_(ui::hint()),
      words_(ui::named(new ui::Page({}), "sheet-words")),
      story_(ui::named(new ui::Page(tr("What befalls your troops is noted here.")), "my-story")),
      calls_(ui::named(new ui::Page(tr("Every die and result is written here.")), "calls")),
      controls_(new TableControls(connection, *troops_)) {
    auto* pages = new QTabWidget;
    calls_->setMinimumHeight(50);
    pages->setDocumentMode(true);
    pages->addTab(troops_, tr("Roster and supply"));
    pages->addTab(words_, tr("Arrivals and notes"));
    pages->addTab(story_, tr("Story"));
    QBoxLayout* all =
        ui::column({title_, sheets_, clock_, notices_, pages, calls_,
                    stanceButtons(stances_, "battle-",
                                  [this](Stance stance) { give(stanceCommand(troops_->currentPawn(), stance)); }),
                    hint_, ui::boxed(ui::row({rubOut_, nullptr, print_})), controls_});
    all->setStretchFactor(pages, 3);
    all->setStretchFactor(calls_, 2);
    all->setContentsMargins(6, 6, 6, 6);
    setLayout(all);
    setFocusProxy(troops_);
    connect(sheets_, &QComboBox::activated, this, &BattlePanel::showSheet);
    connect(troops_, &QTreeWidget::currentItemChanged, this, &BattlePanel::showPawn);
    connect(&plan, &PlanWidget::pawnClicked, troops_, &TroopList::choosePawn);
    connect(&plan, &PlanWidget::groundClicked, this, [this](Point at, Qt::KeyboardModifiers keys) {
        if (!controls_->clickPlan(at, keys)) drawArrow(at, keys.testFlag(Qt::ShiftModifier));
    });
    connect(&connection, &Connection::viewChanged, this, &BattlePanel::listSheets);
    listSheets();
}

const SectorView* BattlePanel::sheet() const {
    for (const BattleView& battle : connection_.view().battles) {
        for (const SectorView& one : battle.sectors) {
            if (keyOfSheet(battle, one) == sheets_->currentData()) return &one;
        }
    }
    return nullptr;
}

void BattlePanel::listSheets() {
    ui::Choices choices;
    std::set<std::pair<BattleId, bool>> now;
    QString fresh;
    for (const BattleView& battle : connection_.view().battles) {
        for (const SectorView& one : battle.sectors) {
            choices.emplace_back(one.handedOut ? qs(one.name) : tr("%1 (not laid out yet)").arg(qs(one.name)),
                                 keyOfSheet(battle, one));
            now.emplace(battle.id, one.handedOut);
            if (!known_.contains({battle.id, one.handedOut}) && (one.handedOut || fresh.isEmpty()))
                fresh = keyOfSheet(battle, one);
        }
    }
    known_ = now;
    ui::offer(sheets_, choices);
    if (!fresh.isEmpty()) ui::choose(sheets_, fresh);
    sheets_->setVisible(choices.size() > 1);
    title_->setVisible(choices.size() == 1);
    showSheet();
    if (!fresh.isEmpty()) emit called();
}

void BattlePanel::showSheet() {
    if (const SectorView* one = sheet()) {
        title_->setText(qs(one->name));
        clock_->setVisible(!connection_.view().over);
        clock_->setText(one->handedOut ? whereTheTableIs(connection_.view(), *one)
                                       : tr("Your troops are engaged. Say what each pawn is to do. If it is fought on "
                                            "a table, the plan will be shown here."));
        QStringList notices;
        for (const std::string& notice : one->notices) notices.append(qs(notice));
        ui::say(notices_, notices.join('\n'));
        troops_->showTroops(*one);
        const auto undecided = std::ranges::find_if(one->contingents, [this](const ContingentView& contingent) {
            const PawnView* own = connection_.view().findPawn(contingent.pawn);
            return own && own->engaged && own->stance == Stance::none;
        });
        if (!troops_->currentItem())
            troops_->choosePawn((undecided == one->contingents.end() ? one->contingents.front() : *undecided).pawn);
        words_->write(sheetText(connection_.view(), *one));
        story_->write(accountText(one->account), true);
        calls_->setVisible(one->play.has_value());
        calls_->write(callsText(*one));
        controls_->showSheet({sheets_->currentData().toString().section('\n', 0, 0).toStdString()}, *one);
        showPawn();
    }
    emit changed();
}

void BattlePanel::showPawn() {
    const SectorView* one = sheet();
    if (!one) return;
    const PawnView* own = connection_.view().findPawn(troops_->currentPawn());
    for (const auto& [stance, button] : stances_) {
        button->setEnabled(own && own->engaged && !connection_.view().over);
        button->setChecked(own && own->stance == stance);
    }
    rubOut_->setVisible(one->handedOut);
    const auto chosen = std::ranges::find(one->contingents, troops_->currentPawn(), &ContingentView::pawn);
    const QString name = chosen == one->contingents.end() ? QString() : qs(chosen->name);
    if (own && own->stance == Stance::withdraw) return hint_->setText(labelled(name, qs(own->order)));
    hint_->setText(one->handedOut
                       ? tr("For %1. Click the plan to draw its arrow; Shift-click to lengthen it.").arg(name)
                       : tr("For %1.").arg(name));
    hint_->setVisible(controls_->isHidden());
    plan_.showPlan({*one, connection_.view().sides, troops_->currentPawn()});
}

void BattlePanel::drawArrow(std::optional<Point> to, bool onward) {
    const SectorView* one = sheet();
    if (!one) return;
    const auto chosen = std::ranges::find(one->contingents, troops_->currentPawn(), &ContingentView::pawn);
    if (chosen == one->contingents.end()) return;
    Node points = Node::list();
    for (std::size_t i = 1; onward && i < chosen->arrow.size(); ++i)
        points.items.push_back(toNode(Target{{}, chosen->arrow[i]}));
    if (to) points.items.push_back(toNode(Target{{}, *to}));
    give(Node::table({{"do", "arrow"}, {"pawn", chosen->pawn.text}, {"to", points}}));
}

void BattlePanel::give(const Node& command) {
    connection_.give(command, this, [this] { showPawn(); });
}

void BattlePanel::print() {
    if (!sheet()) return;
    const QString reader = qs(connection_.view().findGeneral(connection_.view().seat)->name);
    savePdf(this, qs(sheet()->name) + ", " + reader,
            [reader, one = *sheet(), ground = connection_.ground(), view = connection_.view()](
                QIODevice& file, const PrintProgress&) { printCombatSheet(file, *ground, view, one, reader); });
}

}  // namespace estafette
