#pragma once

#include <QMainWindow>
#include <QTabWidget>

#include "referee-app/editor/forces_page.h"
#include "referee-app/editor/map_page.h"
#include "referee-app/editor/rules_grid.h"
#include "referee-app/editor/scenario_page.h"

namespace estafette::editor {

/// A club's own scenario: its map, armies, order of battle and house rules, over the list of what is still to mend.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It keeps itself in that file.
    EditorWindow(workshop::Draft draft, const QString& file, Library library);
    ~EditorWindow() override;

signals:
    void wantsToPlay(const QString& file);
    void left(const QString& file);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QWidget* topBar();
    /// Whatever is being typed is taken first. Says why, if it cannot.
    bool save();
    void rehearse();
    void goTo(const workshop::Finding& finding);
    void showProblems();

    Library library_;
    Workbench bench_;
    MapPage* map_;
    ScenarioPage* scenario_;
    ForcesPage* forces_;
    RulesGrid* rules_;
    QTabWidget* pages_;
    ui::List* problems_;
    QPushButton* undo_;
    QPushButton* redo_;
};

}  // namespace estafette::editor
