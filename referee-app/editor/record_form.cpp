#include "referee-app/editor/record_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/common/text/typed.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/editor/dialogs.h"

namespace estafette::editor {
namespace {

/// Says when the typing has stopped: after a pause, or as the focus leaves.
class ProseEdit : public QPlainTextEdit {
public:
    ProseEdit(const QString& text, std::function<void(const QString&)> done)
        : QPlainTextEdit(text), done_(std::move(done)) {
        setTabChangesFocus(true);
        setMinimumHeight(90);
        pause_.setSingleShot(true);
        pause_.setInterval(1000);
        connect(this, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
        connect(&pause_, &QTimer::timeout, this, [this] { done_(toPlainText()); });
    }

protected:
    void focusOutEvent(QFocusEvent* event) override {
        if (pause_.isActive()) done_(toPlainText());
        pause_.stop();
        QPlainTextEdit::focusOutEvent(event);
    }

private:
    std::function<void(const QString&)> done_;
    QTimer pause_;
};

}  // namespace

RecordForm::RecordForm(Workbench& bench, workshop::RecordRef record)
    : bench_(bench), record_(std::move(record)), form_(new QFormLayout(this)) {
    form_->setContentsMargins(0, 0, 4, 0);
    form_->setVerticalSpacing(4);
    if (record_.list.empty()) {
        addScenarioKeys();
    } else if (record_.list == "side") {
        text(tr("Name"), "name");
        choice(tr("Nation"), "nation", nations());
        form_->addRow(ui::hint(tr("The nation gives its troops their weapons. Add your own under House rules.")));
        text(tr("Alliance"), "alliance", tr("It has no ally"));
        form_->addRow(ui::hint(tr("Sides with the same alliance do not fight each other, and win or lose together.")));
    } else if (record_.list == "variant") {
        text(tr("Name"), "name");
        number(tr("Days, if it is ticked"), "days");
        prose(tr("What the start screen says of it"), "summary");
    } else if (record_.list == "general") {
        addGeneralsKeys();
    } else if (record_.list == "pawn") {
        addPawnsKeys();
    } else {
        addLandmarksKeys();
    }
}

void RecordForm::addScenarioKeys() {
    text(tr("Title"), "title");
    time(tr("Starts"), "start");
    keys()["one_off"].isTrue() ? time(tr("Ends"), "ends") : number(tr("Days"), "days");
    number(tr("Points for an enemy BP"), "victory.points_per_bp", "1");
    number(tr("Lead needed to win"), "victory.margin", "0");
    auto variants = bench_.review().rules() ? bench_.review().rules()->variants : std::vector<Variant>{};
    for (const Node& own : keys()["variant"].items)
        variants.push_back({own["id"].text, own["name"].text, own["summary"].text});
    tickEach("variants", variants);
    prose(tr("What the start screen says of it"), "summary");
    form_->addRow(ui::button(tr("Titles and credits…"), "titles", [this] { askTitles(window(), bench_); }));
    if (!keys().find("card")) return;
    form_->addRow(
        ui::hint(tr("It is decided by these daily goals. Change what they score, or add one, under House rules.")));
    std::vector<Variant> goals;
    Problems().attempt({}, [&] {
        for (const Node card = parseToml(bench_.draft().cup.value_or("")); const Node& goal : card["goal"].items)
            goals.push_back({goal["id"].text, goal["name"].text, goal["text"].text});
    });
    tickEach("card.goals", goals);
    form_->addRow(ui::button(tr("Decide it by objectives and losses"), "drop-card", [this] {
        bench_.edit([](workshop::Draft& draft) { draft.dropCard(); });
        emit bench_.stepped();
    }));
}

void RecordForm::tickEach(const std::string& key, const std::vector<Variant>& options) {
    for (const Variant& option : options) {
        auto* box = ui::named(new QCheckBox(asCaption(phrase(option.name))), ("tick-" + option.id).c_str());
        box->setToolTip(asHtml(phrase(option.summary)));
        box->setChecked(std::ranges::count(value(key).items, option.id, &Node::text) > 0);
        connect(box, &QCheckBox::clicked, this, [this, key, id = option.id](bool ticked) {
            Node list = Node::list(value(key).items);
            std::erase_if(list.items, [&](const Node& one) { return one.text == id; });
            if (ticked) list.items.emplace_back(id);
            set(key, list);
        });
        form_->addRow(box);
    }
}

void RecordForm::addGeneralsKeys() {
    const std::string side = keys()["side"].text;
    text(tr("Name"), "name");
    text(tr("Commands"), "command", tr("II Corps"));
    choice(tr("Side"), "side", records("side"));
    choice(tr("Rank"), "rank", {{tr("Army"), "army"}, {tr("Corps"), "corps"}, {tr("Division"), "division"}});
    choice(tr("Under"), "superior", records("general", tr("Nobody"), side));
    choice(tr("Rides with"), "with", records("pawn", tr("Nobody: click where he is"), side));
    choice(tr("Quality"), "quality",
           {{tr("Rolled"), ""}, {tr("Poor"), "poor"}, {tr("Average"), "average"}, {tr("Good"), "good"}});
    ui::Choices tempers{{tr("His superior's"), ""}};
    for (const auto& [key, temper] :
         bench_.review().rules() ? bench_.review().rules()->tempers : std::map<std::string, Temper>{})
        tempers.emplace_back(phrase(temper.name), qs(key));
    choice(tr("Temper"), "temper", tempers);
    text(tr("Successor"), "successor", tr("If he is captured"));
    tick(tr("A seat: a player takes him"), "seat");
    prose(tr("His briefing, which only he is shown"), "briefing");
}

void RecordForm::addPawnsKeys() {
    text(tr("Name"), "name");
    text(tr("On its block"), "short", tr("Its name"));
    choice(tr("General"), "general", records("general"));
    choice(tr("Nation"), "nation", nations(tr("Its side's")));
    time(tr("Arrives"), "arrives", tr("It is there from the start"));
    choice(tr("On contact"), "on_contact",
           {{tr("Ask its general"), ""}, {tr("Attack"), "attack"}, {tr("Hold"), "hold"}, {tr("Withdraw"), "withdraw"}});
}

void RecordForm::addLandmarksKeys() {
    const std::string& list = record_.list;
    choice(tr("Side"), "side", records("side"));
    if (list == "trains") number(tr("Trains"), "count");
    if (list == "fortress") number(tr("Radius, km"), "radius_km");
    if (list == "exit") number(tr("Points for each 10 BP"), "points");
    if (list == "work") number(tr("Units sheltered"), "count", "1");
    if (list != "objective") return;
    number(tr("Points, if held at the end"), "points");
    choice(tr("Held at first by"), "held_by", records("side", tr("Nobody")));
}

const Node& RecordForm::keys() const {
    static const Node none;
    const Node* found = bench_.draft().find(record_);
    return found ? *found : none;
}

const Node& RecordForm::value(const std::string& key) const {
    const std::size_t dot = key.find('.');
    return dot == std::string::npos ? keys()[key] : keys()[key.substr(0, dot)][key.substr(dot + 1)];
}

void RecordForm::set(const std::string& key, const Node& value) {
    if (!isEnabled() || !bench_.draft().find(record_)) return;
    bench_.edit([&](workshop::Draft& draft) {
        const std::size_t dot = key.find('.');
        Node& table = dot == std::string::npos ? draft.at(record_) : draft.at(record_).at(key.substr(0, dot));
        table.kind = Node::Kind::table;
        const std::string own = key.substr(dot + 1);
        const auto at = draft.positionOf(table);
        value.kind == Node::Kind::nothing ? table.erase(own) : void(table.set(own, value));
        if (key != "with") return;
        for (const char* other : {"at", "offset"}) table.erase(other);
        if (value.kind == Node::Kind::nothing && at) draft.place(record_, *at, false);
    });
}

ui::Choices RecordForm::records(const char* list, const QString& none, const std::string& side) const {
    ui::Choices choices;
    if (!none.isEmpty()) choices.emplace_back(none, QString());
    for (const Node& one : bench_.draft().scenario[list].items) {
        const Node& owner = one.find("general") ? bench_.draft().named("general", one["general"].text) : one;
        if (&one != &keys() && (side.empty() || owner["side"].text == side))
            choices.emplace_back(qs(one["name"].text), qs(one["id"].text));
    }
    return choices;
}

ui::Choices RecordForm::nations(const QString& none) const {
    ui::Choices choices;
    if (!none.isEmpty()) choices.emplace_back(none, QString());
    for (const auto& [id, nation] :
         bench_.review().rules() ? bench_.review().rules()->nations : std::map<std::string, Nation>{})
        choices.emplace_back(phrase(nation.name), qs(id));
    return choices;
}

void RecordForm::line(const QString& label, const std::string& key, const QString& shown,
                      const std::function<Node(const std::string&)>& read, const QString& blank) {
    auto* edit = ui::named(new QLineEdit(shown), ("key-" + key).c_str());
    edit->setPlaceholderText(blank);
    edit->setCursorPosition(0);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, key, read] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        try {
            const std::string typed = trimmed(edit->text().toStdString());
            set(key, typed.empty() ? Node() : read(typed));
        } catch (const Refusal& refusal) {
            emit bench_.refused(qs(refusal.reason()));
        }
    });
    form_->addRow(label, edit);
}

