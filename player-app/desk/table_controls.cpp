#include "player-app/desk/table_controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QTimer>

#include "core/common/commands/answer.h"
#include "core/seat/knowledge/targets.h"
#include "player-app/kit/table/keypad.h"
#include "player-app/kit/table/volley_dialog.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

TableControls::TableControls(Connection& connection, TroopList& roster)
    : connection_(connection), roster_(roster), advice_(ui::named(ui::paragraph(), "table-advice")),
      clock_(ui::named(ui::label(), "move-clock")), formation_(ui::choice("my-formation")),
      rough_(new QCheckBox(tr("Rough ground"))), road_(new QCheckBox(tr("On a road"))), target_(ui::choice("charged")),
      flank_(new QCheckBox(tr("Flank or rear"))), object_(ui::button({}, "object", [this] { object(); })),
      takeBack_(ui::once(ui::button({}, "my-take-back", [this] { act(command("correct")); }))),
      main_(ui::mainButton({}, "table-done", [this] { goOn(); })) {
    ui::Choices formations{{tr("Keeps its formation"), {}}};
    for (const std::string& name : namesOf<Formation>())
        formations.emplace_back(tr("Changes to %1").arg(qs(msg("formation." + name))), qs(name));
    ui::offer(formation_, formations);
    moves_ = ui::boxed(ui::column(
        {ui::boxed(ui::row({formation_, ui::button(tr("Stands"), "my-stand", [this] { move("nowhere", {}); })})),
         ui::boxed(ui::row({rough_, road_}))}));
    const auto onOne = [this](const char* verb) {
        return Node::table(
            {{"do", verb}, {"battle", battle_.text}, {"during", sheet_.step}, {"unit", chosen().front()->name}});
    };
    charges_ =
        ui::boxed(ui::row({ui::button(tr("Charges"), "my-charge",
                                      [this, onOne] {
                                          act(onOne("charge")
                                                  .set("target", ui::chosen(target_))
                                                  .set("flank", flank_->isChecked())
                                                  .set("deploy", ui::chosen(formation_) == nameOf(Formation::line)));
                                      }),
                           target_, flank_}));
    QBoxLayout* tending = ui::row({});
    for (const auto& [verb, caption] : {std::pair("rally", tr("Rally")),
                                        {"rebuild", tr("Rebuild")},
                                        {"resupply", tr("A caisson comes")},
                                        {"melee", tr("Fight, and pursue")}}) {
        tending->addWidget(tending_[verb] = ui::button(caption, verb, [this, onOne, verb = verb] {
                               act(verb == std::string_view("melee") ? onOne(verb).set("pursue", true) : onOne(verb));
                           }));
    }
    main_->setMinimumHeight(34);
    setLayout(ui::column(
        {advice_, moves_, charges_, ui::boxed(tending), clock_, ui::boxed(ui::row({object_, takeBack_})), main_}));
    layout()->setContentsMargins(0, 0, 0, 0);
    connect(&roster, &QTreeWidget::itemSelectionChanged, this, &TableControls::refresh);
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, &TableControls::showClock);
    ticker->start(std::chrono::seconds(1));
    hide();
}

void TableControls::showSheet(const BattleId& battle, const SectorView& sheet) {
    if (battle != battle_ || sheet.step != sheet_.step) phase_.start();
    battle_ = battle;
    sheet_ = sheet;
    setVisible(std::ranges::any_of(sheet.contingents, &ContingentView::played));
    refresh();
}

std::vector<const TroopView*> TableControls::chosen() const {
    const auto names = roster_.chosenUnits();
    std::vector<const TroopView*> troops;
    for (const ContingentView& one : sheet_.contingents) {
        for (const TroopView& troop : one.troops) {
            if (one.played && troop.bp > 0 && !troop.arrives && std::ranges::count(names, troop.name) > 0)
                troops.push_back(&troop);
        }
    }
    return troops;
}

bool TableControls::isHisTurn() const {
    return sheet_.play && sheet_.play->yourTurn && sheet_.play->objection.empty();
}

bool TableControls::isMoving() const {
    return isHisTurn() && (sheet_.phase == Phase::firstMove || sheet_.phase == Phase::secondMove);
}

bool TableControls::isFiring() const {
    return isHisTurn() && (sheet_.phase == Phase::artillery || sheet_.phase == Phase::fire);
}

QString TableControls::mainCaption() const {
    const PlayView play = sheet_.play.value_or(PlayView{});
    if (!play.objection.empty()) return tr("The table waits for the umpire");
    if (!isHisTurn()) return play.waiting.empty() ? tr("Nothing more to play for now") : asCaption(qs(play.waiting));
    if (!sheet_.assisted) return tr("Next TT");
    if (sheet_.phase == Phase::initiative) return sheet_.cup ? tr("Fill the cup and draw") : tr("Roll for initiative");
    return isMoving()                     ? tr("Done moving")
           : isFiring()                   ? tr("Fire…")
           : sheet_.phase == Phase::melee ? tr("Fight the melees")
                                          : tr("End the turn");
}

