#include <QBoxLayout>
#include <QCoreApplication>
#include <QSpinBox>

#include "core/common/formats/codec.h"
#include "core/umpire/battle/tactical_system.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/tables/cut_map.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

CutMap* mapOf(const Table& table) {
    std::map<std::string, Point> places;
    for (const auto& [name, one] : table.umpire.campaign().host().world().battles.at(table.battleId).troops) {
        if (one.sector == table.number) places[name] = one.troop.at;
    }
    return ui::named(new CutMap(table.ground, table.umpire.view().sides, *table.sector(), std::move(places)),
                     "cut-map");
}

class CutForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CutForm)

public:
    CutForm(CommandDialog& dialog, const Table& table) : QObject(&dialog), table_(table), map_(mapOf(table)) {
        ask(table.sectorCommand("cut"));
        QBoxLayout* side = ui::column({});
        for (std::size_t i = 0; i < tables_.size(); ++i) side->addWidget(rowFor(i));
        side->addStretch(1);
        QWidget* list = ui::scrolling(ui::boxed(side));
        list->setFixedWidth(330);
        dialog.form().addRow(ui::row({map_, list}));
        connect(map_, &CutMap::frameMoved, this, [this](std::size_t moved, Point centre) {
            tables_.at(moved).centre = centre;
            ask(command("cut"));
        });
        connect(map_, &CutMap::pawnClicked, this, [this](const PawnId& pawn) {
            std::size_t at = 0;
            while (std::erase(tables_.at(at).pawns, pawn) == 0) ++at;
            tables_.at((at + 1) % tables_.size()).pawns.push_back(pawn);
            ask(command("cut"));
        });
        show();
    }

    [[nodiscard]] Node command(const char* verb) const {
        Node tables = codec::encode(tables_);
        for (Node& one : tables.items) {
            for (const char* key : {"frame", "text"}) one.erase(key);
        }
        return table_.sectorCommand(verb).set("tables", tables);
    }

private:
    QWidget* rowFor(std::size_t index) {
        const bool built = index == 0 && table_.sector()->handedOut;
        QLabel* title = ui::title(built ? tr("1: the table that is built") : tr("%1: a new table").arg(index + 1), 19);
        title->setStyleSheet("color: " + CutMap::colourOf(index).name());
        QComboBox* method = ui::choice("cut-method");
        ui::Choices methods;
        for (const std::string& name : methodKeys())
            methods.emplace_back(capitalised(qs(msg("method." + name))), qs(name));
        ui::offer(method, methods);
        ui::choose(method, qs(tables_.at(index).method.text));
        auto* degrees = new QSpinBox;
        degrees->setRange(-180, 180);
        degrees->setSingleStep(5);
        degrees->setSuffix("°");
        degrees->setToolTip(tr("Its far edge, from north"));
        degrees->setValue(qRound(std::remainder(tables_.at(index).degrees, 360)));
        const auto take = [this, index, method, degrees] {
            tables_.at(index).method = {ui::chosen(method)};
            tables_.at(index).degrees = degrees->value();
            ask(command("cut"));
        };
        connect(method, &QComboBox::activated, this, take);
        connect(degrees, &QSpinBox::valueChanged, this, take);
        return ui::boxed(ui::column({title, words_.emplace_back(ui::named(ui::paragraph(), "cut-words")),
                                     ui::boxed(ui::row({method, degrees}))}));
    }

    void ask(const Node& question) {
        const Node answer = table_.umpire.ask(question);
        if (!answer["ok"].isTrue()) return ui::complain(map_, qs(refusalIn(answer)));
        tables_ = codec::decode<std::vector<CutView>>(answer["tables"]);
        show();
    }

    void show() {
        map_->showCut(tables_);
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i]->setText(qs(tables_.at(i).text));
    }

    Table table_;
    CutMap* map_;
    std::vector<CutView> tables_;
    std::vector<QLabel*> words_;
};

}  // namespace

void askRecut(const Table& table, QWidget* parent) {
    if (!table.sector()) return;
    const QString how = QObject::tr(
        "Drag a frame to move its table. Click a pawn to send it to the next table. A dashed "
        "frame is settled quickly, as when the club has no table or figures left for it.");
    auto* dialog = new CommandDialog(table.umpire, parent->window(), QObject::tr("A new cut: %1").arg(table.name()),
                                     (qs(table.sector()->outgrown) + ' ' + how).trimmed());
    const auto* form = new CutForm(*dialog, table);
    dialog->resize(1180, 640);
    dialog->offer(QObject::tr("Cut it so"), [form] { return form->command("recut"); });
}

}  // namespace estafette