void RecordForm::text(const QString& label, const std::string& key, const QString& blank) {
    line(label, key, qs(value(key).text), [](const std::string& typed) { return Node(typed); }, blank);
}

void RecordForm::number(const QString& label, const std::string& key, const QString& blank) {
    const double each = key.ends_with("_km") ? kmOfShown(1) : 1;
    const auto read = [each](const std::string& typed) {
        const auto number = readTypedNumber(typed);
        if (!number) refuse("workshop.wants-number", excerpt(typed));
        return Node(*number * each);
    };
    line(label, key, value(key).kind == Node::Kind::number ? QString::number(value(key).number / each) : QString(),
         read, blank);
}

/// One that cannot be read is kept as it was typed, and is listed among the problems.
void RecordForm::time(const QString& label, const std::string& key, const QString& blank) {
    const auto known = parseTime(value(key).text);
    const auto read = [](const std::string& typed) {
        const auto time = readTypedTime(typed).withHour();
        return Node(time ? isoText(*time) : typed);
    };
    line(label, key, known ? qs(dateOf(*known)) + ' ' + qs(clockText(*known)) : qs(value(key).text), read, blank);
}

void RecordForm::prose(const QString& label, const std::string& key) {
    form_->addRow(ui::label(label));
    form_->addRow(ui::named(
        new ProseEdit(qs(value(key).text), [this, key](const QString& typed) { set(key, typed.toStdString()); }),
        ("key-" + key).c_str()));
}

void RecordForm::tick(const QString& label, const std::string& key) {
    auto* box = ui::named(new QCheckBox(label), ("key-" + key).c_str());
    box->setChecked(value(key).isTrue());
    connect(box, &QCheckBox::clicked, this, [this, key](bool ticked) { set(key, ticked); });
    form_->addRow(box);
}

void RecordForm::choice(const QString& label, const std::string& key, const ui::Choices& choices) {
    QComboBox* box = ui::choice(("key-" + key).c_str());
    ui::offer(box, choices);
    box->setCurrentIndex(value(key).text.empty() && !choices.empty() && choices.front().second.isEmpty()
                             ? 0
                             : box->findData(qs(value(key).text)));
    connect(box, &QComboBox::activated, this,
            [this, box, key] { set(key, ui::chosen(box).empty() ? Node() : Node(ui::chosen(box))); });
    form_->addRow(label, box);
}

}  // namespace estafette::editor
