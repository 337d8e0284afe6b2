#include "player-app/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette::ui {
namespace {

QLabel* coloured(QLabel* label, const QColor& colour) {
    label->setStyleSheet("color: " + colour.name());
    return label;
}

QBoxLayout* lined(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QBoxLayout(direction);
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                        QMessageBox::StandardButton close) {
    auto* box = new QMessageBox(icon, "Estafette", text, close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

}  // namespace

QLabel* label(const QString& text) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* paragraph(const QString& text) {
    QLabel* made = label(text);
    made->setWordWrap(true);
    // One long word must not push the window off the screen.
    made->setMinimumWidth(1);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return made;
}

QLabel* hint(const QString& text) {
    return coloured(paragraph(text), theme::faintInk);
}

QLabel* title(const QString& text, int pixels) {
    QLabel* made = label(text);
    made->setFont(theme::serif(pixels));
    return made;
}

QLabel* warning() {
    QLabel* made = coloured(paragraph(), theme::warning);
    made->hide();
    return made;
}

QLabel* banner() {
    QLabel* made = paragraph();
    made->setStyleSheet("QLabel { background: #fbe9b0; border: 1px solid #d9bd66; padding: 5px; }");
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    made->hide();
    return made;
}

void fitToScreen(QWidget* window) {
    constexpr QSize frame(16, 40);
    window->resize(QSize(1366, 740).boundedTo(window->screen()->availableSize() - frame));
}

void markStep(QLabel* step, bool current) {
    step->setStyleSheet(current ? "background: #e6d3a0; border-radius: 3px; padding: 3px 8px; font-weight: bold"
                                : "color: #6b6050; padding: 3px 2px");
}

void embolden(QTreeWidgetItem* item, bool bold) {
    QFont font = item->font(0);
    font.setBold(bold);
    for (int i = 0; i < item->columnCount(); ++i) item->setFont(i, font);
}

void say(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPushButton* button(const QString& text, const char* name, const std::function<void()>& clicked) {
    auto* made = named(new QPushButton(text), name);
    QObject::connect(made, &QPushButton::clicked, made, clicked);
    return made;
}

QPushButton* mainButton(const QString& text, const char* name, const std::function<void()>& clicked) {
    QPushButton* made = button(text, name, clicked);
    made->setProperty("main", true);
    return once(made);
}

QPushButton* once(QPushButton* button) {
    struct Guard : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
            return event->type() == QEvent::MouseButtonDblClick ||
                   (key && key->isAutoRepeat() && key->key() != Qt::Key_Tab);
        }
    };
    button->installEventFilter(new Guard(button));
    return button;
}

QComboBox* choice(const char* name) {
    auto* box = named(new QComboBox, name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return box;
}

void offer(QComboBox* box, const Choices& choices) {
    Choices old;
    for (int i = 0; i < box->count(); ++i) old.emplace_back(box->itemText(i), box->itemData(i).toString());
    if (old == choices) return;
    const QVariant key = box->currentData();
    box->clear();
    for (const auto& [caption, data] : choices) box->addItem(caption, data);
    choose(box, key);
}

void choose(QComboBox* box, const QVariant& key) {
    box->setCurrentIndex(std::max(0, box->findData(key)));
}

std::string chosen(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    return lined(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout* column(std::initializer_list<QWidget*> widgets) {
    return lined(QBoxLayout::TopToBottom, widgets);
}

QWidget* boxed(QLayout* layout) {
    auto* box = new QWidget;
    layout->setContentsMargins(0, 0, 0, 0);
    box->setLayout(layout);
    return box;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void confirm(QWidget* parent, const QString& question, const QString& action, const std::function<void()>& goAhead) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    QObject::connect(named(box->addButton(action, QMessageBox::AcceptRole), "go-ahead"), &QPushButton::clicked, parent,
                     goAhead);
    box->open();
}

void complain(QWidget* parent, const QString& text) {
    messageBox(parent, QMessageBox::Warning, text, QMessageBox::Ok)->open();
}

void showFile(QWidget* parent, const QString& path) {
    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
    QWidget* window = parent->window();
    auto* notice = window->findChild<QLabel*>("written", Qt::FindDirectChildrenOnly);
    if (!notice) {
        notice = named(banner(), "written");
        notice->setParent(window);
        notice->setAttribute(Qt::WA_TransparentForMouseEvents);
        QTimer::singleShot(std::chrono::seconds(12), notice, &QObject::deleteLater);
    }
    say(notice, (notice->text() + '\n' + QObject::tr("Written: %1").arg(QDir::toNativeSeparators(path))).trimmed());
    const int width = window->width() * 2 / 3;
    const int height = notice->heightForWidth(width);
    notice->setGeometry(window->width() / 6, window->height() - height - 48, width, height);
    notice->raise();
}

List::List(const QStringList& headings, QString whenEmpty) : whenEmpty_(std::move(whenEmpty)) {
    setHeaderLabels(headings);
    setHeaderHidden(headings.isEmpty());
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setVerticalScrollMode(ScrollPerPixel);
}

void List::refill(const std::function<void()>& fill) {
    const QSignalBlocker quiet(this);
    const QString chosen = currentKey();
    const int scrolled = verticalScrollBar()->value();
    clear();
    fill();
    choose(chosen);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* List::add(const QString& key, const QStringList& cells, QTreeWidgetItem* parent) {
    auto* item = new QTreeWidgetItem(parent ? parent : invisibleRootItem(), cells);
    item->setData(0, Qt::UserRole, key);
    for (int i = 0; i < cells.size(); ++i) {
        if (!cells[i].isEmpty()) item->setToolTip(i, asHtml(cells[i]));
    }
    if (parent) parent->setExpanded(true);
    return item;
}

QTreeWidgetItem* List::addHeading(const QString& key, const QString& text) {
    QTreeWidgetItem* item = add(key, {text});
    item->setFirstColumnSpanned(true);
    embolden(item, true);
    return item;
}

QString List::keyOf(const QTreeWidgetItem* item) {
    return item ? item->data(0, Qt::UserRole).toString() : QString();
}

QString List::currentKey() const {
    return keyOf(currentItem());
}

void List::choose(const QString& key) {
    QTreeWidgetItemIterator item(this);
    while (*item && (key.isEmpty() || keyOf(*item) != key)) ++item;
    setCurrentItem(*item);
}

void List::fitColumns() {
    for (int i = 0; i + 1 < columnCount(); ++i) {
        resizeColumnToContents(i);
        setColumnWidth(i, std::min(columnWidth(i) + 6, 230));
    }
}

void List::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0) return;
    QPainter painter(viewport());
    painter.setPen(theme::faintInk);
    painter.drawText(viewport()->rect().adjusted(16, 4, -16, -4), Qt::AlignCenter | Qt::TextWordWrap, whenEmpty_);
}

}  // namespace estafette::ui
