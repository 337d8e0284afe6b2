#pragma once

#include <QComboBox>
#include <QCoreApplication>

#include "player-app/kit/forms/place_edit.h"
#include "player-app/kit/map/map_widget.h"
#include "player-app/kit/widgets/page.h"
#include "referee-app/umpire/command_dialog.h"

/// Rows that the umpire's rulings have in common. Each adds itself to the dialog.
namespace estafette {

[[nodiscard]] QComboBox* addSeatChoice(CommandDialog& dialog, const View& view, const QString& label, const char* name);
[[nodiscard]] QComboBox* addPawnChoice(CommandDialog& dialog, const View& view, const PawnId& first);

/// A place to type, or to click on a map of its own.
struct PlacePicker {
    PlaceEdit* edit;
    MapWidget* map;

    [[nodiscard]] Node place() const;
};
[[nodiscard]] PlacePicker addPlacePicker(CommandDialog& dialog, const Umpire& umpire, const QString& label);

[[nodiscard]] QLineEdit* addReason(CommandDialog& dialog, bool needsReason = true);
/// Adds the reason and the buttons, and shows the dialog.
void offerRuling(CommandDialog& dialog, const QString& action, const std::function<Node()>& command,
                 bool needsReason = true);

/// One seat's entry in the `seats` of a preview, as lines of text.
[[nodiscard]] QString linesOf(const Node& list);

}  // namespace estafette
