#include "player-app/kit/forms/field_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QLocale>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include "core/seat/knowledge/targets.h"
#include "player-app/kit/forms/place_edit.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {
namespace {

using Take = std::function<void(Node)>;

FieldEditor dropDown(const Take& take) {
    QComboBox* box = ui::choice("");
    const auto shown = std::make_shared<FormField>();
    QObject::connect(box, &QComboBox::activated, box, [=] { take(valueOfKey(*shown, ui::chosen(box))); });
    const auto show = [=](const FormField& field, const Node& value, const Node&) {
        *shown = field;
        ui::Choices choices;
        if (!field.blank.empty()) choices.emplace_back(qs(field.blank), QString());
        for (const Option& option : *field.options) choices.emplace_back(qs(option.text), qs(option.key));
        ui::offer(box, choices);
        ui::choose(box, qs(keyOfValue(value)));
    };
    const auto aim = [=](const Target& target, bool) {
        const auto nearest = std::ranges::min_element(
            *shown->options, {}, [&](const Option& one) { return one.at ? distance(*one.at, target.at) : farAway; });
        if (nearest == shown->options->end() || !nearest->at) return false;
        take(nearest->key);
        return true;
    };
    return {box, show, aim};
}

FieldEditor tickList(const Take& take) {
    auto* list = new QListWidget;
    list->setFixedHeight(110);
    QObject::connect(list, &QListWidget::itemChanged, list, [=] {
        Node ticked = Node::list();
        for (int i = 0; i < list->count(); ++i) {
            if (list->item(i)->checkState() == Qt::Checked)
                ticked.items.emplace_back(list->item(i)->data(Qt::UserRole).toString().toStdString());
        }
        take(ticked);
    });
    return {list, [=](const FormField& field, const Node& value, const Node&) {
                const QSignalBlocker quiet(list);
                if (std::cmp_not_equal(list->count(), field.options->size())) list->clear();
                for (int i = 0; const Option& option : *field.options) {
                    QListWidgetItem* item = i < list->count() ? list->item(i) : new QListWidgetItem(list);
                    item->setText(qs(option.text));
                    item->setData(Qt::UserRole, qs(option.key));
                    item->setCheckState(std::ranges::count(value.items, option.key, &Node::text) > 0 ? Qt::Checked
                                                                                                     : Qt::Unchecked);
                    ++i;
                }
            }};
}

FieldEditor tick(const FormField& field, const Take& take) {
    auto* box = new QCheckBox(asCaption(qs(field.label)));
    QObject::connect(box, &QCheckBox::clicked, box, take);
    return {box, [box](const FormField&, const Node& value, const Node&) { box->setChecked(value.isTrue()); }};
}

/// One below its least is blank.
FieldEditor counter(const FormField& field, const Take& take) {
    auto* box = new QSpinBox;
    const int least = static_cast<int>(*field.least);
    box->setRange(least - (field.blank.empty() ? 0 : 1), static_cast<int>(*field.most));
    box->setSpecialValueText(qs(field.blank));
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [=](int value) { take(value < least ? Node("") : Node(value)); });
    return {box, [box](const FormField&, const Node& value, const Node&) {
                const QSignalBlocker quiet(box);
                if (const int wanted = isBlank(value) ? box->minimum() : static_cast<int>(value.number);
                    wanted != box->value())
                    box->setValue(wanted);
            }};
}

Node typedInto(FieldKind kind, const QString& text) {
    bool isNumber = false;
    if (const double number = QLocale().toDouble(text, &isNumber); isNumber && kind == FieldKind::number) return number;
    if (kind != FieldKind::wholes && kind != FieldKind::names) return text.toStdString();
    Node items = Node::list();
    for (const QString& part :
         text.split(QRegularExpression(kind == FieldKind::wholes ? "[ ,]" : ","), Qt::SkipEmptyParts))
        items.items.push_back(kind == FieldKind::wholes ? Node(part.toInt()) : Node(part.trimmed().toStdString()));
    return items;
}

FieldEditor typedLine(const FormField& field, const Take& take) {
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(qs(field.blank));
    if (field.kind == FieldKind::wholes)
        edit->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9 ,]*"), edit));
    QObject::connect(edit, &QLineEdit::textChanged, edit,
                     [take, kind = field.kind](const QString& text) { take(typedInto(kind, text)); });
    return {edit, [edit](const FormField& shown, const Node& value, const Node&) {
                const QSignalBlocker quiet(edit);
                QStringList parts;
                for (const Node& item : value.kind == Node::Kind::list ? value.items : std::vector{value})
                    parts.append(qs(keyOfValue(item)));
                if (typedInto(shown.kind, edit->text()) != value) edit->setText(parts.join(", "));
            }};
}

FieldEditor page(const FormField& field, const Take& take) {
    auto* edit = new QPlainTextEdit;
    edit->setTabChangesFocus(true);
    edit->setPlaceholderText(qs(field.blank));
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit, [=] { take(edit->toPlainText().toStdString()); });
    return {edit, [edit](const FormField&, const Node& value, const Node&) {
                const QSignalBlocker quiet(edit);
                if (edit->toPlainText() != qs(value.text)) edit->setPlainText(qs(value.text));
            }};
}

FieldEditor placeLine(const FormField& field, const Map& map, const Take& take) {
    const bool several = field.kind == FieldKind::places;
    auto* edit = new PlaceEdit(map, several ? PlaceEdit::Holds::several : PlaceEdit::Holds::one,
                               field.blank.empty() ? QObject::tr("Click the map, or type a place")
                                                   : QObject::tr("%1; or Shift-click").arg(qs(field.blank)));
    const auto typed = [=] {
        return several ? toNode(edit->targets()) : edit->target() ? toNode(*edit->target()) : Node("");
    };
    QObject::connect(edit, &PlaceEdit::changed, edit, [=] { take(typed()); });
    const auto show = [=](const FormField&, const Node& value, const Node&) {
        std::vector<Target> targets;
        for (const Node& one : several ? value.items : std::vector{value}) {
            if (!isBlank(one))
                targets.push_back(
                    {one.text, one.items.size() == 2 ? Point{one.items[0].number, one.items[1].number} : Point{}});
        }
        if (toNode(targets) != toNode(edit->targets())) edit->setTargets(targets);
    };
    const auto aim = [=](const Target& target, bool onTheWay) {
        if (several != onTheWay) return false;
        std::vector<Target> targets = several ? edit->targets() : std::vector<Target>{};
        targets.push_back(target);
        take(several ? toNode(targets) : toNode(target));
        return true;
    };
    return {edit, show, aim};
}

}  // namespace

FieldEditor editorFor(const FormField& field, const Map& map, const Take& take) {
    if (field.options) return field.kind == FieldKind::names ? tickList(take) : dropDown(take);
    switch (field.kind) {
        case FieldKind::flag:
            return tick(field, take);
        case FieldKind::whole:
            return counter(field, take);
        case FieldKind::text:
            return page(field, take);
        case FieldKind::place:
        case FieldKind::places:
            return placeLine(field, map, take);
        default:
            return typedLine(field, take);
    }
}

}  // namespace estafette
