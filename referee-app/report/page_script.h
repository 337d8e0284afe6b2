#pragma once

#include <QByteArray>

#include "referee-app/report/figures.h"

/// What makes the HTML report's replay work with no network and no other file.
namespace estafette::report {

[[nodiscard]] QByteArray pageScript();
[[nodiscard]] QByteArray pageStyle();

/// The ground that the campaign was fought over, as JSON: one picture, and the places on it.
[[nodiscard]] QByteArray groundJson(const Copy& copy);

}  // namespace estafette::report
