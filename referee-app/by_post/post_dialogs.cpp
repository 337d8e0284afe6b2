#include "referee-app/by_post/post_dialogs.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "core/common/base/whole_file.h"
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/by_post/keychain.h"
#include "referee-app/post/folder.h"
#include "referee-app/umpire/command_dialog.h"

namespace estafette::post {
namespace {

/// Says why, if it is refused.
bool attempted(QLabel* trouble, const std::function<void()>& work) {
    try {
        work();
        trouble->hide();
        return true;
    } catch (const Refusal& refusal) {
        ui::say(trouble, qs(refusal.reason()));
        return false;
    }
}

QLineEdit* addLine(CommandDialog& dialog, const QString& label, const char* name, const std::string& text,
                   const QString& blank = {}) {
    auto* edit = ui::named(new QLineEdit(qs(text)), name);
    edit->setPlaceholderText(blank);
    edit->setMinimumWidth(320);
    dialog.form().addRow(label, edit);
    return edit;
}

void showAnswer(Umpire& umpire, QWidget* parent, const QString& text) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("The answer"),
        QObject::tr("Pass this on to the player, unless he has an address and you have a mail account."));
    auto* page = ui::named(new ui::Page({}), "post-answer");
    page->write({{{}, text}});
    page->setMinimumSize(600, 340);
    dialog->form().addRow(page);
    dialog->offerTo(QObject::tr("Copy it"), [text] { return (QGuiApplication::clipboard()->setText(text), true); });
}

}  // namespace

void askPlayers(Umpire& umpire, Postman& postman, QWidget* parent) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Players by post"),
        QObject::tr(
            "Give each player's address. For one who uses a messenger, tick his seat and leave the address blank."));
    auto* grid = new QGridLayout;
    std::map<GeneralId, std::pair<QCheckBox*, QLineEdit*>> rows;
    for (const GeneralView& general : umpire.view().generals) {
        if (!general.seat) continue;
        const auto known = postman.office().ledger().correspondent(general.id);
        auto* tick = new QCheckBox(asCaption(
            titleOf(general) + " (" + qs(umpire.view().sides.at(umpire.view().sideIndex(general.side)).name) + ')'));
        auto* address =
            ui::named(new QLineEdit(known ? qs(known->address) : QString()), ("address-" + general.id.text).c_str());
        tick->setObjectName(qs("by-post-" + general.id.text));
        tick->setChecked(known.has_value());
        address->setMinimumWidth(260);
        address->setAccessibleName(titleOf(general));
        QObject::connect(address, &QLineEdit::textEdited, tick, [tick] { tick->setChecked(true); });
        grid->addWidget(tick, static_cast<int>(rows.size()), 0);
        grid->addWidget(address, static_cast<int>(rows.size()), 1);
        rows[general.id] = {tick, address};
    }
    QWidget* list = ui::scrolling(ui::boxed(ui::column({ui::boxed(grid), nullptr})));
    list->setMinimumSize(680, std::min(380, 20 + 34 * static_cast<int>(rows.size())));
    auto* days = ui::named(new QSpinBox, "days-to-reply");
    days->setRange(0, 60);
    days->setSpecialValueText(QObject::tr("No deadline"));
    days->setValue(postman.office().daysToReply());
    auto* staff =
        ui::named(new QCheckBox(QObject::tr("The &staff play every seat that has no player")), "staff-play-rest");
    staff->setChecked(postman.office().correspondents().empty() || std::ranges::all_of(rows, [&](const auto& row) {
                          return row.second.first->isChecked() || umpire.isAutomated(row.first);
                      }));
    QLabel* trouble = ui::named(ui::warning(), "post-dialog-trouble");
    dialog->form().addRow(list);
    dialog->form().addRow(QObject::tr("&Days to reply"), days);
    dialog->form().addRow(staff);
    dialog->form().addRow(trouble);
    dialog->offerTo(QObject::tr("Keep them"), [=, &umpire, &postman] {
        std::map<GeneralId, std::optional<std::string>> addresses;
        for (const auto& [seat, row] : rows)
            addresses[seat] =
                row.first->isChecked() ? std::optional(row.second->text().trimmed().toStdString()) : std::nullopt;
        if (!attempted(trouble, [&] { postman.office().enrol(addresses); })) return false;
        postman.office().setDaysToReply(days->value());
        for (const auto& [seat, address] : addresses) {
            const bool automated =
                !address && (umpire.isAutomated(seat) || (staff->isChecked() && !umpire.isPlayed(seat)));
            if (automated != umpire.isAutomated(seat) && !umpire.view().over &&
                !umpire.campaign().host().world().longTurn)
                umpire.give(
                    Node::table({{"do", "automate"}, {"seats", Node::list({seat.text})}, {"automated", automated}}),
                    dialog);
        }
        emit postman.changed();
        return true;
    });
}

