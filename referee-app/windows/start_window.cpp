#include "referee-app/windows/start_window.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDate>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include "core/common/base/limits.h"
#include "core/umpire/cups/terms.h"
#include "core/umpire/host/seals.h"
#include "core/umpire/scenario/bundle.h"
#include "player-app/kit/help/manual.h"
#include "player-app/kit/widgets/interpreter.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/cup/chit_texts_dialog.h"
#include "referee-app/editor/editor_window.h"
#include "referee-app/editor/period_dialog.h"
#include "referee-app/rehearsal/rehearsal_dialog.h"
#include "referee-app/solo/solo_window.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/windows/coach.h"
#include "referee-app/windows/own_battle_dialog.h"
#include "referee-app/windows/spare_window.h"

namespace estafette {
namespace {

constexpr int mostRecent = 12;
constexpr const char* forNewcomers = "first-contact";  ///< It heads the list, and so is the one selected.

QString campaignFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Estafette";
}

QString unusedName(const QString& stem, const QString& extension = ".campaign") {
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    const QString dated = campaignFolder() + '/' + stem + (stem.contains(today) ? QString() : ' ' + today);
    QString file = dated + extension;
    for (int copy = 2; QFile::exists(file); ++copy) file = dated + " (" + qs(copy) + ')' + extension;
    return QDir::toNativeSeparators(file);
}

/// A spare's file is named before anybody knows what it will hold. One that cannot be renamed serves as it is.
QString namedAfterItsCampaign(const QString& file) {
    QString title;
    Problems().attempt({},
                       [&] { title = phrase(Store(toPath(file), Store::Access::read).load().world.almanac.title); });
    const QString renamed = unusedName(
        title.replace(QRegularExpression(R"([^\w '-]+)", QRegularExpression::UseUnicodePropertiesOption), " ")
            .simplified());
    return QFileInfo(file).fileName().startsWith(StartWindow::tr("Spare copy")) && QFile::rename(file, renamed)
               ? renamed
               : file;
}

void addToRecent(const QString& file) {
    QStringList recent = QSettings().value("recent").toStringList();
    recent.prepend(QFileInfo(file).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, mostRecent));
}

}  // namespace

StartWindow::StartWindow(Library library, Door door)
    : library_(std::move(library)), door_(std::move(door)),
      scenarios_(ui::named(new ui::List({}, tr("The bundled scenarios were not found. Choose a scenario file below.")),
                           "scenarios")),
      about_(ui::paragraph()), variants_(ui::column({})), inForce_(ui::named(ui::paragraph(), "in-force")),
      asPrinted_(ui::button(tr("As &printed"), "as-printed",
                            [this] {
                                for (const auto& entry : ticks_) entry.second->setChecked(false);
                            })),
      file_(ui::named(new QLineEdit, "campaign-file")), role_(ui::choice("role")),
      start_(ui::mainButton(tr("&Start as umpire, and host the players"), "start", [this] { start(); })),
      solo_(
          ui::button(tr("Play &alone, as:"), "solo",
                     [this] { start([this](const Path& file) { SoloWindow::prepare(file, {ui::chosen(role_)}); }); })),
      rehearse_(ui::button(tr("Re&hearse…"), "rehearse", [this] { rehearse(); })),
      edit_(ui::button(tr("&Edit this one…"), "edit-scenario", [this] { edit(scenarios_->currentKey()); })),
      recent_(ui::named(
          new ui::List({tr("Campaign"), tr("Last played")}, tr("Campaigns that you start are listed here. There is no "
                                                               "Save button: everything is kept as it happens.")),
          "recent")) {
    setWindowTitle("Estafette");
    QBoxLayout* halves = ui::row({newCampaign(), oldCampaigns()});
    halves->setStretch(0, 3);
    halves->setStretch(1, 2);
    halves->setSpacing(28);
    setLayout(ui::column({heading(), ui::boxed(halves)}));
    layout()->setContentsMargins(24, 12, 24, 20);
    if (QSysInfo::kernelType() == "winnt" && !QSettings().contains("recent"))
        layout()->addWidget(
            ui::named(ui::label(tr("When you first host, Windows asks whether to let Estafette through its firewall. "
                                   "Tick both private and public networks, and allow it, or no phone will get in.")),
                      "firewall"));
    resize(1120, 690);
    connect(scenarios_, &QTreeWidget::currentItemChanged, this, &StartWindow::showScenario);
    connect(scenarios_, &QTreeWidget::itemActivated, start_, &QPushButton::click);
    connect(recent_, &QTreeWidget::itemActivated, this, [this] { open(recent_->currentKey()); });
    std::vector<Path> bundled = library_.scenarios();
    std::ranges::stable_partition(bundled, [](const Path& file) { return file.stem() == forNewcomers; });
    for (const Path& file : bundled) addScenario(file);
    for (const QFileInfo& own :
         QDir(campaignFolder()).entryInfoList({QString("*") + bundleExtension}, QDir::Files, QDir::Time))
        addScenario(toPath(own.filePath()));
    scenarios_->setCurrentItem(scenarios_->topLevelItem(0));
    listRecent();
}

