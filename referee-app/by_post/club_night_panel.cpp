#include "referee-app/by_post/club_night_panel.h"

#include "core/umpire/turn/club_night.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/printing/pdf_names.h"
#include "referee-app/tables/table_dialogs.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette::post {

ClubNightPanel::ClubNightPanel(Umpire& umpire)
    : umpire_(umpire), battles_(ui::choice("club-battle")), about_(ui::named(new ui::Page({}), "club-about")),
      onward_(ui::button(tr("Play on to the next battle"), "club-onward",
                         [this] { playTo(next_.value_or(Time{}), this); })) {
    about_->setSpacing(2);
    setLayout(ui::column(
        {battles_,
         ui::hint(tr(
             "The day has stopped for this battle, and nobody is told what follows until it has been fought. At a "
             "table that uses the program, the map keeps up by itself. "
             "On paper, print the sheets, which have all the day's reinforcements, and enter the result afterwards.")),
         about_, onward_,
         ui::boxed(ui::row({ui::mainButton(tr("Go to the table"), "club-table",
                                           [this] { emit visited(table().battleId, table().number); }),
                            ui::button(tr("Print the day's sheets"), "club-print", [this] { print(); }),
                            ui::button(tr("Enter the result…"), "club-result", [this] { askHour(); }), nullptr,
                            ui::button(tr("Settle it quickly"), "club-quick",
                                       [this] { emit leftToTheProgram(table().battleId); })}))}));
    connect(battles_, &QComboBox::activated, this, &ClubNightPanel::describe);
}

bool ClubNightPanel::refresh() {
    const Host& host = umpire_.campaign().host();
    ui::Choices waiting;
    for (const Battle* battle : clubBattles(host.world(), host.rules()))
        waiting.emplace_back(Table{umpire_, umpire_.ground(), battle->id}.name(), qs(battle->id.text));
    ui::offer(battles_, waiting);
    if (!waiting.empty()) describe();
    return !waiting.empty();
}

Table ClubNightPanel::table() const {
    Table chosen{umpire_, umpire_.ground(), {ui::chosen(battles_)}};
    if (chosen.battle() && chosen.battle()->sectors.size() == 1)
        chosen.number = chosen.battle()->sectors.front().number.value_or(0);
    return chosen;
}

Node ClubNightPanel::forecast() const {
    return umpire_.campaign().execute(Actor::theUmpire(), table().command("foresee"));
}

void ClubNightPanel::describe() {
    const QString now = qs(ui::chosen(battles_)) + ' ' + qs(umpire_.campaign().host().revision());
    if (std::exchange(described_, now) == now) return;
    const Node ahead = forecast();
    std::vector<ui::Page::Paragraph> text{
        {tr("Who comes into it, if it lasts until %1").arg(qs(ahead["until"].text).section('T', 1)), {}}};
    const View& view = umpire_.view();
    const auto hourOf = [&](const Node& one, Ticks shift) {
        return qs(when(view.clock.after(parseTime(one["time"].text).value_or(view.time), shift), view.time));
    };
    for (const Node& one : ahead["arrivals"].items) {
        const bool waited = parseTime(one["time"].text) < view.clock.after(view.time, -1);
        text.push_back({waited ? tr("There since %1").arg(hourOf(one, 0)) : hourOf(one, 0), qs(one["text"].text)});
    }
    for (const Node& one : ahead["sheets"].items) {
        const SectorView sheet = sheetFrom(one["sheet"]);
        for (const std::string& line : sheet.figuresNeeded) text.push_back({labelled(qs(sheet.name), {}), qs(line)});
    }
    if (!ahead["orders"].items.empty())
        text.push_back({tr("Orders that reach the table: tell each player at that hour"), {}});
    for (const Node& one : ahead["orders"].items) text.push_back({hourOf(one, 0), qs(one["text"].text)});
    if (!ahead["others"].items.empty()) text.push_back({tr("Other battles that begin meanwhile"), {}, theme::warning});
    // The day stops for a battle after its first TT.
    for (const Node& one : ahead["others"].items) text.push_back({hourOf(one, -1), qs(one["text"].text)});
    next_ = ahead["others"].items.empty() ? std::nullopt : parseTime(ahead["others"].items.front()["time"].text);
    onward_->setVisible(next_.has_value());
    about_->write(text);
}

void ClubNightPanel::print() {
    if (!umpire_.give(table().command("fix_sheets"), this)) return;
    const View view = umpire_.view();
    const Node ahead = forecast();
    if (ahead["sheets"].items.empty())
        return ui::complain(this, tr("The players' troops will have left this battle. To fight it all the same, go to "
                                     "the table and hand out the sheets."));
    for (const Node& one : ahead["sheets"].items) {
        const SectorView sheet = sheetFrom(one["sheet"]);
        const QString side = qs(view.sides.at(view.sideIndex({one["side"].text})).name);
        const auto write = [ground = umpire_.ground(), view, sheet, side](QIODevice& file, const PrintProgress&) {
            printCombatSheet(file, *ground, view, sheet, side);
        };
        if (!writePdf(
                window(),
                pdfBeside(umpire_.campaign().store().path(), tr("%1 combat sheets"), qs(sheet.name) + ", " + side),
                write))
            return;
    }
}

bool ClubNightPanel::playTo(Time wanted, QWidget* asker) {
    // House rules may stop it on the way.
    while (umpire_.view().time < wanted) {
        const Node command =
            Node::table({{"do", "play_day"}, {"tt", umpire_.view().clock.ticksBetween(umpire_.view().time, wanted)}});
        if (!umpire_.give(command, asker)) return false;
    }
    return true;
}

void ClubNightPanel::askHour() {
    const View& view = umpire_.view();
    auto* dialog = new CommandDialog(umpire_, window(), table().name(),
                                     tr("The map is played up to that hour, and goes on from your result. If it is "
                                        "past that hour already, it is played again from there."));
    QComboBox* hour = ui::choice("club-hour");
    const Time last = parseTime(forecast()["until"].text).value_or(view.time);
    const Host& host = umpire_.campaign().host();
    const Battle& fought = host.world().battles.at(table().battleId);
    QComboBox* part = ui::choice("club-sector");
    part->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    Time first = earliestEnd(host.world(), host.rules(), fought, {});
    if (fought.sectors.size() > 1) {
        for (const Sector& one : fought.sectors) {
            part->addItem(Table{umpire_, umpire_.ground(), fought.id, one.number}.name(), one.number);
            first = std::min(first, earliestEnd(host.world(), host.rules(), fought, one.number));
        }
    }
    part->addItem(tr("The whole battle"), table().number);
    dialog->form().addRow(tr("The result is &for"), part);
    dialog->form().setRowVisible(part, part->count() > 1);
    for (Time time = first; time <= last; time = view.clock.after(time, 1)) hour->addItem(qs(clockText(time)));
    hour->setCurrentIndex(view.clock.ticksBetween(first, view.time));
    dialog->form().addRow(tr("The fighting &ended at"), hour);
    dialog->offerTo(tr("Go on to the result"), [this, dialog, hour, part, battle = fought.id, first] {
        const Time ended = umpire_.view().clock.after(first, hour->currentIndex());
        if (!playTo(ended, dialog)) return false;
        ui::choose(battles_, qs(battle.text));
        const Table chosen{umpire_, umpire_.ground(), battle, part->currentData().toInt()};
        if (table().battleId == battle) askResult(chosen.sector() ? chosen : table(), window(), ended);
        return true;
    });
}

}  // namespace estafette::post
