#include "referee-app/editor/map_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QFormLayout>
#include <QInputDialog>
#include <QRegularExpression>
#include <QShortcut>

#include "core/common/base/limits.h"
#include "core/common/text/typed.h"
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"
#include "referee-app/editor/dialogs.h"
#include "referee-app/editor/scan.h"

namespace estafette::editor {
namespace {

struct ToolButton {
    Pencil::Tool tool;
    const char* name;
    QString caption;
    QString advice;
};

std::vector<ToolButton> toolButtons() {
    using enum Pencil::Tool;
    const QString way = MapPage::tr(
        "Click a place, then any bends, then the next place. Double-click to stop. An end in open country makes a "
        "junction.");
    const QString area = MapPage::tr("Click round its edge, and double-click to close it.");
    return {
        {select, "tool-select", MapPage::tr("Select"),
         MapPage::tr("Click a thing to change it. Drag a place, or a point of the selected line, to move it. Drag the "
                     "paper to move the map.")},
        {place, "tool-place", MapPage::tr("Place"),
         MapPage::tr("Click where it is, and type its name. A place on a road joins it.")},
        {road, "tool-road", MapPage::tr("Road"), way},
        {river, "tool-river", MapPage::tr("River"),
         MapPage::tr("Click along it, and double-click to end it. A road or railway that crosses it has a bridge.")},
        {rail, "tool-rail", MapPage::tr("Railway"), way},
        {station, "tool-station", MapPage::tr("Station"),
         MapPage::tr("Click a place to give it a station, or to take that away.")},
        {wood, "tool-wood", MapPage::tr("Wood"), area},
        {hill, "tool-hill", MapPage::tr("Hill"),
         MapPage::tr("Click round its foot, and double-click to close it. Then type how far it rises.")},
        {ridge, "tool-ridge", MapPage::tr("Ridge"),
         MapPage::tr("Click along its crest, and double-click to end it. A rise of less than nought makes a ravine.")},
        {farm, "tool-farm", MapPage::tr("Farm"),
         MapPage::tr("Click where it is, and type its name. It is shown on tables, and when the map is enlarged.")},
        {region, "tool-region", MapPage::tr("Weather region"),
         area + ' ' + MapPage::tr("Each region has weather of its own.")},
        {frontier, "tool-frontier", MapPage::tr("Frontier"),
         MapPage::tr("Click along it, and double-click to end it. It is only drawn, and stops nobody.")},
        {neutral, "tool-neutral", MapPage::tr("Neutral land"), area + ' ' + MapPage::tr("No troops may enter it.")},
        {level, "tool-level", MapPage::tr("Contour"),
         MapPage::tr("Click along a contour and double-click to end it, or just double-click for a spot height. Then "
                     "type its height. Click one that is there to change it.")},
        {lettering, "tool-lettering", MapPage::tr("Lettering"),
         MapPage::tr("Click where a name is to be written on the map, and type it.")},
        {scale, "tool-scale", MapPage::tr("Set the scale"),
         MapPage::tr("Click two points whose distance you know, such as the ends of the scan's scale bar.")},
        {fit, "tool-fit", MapPage::tr("Fit the scan"),
         MapPage::tr("Click a town on the scan, and then its place on your map. Do the same with two more, in a wide "
                     "triangle. The scan is moved, turned and stretched to fit.")}};
}

/// As the tool that draws it is called.
QString kindInWords(const workshop::Shape& shape) {
    if (shape.kind == FeatureKind::relief && shape.lines.front().size() == 1) return MapPage::tr("Spot height");
    using enum Pencil::Tool;
    const std::map<FeatureKind, Pencil::Tool> tools{
        {FeatureKind::place, place},     {FeatureKind::river, river},
        {FeatureKind::forest, wood},     {FeatureKind::hill, shape.width > 0 ? ridge : hill},
        {FeatureKind::building, farm},   {FeatureKind::region, region},
        {FeatureKind::border, frontier}, {FeatureKind::neutral, neutral},
        {FeatureKind::relief, level},    {FeatureKind::label, lettering}};
    const auto buttons = toolButtons();
    return std::ranges::find(buttons, tools.contains(shape.kind) ? tools.at(shape.kind) : select, &ToolButton::tool)
        ->caption;
}

ui::Choices ranksOf(FeatureKind kind) {
    if (kind == FeatureKind::place)
        return {{QObject::tr("Village"), "village"},
                {QObject::tr("Town"), "town"},
                {QObject::tr("City"), "city"},
                {QObject::tr("Junction or pass"), "pass"}};
    if (kind == FeatureKind::river)
        return {{QObject::tr("River"), "minor"},
                {QObject::tr("Great river"), "major"},
                {QObject::tr("Stream, which can be forded"), "stream"}};
    if (kind == FeatureKind::label)
        return {{QObject::tr("Large, for a district"), ""}, {QObject::tr("Small, for a battlefield"), "local"}};
    if (kind == FeatureKind::road) return {{QObject::tr("Country road"), ""}, {QObject::tr("Main road"), "main"}};
    return {};
}

}  // namespace

MapPage::MapPage(Workbench& bench)
    : bench_(bench), pencil_(bench), advice_(ui::banner()), what_(ui::paragraph()), form_(new QFormLayout),
      name_(ui::named(new QLineEdit, "shape-name")), rank_(ui::choice("shape-rank")),
      station_(new QCheckBox(tr("It has a station"))), figure_(ui::named(new QLineEdit, "shape-figure")),
      width_(ui::named(new QLineEdit, "shape-width")),
      remove_(ui::button(tr("Delete it"), "delete-shape",
                         [this] {
                             if (pencil_.selected())
                                 bench_.edit(
                                     [this](workshop::Draft& draft) { draft.editMap().remove(pencil_.selection()); });
                             pencil_.select({});
                         })),
      scanShown_(ui::named(new QCheckBox(tr("Players see the scan too")), "scan-shown")) {
    QWidget* side = ui::boxed(ui::column({tools(), properties(), nullptr}));
    side->setFixedWidth(270);
    QBoxLayout* right = ui::column({advice_, pencil_.canvas()});
    right->setStretch(1, 1);
    setLayout(ui::row({side, ui::boxed(right)}));
    connect(&pencil_, &Pencil::selectionChanged, this, &MapPage::showSelection);
    connect(&bench, &Workbench::changed, this, &MapPage::showSelection);
    connect(&pencil_, &Pencil::measured, this, &MapPage::askScale);
    connect(&pencil_, &Pencil::made, this, [this] {
        QLineEdit* first = name_->isVisible() ? name_ : figure_;
        first->setFocus();
        first->selectAll();
    });
    new QShortcut(Qt::Key_Escape, this, [this] { pencil_.dropLine(); }, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Delete, pencil_.canvas(), [this] { remove_->click(); }, Qt::WidgetShortcut);
    showSelection();
}

QWidget* MapPage::tools() {
    auto* grid = new QGridLayout;
    auto* group = new QButtonGroup(this);
    for (int place = 0; const ToolButton& one : toolButtons()) {
        QPushButton* button = ui::button(one.caption, one.name, [this, one] {
            pencil_.take(one.tool);
            ui::say(advice_, one.advice);
        });
        button->setCheckable(true);
        button->setProperty("tool", true);
        group->addButton(button);
        grid->addWidget(button, place / 2, place % 2);
        ++place;
    }
    grid->addWidget(ui::button(tr("Show it all"), "frame", [this] { pencil_.canvas()->frameAll(); }));
    grid->setSpacing(3);
    group->buttons().front()->click();
    connect(scanShown_, &QCheckBox::clicked, this, [this](bool shown) {
        bench_.edit([shown](workshop::Draft& draft) { draft.editMap().scanShown = shown; });
    });
    QPushButton* scan = ui::button(tr("Load a scan…"), "load-scan", [this] {
        askFile(this, tr("A scanned map"), tr("Pictures (*.jpg *.jpeg *.png *.bmp);;All files (*)"),
                [this](const QString& path) { loadScan(path); });
    });
    QPushButton* geoJson = ui::button(tr("GeoJSON, KML…"), "import-geojson", [this] {
        askFile(this, tr("From QGIS, geojson.io or Google Earth"),
                tr("GeoJSON and KML (*.geojson *.json *.kml *.kmz);;All files (*)"),
                [this](const QString& path) { importGeoJson(path); });
    });
    QPushButton* real = ui::button(tr("From real ground…"), "real-ground",
                                   [this] { askTheatre(this, bench_, [this] { pencil_.canvas()->frameAll(); }); });
    real->setToolTip(tr("Make the map from OpenStreetMap and height tiles, or lay those under it"));
    QWidget* box = ui::boxed(ui::column({ui::boxed(ui::row({scan, geoJson})), real, scanShown_, ui::boxed(grid)}));
    box->setStyleSheet(
        "QPushButton[tool=\"true\"]:checked { background: #fbe9b0; font-weight: bold; border: 1px solid #2b241b; "
        "border-radius: 3px; padding: 3px; }");
    return box;
}

QWidget* MapPage::properties() {
    what_->setFont(theme::sans(13, true));
    form_->addRow(what_);
    form_->addRow(tr("Name"), name_);
    form_->addRow(tr("Kind"), rank_);
    form_->addRow(station_);
    form_->addRow(tr("Height"), figure_);
    form_->addRow(tr("Width, km"), width_);
    form_->addRow(remove_);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!pencil_.selected() || !name_->isModified()) return;
        name_->setModified(false);
        if (!bench_.edit([this](workshop::Draft& draft) {
                draft.renameShape(pencil_.selection(), trimmed(name_->text().toStdString()));
            }))
            showSelection();
    });
    connect(name_, &QLineEdit::returnPressed, pencil_.canvas(), qOverload<>(&QWidget::setFocus));
    connect(rank_, &QComboBox::activated, this,
            [this] { changeShape([this](workshop::Shape& shape) { shape.rank = ui::chosen(rank_); }); });
    connect(station_, &QCheckBox::clicked, this,
            [this](bool has) { changeShape([has](workshop::Shape& shape) { shape.station = has; }); });
    connect(figure_, &QLineEdit::editingFinished, this, [this] {
        if (!figure_->isModified()) return;
        figure_->setModified(false);
        changeShape([text = trimmed(figure_->text().toStdString())](workshop::Shape& shape) {
            shape.figure = readTypedNumber(text);
            if (shape.figure && shape.isWay()) shape.figure = rounded(kmOfShown(*shape.figure));
            const bool rise = shape.kind == FeatureKind::hill;
            const bool needed = rise || shape.kind == FeatureKind::relief;
            if (shape.figure ? rise && std::abs(*shape.figure) > limits::hillMetres : needed || !text.empty())
                refuse("workshop.wants-number", text);
        });
    });
    connect(width_, &QLineEdit::editingFinished, this, [this] {
        if (!width_->isModified()) return;
        width_->setModified(false);
        changeShape([text = trimmed(width_->text().toStdString())](workshop::Shape& shape) {
            shape.width = rounded(kmOfShown(readTypedNumber(text).value_or(0)));
            if (shape.width < 0.1 || shape.width > limits::ridgeKm) refuse("workshop.wants-number", text);
        });
    });
    return ui::boxed(form_);
}