QWidget* StartWindow::heading() {
    QPushButton* guided = ui::button(tr("New here? Take a &guided first game"), "guide", [this] { guide(); });
    guided->setProperty("choice", true);
    guided->setToolTip(tr("Ten minutes with First Contact, and no players needed"));
    QBoxLayout* row =
        ui::row({ui::title("Estafette", 44), nullptr, guided, Interpreter::chooser(), help::Manual::button()});
    row->setSpacing(12);
    return ui::boxed(row);
}

QWidget* StartWindow::newCampaign() {
    QPushButton* other = ui::button(tr("From a &file…"), "other-scenario", [this] {
        const QString file =
            QFileDialog::getOpenFileName(this, tr("Choose a scenario"), {}, tr("Scenarios (*.estafette *.toml)"));
        if (!file.isEmpty()) offer(file);
    });
    QPushButton* change = ui::button(tr("Change…"), "change-file", [this] {
        QDir().mkpath(campaignFolder());
        const QString file =
            QFileDialog::getSaveFileName(this, tr("Keep the campaign in"), file_->text(), tr("Campaigns (*.campaign)"),
                                         nullptr, QFileDialog::DontConfirmOverwrite);
        if (!file.isEmpty()) file_->setText(QDir::toNativeSeparators(file));
    });
    QPushButton* own = ui::button(tr("A &battle of your own…"), "own-battle", [this] {
        askOwnBattle(this, library_, campaignFolder(), [this](const QString& file) { offer(file); });
    });
    scenarios_->setMinimumHeight(150);
    file_->setAccessibleName(tr("Keep it in"));
    role_->setAccessibleName(tr("The general whom you play"));
    solo_->setToolTip(tr("Against the program, which is also the umpire"));
    rehearse_->setToolTip(tr("Have the program play it many times, to see who wins and where the battles fall"));
    variants_->setSpacing(2);
    asPrinted_->setToolTip(tr("Untick every variant"));
    QBoxLayout* rules = ui::row({inForce_, asPrinted_});
    rules->setStretch(0, 1);
    return ui::boxed(ui::column({ui::title(tr("Start a campaign, a battle or a board game"), 24), scenarios_,
                                 ui::scrolling(ui::boxed(ui::column({about_, ui::boxed(variants_), nullptr}))),
                                 ui::boxed(rules), ui::boxed(ui::row({ui::label(tr("Keep it in")), file_, change})),
                                 ui::boxed(ui::row({start_, solo_, role_, rehearse_})),
                                 ui::boxed(ui::row({ui::label(tr("Your own:")),
                                                    ui::button(tr("A &new campaign…"), "new-scenario",
                                                               [this] {
                                                                   editor::askPeriod(this, library_,
                                                                                     [this](const std::string& period) {
                                                                                         edit({}, period);
                                                                                     });
                                                               }),
                                                    edit_, own, nullptr, other}))}));
}

