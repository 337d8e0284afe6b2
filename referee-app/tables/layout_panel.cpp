#include "referee-app/tables/layout_panel.h"

#include <QFormLayout>

#include <QBoxLayout>
#include "core/seat/knowledge/targets.h"
#include "core/umpire/battle/tactical_system.h"
#include "player-app/kit/sheets/briefing.h"
#include "player-app/kit/sheets/combat_sheet_printer.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/printing/pdf_names.h"
#include "referee-app/tables/table_dialogs.h"

namespace estafette {

LayoutPanel::LayoutPanel(Table table)
    : table_(std::move(table)), plan_(ui::named(new PlanWidget(table_.ground), "table-plan")),
      method_(ui::choice("method")), sequence_(ui::choice("sequence")), runBy_(ui::choice("run-by")),
      furniture_(ui::choice("club-table")), degrees_(ui::named(new QSpinBox, "degrees")), grip_(ui::choice("grip")),
      reader_(ui::choice("reader")),
      handOut_(ui::mainButton(tr("&Hand out the sheets"), "hand-out",
                              [this] { table_.umpire.give(table_.sectorCommand("table"), this); })),
      words_(ui::named(new ui::Page({}), "table-words")) {
    degrees_->setRange(-180, 180);
    degrees_->setSingleStep(5);
    degrees_->setWrapping(true);
    degrees_->setKeyboardTracking(false);
    degrees_->setSuffix(tr("° from north"));
    ui::offer(grip_, {{tr("Moves the table on the map"), "frame"}, {tr("Moves a pawn (Shift: a unit)"), "troops"}});
    auto* form = new QFormLayout;
    form->addRow(tr("&Fought by"), method_);
    ui::offer(sequence_,
              {{tr("A roll for initiative"), "initiative"}, {tr("A cup, with a chit for each pawn"), "cup"}});
    form->addRow(tr("Moves &by"), sequence_);
    ui::offer(runBy_, {{tr("You or an assistant"), "umpire"}, {tr("Its players, from their own devices"), "players"}});
    form->addRow(tr("R&un by"), runBy_);
    connect(runBy_, &QComboBox::activated, this, [this] { adjust("run_by", ui::chosen(runBy_)); });
    form->addRow(tr("On"),
                 ui::row({furniture_, ui::button(tr("Club…"), "club", [this] { askClub(table_.umpire, window()); })}));
    form->addRow(tr("Far e&dge"), degrees_);
    form->addRow(tr("&A drag"), grip_);
    form->addRow(tr("Sho&w"), reader_);
    QPushButton* pdfs = ui::button(tr("P&rint the sheets"), "print-sheets", [this] { print(); });
    pdfs->setToolTip(tr("Open a PDF for each side: its plan, timetable, order of battle and supply sheet"));
    QWidget* side = ui::boxed(ui::column({ui::boxed(form), handOut_, pdfs, words_}));
    side->setFixedWidth(380);
    setLayout(ui::row({plan_, side}));
    layout()->setContentsMargins(4, 6, 4, 4);

    connect(method_, &QComboBox::activated, this, [this] { adjust("method", ui::chosen(method_)); });
    connect(sequence_, &QComboBox::activated, this, [this] { adjust("cup", ui::chosen(sequence_) == "cup"); });
    connect(furniture_, &QComboBox::activated, this, [this] { adjust("table", ui::chosen(furniture_)); });
    connect(degrees_, &QSpinBox::valueChanged, this, [this](int degrees) { adjust("degrees", degrees); });
    for (const QComboBox* box : {grip_, reader_})
        connect(box, &QComboBox::currentIndexChanged, this, &LayoutPanel::refresh, Qt::QueuedConnection);
    connect(plan_, &PlanWidget::frameMoved, this,
            [this](Point centre) { adjust("centre", toNode(Target{{}, centre})); });
    connect(plan_, &PlanWidget::troopsMoved, this, [this](const QString& key, Point to) {
        table_.umpire.give(
            table_.sectorCommand("place").set("positions", Node::table({{key.toStdString(), toNode(Target{{}, to})}})),
            this);
    });
    connect(plan_, &PlanWidget::pawnClicked, this, [this](const PawnId& pawn) {
        selected_ = pawn;
        refresh();
    });
}

void LayoutPanel::adjust(const char* key, const Node& value) {
    table_.umpire.give(table_.sectorCommand("table").set("hand_out", false).set(key, value), this);
}

void LayoutPanel::offerChoices(const SectorView& sector) {
    ui::Choices methods;
    for (const std::string& name : methodKeys()) methods.emplace_back(capitalised(qs(msg("method." + name))), qs(name));
    ui::offer(method_, methods);
    ui::choose(method_, qs(sector.method.text));
    ui::choose(sequence_, sector.cup ? "cup" : "initiative");
    ui::choose(runBy_, sector.play ? "players" : "umpire");
    runBy_->setEnabled(sector.method != quickMethod);
    sequence_->setEnabled(sector.assisted && sector.method != quickMethod);
    const Club club = table_.umpire.view().club.value_or(Club{});
    ui::Choices tables{{club.tables.empty() ? tr("A table 6 feet by 4")
                        : sector.handedOut  ? tr("No table")
                                            : tr("The first free table"),
                        {}}};
    for (const ClubTable& one : club.tables) tables.emplace_back(qs(one.name), qs(one.name));
    ui::offer(furniture_, tables);
    ui::choose(furniture_, qs(sector.table.value_or(ClubTable{}).name));
    ui::Choices readers{{tr("Everything (for the umpire only)"), {}}};
    for (const Side& side : table_.sides())
        readers.emplace_back(tr("The sheet for %1").arg(qs(side.name)), qs(side.id.text));
    ui::offer(reader_, readers);
    const QSignalBlocker quiet(degrees_);
    degrees_->setValue(qRound(std::remainder(sector.frame.value_or(Frame{}).degrees, 360)));
}

SectorView LayoutPanel::sheetOf(const SideId& side) const {
    return sheetFrom(table_.umpire.ask(table_.sectorCommand("sheet").set("side", side.text))["sheet"]);
}

void LayoutPanel::refresh() {
    if (!table_.sector()) return;
    const SectorView sector = *table_.sector();
    offerChoices(sector);
    if (sector.handedOut && !handOut_->isHidden()) ui::choose(grip_, "troops");
    handOut_->setHidden(sector.handedOut);
    handOut_->setEnabled(sector.method != quickMethod);
    const SectorView shown = reader_->currentIndex() > 0 ? sheetOf({ui::chosen(reader_)}) : sector;
    plan_->setGrip(ui::chosen(grip_) == "frame" ? PlanWidget::Grip::frame : PlanWidget::Grip::troops);
    plan_->showPlan({shown, table_.umpire.view().sides, selected_});
    words_->write(sheetText(table_.umpire.view(), shown));
}

void LayoutPanel::print() {
    // Play goes on while they are printed, and may take this panel away.
    std::vector<std::pair<QString, PdfWriter>> files;
    for (const Side& side : table_.sides()) {
        files.emplace_back(
            pdfBeside(table_.umpire.campaign().store().path(), tr("%1 combat sheets"),
                      table_.name() + ", " + qs(side.name)),
            [ground = table_.ground, view = table_.umpire.view(), sheet = sheetOf(side.id), reader = qs(side.name),
             photographs = table_.photographs()](QIODevice& file, const PrintProgress&) {
                printCombatSheet(file, *ground, view, sheet, reader, photographs);
            });
    }
    for (QWidget* over = window(); const auto& [path, write] : files) {
        if (!writePdf(over, path, write)) return;
    }
}

}  // namespace estafette
