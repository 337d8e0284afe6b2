#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QTimer>

#include <QCoreApplication>
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/rulings/rulings.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

class HistoryForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HistoryForm)

public:
    HistoryForm(CommandDialog& dialog, Umpire& umpire) : QObject(&dialog), dialog_(dialog), umpire_(umpire) {
        steps_->setMinimumSize(520, 420);
        steps_->setUniformRowHeights(true);
        seen_->setMinimumWidth(480);
        QPushButton* branch =
            ui::button(tr("&Branch a new campaign from there instead…"), "branch", [this] { askBranch(); });
        dialog.form().addRow(trouble_);
        dialog.form().addRow(ui::row({steps_, ui::boxed(ui::column({outcome_, seen_, branch}))}));
        undo_ = dialog.offerTo({}, [this] { return undo(); });
        settling_.setSingleShot(true);
        settling_.setInterval(200);
        connect(&settling_, &QTimer::timeout, this, &HistoryForm::showSeen);
        connect(steps_, &QTreeWidget::currentItemChanged, this, [this] {
            undo_->setEnabled(false);
            settling_.start();
        });
        list();
    }

private:
    /// How many steps the row in hand takes back.
    [[nodiscard]] int count() const { return steps_->indexOfTopLevelItem(steps_->currentItem()) + 1; }
    [[nodiscard]] const Node& kept() const { return line_.at(line_.size() - 1 - count()); }

    void list() {
        revision_ = umpire_.campaign().host().revision();
        line_ = umpire_.ask(Node::table({{"do", "history"}}))["history"].items;
        steps_->refill([this] {
            for (std::size_t i = line_.size(); i-- > 1;) {
                const Node& step = line_[i];
                const Time given = parseTime(line_[i - 1]["time"].text).value_or(Time{});
                ui::embolden(steps_->add(qs(jsonText(step["step"])),
                                         {qs(when(given)), qs(step["by"].text), qs(step["text"].text)}),
                             step["do"].text == "advance");
            }
        });
        steps_->fitColumns();
        const QSignalBlocker quiet(steps_);
        if (!steps_->currentItem()) steps_->setCurrentItem(steps_->topLevelItem(0));
        showSeen();
    }

    [[nodiscard]] QString whereIs(const GeneralId& seat) const {
        const Seating& seating = umpire_.server().seating();
        if (umpire_.server().isConnected(seat)) return tr("has been shown this");
        if (seating.isOnPaper(seat)) return tr("has read this if you handed him a pack");
        return seating.isTaken(seat) ? tr("is away, but may have seen this")
                                     : tr("has no device; he has seen this only if he was shown it here");
    }

    void showSeen() {
        undo_->setEnabled(count() > 0);
        undo_->setText(count() > 1 ? tr("Undo %1 steps").arg(count()) : tr("Undo this step"));
        if (line_.empty()) return;
        const Time time = parseTime(kept()["time"].text).value_or(Time{});
        outcome_->setText(
            tr("The campaign would stand at %1. Played again, the dice fall the same.").arg(qs(when(time))));
        const Node answer = umpire_.ask(Node::table({{"do", "undo"}, {"step", kept()["step"]}, {"preview", true}}));
        std::vector<ui::Page::Paragraph> text;
        std::vector<ui::Page::Paragraph> unplayed;
        for (const Node& seat : answer["seats"].items) {
            const GeneralId id{seat["seat"].text};
            const bool played = umpire_.isPlayed(id);
            QString lines = linesOf(seat["told"]);
            if (lines.isEmpty()) lines = '\n' + tr("No news, but his clock, map or sheets have changed.");
            if (!seat["wrote"].items.empty())
                lines += '\n' + tr("He will have to write these again:") + linesOf(seat["wrote"]);
            (played ? text : unplayed)
                .push_back(
                    {qs(seat["name"].text) + ' ' + whereIs(id) + ':', lines, played ? theme::ink : theme::faintInk});
        }
        text.insert(text.end(), unplayed.begin(), unplayed.end());
        if (!answer["ok"].isTrue()) text.push_back({{}, qs(refusalIn(answer)), theme::warning});
        seen_->write(text);
    }

    bool undo() {
        if (revision_ == umpire_.campaign().host().revision())
            return umpire_.give(Node::table({{"do", "undo"}, {"step", kept()["step"]}}), &dialog_);
        ui::say(trouble_,
                tr("Somebody has done something meanwhile, so nothing was taken back. The list is up to date again."));
        list();
        return false;
    }

    void askBranch() {
        const QFileInfo old(qs(pathText(umpire_.campaign().store().path())));
        auto* files =
            new QFileDialog(&dialog_, tr("Keep the new campaign in"), old.absolutePath(), tr("Campaigns (*.campaign)"));
        files->setAttribute(Qt::WA_DeleteOnClose);
        files->setAcceptMode(QFileDialog::AcceptSave);
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->setDefaultSuffix("campaign");
        files->selectFile(tr("%1, branch").arg(old.completeBaseName()) + ".campaign");
        connect(files, &QFileDialog::fileSelected, this, [this, step = kept()["step"]](const QString& file) {
            if (umpire_.give(Node::table({{"do", "branch"}, {"file", file.toStdString()}, {"step", step}}), &dialog_))
                ui::say(trouble_, tr("%1 is made, with seat cards of its own. Open it from the Campaign menu. This "
                                     "campaign is unchanged.")
                                      .arg(file));
        });
        files->open();
    }

    CommandDialog& dialog_;
    Umpire& umpire_;
    int revision_ = 0;
    std::vector<Node> line_;
    QTimer settling_;
    ui::List* steps_ = ui::named(new ui::List({HistoryForm::tr("At"), HistoryForm::tr("By"), HistoryForm::tr("Step")},
                                              HistoryForm::tr("Nothing has been done yet.")),
                                 "history");
    QLabel* outcome_ = ui::paragraph();
    QLabel* trouble_ = ui::named(ui::banner(), "history-trouble");
    ui::Page* seen_ = ui::named(new ui::Page(HistoryForm::tr("No general has been shown anything of this.")), "seen");
    QPushButton* undo_ = nullptr;
};

}  // namespace

void askHistory(Umpire& umpire, QWidget* parent) {
    auto* dialog = new CommandDialog(umpire, parent, QObject::tr("Undo, or branch"),
                                     QObject::tr("Choose the earliest step to take back: it goes with every step above "
                                                 "it. What a player has read cannot be unread."));
    new HistoryForm(*dialog, umpire);
}

QString linesOf(const Node& list) {
    QString text;
    for (const Node& line : list.items) text += '\n' + qs(line.text).simplified().left(300);
    return text;
}

}  // namespace estafette
