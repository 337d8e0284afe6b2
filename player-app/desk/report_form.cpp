#include "player-app/desk/report_form.h"

#include <QBoxLayout>
#include "core/common/commands/answer.h"
#include "core/common/formats/codec.h"
#include "player-app/desk/command_forms.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

ReportForm::ReportForm(Connection& connection)
    : connection_(connection), about_(ui::named(ui::paragraph(), "about-report")),
      form_(new FormWidget(*connection.ground()->map, "report")), trouble_(ui::warning()),
      late_(ui::named(new QPlainTextEdit, "late-report")) {
    late_->setReadOnly(true);
    late_->setMaximumHeight(90);
    QLabel* tooLate = ui::warning();
    ui::say(tooLate, tr("The turn was played before this reached the umpire, so the report left without your last "
                        "changes. You can copy it into a letter."));
    QPushButton* drop = ui::button(tr("Discard"), "discard-late", [this] { keepLate({}); });
    QBoxLayout* all = ui::column({about_, form_, trouble_, ui::boxed(ui::column({tooLate, late_, drop}))});
    keepLate(connection.drafts()[lateKey].text);
    all->setStretch(1, 1);
    all->setAlignment(about_, Qt::AlignTop);
    setLayout(all);
    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, &ReportForm::send);
    connect(form_, &FormWidget::edited, this, [this] {
        taken_.reset();
        typing_.start();
    });
    followForms(connection, *form_, "report");
    connect(&connection, &Connection::formsChanged, this, &ReportForm::showReport);
    showReport();
}

void ReportForm::showReport() {
    const View& view = connection_.view();
    form_->setVisible(view.report.has_value());
    const bool newHour = std::exchange(shownFor_, view.time) != view.time;
    if (newHour && typing_.isActive()) setAside(form_->draft());
    // The umpire may have taken the amendment back.
    if (newHour || (taken_ && *taken_ != reportText())) {
        typing_.stop();
        taken_.reset();
        form_->setDraft({});
    }
    const GeneralView* self = view.findGeneral(view.seat);
    about_->setText(
        view.report ? qs(form_->filling().form.hint)
        : self && self->superior
            ? tr("Your staff draft a report when each TO ends. You can amend it here until the next turn is played, "
                 "when it leaves.")
            : tr("You report to nobody. Reports from generals under you come to Letters, and are marked on your map."));
}

std::string ReportForm::reportText() const {
    const auto& report = connection_.view().report;
    return report ? codec::text(*report) : std::string();
}

void ReportForm::setAside(const Node& draft) {
    keepLate(
        (qs(connection_.drafts()[lateKey].text) + "\n\n" + qs(draft["text"].text) + '\n' + qs(draft["requests"].text))
            .trimmed()
            .toStdString());
}

void ReportForm::keepLate(const std::string& text) {
    connection_.keepDraft(lateKey, text.empty() ? Node() : Node(text));
    late_->setPlainText(qs(text));
    late_->parentWidget()->setHidden(text.empty());
}

void ReportForm::send() {
    const Node draft = form_->draft();
    const Node command = form_->filling().command().set("turn", isoText(shownFor_.value_or(Time{})));
    connection_.ask(command, this, [this, draft, hour = shownFor_](const Node& answer) {
        const bool accepted = answer["ok"].isTrue();
        const bool late = hour != connection_.view().time || answer["key"].text == "turn.being-played";
        if (!accepted && late) setAside(draft);
        if (accepted && form_->draft() == draft && !typing_.isActive()) taken_ = reportText();
        ui::say(trouble_, late ? QString() : qs(refusalIn(answer)));
    });
}

}  // namespace estafette