void TableControls::refresh() {
    if (!sheet_.play) return;
    const auto troops = chosen();
    const TroopView* one = troops.size() == 1 ? troops.front() : nullptr;
    const bool rallying = isHisTurn() && sheet_.phase == Phase::rally;
    const bool objected = !sheet_.play->objection.empty();
    ui::say(advice_, objected     ? qs(sheet_.play->objection)
                     : isMoving() ? tr("Choose a pawn or a unit, and click the plan where it ends its move.")
                     : rallying ? tr("Choose a unit to rally it, rebuild it or bring it a caisson. Ctrl-click the plan "
                                     "to put a block right.")
                                : qs(sheet_.thrown));
    moves_->setVisible(isMoving());
    moves_->setEnabled(!troops.empty());
    charges_->setVisible(isMoving());
    charges_->setEnabled(one && one->arm != Arm::artillery);
    ui::offer(target_, targetsOn(sheet_, connection_.view().sides, connection_.view().side));
    for (const auto& [verb, button] : tending_)
        button->setVisible(verb == "melee" ? isHisTurn() && sheet_.phase == Phase::melee : rallying);
    tending_.at("rally")->setEnabled(one && one->called && !one->steady);
    tending_.at("rebuild")->setEnabled(one && one->called && one->steady);
    tending_.at("resupply")->setEnabled(one && one->ammunition < one->boxes);
    tending_.at("melee")->setEnabled(one && one->called && one->arm == Arm::cavalry);
    object_->setText(sheet_.play->objector ? tr("Withdraw it, and play on") : tr("Object…"));
    object_->setEnabled(!objected || sheet_.play->objector);
    takeBack_->setText(objected ? tr("Agree to take it back") : tr("Take back"));
    takeBack_->setEnabled(!sheet_.takeBack.empty());
    main_->setText(mainCaption());
    main_->setEnabled(isHisTurn());
    showClock();
}

int TableControls::seconds() const {
    return connection_.secondsInPhase(battle_, sheet_).value_or(static_cast<int>(phase_.elapsed() / 1000));
}

void TableControls::showClock() {
    constexpr int minute = 60;
    const bool second = sheet_.phase == Phase::secondMove;
    if ((!second && sheet_.phase != Phase::firstMove) || (sheet_.play && !sheet_.play->objection.empty()))
        return ui::say(clock_, {});
    const int shown = second ? std::max(0, sheet_.secondSeconds - seconds()) : seconds();
    ui::say(clock_, (second ? tr("Left for the second move: %1") : tr("The first move has taken %1"))
                        .arg(QString::asprintf("%d:%02d", shown / minute, shown % minute)));
}

Node TableControls::command(const char* verb) const {
    return Node::table(
        {{"do", verb}, {"battle", battle_.text}, {"sector", sheet_.number.value_or(0)}, {"during", sheet_.step}});
}

void TableControls::act(const Node& given) {
    connection_.ask(given, this, [this](const Node& answer) {
        if (!answer["ok"].isTrue()) return ui::complain(this, qs(refusalIn(answer)));
        askForDie(this, answer, [this](const Node& again) { act(again); });
    });
}

void TableControls::goOn() {
    constexpr int longestMove = 3600;
    if (!isFiring()) return act(command("phase").set("seconds", std::min(seconds(), longestMove)));
    askVolley(this, sheet_, connection_.view().sides, false, [this, volley = command("volley")](const Node& shots) {
        act(Node(volley).set("shots", shots).set("done", true));
    });
}

void TableControls::move(const char* heading, std::optional<Point> to) {
    const std::string way = heading;
    auto troops = chosen();
    const auto isBarred = [&](const TroopView* one) {
        return way == "forward" ? !one->mayAdvance : way == "back" && !one->mayRetire;
    };
    if (!std::ranges::all_of(troops, isBarred)) std::erase_if(troops, isBarred);
    Node units = Node::list();
    for (const TroopView* troop : troops) units.items.emplace_back(troop->name);
    Node made =
        command("move").set("units", units).set("heading", heading).set("to", to ? toNode(Target{{}, *to}) : Node());
    made.erase("sector");
    if (way != "nowhere" || !to) {
        made.set("formation", formation_->currentIndex() > 0 ? Node(ui::chosen(formation_)) : Node());
        made.set("rough", rough_->isChecked()).set("road", road_->isChecked());
    }
    formation_->setCurrentIndex(0);
    for (QCheckBox* box : {rough_, road_}) box->setChecked(false);
    act(made);
}

bool TableControls::clickPlan(Point at, Qt::KeyboardModifiers keys) {
    const auto troops = chosen();
    const bool correcting = keys.testFlag(Qt::ControlModifier);
    if (isHidden() || troops.empty() || !(correcting || isMoving())) return false;
    Point middle;
    for (const TroopView* troop : troops)
        middle = middle + troop->at.value_or(at) * (1.0 / static_cast<double>(troops.size()));
    const auto gap = [this](Point point) {
        Km least = farAway;
        for (const FigureView& one : sheet_.figures) {
            if (!areFriends(connection_.view().sides, one.side, connection_.view().side))
                least = std::min(least, distance(one.at, point));
        }
        return least;
    };
    move(correcting ? "nowhere" : gap(at) > gap(middle) ? "back" : "forward", at);
    return true;
}

void TableControls::object() {
    Node made = command("object");
    made.erase("during");
    if (sheet_.play && sheet_.play->objector) return act(made.set("withdraw", true));
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Object"));
    auto* why = ui::named(new QLineEdit, "objection");
    auto* concede = new QCheckBox(tr("We would give up the field"));
    QPushButton* call = ui::mainButton(tr("Call the umpire"), "call-umpire", [this, dialog, why, concede, made] {
        act(Node(made).set("why", why->text().toStdString()).set("concede", concede->isChecked()));
        dialog->accept();
    });
    dialog->setLayout(ui::column(
        {ui::paragraph(tr("This stops the table and calls the umpire. Say why: both sides will read it.")), why,
         concede,
         ui::boxed(ui::row({nullptr, call, ui::button(tr("Cancel"), "cancel", [dialog] { dialog->reject(); })}))}));
    call->setDefault(true);
    dialog->open();
}

}  // namespace estafette
