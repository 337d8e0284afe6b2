#include "referee-app/rehearsal/rehearsal_dialog.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QSpinBox>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {
namespace {

BattlefieldMap* mapFor(const Scenario& scenario) {
    Box armies;
    for (const auto& [id, general] : scenario.world.generals) armies.include(general.at);
    return new BattlefieldMap(std::make_shared<const Ground>(scenario.map),
                              armies.empty() ? scenario.map->bounds() : armies);
}

}  // namespace

RehearsalDialog::RehearsalDialog(Library library, Programme programme, QWidget* parent)
    : QDialog(parent), library_(std::move(library)), programme_(std::move(programme)),
      rehearsal_(std::make_unique<Rehearsal>(library_, programme_)), runs_(ui::named(new QSpinBox, "runs")),
      go_(ui::button({}, "rehearse-again", [this] { rehearsal_->isOver() ? start() : rehearsal_->stop(); })),
      progress_(new QProgressBar), charts_(new FindingsCharts), map_(mapFor(rehearsal_->scenario())),
      words_(ui::named(new ui::Page(tr("The first runs are being played…")), "findings")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rehearsal of %1").arg(phrase(rehearsal_->scenario().world.almanac.title)));
    runs_->setRange(1, Programme::mostRuns);
    runs_->setValue(programme_.runs);
    runs_->setSuffix(tr(" runs"));
    progress_->setFormat(tr("%v of %m runs"));
    words_->setSpacing(2);
    QWidget* figures = ui::boxed(ui::column({charts_, words_}));
    figures->setFixedWidth(500);
    QBoxLayout* all = ui::column(
        {ui::hint(tr("Automated generals play every seat, and battles are settled quickly; players will do otherwise. "
                     "A disc marks each battlefield, with the share of runs in which it was fought over.")),
         ui::boxed(ui::row({map_, figures})),
         ui::boxed(ui::row({progress_, runs_, go_, ui::button(tr("Close"), "close", [this] { reject(); })}))});
    all->setStretch(1, 1);
    setLayout(all);
    resize(1240, 680);
    connect(&watch_, &QTimer::timeout, this, &RehearsalDialog::follow);
    watch_.start(400);
    follow();
}

void RehearsalDialog::start() {
    programme_.runs = runs_->value();
    try {
        rehearsal_ = std::make_unique<Rehearsal>(library_, programme_);
        shown_ = 0;
        watch_.start();
        follow();
    } catch (const Refusal& refusal) {
        ui::complain(this, qs(refusal.reason()));
    }
}

void RehearsalDialog::follow() {
    const bool over = rehearsal_->isOver();
    if (over) watch_.stop();
    go_->setText(over ? tr("&Rehearse again") : tr("&Stop"));
    runs_->setEnabled(over);
    progress_->setRange(0, programme_.runs);
    progress_->setValue(rehearsal_->done());
    if (std::exchange(shown_, progress_->value()) == progress_->value() && !over) return;
    try {
        const Findings findings = findingsOf(rehearsal_->scenario(), rehearsal_->outcomes());
        charts_->showFindings(findings, rehearsal_->scenario().rules->clock);
        map_->showFindings(findings);
        std::vector<ui::Page::Paragraph> lines;
        for (const Message& line : describe(findings)) lines.push_back({{}, qs(line)});
        lines.push_back({{}, qs(msg("rehearsal.seed", rehearsal_->programme().choices.seed))});
        words_->write(findings.runs > 0 ? lines : std::vector<ui::Page::Paragraph>{{{}, tr("No run was finished.")}});
    } catch (const std::exception& fault) {
        words_->write({{{}, fault.what(), theme::warning}});
    }
}

}  // namespace estafette
