#pragma once

#include <QDialog>

#include "core/umpire/imports/layers.h"
#include "referee-app/editor/workbench.h"

namespace estafette::editor {

/// A file to open or, if a name is suggested, to write.
void askFile(QWidget* parent, const QString& title, const QString& kinds,
             const std::function<void(const QString&)>& chosen, const QString& suggested = {});

/// With Cancel and a main button under its content. It deletes itself.
QDialog* openDialog(QWidget* parent, const QString& title, QWidget* content, const QString& action,
                    const std::function<bool()>& deed);

/// Those of the map, the rules and the charts.
void askTitles(QWidget* parent, Workbench& bench);

/// The umpire says what each layer is.
void askLayers(QWidget* parent, std::vector<workshop::Layer> layers,
               const std::function<void(const std::vector<workshop::Layer>&)>& chosen);

/// Makes the map from OpenStreetMap and height tiles, or lays those under it.
void askTheatre(QWidget* parent, Workbench& bench, const std::function<void()>& made);

/// Shows a spreadsheet's rows, and has unknown columns, types and pawns matched before they join the order of battle.
void askImport(QWidget* parent, Workbench& bench, const std::string& bytes, const std::string& source,
               std::string charset = {});

}  // namespace estafette::editor
