#include "player-app/kit/help/term_tips.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBlock>
#include <QTextEdit>
#include <QToolTip>

#include "core/common/text/glossary.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette::help {
namespace {

struct Sought {
    QRegularExpression forms;
    QString meaning;
};

/// An abbreviation counts only in capitals, so that "TO" is not found in "to".
Sought soughtFor(const Term& term) {
    QStringList forms;
    for (const std::string& form : term.forms) {
        const QString escaped = QRegularExpression::escape(qs(form));
        forms.append(qs(form).isUpper() ? escaped + R"((?!\p{L}))" : "(?i:" + escaped + R"()(?![\p{L}\d]))");
    }
    return {
        QRegularExpression(R"((?<!\p{L})(?:)" + forms.join('|') + ')', QRegularExpression::UseUnicodePropertiesOption),
        "<p><b>" + qs(term.term).toHtmlEscaped() + "</b><br>" + qs(term.meaning).toHtmlEscaped() + "</p>"};
}

const std::vector<Sought>& soughtTerms() {
    static std::map<Language, std::vector<Sought>> known;
    std::vector<Sought>& sought = known[readersLanguage()];
    if (sought.empty()) std::ranges::transform(glossary(), std::back_inserter(sought), soughtFor);
    return sought;
}

struct Pointed {
    QString caption;
    QString tip;  ///< Its own.
};

Pointed cellAt(const QAbstractItemView& view, QPoint at) {
    if (const auto* header = qobject_cast<const QHeaderView*>(&view); header && header->model()) {
        const auto data = [&](int role) {
            return header->model()->headerData(header->logicalIndexAt(at), header->orientation(), role).toString();
        };
        return {data(Qt::DisplayRole), data(Qt::ToolTipRole)};
    }
    return {view.indexAt(at).data().toString(), view.indexAt(at).data(Qt::ToolTipRole).toString()};
}

Pointed pointedAt(const QWidget* widget, QPoint at) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) return {label->text(), label->toolTip()};
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) return {button->text(), button->toolTip()};
    if (const auto* box = qobject_cast<const QComboBox*>(widget)) return {box->currentText(), box->toolTip()};
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
        return {tabs->tabText(tabs->tabAt(at)), tabs->tabToolTip(tabs->tabAt(at))};
    if (const auto* menu = qobject_cast<const QMenu*>(widget); menu && menu->actionAt(at))
        return {menu->actionAt(at)->text()};
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget->parent());
    if (!area || area->viewport() != widget) return {};
    if (const auto* view = qobject_cast<const QAbstractItemView*>(area)) return cellAt(*view, at);
    if (const auto* page = qobject_cast<const QTextEdit*>(area); page && page->isReadOnly()) {
        QTextCursor word = page->cursorForPosition(at);
        word.select(QTextCursor::WordUnderCursor);
        return {word.selectedText()};
    }
    return {};
}

class TermTips : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ToolTip || !watched->isWidgetType()) return false;
        auto* widget = static_cast<QWidget*>(watched);
        const auto* pointer = static_cast<QHelpEvent*>(event);
        const Pointed pointed = pointedAt(widget, pointer->pos());
        const QString meanings = meaningsIn(pointed.caption);
        if (meanings.isEmpty()) return false;
        const QString own = Qt::mightBeRichText(pointed.tip) ? pointed.tip : pointed.tip.toHtmlEscaped();
        QToolTip::showText(pointer->globalPos(),
                           "<qt>" + QString(own).remove("<qt>").remove("</qt>") + meanings + "</qt>", widget);
        return true;
    }
};

}  // namespace

QString meaningsIn(const QString& caption) {
    constexpr int most = 3;
    const QString words = QString(caption).remove('&');
    std::map<qsizetype, QRegularExpressionMatch> found;
    std::map<qsizetype, QString> meanings;
    for (const Sought& term : soughtTerms()) {
        const auto match = term.forms.match(words);
        // "Seat code" is explained, and not "seat".
        if (!match.hasMatch() || match.capturedLength() <= found[match.capturedStart()].capturedLength()) continue;
        found[match.capturedStart()] = match;
        meanings[match.capturedStart()] = term.meaning;
    }
    QStringList first;
    for (const auto& entry : meanings) first.append(entry.second);
    return first.mid(0, most).join(QString());
}

void explainTerms(QApplication& application) {
    application.installEventFilter(new TermTips(&application));
}

}  // namespace estafette::help
