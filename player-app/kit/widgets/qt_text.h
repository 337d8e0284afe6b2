#pragma once

#include <QString>
#include <string>

#include "core/common/base/time.h"
#include "core/common/commands/answer.h"
#include "core/common/formats/files.h"
#include "core/common/text/message.h"
#include "core/common/text/phrasebook.h"
#include "core/seat/knowledge/view.h"

/// The core's words as Qt's. Fill a pattern with one call of QString::arg, so that a "%2" in a name stays as typed.
namespace estafette {

[[nodiscard]] inline QString qs(const std::string& text) {
    return QString::fromStdString(text);
}
[[nodiscard]] inline QString qs(const Message& message) {
    return qs(worded(message));
}
[[nodiscard]] inline QString qs(int number) {
    return QString::number(number);
}
[[nodiscard]] inline QString qs(Time time, Time now) {
    return qs(when(time, now));
}
/// A name or a summary that may be a bundled ruleset's, in the reader's language.
[[nodiscard]] inline QString phrase(const std::string& text) {
    return qs(phrasebook::translated(text));
}
[[nodiscard]] inline Path toPath(const QString& text) {
    return pathFrom(text.toStdString()).make_preferred();
}

/// For a tooltip or a rich-text label, which would read markup in it.
[[nodiscard]] inline QString asHtml(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}
/// For a button, tab or menu, which would read "&" as a shortcut.
[[nodiscard]] inline QString asCaption(QString text) {
    return text.replace('&', "&&");
}
[[nodiscard]] inline QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

/// "Orders: none", with the punctuation of the reader's language.
[[nodiscard]] inline QString labelled(const QString& label, const QString& text) {
    return label + qs(worded(msg("text.colon"))) + text;
}

/// "Frossard, II Corps"
[[nodiscard]] inline QString titleOf(const GeneralView& general) {
    return qs(general.command.empty() ? general.name : general.name + ", " + general.command);
}

}  // namespace estafette
