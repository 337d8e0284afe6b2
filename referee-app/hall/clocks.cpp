#include "referee-app/hall/clocks.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QSettings>
#include <QShortcut>
#include <QSpinBox>

#include "core/seat/knowledge/posts.h"
#include "player-app/kit/widgets/countdown.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette {

void askDeadline(Umpire& umpire, QWidget* parent) {
    constexpr int minute = 60;
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Deadline"),
        QObject::tr("Every screen counts down to it. Seats that are not ready by then keep their standing orders."));
    auto* minutes = ui::named(new QSpinBox, "deadline-minutes");
    minutes->setRange(1, minutesPerDay);
    minutes->setValue(QSettings().value("deadline", 10).toInt());
    auto* play = new QCheckBox(QObject::tr("&Play the turn when it runs out"));
    play->setChecked(umpire.view().has(Capability::marches));
    dialog->form().addRow(QObject::tr("&Minutes from now"), minutes);
    dialog->form().addRow(play);
    play->setHidden(!umpire.view().has(Capability::marches));
    if (umpire.server().hall().deadline.secondsLeft()) {
        dialog->form().addRow(ui::button(QObject::tr("&Lift the present deadline"), "lift-deadline", [&umpire, dialog] {
            umpire.server().hall().deadline.cancel();
            dialog->reject();
        }));
    }
    dialog->offer(QObject::tr("Start the countdown"), [minutes, play] {
        QSettings().setValue("deadline", minutes->value());
        return Node::table({{"do", "deadline"}, {"seconds", minutes->value() * minute}, {"play", play->isChecked()}});
    });
}

void openPublicDisplay(Umpire& umpire, QWidget* parent) {
    auto* window = ui::named(new QDialog(parent, Qt::Window), "public-display");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(QObject::tr("Public display (F11 fills the screen)"));
    QLabel* date = ui::label();
    date->setFont(theme::sans(40));
    QLabel* time = ui::named(ui::label(), "public-time");
    time->setFont(theme::sans(150));
    QLabel* weather = ui::named(ui::paragraph(), "public-weather");
    weather->setFont(theme::sans(26));
    auto* countdown = new Countdown([&umpire] { return umpire.server().hall().secondsLeftFor(displayPost()); }, 60);
    for (QLabel* label : std::initializer_list<QLabel*>{date, time, weather, countdown})
        label->setAlignment(Qt::AlignCenter);
    window->setLayout(ui::column({nullptr, date, time, weather, nullptr, countdown, nullptr}));

    const auto show = [&umpire, date, time, weather] {
        const View view = umpire.campaign().host().viewFor(displayPost(), {});
        date->setText(qs(dateOf(view.time)) + ", " + qs(view.turn));
        time->setText(qs(clockText(view.time)));
        QStringList skies;
        for (const std::string& sky : view.skies) skies.append(capitalised(qs(sky)));
        weather->setText(skies.join('\n'));
    };
    show();
    QObject::connect(&umpire, &Umpire::changed, window, show);
    new QShortcut(Qt::Key_F11, window,
                  [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    window->resize(1000, 620);
    window->show();
}

}  // namespace estafette
