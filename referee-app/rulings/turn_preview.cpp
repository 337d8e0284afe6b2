#include <QBoxLayout>
#include <QFormLayout>
#include <QSpinBox>
#include <QTabWidget>

#include <QCoreApplication>
#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/rulings/rulings.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {
namespace {

class TurnPreview : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TurnPreview)

public:
    TurnPreview(CommandDialog& dialog, Umpire& umpire, Node rolls)
        : QObject(&dialog), dialog_(dialog), umpire_(umpire), rolls_(std::move(rolls)),
          map_(new MapWidget(umpire.ground())) {
        auto* tabs = new QTabWidget;
        tabs->addTab(log_, tr("What happens"));
        tabs->addTab(news_, tr("Who is told what"));
        tabs->addTab(
            ui::boxed(ui::column(
                {ui::hint(tr("To throw any of these by hand, type its face. The turn is worked out again.")), dice_})),
            tr("Dice"));
        tabs->setFixedWidth(500);
        map_->setMinimumSize(640, 480);
        log_->setSpacing(2);
        connect(&umpire, &Umpire::changed, this, &TurnPreview::keepUp, Qt::QueuedConnection);
        dialog.form().addRow(heading_);
        dialog.form().addRow(trouble_);
        dialog.form().addRow(ui::row({map_, tabs}));
    }

    /// Gives the refusal, if it cannot be played.
    QString workOut() {
        const Node answer = umpire_.ask(command().set("preview", true));
        if (!answer["ok"].isTrue()) return qs(refusalIn(answer));
        revision_ = umpire_.campaign().host().revision();
        start_ = umpire_.campaign().host().world().almanac.now;
        const View after = viewFrom(answer["view"]);
        heading_->setText(tr("From %1 to %2").arg(qs(clockText(start_)), qs(after.time, start_)));
        map_->showView(after);
        std::vector<ui::Page::Paragraph> lines;
        for (const Node& line : answer["log"].items) lines.push_back({hourOf(line), qs(line["text"].text)});
        log_->write(lines);
        lines.clear();
        for (const Node& seat : answer["seats"].items) {
            if (!seat["told"].items.empty()) lines.push_back({qs(seat["name"].text), linesOf(seat["told"])});
        }
        news_->write(lines);
        listDice(answer["dice"]);
        return {};
    }

    /// What is released is what was shown.
    bool release() {
        if (revision_ == umpire_.campaign().host().revision()) return umpire_.give(command(), &dialog_);
        keepUp();
        return false;
    }

private:
    void keepUp() {
        if (!dialog_.isVisible() || revision_ == umpire_.campaign().host().revision()) return;
        const bool played = start_ != umpire_.campaign().host().world().almanac.now;
        const QString refusal = workOut();
        ui::say(trouble_, !refusal.isEmpty() ? refusal
                          : played           ? tr("The deadline has played that turn meanwhile. This is the next.")
                                   : tr("A player has done something meanwhile, so this has been worked out again. "
                                        "Nothing is released yet."));
    }
    [[nodiscard]] static QString hourOf(const Node& timed) { return qs(timed["time"].text).section('T', 1); }

    [[nodiscard]] Node command() const {
        return Node::table({{"do", "advance"}, {"until_contact", true}, {"rolls", rolls_}, {"dice", chosen_}});
    }

    void listDice(const Node& thrown) {
        dice_->refill([&] {
            for (const Node& die : thrown.items) {
                const std::string& key = die["key"].text;
                QTreeWidgetItem* row = dice_->add(qs(key), {hourOf(die), {}, qs(die["what"].text)});
                ui::embolden(row, chosen_.find(key) != nullptr);
                auto* face = ui::named(new QSpinBox, "face");
                face->setRange(1, static_cast<int>(die["sides"].number));
                face->setValue(static_cast<int>(die["face"].number));
                face->setKeyboardTracking(false);
                face->setAccessibleName(row->text(2));
                dice_->setItemWidget(row, 1, face);
                const auto choose = [this, key](int value) {
                    chosen_.set(key, value);
                    ui::say(trouble_, workOut());
                };
                connect(face, &QSpinBox::valueChanged, this, choose, Qt::QueuedConnection);
            }
        });
        dice_->setColumnWidth(0, 56);
        dice_->setColumnWidth(1, 60);
    }

    CommandDialog& dialog_;
    Umpire& umpire_;
    Node rolls_;
    Node chosen_ = Node::table();
    int revision_ = 0;
    Time start_;
    MapWidget* map_;
    QLabel* heading_ = ui::named(ui::title({}, 22), "previewed");
    QLabel* trouble_ = ui::named(ui::warning(), "preview-trouble");
    ui::Page* log_ = ui::named(new ui::Page(TurnPreview::tr("Nothing worth a line in the log.")), "preview-log");
    ui::Page* news_ = ui::named(new ui::Page(TurnPreview::tr("No general has any news.")), "preview-news");
    ui::List* dice_ = ui::named(new ui::List({TurnPreview::tr("At"), TurnPreview::tr("Face"), TurnPreview::tr("For")},
                                             TurnPreview::tr("No die is rolled.")),
                                "preview-dice");
};

}  // namespace

void previewTurn(Umpire& umpire, const Node& rolls, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Preview"),
        QObject::tr("This is what Play would do. No player has been shown any of it, and Cancel leaves no trace."));
    auto* preview = new TurnPreview(*dialog, umpire, rolls);
    if (const QString refusal = preview->workOut(); !refusal.isEmpty()) {
        delete dialog;
        return ui::complain(parent, refusal);
    }
    // Return, after a die is typed, must not release the turn.
    QPushButton* release = dialog->offerTo(QObject::tr("Release it"), [preview] { return preview->release(); });
    release->setDefault(false);
    for (QPushButton* button : dialog->findChildren<QPushButton*>()) button->setAutoDefault(false);
}

}  // namespace estafette
