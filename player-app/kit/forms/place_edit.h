#pragma once

#include <QLineEdit>
#include <map>
#include <optional>

#include "core/common/map/map.h"
#include "core/seat/knowledge/order.h"

namespace estafette {

/// A place, or a list of them, typed with completion or filled in from the map. Accents and capitals do not matter.
/// A name that the map lacks is passed on as typed, for the host to refuse with the nearest match.
class PlaceEdit : public QLineEdit {
    Q_OBJECT

public:
    enum class Holds : std::uint8_t { one, several };

    PlaceEdit(const Map& map, Holds holds, const QString& whenEmpty);

    [[nodiscard]] std::vector<Target> targets() const;
    [[nodiscard]] std::optional<Target> target() const;
    void setTargets(const std::vector<Target>& targets);

signals:
    /// By the user's typing.
    void changed();

private:
    const Map& map_;
    Holds holds_;
    bool filling_ = false;
    std::map<QString, Target> points_;  ///< Bare points, by the words that stand for them.
};

}  // namespace estafette