QWidget* StartWindow::oldCampaigns() {
    QPushButton* reopen = ui::button(tr("&Reopen"), "reopen", [this] {
        if (recent_->currentItem()) open(recent_->currentKey());
    });
    QPushButton* other = ui::button(tr("&Open another…"), "other-campaign", [this] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Open a campaign"), campaignFolder(),
                                                          tr("Campaigns (*.campaign);;All files (*)"));
        if (!file.isEmpty()) open(file);
    });
    QPushButton* spare = ui::button(tr("Be the spare for another &machine…"), "be-spare", [this] {
        QDir().mkpath(campaignFolder());
        beSpare(unusedName(tr("Spare copy")));
    });
    spare->setToolTip(
        tr("Keep a live copy of a campaign that is open on another laptop, and take over if that one dies"));
    return ui::boxed(ui::column(
        {ui::title(tr("Carry on with one"), 24), recent_, ui::boxed(ui::row({reopen, nullptr, other})), spare}));
}

void StartWindow::addScenario(const Path& file) {
    Node head;
    // A faulty file is listed by its name; choosing it shows what is wrong.
    Problems().attempt({}, [&] {
        head = parseToml(isBundle(file) ? readBundle(file).scenario.files["scenario.toml"]
                                        : readText(file, limits::tomlBytes));
    });
    const QString title = phrase(head["title"].text.empty() ? pathText(file.filename()) : head["title"].text);
    scenarios_->add(qs(pathText(file)),
                    {isBundle(file)             ? tr("Your own: %1 (%2)").arg(title, qs(pathText(file.filename())))
                     : head["one_off"].isTrue() ? tr("Single battle: %1").arg(title)
                     : head.find("card") && !head.find("map") ? tr("Board game aid: %1").arg(title)
                                                              : title});
}

void StartWindow::offer(const QString& file) {
    const QString key = qs(pathText(toPath(file)));
    const auto isIt = [&](int row) {
        return QFileInfo(ui::List::keyOf(scenarios_->topLevelItem(row))) == QFileInfo(file);
    };
    for (int row = 0; row < scenarios_->topLevelItemCount(); ++row) {
        if (isIt(row)) return scenarios_->setCurrentItem(scenarios_->topLevelItem(row));
    }
    addScenario(toPath(file));
    scenarios_->choose(key);
}

void StartWindow::edit(const QString& file, const std::string& period) {
    Problems problems;
    problems.attempt(file.toStdString(), [&] {
        workshop::Draft draft =
            file.isEmpty() ? workshop::blankDraft(library_, period) : workshop::openDraft(toPath(file), library_);
        QDir().mkpath(campaignFolder());
        const QString stem = file.isEmpty() ? tr("Our campaign") : QFileInfo(file).completeBaseName();
        auto editor = std::make_unique<editor::EditorWindow>(
            std::move(draft), isBundle(toPath(file)) ? file : unusedName(stem, bundleExtension), library_);
        const auto back = [this](const QString& edited) {
            offer(edited);
            comeBack();
        };
        connect(editor.get(), &editor::EditorWindow::left, this, back, Qt::QueuedConnection);
        connect(
            editor.get(), &editor::EditorWindow::wantsToPlay, this,
            [this, back](const QString& edited) {
                back(edited);
                start();
            },
            Qt::QueuedConnection);
        help::Manual::covers("own-campaign", editor.get());
        window_ = std::move(editor);
        window_->show();
        hide();
    });
    if (problems.hasErrors()) ui::complain(this, qs(problems.all().front().located()));
}

