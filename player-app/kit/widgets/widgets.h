#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <functional>
#include <initializer_list>

class QBoxLayout;

/// The few kinds of widget that both apps are made of. None of them reads its text as markup.
namespace estafette::ui {

[[nodiscard]] QLabel* label(const QString& text = {});
[[nodiscard]] QLabel* paragraph(const QString& text = {});
[[nodiscard]] QLabel* hint(const QString& text = {});
[[nodiscard]] QLabel* title(const QString& text, int pixels);
/// Hidden until it has something to say.
[[nodiscard]] QLabel* warning();
/// The same, on a tinted strip.
[[nodiscard]] QLabel* banner();
/// Sets the text, and hides the label while there is none.
void say(QLabel* label, const QString& text);

/// `name` is for tests and assistive software to find it by.
template <class Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(name);
    return widget;
}

[[nodiscard]] QPushButton* button(const QString& text, const char* name, const std::function<void()>& clicked);
[[nodiscard]] QPushButton* mainButton(const QString& text, const char* name, const std::function<void()>& clicked);

/// Takes a double click as one, for a button that may mean something else by the second.
QPushButton* once(QPushButton* button);

/// A drop-down list that a long entry cannot widen.
[[nodiscard]] QComboBox* choice(const char* name);
/// Each a caption and its key.
using Choices = std::vector<std::pair<QString, QString>>;
/// Fills the list, keeping what was chosen. If nothing has changed it is left alone, even while open.
void offer(QComboBox* box, const Choices& choices);
/// The entry with that key, or else the first.
void choose(QComboBox* box, const QVariant& key);
[[nodiscard]] std::string chosen(const QComboBox* box);

/// A null widget is a stretch.
[[nodiscard]] QBoxLayout* row(std::initializer_list<QWidget*> widgets);
[[nodiscard]] QBoxLayout* column(std::initializer_list<QWidget*> widgets);
/// A widget that holds the layout, with no margin.
[[nodiscard]] QWidget* boxed(QLayout* layout);
[[nodiscard]] QWidget* scrolling(QWidget* content);

/// Gives a main window its first size: that of a small laptop's screen, or less if this one is smaller.
void fitToScreen(QWidget* window);
/// One of a row of phases: picked out if it is the one in hand.
void markStep(QLabel* step, bool current);
void embolden(QTreeWidgetItem* item, bool bold);

/// Asks before something that is hard to take back. `action` names the button that goes ahead.
void confirm(QWidget* parent, const QString& question, const QString& action, const std::function<void()>& goAhead);
void complain(QWidget* parent, const QString& text);
/// Opens a file that has just been written, and says for a while where it is, in case nothing on this computer shows
/// it.
void showFile(QWidget* parent, const QString& path);

/// A list or tree that says what to do while it is empty, and keeps its place when it is filled afresh.
class List : public QTreeWidget {
public:
    /// With no headings it has one column.
    List(const QStringList& headings, QString whenEmpty);

    /// Sends no signals. Rows are known again by their keys.
    void refill(const std::function<void()>& fill);
    QTreeWidgetItem* add(const QString& key, const QStringList& cells, QTreeWidgetItem* parent = nullptr);
    /// In bold, across every column.
    QTreeWidgetItem* addHeading(const QString& key, const QString& text);
    [[nodiscard]] QString currentKey() const;
    void choose(const QString& key);
    void fitColumns();
    [[nodiscard]] static QString keyOf(const QTreeWidgetItem* item);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString whenEmpty_;
};

}  // namespace estafette::ui
