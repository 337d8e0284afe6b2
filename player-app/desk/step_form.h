#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

#include "player-app/connection/connection.h"
#include "player-app/kit/forms/place_edit.h"

namespace estafette {

/// One step of an order, as fields. It offers only what the pawn can do, and shows only the fields of the kind chosen.
class StepForm : public QWidget {
    Q_OBJECT

public:
    explicit StepForm(const Connection& connection);

    void showStep(const PawnId& pawn, const Step& step);
    [[nodiscard]] Step step() const;
    /// Whether it says enough to be sent.
    [[nodiscard]] static bool isComplete(const Step& step);
    /// Takes a click on the map as the destination or, with Shift, as a place on the way.
    void aim(const Target& target, bool onTheWay);

signals:
    void edited();

private:
    /// Those that depend on the view.
    void listChoices(const Step& step);
    void showRows();
    [[nodiscard]] Target nearestStation(Point point) const;

    const Connection& connection_;
    PawnId pawn_;
    QFormLayout* form_;
    QComboBox* kind_;
    PlaceEdit* to_;
    PlaceEdit* via_;
    QCheckBox* forced_;
    QCheckBox* offRoad_;
    QCheckBox* leave_;
    QWidget* manner_;
    QComboBox* ticks_;
    QComboBox* work_;
    QComboBox* on_;
    QComboBox* contact_;
    QComboBox* start_;
};

}  // namespace estafette