void StartWindow::showScenario() {
    ticks_.clear();
    qDeleteAll(variants_->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const Path file = toPath(scenarios_->currentKey());
    try {
        const Scenario scenario = readScenario(file, library_, {});
        speakIn(scenario.rules->idiom);
        const auto seats =
            std::ranges::count_if(scenario.world.generals, [](const auto& entry) { return entry.second.seat; });
        const Almanac& almanac = scenario.world.almanac;
        const bool byCup = scenario.rules->has(Capability::cup);
        const bool oneBattle = !byCup && !scenario.rules->has(Capability::marches);
        const QString length = oneBattle ? tr("%1 to %2").arg(qs(clockText(almanac.start)), qs(clockText(almanac.end)))
                               : scenario.turns() == 1 ? tr("one turn")
                                                       : tr("%1 turns").arg(scenario.turns());
        about_->setText((phrase(scenario.summary) + "\n\n").trimmed() + "\n\n" +
                        tr("From %1: %2, %3 seats. You or the program play any seat that no player takes.\n")
                            .arg(qs(dateOf(almanac.start)), length, QString::number(seats)));
        for (const Variant& variant : oneBattle ? std::vector<Variant>{} : scenario.variants) {
            auto* tick = ticks_[variant.id] = new QCheckBox(asCaption(phrase(variant.name)));
            tick->setChecked(std::ranges::count(scenario.sources.variants, variant.id) > 0);
            connect(tick, &QCheckBox::toggled, this, &StartWindow::showInForce);
            variants_->addWidget(tick);
            QLabel* summary = ui::hint(phrase(variant.summary));
            summary->setContentsMargins(22, 0, 0, 4);
            variants_->addWidget(summary);
        }
        file_->setText(unusedName(qs(pathText(file.stem()))));
        ui::Choices roles;
        for (const GeneralId& id : scenario.world.commanders) {
            const General& general = scenario.world.generals.at(id);
            if (general.seat && !byCup)
                roles.emplace_back(tr("%1 (%2)").arg(qs(general.name), phrase(almanac.nameOf(general.side))),
                                   qs(id.text));
        }
        ui::offer(role_, roles);
        start_->setEnabled(true);
        solo_->setEnabled(!roles.empty());
        rehearse_->setEnabled(!byCup);
        edit_->setEnabled(!byCup);
    } catch (const Refusal& refusal) {
        about_->setText(tr("This scenario cannot be played until these are mended:\n\n%1").arg(qs(refusal.reason())));
        for (QPushButton* button : {start_, solo_, rehearse_}) button->setEnabled(false);
        edit_->setEnabled(true);
    }
    showInForce();
}

void StartWindow::showInForce() {
    QStringList names;
    for (const auto& entry : ticks_) {
        if (entry.second->isChecked()) names.append(entry.second->text().replace("&&", "&"));
    }
    inForce_->parentWidget()->setHidden(ticks_.empty());
    inForce_->setText(names.isEmpty() ? tr("No variant is in force.")
                                      : tr("Variants in force: %1.").arg(names.join(", ")));
    asPrinted_->setEnabled(!names.isEmpty());
}

void StartWindow::listRecent() {
    recent_->refill([this] {
        for (const QString& file : QSettings().value("recent").toStringList()) {
            const QFileInfo info(file);
            if (info.exists())
                recent_
                    ->add(file, {info.completeBaseName(), QLocale().toString(info.lastModified(), "d MMM yyyy, hh:mm")})
                    ->setToolTip(0, asHtml(file));
        }
    });
    recent_->fitColumns();
    recent_->setCurrentItem(recent_->topLevelItem(0));
}

Choices StartWindow::choices() const {
    Choices made;
    for (const auto& [id, tick] : ticks_) (tick->isChecked() ? made.ticked : made.unticked).push_back(id);
    return made;
}

void StartWindow::rehearse() {
    try {
        (new RehearsalDialog(library_, {toPath(scenarios_->currentKey()), choices()}, this))->open();
    } catch (const Refusal& refusal) {
        ui::complain(this, qs(refusal.reason()));
    }
}

void StartWindow::guide() {
    scenarios_->setCurrentItem(scenarios_->topLevelItem(0));
    file_->setText(unusedName(tr("Guided game")));
    start(Coach::prepare, Coach::seed);
}

void StartWindow::start(const std::function<void(const Path&)>& prepare, const std::string& seed) {
    const QFileInfo file(QDir(campaignFolder()), file_->text().trimmed());
    try {
        if (file.absolutePath() == campaignFolder()) QDir().mkpath(campaignFolder());
        Choices chosen = choices();
        chosen.seed = seed;
        Scenario scenario = readScenario(toPath(scenarios_->currentKey()), library_, chosen);
        scenario.world.club = rememberedClub(*scenario.rules);
        if (scenario.rules->has(Capability::cup)) scenario.world.chitTexts = rememberedChitTexts(*scenario.rules->card);
        Host::create(scenario, toPath(file.absoluteFilePath()));
        if (prepare) prepare(toPath(file.absoluteFilePath()));
        open(file.absoluteFilePath());
    } catch (const Refusal& refusal) {
        ui::complain(this, qs(refusal.reason()));
    }
}

void StartWindow::comeBack() {
    listRecent();
    showScenario();
    show();
    window_.reset();
    campaignOpen_.clear();
}

void StartWindow::beSpare(const QString& file) {
    auto spare = std::make_unique<SpareWindow>(file);
    connect(spare.get(), &SpareWindow::left, this, &StartWindow::comeBack, Qt::QueuedConnection);
    const auto takeOver = [this, file] {
        comeBack();
        serve(namedAfterItsCampaign(file));
    };
    connect(spare.get(), &SpareWindow::takesOver, this, takeOver, Qt::QueuedConnection);
    addToRecent(file);
    help::Manual::covers("mishaps", spare.get());
    window_ = std::move(spare);
    window_->show();
    hide();
}

void StartWindow::open(const QString& file) {
    if (file.endsWith(".toml", Qt::CaseInsensitive)) return offer(file);
    try {
        // To open a live copy is not yet to take over.
        if (!Store(toPath(file), Store::Access::read).mirrored().empty()) return beSpare(file);
    } catch (const Refusal& refusal) {
        // A campaign may have been given a bundle's name, so the name counts only now.
        return isBundle(toPath(file)) ? offer(file) : ui::complain(this, qs(refusal.reason()));
    }
    serve(file);
}

void StartWindow::serve(QString file) {
    const QString asked = file;
    try {
        // A backup is left as it is, and play goes on in a copy.
        if (const Store chosen(toPath(file), Store::Access::read); chosen.isBackup()) {
            QDir().mkpath(campaignFolder());
            file = unusedName(tr("Restored from %1,").arg(QFileInfo(file).completeBaseName()));
            restoreBackup(chosen, toPath(file));
        }
        if (SoloWindow::playerOf(Store(toPath(file), Store::Access::read))) {
            auto solo = std::make_unique<SoloWindow>(toPath(file));
            const auto reopen = [this, file] {
                comeBack();
                open(file);
            };
            connect(solo.get(), &SoloWindow::wantsAnother, this, &StartWindow::comeBack, Qt::QueuedConnection);
            connect(solo.get(), &SoloWindow::wantsTheTruth, this, reopen, Qt::QueuedConnection);
            window_ = std::move(solo);
        } else {
            auto umpire = std::make_unique<UmpireWindow>(toPath(file), door_);
            connect(umpire.get(), &UmpireWindow::wantsAnother, this, &StartWindow::comeBack, Qt::QueuedConnection);
            window_ = std::move(umpire);
        }
    } catch (const Refusal& refusal) {
        ui::complain(this, qs(refusal.reason()));
        return;
    }
    addToRecent(file);

    campaignOpen_ = file;
    window_->show();
    if (file != asked) {
        ui::complain(window_.get(),
                     tr("That was a backup. It is left as it is, and play goes on in:\n%1\n\nOrders given "
                        "since it was made must be given again. Every seat stays good.")
                         .arg(file));
    }
    hide();
}

}  // namespace estafette
