#include "referee-app/by_post/post_page.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSplitter>

#include "core/common/base/whole_file.h"
#include "player-app/kit/sheets/pdf_file.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/by_post/post_dialogs.h"
#include "referee-app/printing/pdf_names.h"
#include "referee-app/printing/turn_pack.h"

namespace estafette::post {

PostPage::PostPage(Umpire& umpire)
    : umpire_(umpire), postman_(umpire), title_(ui::title({}, 22)), status_(ui::named(ui::paragraph(), "post-status")),
      trouble_(ui::named(ui::warning(), "post-trouble")),
      fetch_(ui::mainButton(tr("1  &Fetch"), "post-fetch", [this] { fetch(); })),
      look_(ui::mainButton(tr("2  &Look"), "post-look", [this] { look(); })),
      play_(ui::once(ui::mainButton(tr("3  &Play"), "post-play", [this] { askToPlay(); }))),
      send_(ui::mainButton(tr("4  &Send"), "post-send", [this] { send(); })),
      stop_(ui::button(tr("Stop"), "post-stop", [this] { postman_.stop(); })),
      seats_(ui::named(
          new ui::List({tr("General"), tr("Goes to"), tr("This turn")}, tr("Nobody plays by post yet. Press Players.")),
          "post-seats")),
      matters_(new MattersPanel(umpire, postman_)), tabs_(ui::named(new QTabWidget, "post-tabs")),
      message_(ui::named(new ui::Page(tr("Choose a general, to read what he is sent and what he has replied.")),
                         "post-message")),
      map_(new MapWidget(umpire.ground())),
      day_(ui::named(new ui::Page(tr("Press Look to see what the day would bring, before anybody is told.")),
                     "post-day")),
      club_(new ClubNightPanel(umpire)),
      gazette_(ui::named(new ui::Page(tr("There is a gazette when a day has been played.")), "post-gazette")),
      withheld_(ui::named(ui::hint({}), "post-withheld")) {
    auto* day = new QSplitter(Qt::Vertical);
    day->addWidget(map_);
    day->addWidget(day_);
    day->setSizes({340, 220});
    day_->setSpacing(2);
    tabs_->addTab(ui::boxed(ui::column({message_})), tr("His mail"));
    tabs_->addTab(day, tr("The day"));
    tabs_->addTab(club_, tr("Club night"));
    tabs_->addTab(gazettePanel(), tr("Gazette"));
    tabs_->setTabVisible(clubTab, false);
    auto* split = new QSplitter;
    split->addWidget(seatsPanel());
    split->addWidget(tabs_);
    split->setSizes({600, 740});
    for (QPushButton* button : {fetch_, look_, play_, send_}) button->setMinimumSize(130, 38);
    QBoxLayout* top = ui::row({title_, nullptr, fetch_, look_, play_, send_,
                               ui::button(tr("The true &map"), "post-leave", [this] { emit left(); })});
    QBoxLayout* below = ui::row({status_, stop_});
    below->setStretch(0, 1);
    status_->setMinimumHeight(stop_->sizeHint().height());
    QBoxLayout* all = ui::column({ui::boxed(top), ui::boxed(below), split, trouble_});
    all->setStretch(2, 1);
    setLayout(all);
    connect(&umpire, &Umpire::changed, this, &PostPage::refresh);
    connect(&postman_, &Postman::changed, this, &PostPage::refresh);
    connect(&postman_, &Postman::wantsPassword, this, [this] { askAccount(umpire_, postman_, window()); });
    connect(seats_, &QTreeWidget::currentItemChanged, this,
            [this] { (showMessage(), tabs_->setCurrentIndex(messageTab)); });
    connect(club_, &ClubNightPanel::visited, this, &PostPage::visited);
    connect(club_, &ClubNightPanel::leftToTheProgram, this, [this](const BattleId& battle) {
        play(postman_.office().dayCommand().set("quick", Node::list({battle.text})));
    });
}

/// Its panels go before the postman whom they show.
PostPage::~PostPage() {
    delete matters_;
}

QWidget* PostPage::seatsPanel() {
    const auto chosen = [this] { return GeneralId{seats_->currentKey().toStdString()}; };
    const auto showPack = [this, chosen] {
        if (!chosen()) return;
        const QString path = pdfBeside(umpire_.campaign().store().path(), tr("%1 turn packs"),
                                       qs(umpire_.view().findGeneral(chosen())->name));
        writePdf(window(), path,
                 [letter = postman_.office().letterFor(chosen()), ground = umpire_.ground()](QIODevice& file,
                                                                                             const PrintProgress&) {
                     file.write(QByteArray::fromStdString(letter.attachments(*ground).back().bytes));
                 });
    };
    const auto again = [this, chosen] {
        for (const Outgoing& one : std::vector(turns_)) {
            if (one.seat == chosen()) postman_.office().mark(one, Posting::waiting);
        }
        refresh();
    };
    QBoxLayout* all = ui::column(
        {seats_,
         ui::boxed(ui::row({ui::button(tr("Paste his reply…"), "post-paste",
                                       [this, chosen] { askPasted(umpire_, postman_, window(), chosen()); }),
                            ui::button(tr("See his pack"), "post-pack", showPack),
                            ui::button(tr("Let his turn go again"), "post-again", again), nullptr})),
         ui::boxed(ui::row(
             {ui::button(tr("Players…"), "post-players", [this] { askPlayers(umpire_, postman_, window()); }),
              ui::button(tr("Mail account…"), "post-account", [this] { askAccount(umpire_, postman_, window()); }),
              ui::button(tr("Write a folder instead"), "post-folder",
                         [this] { writeTurnFolder(umpire_, postman_, window()); }),
              nullptr})),
         matters_});
    all->setStretch(0, 1);
    return ui::boxed(all);
}

QWidget* PostPage::gazettePanel() {
    const auto copy = [this] {
        auto* both = new QMimeData;
        both->setText(gazette_->toPlainText());
        QString html;
        for (const QString& line : gazette_->toPlainText().split('\n'))
            html += QString(html.isEmpty() ? "<h2>%1</h2>\n" : "<p>%1</p>\n").arg(line.toHtmlEscaped());
        both->setHtml(html);
        QGuiApplication::clipboard()->setMimeData(both);
    };
    return ui::boxed(ui::column(
        {ui::hint(tr("For the club's blog. It has only what both sides know: no strengths, no losses and no marches.")),
         gazette_, withheld_, ui::boxed(ui::row({ui::button(tr("Copy it"), "copy-gazette", copy), nullptr}))}));
}

void PostPage::showEvent(QShowEvent* /*event*/) {
    // Not while Qt is going through the window's widgets, since a long answer lets other events in.
    QTimer::singleShot(0, this, &PostPage::refresh);
}

QString PostPage::stateOf(const Correspondent& one, const Outgoing* turn) const {
    if (!turn)
        return umpire_.isAutomated(one.seat) && !umpire_.campaign().host().world().longTurn ? tr("The staff play")
                                                                                            : tr("Nothing to send");
    if (one.replied || one.handedBack > 0)
        return one.handedBack == 0 ? tr("Orders given")
               : one.replied       ? tr("Orders given; lines handed back: %1").arg(one.handedBack)
                                   : tr("Nothing understood");
    if (turn->state == Posting::waiting) return turn->trouble.empty() ? tr("To be sent") : tr("Could not be sent");
    if (turn->state == Posting::leaving) return postman_.doing().isEmpty() ? tr("May not have gone") : tr("Going…");
    return one.away ? tr("Sent; he is away") : tr("Sent");
}

QString PostPage::nextThing(int unsent) {
    const World& world = umpire_.campaign().host().world();
    if (!isInUse()) return tr("Press Players, and give each player's address.");
    if (unsent > 0)
        return tr("Messages to be sent: %1. The list shows who gets each; choose a general to read his. Then press "
                  "Send.")
            .arg(unsent);
    if (world.almanac.isOver()) return tr("It is over. The report is under Debrief.");
    if (world.longTurn)
        return tabs_->isTabVisible(clubTab) ? tr("The day waits for club night.")
                                            : tr("No battle waits. Press Play for the rest of the day.");
    QStringList names;
    for (const GeneralId& seat : postman_.office().silent()) names.append(qs(umpire_.view().findGeneral(seat)->name));
    if (names.isEmpty()) return tr("Everyone has replied. Press Look, and then Play.");
    const auto due = postman_.office().deadline();
    return tr("No orders yet from: %1.").arg(names.join(", ")) + ' ' +
           (!due ? QString()
            : *due < QDateTime::currentDateTime()
                ? tr("The deadline has passed, so the staff will cover.")
                : tr("They have until %1.").arg(QLocale().toString(due->date(), "dddd d MMMM")));
}

void PostPage::refresh() {
    if (!isVisible() || refreshing_) return;
    const QScopedValueRollback busy(refreshing_, true);
    const View& view = umpire_.view();
    title_->setText(tr("By post: %1").arg(momentOf(view)));
    QString trouble = postman_.trouble();
    try {
        turns_ = postman_.office().turns();
    } catch (const Refusal& refusal) {
        trouble = qs(refusal.reason());
    }
    seats_->refill([&] {
        for (const Correspondent& one : postman_.office().correspondents()) {
            const GeneralView& general = *view.findGeneral(one.seat);
            const auto turn = std::ranges::find(turns_, one.seat, &Outgoing::seat);
            QTreeWidgetItem* row =
                seats_->add(qs(one.seat.text), {qs(general.name), one.address.empty() ? tr("By hand") : qs(one.address),
                                                stateOf(one, turn == turns_.end() ? nullptr : &*turn)});
            row->setForeground(0, theme::sideColour(view.sideIndex(general.side)));
            row->setForeground(2, one.handedBack > 0 || (turn != turns_.end() && !turn->trouble.empty())
                                      ? theme::warning
                                  : one.replied && turn != turns_.end() ? theme::good
                                                                        : theme::ink);
        }
    });
    seats_->fitColumns();
    const bool wasShown = tabs_->isTabVisible(clubTab);
    tabs_->setTabVisible(clubTab, club_->refresh());
    if (tabs_->isTabVisible(clubTab) && !wasShown) tabs_->setCurrentIndex(clubTab);
    const bool idle = postman_.doing().isEmpty() && isInUse();
    const auto unsent = static_cast<int>(std::ranges::count(turns_, Posting::waiting, &Outgoing::state));
    status_->setText(postman_.doing().isEmpty() ? settled_ + nextThing(unsent) : postman_.doing());
    ui::say(trouble_, trouble);
    stop_->setVisible(!postman_.doing().isEmpty());
    fetch_->setEnabled(idle);
    for (QPushButton* button : {look_, play_}) button->setEnabled(idle && !view.over && !tabs_->isTabVisible(clubTab));
    send_->setEnabled(idle && (unsent > 0 || !postman_.office().answers().empty()));
    if (lookedAt_ != umpire_.campaign().host().revision()) {
        map_->showView(view);
        day_->write({});
    }
    matters_->refresh();
    showMessage();
    showGazette();
}

void PostPage::showMessage() {
    const auto one = postman_.office().ledger().correspondent({seats_->currentKey().toStdString()});
    const auto turn = std::ranges::find(turns_, one ? one->seat : GeneralId{}, &Outgoing::seat);
    if (!one || turn == turns_.end()) return message_->write({});
    std::vector<ui::Page::Paragraph> text;
    for (std::size_t i = one->exchange.size(); i >= 2; i -= 2)
        text.insert(text.end(), {{tr("He wrote"), '\n' + qs(one->exchange[i - 2])},
                                 {tr("He was answered"), '\n' + qs(one->exchange[i - 1]), theme::faintInk}});
    if (!turn->trouble.empty()) text.push_back({{}, qs(turn->trouble), theme::warning});
    if (text.empty() || turn->state == Posting::waiting)
        text.push_back(
            {one->address.empty() ? tr("His turn") : tr("To %1, with his map and pack").arg(qs(one->address)),
             '\n' + qs(postman_.office().letterFor(one->seat).text())});
    message_->write(text);
}

void PostPage::showGazette() {
    const Node news = umpire_.campaign().askAtOnce(Actor::theUmpire(), Node::table({{"do", "gazette"}}));
    std::vector<ui::Page::Paragraph> text;
    if (news["ok"].isTrue() && umpire_.view().time > umpire_.view().started)
        text.push_back({qs(news["title"].text), {}});
    for (const Node& line : text.empty() ? std::vector<Node>{} : news["paragraphs"].items)
        text.push_back({{}, qs(line.text)});
    gazette_->write(text);
    QStringList left;
    for (const Node& name : text.empty() ? std::vector<Node>{} : news["withheld"].items) left.append(qs(name.text));
    left.removeDuplicates();
    withheld_->setText(tr("Left out, because not every army knows of them: %1.").arg(left.join(", ")));
    withheld_->setVisible(!left.isEmpty());
}

void PostPage::fetch() {
    postman_.hasAccount() ? postman_.fetch() : askPasted(umpire_, postman_, window(), {});
}

void PostPage::look() {
    const Node answer = umpire_.ask(postman_.office().dayCommand().set("preview", true));
    if (!answer["ok"].isTrue()) return ui::complain(this, qs(refusalIn(answer)));
    const View after = viewFrom(answer["view"]);
    std::vector<ui::Page::Paragraph> text{
        {tr("Play would take the game to %1. Nobody has been shown this.").arg(momentOf(after)), {}}};
    for (const BattleView& battle : after.battles) text.push_back({tr("Open:"), qs(battle.name), theme::warning});
    for (std::size_t i = umpire_.view().fought.size(); i < after.fought.size(); ++i)
        text.push_back({labelled(qs(after.fought[i].name), {}), qs(after.fought[i].outcome)});
    for (const Node& line : answer["log"].items)
        text.push_back({qs(when(parseTime(line["time"].text).value(), umpire_.view().time)), qs(line["text"].text)});
    lookedAt_ = umpire_.campaign().host().revision();
    map_->showView(after);
    day_->write(text);
    tabs_->setCurrentIndex(dayTab);
}

void PostPage::askToPlay() {
    QStringList names;
    for (const GeneralId& seat : postman_.office().silent()) names.append(qs(umpire_.view().findGeneral(seat)->name));
    const auto due = postman_.office().deadline();
    const auto go = [this] { play(postman_.office().dayCommand()); };
    if (!umpire_.campaign().host().world().longTurn &&
        std::ranges::count(turns_, Posting::waiting, &Outgoing::state) > 0)
        return ui::confirm(this, tr("This turn has not yet been sent to everybody."), tr("Play all the same"), go);
    if (names.isEmpty() || (due && *due < QDateTime::currentDateTime())) return go();
    ui::confirm(this, tr("No orders have come from: %1. Shall the staff command for them today?").arg(names.join(", ")),
                tr("Play all the same"), go);
}

void PostPage::play(const Node& command) {
    // It stops once, where house rules come into force.
    Node answer;
    do {
        answer = umpire_.ask(command);
    } while (answer["ok"].isTrue() && !answer["done"].isTrue() && answer["tables"].items.empty());
    if (!answer["ok"].isTrue()) return ui::complain(this, qs(refusalIn(answer)));
    settled_.clear();
    for (const Node& battle : command["quick"].items) {
        const Node told =
            umpire_.campaign().askAtOnce(Actor::theUmpire(), Node::table({{"do", "account"}, {"battle", battle}}));
        if (told["ok"].isTrue())
            settled_ = labelled(qs(told["report"]["name"].text), qs(told["report"]["outcome"].text)) + '\n';
    }
    refresh();
    if (!turns_.empty()) seats_->choose(qs(turns_.front().seat.text));
    tabs_->setCurrentIndex(answer["done"].isTrue() ? messageTab : clubTab);
}

void PostPage::send() {
    const auto byHand = [this](const Outgoing& one) {
        return one.state == Posting::waiting &&
               postman_.office().ledger().correspondent(one.seat).value_or(Correspondent{}).address.empty();
    };
    const bool mail = postman_.hasAccount() && !std::ranges::all_of(postman_.office().correspondents(),
                                                                    &std::string::empty, &Correspondent::address);
    if (!mail || std::ranges::any_of(turns_, byHand)) writeTurnFolder(umpire_, postman_, window(), mail, false);
    if (mail) postman_.sendTurns();
}

}  // namespace estafette::post
