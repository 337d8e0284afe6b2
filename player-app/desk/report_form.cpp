#include "player-app/desk/report_form.h"

#include <QBoxLayout>
#include "core/common/commands/answer.h"
#include "player-app/desk/command_forms.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

ReportForm::ReportForm(Connection& connection)
    : connection_(connection), about_(ui::named(ui::paragraph(), "about-report")),
      form_(new FormWidget(*connection.ground()->map, "report")), trouble_(ui::warning()) {
    QBoxLayout* all = ui::column({about_, form_, trouble_});
    all->setStretch(1, 1);
    all->setAlignment(about_, Qt::AlignTop);
    setLayout(all);
    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, &ReportForm::send);
    connect(form_, &FormWidget::edited, &typing_, qOverload<>(&QTimer::start));
    followForms(connection, *form_, "report");
    connect(&connection, &Connection::formsChanged, this, &ReportForm::showReport);
    showReport();
}

void ReportForm::showReport() {
    const View& view = connection_.view();
    form_->setVisible(view.report.has_value());
    if (std::exchange(shownFor_, view.time) != view.time) {
        typing_.stop();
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

void ReportForm::send() {
    connection_.ask(form_->filling().command(), this,
                    [this](const Node& answer) { ui::say(trouble_, qs(refusalIn(answer))); });
}

}  // namespace estafette