void askAccount(Umpire& umpire, Postman& postman, QWidget* parent, const std::function<void()>& then) {
    auto* dialog = new CommandDialog(
        umpire, parent, QObject::tr("Mail account"),
        QObject::tr("Turns are sent from this account, and replies are fetched from its inbox. Nothing there is ever "
                    "deleted. Your provider's help pages name its servers, and may "
                    "have you make an \"app password\". The password is kept in this computer's keychain, and never in "
                    "the campaign."));
    const Account& old = postman.account();
    QLineEdit* address = addLine(*dialog, QObject::tr("&Address"), "mail-address", old.address);
    QLineEdit* password = addLine(*dialog, QObject::tr("&Password"), "mail-password", old.password);
    password->setEchoMode(QLineEdit::Password);
    QLineEdit* smtp =
        addLine(*dialog, QObject::tr("&Outgoing server (SMTP)"), "mail-smtp", old.smtp, "smtp.example.org:587");
    QLineEdit* imap =
        addLine(*dialog, QObject::tr("&Incoming server (IMAP)"), "mail-imap", old.imap, "imap.example.org");
    QLineEdit* user = addLine(*dialog, QObject::tr("&User name"), "mail-user", old.user,
                              QObject::tr("Only if it is not the address"));
    QLineEdit* certificate = addLine(*dialog, QObject::tr("&Certificate file"), "mail-certificate", old.certificate,
                                     QObject::tr("Only for a private server"));
    QLabel* trouble = ui::named(ui::warning(), "post-dialog-trouble");
    dialog->form().addRow(trouble);
    dialog->offerTo(QObject::tr("Try it, and keep it"), [=, &postman] {
        const auto of = [](const QLineEdit* edit) { return edit->text().trimmed().toStdString(); };
        const Account account{of(address), of(user), password->text().toStdString(),
                              of(smtp),    of(imap), of(certificate)};
        const std::atomic<bool> never = false;
        const auto check = [&] {
            if (!isAddress(account.address)) refuse("post.own-address");
            runAside([&] { MailServer(account, never).check(); });
        };
        if (!attempted(trouble, check)) return false;
        postman.setAccount(account);
        rememberAccount(account, parent, [parent](bool kept) {
            if (!kept)
                ui::complain(parent, QObject::tr("This computer has no keychain that will take the password, so you "
                                                 "will be asked for it each time you open the campaign."));
        });
        emit postman.changed();
        if (then) then();
        return true;
    });
}

void askPasted(Umpire& umpire, Postman& postman, QWidget* parent, const GeneralId& seat, const QString& text,
               const std::function<void()>& then) {
    auto* dialog =
        new CommandDialog(umpire, parent, QObject::tr("A player's reply"),
                          QObject::tr("These are given as his orders for this turn, on your word that they are his."));
    QComboBox* whose = ui::choice("pasted-seat");
    ui::Choices seats{{QObject::tr("Choose his general…"), {}}};
    for (const Correspondent& one : postman.office().correspondents())
        seats.emplace_back(titleOf(*umpire.view().findGeneral(one.seat)), qs(one.seat.text));
    ui::offer(whose, seats);
    ui::choose(whose, qs(seat.text));
    auto* words = ui::named(new QPlainTextEdit(text), "pasted-text");
    words->setPlaceholderText(QObject::tr("Paste his message here"));
    words->setMinimumSize(600, 280);
    QLabel* trouble = ui::named(ui::warning(), "post-dialog-trouble");
    dialog->form().addRow(QObject::tr("&From"), whose);
    dialog->form().addRow(words);
    dialog->form().addRow(trouble);
    words->setFocus();
    dialog->offerTo(QObject::tr("Give these orders"), [=, &umpire, &postman] {
        if (ui::chosen(whose).empty()) return (whose->showPopup(), false);
        Collected taken;
        if (!attempted(trouble,
                       [&] { taken = postman.office().take({ui::chosen(whose)}, words->toPlainText().toStdString()); }))
            return false;
        if (then) then();
        postman.sendAnswers();
        emit postman.changed();
        showAnswer(umpire, parent, qs(taken.text));
        return true;
    });
}

void writeTurnFolder(Umpire& umpire, Postman& postman, QWidget* parent, bool byHandOnly, bool again) {
    const QFileInfo campaign(qs(pathText(umpire.campaign().store().path())));
    const QString all = campaign.absoluteDir().filePath(QObject::tr("%1 post").arg(campaign.completeBaseName()));
    const QString hour = qs(isoText(umpire.view().time)).replace('T', ' ').replace(':', 'h');
    // A campaign may be ended at the hour of its last turn.
    const QString folder = all + '/' + (umpire.view().over ? QObject::tr("%1, the end").arg(hour) : hour);
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    QString trouble;
    try {
        makePrivateFolder(toPath(all));
        writeFolder(postman.office(), *umpire.ground(), toPath(folder),
                    byHandOnly ? Packing::byHandOnly : Packing::plainToo, again);
    } catch (const Refusal& refusal) {
        trouble = qs(refusal.reason());
    }
    QGuiApplication::restoreOverrideCursor();
    emit postman.changed();
    trouble.isEmpty() ? ui::showFile(parent, folder) : ui::complain(parent, trouble);
}

}  // namespace estafette::post
