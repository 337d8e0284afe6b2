#pragma once

#include <QWidget>
#include <functional>
#include "core/common/commands/form.h"
#include "core/common/map/map.h"
#include "core/seat/knowledge/order.h"

namespace estafette {

/// The widget for one field of a form.
struct FieldEditor {
    QWidget* widget = nullptr;
    /// Changes only what differs, so that typing is not upset. `outer` is all of the form's values.
    std::function<void(const FormField& field, const Node& value, const Node& outer)> show;
    /// Takes a click on the map, if it is of a kind that can.
    std::function<bool(const Target& target, bool onTheWay)> aim;
};

/// `take` is given each value that the user enters.
[[nodiscard]] FieldEditor editorFor(const FormField& field, const Map& map, const std::function<void(Node)>& take);

}  // namespace estafette
