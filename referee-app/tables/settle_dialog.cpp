#include <QElapsedTimer>
#include <QProgressBar>

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QTimer>
#include "core/umpire/battle/odds.h"
#include "player-app/kit/sheets/briefing.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

/// Works out the odds a few runs at a time, so that the window and the players are still answered.
class SettleForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SettleForm)

public:
    SettleForm(CommandDialog& dialog, const Table& table, bool restOfTo)
        : QObject(&dialog), table_(table), attacker_(ui::choice("attacker")),
          whole_(ui::named(new QCheckBox(tr("All the battle's &sectors, as one field")), "whole-battle")),
          oneTo_(new QCheckBox(tr("Only to the end of this &TO"))), progress_(new QProgressBar),
          words_(ui::named(ui::paragraph(), "odds")) {
        ui::Choices choices{{tr("Each pawn does as it is ordered"), {}}};
        for (const Side& side : table.sides())
            choices.emplace_back(tr("%1 attacks").arg(qs(side.name)), qs(side.id.text));
        ui::offer(attacker_, choices);
        whole_->setChecked(std::ranges::none_of(table.battle()->sectors, &SectorView::handedOut));
        oneTo_->setChecked(restOfTo);
        progress_->setRange(0, Odds::usualRuns);
        progress_->setFormat(tr("%v of %m runs"));
        words_->setMinimumSize(560, 110);
        words_->setAlignment(Qt::AlignTop);
        QFormLayout& form = dialog.form();
        form.addRow(tr("&Who attacks"), attacker_);
        for (QWidget* widget : std::initializer_list<QWidget*>{whole_, oneTo_, progress_, words_,
                                                               ui::hint(qs(table.umpire.view().chartsNotice))})
            form.addRow(widget);
        whole_->setVisible(table.number != 0 && table.battle()->sectors.size() > 1);
        oneTo_->setVisible(!table.umpire.view().has(Capability::marches));
        connect(attacker_, &QComboBox::currentIndexChanged, this, &SettleForm::restart);
        for (const QCheckBox* box : {whole_, oneTo_}) connect(box, &QCheckBox::toggled, this, &SettleForm::restart);
        connect(&timer_, &QTimer::timeout, this, &SettleForm::runSome);
        connect(&dialog, &QDialog::finished, &timer_, &QTimer::stop);
        restart();
    }

    [[nodiscard]] Node command() const {
        Node made = whole_->isChecked() ? table_.command("settle") : table_.sectorCommand("settle");
        if (attacker_->currentIndex() > 0) made.set("attacker", ui::chosen(attacker_));
        const View& view = table_.umpire.view();
        const Time time = table_.sector() ? table_.sector()->time.value_or(view.time) : view.time;
        if (!view.has(Capability::marches) && oneTo_->isChecked())
            made.set("tt", view.clock.ticksBetween(time, view.clock.turnAt(time).end));
        return made;
    }

private:
    void restart() {
        const Host& host = table_.umpire.campaign().host();
        timer_.stop();
        progress_->setValue(0);
        try {
            odds_ = std::make_unique<Odds>(host.world(), *host.map(), host.rules(), Field(command()));
            timer_.start();
        } catch (const Refusal& refusal) {
            words_->setText(qs(refusal.reason()));
        }
    }

    void runSome() {
        constexpr int sliceMs = 30;
        QElapsedTimer spent;
        for (spent.start(); odds_->runs() < Odds::usualRuns && spent.elapsed() < sliceMs;) odds_->runOnce();
        if (odds_->runs() == Odds::usualRuns) timer_.stop();
        progress_->setValue(odds_->runs());
        const auto share = [this](int runs) { return qs(qRound(100.0 * runs / odds_->runs())); };
        const auto men = [](int count) { return QLocale().toString(qRound(count / 10.0) * 10); };
        QStringList lines;
        int undecided = odds_->runs();
        for (const Odds::Prospect& side : odds_->prospects()) {
            undecided -= side.holds;
            lines.append(tr("%1 wins the field in %2% of the runs. It loses about %3 of %4 men (%5 to %6, in eight "
                            "runs of ten).")
                             .arg(phrase(side.name), share(side.holds), men(side.men), men(side.engaged),
                                  men(side.lowMen), men(side.highMen)));
        }
        lines.append(tr("It is still undecided in %1%.").arg(share(undecided)));
        words_->setText(lines.join('\n'));
    }

    Table table_;
    QComboBox* attacker_;
    QCheckBox* whole_;
    QCheckBox* oneTo_;
    QProgressBar* progress_;
    QLabel* words_;
    QTimer timer_;
    std::unique_ptr<Odds> odds_;
};

}  // namespace

void askSettlement(const Table& table, QWidget* parent, bool restOfTo) {
    QWidget* window = parent->window();  // The table's own page goes when its battle does.
    auto* dialog = new CommandDialog(
        table.umpire, window, QObject::tr("Quick settlement: %1").arg(table.name()),
        QObject::tr("The program plays Nach Paris for both sides, turn by turn, and tells what happened. "
                    "These odds use other dice, and do not foretell the result."));
    const auto* form = new SettleForm(*dialog, table, restOfTo);
    QObject::connect(dialog, &QDialog::accepted, window,
                     [table, window] { showAccount(table.umpire, window, table.battleId); });

    dialog->offer(QObject::tr("Settle it"), [form] { return form->command(); });
}

void showAccount(Umpire& umpire, QWidget* parent, const BattleId& battle) {
    const Node answer = umpire.ask(Node::table({{"do", "account"}, {"battle", battle.text}}));
    if (!answer["ok"].isTrue()) return ui::complain(parent, qs(refusalIn(answer)));
    const BattleReport report = reportFrom(answer["report"]);
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(qs(report.name));
    auto* story = ui::named(new ui::Page(QObject::tr("Nothing has happened in it yet.")), "account");
    story->write(accountText(report.account));
    QPushButton* close = ui::mainButton(QObject::tr("Close"), "close-account", [dialog] { dialog->accept(); });
    dialog->setLayout(
        ui::column({ui::title(qs(report.name), 24), ui::named(ui::paragraph(qs(report.outcome)), "outcome"), story,
                    ui::boxed(ui::row({nullptr, close}))}));
    dialog->resize(820, 600);
    dialog->open();
}

}  // namespace estafette