void MapPage::changeShape(const std::function<void(workshop::Shape&)>& change) {
    if (pencil_.selected())
        bench_.edit([&](workshop::Draft& draft) { change(draft.editMap().shapes.at(pencil_.selection())); });
}

void MapPage::showSelection() {
    const workshop::Shape* shape = pencil_.selected();
    scanShown_->setVisible(bench_.draft().map->scan.jpeg != nullptr);
    findChild<QPushButton*>("tool-fit")->setEnabled(bench_.draft().map->scan.jpeg && bench_.ground());
    scanShown_->setChecked(bench_.draft().map->scanShown);
    for (const char* tool : {"tool-rail", "tool-station"})
        findChild<QPushButton*>(tool)->setVisible(bench_.hasRailways());
    form_->parentWidget()->setVisible(shape != nullptr);
    if (!shape) return;
    const bool place = shape->kind == FeatureKind::place;
    what_->setText(shape->isWay() ? tr("From %1 to %2").arg(qs(shape->from), qs(shape->to)) : kindInWords(*shape));
    const bool hill = shape->kind == FeatureKind::hill;
    const bool level = shape->kind == FeatureKind::relief;
    form_->setRowVisible(width_, shape->width > 0);
    width_->setText(qs(argument(shownDistance(shape->width)).text));
    dynamic_cast<QLabel&>(*form_->labelForField(width_)).setText(tr("Width, km"));
    form_->setRowVisible(name_, !shape->isWay() && !hill && !level && shape->kind != FeatureKind::border);
    name_->setText(qs(shape->name));
    ui::offer(rank_, ranksOf(shape->kind));
    ui::choose(rank_, qs(shape->rank));
    form_->setRowVisible(rank_, rank_->count() > 0);
    form_->setRowVisible(station_, place && bench_.hasRailways());
    station_->setChecked(shape->station);
    form_->setRowVisible(figure_, place || hill || level || shape->isWay());
    dynamic_cast<QLabel&>(*form_->labelForField(figure_))
        .setText(place || level ? tr("Height, m")
                 : hill         ? tr("Rise, m")
                                : tr("Length, km"));
    figure_->setPlaceholderText(
        !shape->isWay() ? QString()
                        : tr("%L1, as drawn").arg(shownDistance(lengthOf(shape->lines.front())), 0, 'f', 1));
    figure_->setText(shape->figure ? qs(argument(shape->isWay() ? shownDistance(*shape->figure) : *shape->figure).text)
                                   : QString());
}

