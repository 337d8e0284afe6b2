#include "player-app/desk/report_form.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

ReportForm::ReportForm(Connection& connection)
    : connection_(connection), about_(ui::named(ui::paragraph(), "about-report")),
      text_(ui::named(new QPlainTextEdit, "report-text")), requests_(ui::named(new QLineEdit, "report-requests")),
      sketch_(new QCheckBox(tr("Send a sketch, which marks all this on his map"))),
      copies_(ui::named(new QListWidget, "report-copies")), trouble_(ui::warning()) {
    text_->setTabChangesFocus(true);
    requests_->setPlaceholderText(tr("Your requests, if any"));
    copies_->setFixedHeight(110);
    QPushButton* restore =
        ui::button(tr("Restore the draft"), "restore-draft", [this] { text_->setPlainText(draft_); });
    fields_ = ui::boxed(ui::column({text_, ui::boxed(ui::row({requests_, restore})), sketch_,
                                    ui::label(tr("Copy it, and later reports, to:")), copies_, trouble_}));
    QBoxLayout* all = ui::column({about_, fields_});
    all->setStretch(1, 1);
    all->setAlignment(about_, Qt::AlignTop);
    setLayout(all);
    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, &ReportForm::send);
    connect(text_, &QPlainTextEdit::textChanged, this, &ReportForm::edited);
    connect(requests_, &QLineEdit::textEdited, this, &ReportForm::edited);
    connect(sketch_, &QCheckBox::clicked, this, &ReportForm::edited);
    connect(copies_, &QListWidget::itemChanged, this, &ReportForm::edited);
    connect(&connection, &Connection::viewChanged, this, &ReportForm::showReport);
    showReport();
}

void ReportForm::showReport() {
    const View& view = connection_.view();
    fields_->setVisible(view.report.has_value());
    if (!view.report) {
        const GeneralView* self = view.findGeneral(view.seat);
        about_->setText(self && self->superior ? tr("Your staff draft a report when each TO ends. You can amend it "
                                                    "here until the next turn is played, when it leaves.")
                                               : tr("You report to nobody. Reports from generals under you come to "
                                                    "Letters, and are marked on your map."));
        typing_.stop();
        shownFor_.reset();
        return;
    }
    const ReportView& report = *view.report;
    const QScopedValueRollback quiet(filling_, true);
    about_->setText(tr("This goes to %1 when the next turn is played. Change it as you like; it is kept as you type.")
                        .arg(qs(view.findGeneral(report.to)->name)));
    // The staff keep their draft up to date until he touches it.
    const bool untouched = text_->toPlainText() == std::exchange(draft_, qs(report.draft));
    if (std::exchange(shownFor_, view.time) == view.time) {
        if (untouched && text_->toPlainText() != draft_) text_->setPlainText(draft_);
        return;
    }
    text_->setPlainText(qs(report.text.value_or(report.draft)));
    requests_->setText(qs(report.requests));
    sketch_->setChecked(report.sketch);
    copies_->clear();
    for (const GeneralView& general : view.generals) {
        if (!general.seat || general.id == view.seat || general.id == report.to) continue;
        auto* item = new QListWidgetItem(titleOf(general), copies_);
        item->setData(Qt::UserRole, qs(general.id.text));
        item->setCheckState(std::ranges::count(report.copies, general.id) > 0 ? Qt::Checked : Qt::Unchecked);
    }
}

void ReportForm::edited() {
    if (!filling_) typing_.start();
}

void ReportForm::send() {
    Node copies = Node::list();
    for (int i = 0; i < copies_->count(); ++i) {
        if (copies_->item(i)->checkState() == Qt::Checked)
            copies.items.emplace_back(copies_->item(i)->data(Qt::UserRole).toString().toStdString());
    }
    Node command = Node::table({{"do", "report"},
                                {"requests", requests_->text().toStdString()},
                                {"sketch", sketch_->isChecked()},
                                {"copies", copies}});
    if (text_->toPlainText() != draft_) command.set("text", text_->toPlainText().toStdString());
    connection_.ask(command, this, [this](const Node& answer) { ui::say(trouble_, qs(refusalIn(answer))); });
}

}  // namespace estafette
