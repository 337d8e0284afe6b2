#pragma once

#include <QStringList>

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

/// The route, hours and warnings of one of the things that `read` has understood.
[[nodiscard]] inline QStringList particularsOf(const Node& understood) {
    QStringList lines;
    for (const char* part : {"steps", "notes", "warnings"}) {
        for (const Node& line : understood["preview"][part].items)
            lines.append(capitalised(qs(line.text)) + (line.text.ends_with('.') ? "" : "."));
    }
    return lines;
}

}  // namespace estafette