void MapPage::showShape(std::optional<std::size_t> shape) {
    pencil_.select(shape);
    if (const workshop::Shape* found = pencil_.selected()) pencil_.canvas()->reveal(found->at());
}

void MapPage::loadScan(const QString& path) {
    constexpr Km untilScaled = 40;
    const workshop::MapDraft& map = *bench_.draft().map;
    // It goes under whatever is there already.
    const Box under = map.scan.jpeg     ? map.scan.covers
                      : bench_.ground() ? bench_.ground()->map->bounds().grown(1)
                                        : Box{{0, 0}, {untilScaled, untilScaled}};
    const bool first = map.shapes.empty();
    QApplication::setOverrideCursor(Qt::BusyCursor);
    const bool loaded = bench_.edit([&](workshop::Draft& draft) {
        Scan scan;
        runAside([&] { scan = scanFrom(path, under.high.x - under.low.x); });
        scan.covers = {under.low, under.low + scan.covers.high};
        draft.editMap().scan = std::move(scan);
    });
    QApplication::restoreOverrideCursor();
    if (loaded) pencil_.canvas()->frameAll();
    if (loaded && first) findChild<QPushButton*>("tool-scale")->click();
}

void MapPage::askScale(double measured) {
    auto* dialog = ui::named(new QInputDialog(this), "scale-dialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The scale"));
    dialog->setLabelText(tr("How many km apart are those two points?"));
    dialog->setTextValue(QString::number(shownDistance(measured), 'f', 1));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, measured](QString text) {
        const bool scaled = bench_.edit([&](workshop::Draft& draft) {
            static const QRegularExpression miles("mil+es?|mi", QRegularExpression::CaseInsensitiveOption);
            const double each = text.contains(miles)                       ? kmInAMile
                                : text.contains("km", Qt::CaseInsensitive) ? 1
                                                                           : kmOfShown(1);
            auto km = readTypedNumber(text.remove(miles).remove("km", Qt::CaseInsensitive).toStdString());
            if (km) *km *= each;
            if (!km || *km < 0.01 || *km > limits::farthestKm / 10) refuse("workshop.wants-number", text.toStdString());
            draft.enlarge(*km / measured);
        });
        pencil_.canvas()->frameAll();
        if (scaled) findChild<QPushButton*>("tool-place")->click();
    });
    dialog->open();
}

void MapPage::importGeoJson(const QString& path) {
    Problems problems;
    std::vector<workshop::Layer> layers;
    problems.attempt(path.toStdString(), [&] { runAside([&] { layers = readLayerFile(toPath(path)); }); });
    if (problems.hasErrors()) return ui::complain(this, qs(problems.all().front().located()));
    askLayers(this, std::move(layers), [this](const std::vector<workshop::Layer>& chosen) {
        bench_.edit([&](workshop::Draft& draft) { addLayers(draft.editMap(), chosen); });
        pencil_.canvas()->frameAll();
    });
}

}  // namespace estafette::editor
