#include "player-app/kit/map/map_widget.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>
#include <QtEvents>

#include <QThreadPool>
#include "core/common/text/language.h"
#include "player-app/kit/map/features_painter.h"
#include "player-app/kit/map/ground_painter.h"
#include "player-app/kit/map/map_painter.h"
#include "player-app/kit/widgets/aside.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {

MapWidget::MapWidget(std::shared_ptr<const Ground> ground) : ground_(std::move(ground)) {
    setObjectName("map");
    addButtons();
}

void MapWidget::addButtons() {
    const auto tool = [this](const QString& text, const QString& tip, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setMinimumSize(26, 26);
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    QToolButton* layers = tool(tr("Layers"), tr("Choose what is drawn on the map"), [] {});
    layers->setPopupMode(QToolButton::InstantPopup);
    layers->setMenu(new QMenu(layers));
    const auto layer = [&](const QString& name, bool Layers::* shown) {
        QAction* action = layers->menu()->addAction(name);
        action->setCheckable(true);
        action->setChecked(scene_.layers.*shown);
        connect(action, &QAction::toggled, this, [this, shown](bool on) {
            scene_.layers.*shown = on;
            redraw();
        });
    };
    layer(tr("Patrol squares"), &Layers::squares);
    layer(tr("Routes"), &Layers::routes);
    layer(tr("Couriers"), &Layers::couriers);
    QBoxLayout* buttons =
        ui::row({tool("+", tr("Zoom in (+)"), [this] { zoom(zoomStep, viewport_.rect().center()); }),
                 tool("−", tr("Zoom out (−)"), [this] { zoom(1 / zoomStep, viewport_.rect().center()); }),
                 tool(tr("Troops"), tr("Show all the troops (Home)"), [this] { frameAll(); }), layers});
    buttons->setSpacing(2);
    QWidget* box = ui::boxed(buttons);
    box->setParent(this);
    box->setCursor(Qt::ArrowCursor);
    box->move(6, 6);
}

void MapWidget::showView(const View& view) {
    if (view.seat != scene_.view.seat) wipe();
    const bool later = view.time != scene_.view.time;
    scene_.view = view;
    const Box box = forces();
    const QRectF inner = viewport_.rect().adjusted(30, 30, -30, -30);
    if (later && !steered_ && !box.empty() &&
        !inner.contains(
            QRectF(viewport_.toScreen(box.low), viewport_.toScreen(box.high)).normalized().adjusted(-1, -1, 1, 1)))
        frameAll();
    redraw();
}

void MapWidget::showScene(Scene scene) {
    if (scene.view.seat != scene_.view.seat) wipe();
    scene.layers = scene_.layers;
    scene_ = std::move(scene);
    redraw();
}

void MapWidget::select(const PawnId& pawn) {
    scene_.selected = pawn;
    redraw();
}

void MapWidget::showDraft(const Preview& draft) {
    scene_.draft = draft;
    redraw();
}

void MapWidget::lookAt(Point point) {
    moveTo(point, std::max(viewport_.scale, closeScale));
}

Box MapWidget::forces() const {
    const View& view = scene_.view;
    Box box;
    for (const PawnView& pawn : view.pawns) box.include({pawn.x, pawn.y});
    for (const GeneralView& general : view.generals) {
        if (general.id == view.seat || general.subordinate) box.include({general.x, general.y});
    }
    for (const ContactView& contact : view.contacts) {
        if (contact.seen == view.time) box.include({contact.x, contact.y});
    }
    return box;
}

void MapWidget::frameAll() {
    Box box = forces();
    steered_ = false;
    // A general needs to see the country that he will march into; the umpire, only the armies.
    const bool touched = touched_;
    frame(box.grown(scene_.view.seat ? 8 : 3));
    touched_ = touched;
}

void MapWidget::frame(const Box& box) {
    const Box shown = box.empty() ? ground_->map->bounds() : box;
    const Point extent = shown.high - shown.low;
    viewport_.centre = between(shown.low, shown.high, 0.5);
    viewport_.scale = std::min({(width() - 50) / (extent.x + 1), (height() - 50) / (extent.y + 1), 26.0});
    touched_ = true;
    redraw();
    emit moved(viewport_);
}

void MapWidget::match(const Viewport& other) {
    const QSignalBlocker quiet(this);
    moveTo(other.centre, other.scale);
}

void MapWidget::moveTo(Point centre, double scale) {
    const Box limit = ground_->map->bounds().grown(20);
    MovableMap::moveTo(
        {std::clamp(centre.x, limit.low.x, limit.high.x), std::clamp(centre.y, limit.low.y, limit.high.y)}, scale);
    touched_ = true;
    emit moved(viewport_);
}

double MapWidget::allowed(double scale) const {
    constexpr double largest = 250;
    const Box whole = ground_->map->bounds().grown(20);
    const double smallest = std::min(width() / (whole.high.x - whole.low.x), height() / (whole.high.y - whole.low.y));
    return std::clamp(scale, std::min(smallest, largest), largest);
}

std::optional<Marker> MapWidget::markerAt(QPointF pixel) const {
    for (const Marker& marker : layOutMarkers(scene_.view, viewport_)) {
        if (marker.rect.contains(pixel)) return marker;
    }
    return std::nullopt;
}

Target MapWidget::targetAt(QPointF pixel) const {
    constexpr double snapPixels = 16;
    const Point point = viewport_.toMap(pixel);
    const Place& place = ground_->map->nearestPlace(point);
    return distance(place.at, point) * viewport_.scale <= snapPixels ? Target{place.name, place.at}
                                                                     : Target{{}, rounded(point)};
}

bool MapWidget::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (!help) return QWidget::event(event);
    const auto marker = markerAt(help->pos());
    QStringList lines = featuresAt(scene_.view, viewport_, help->pos());
    lines.prepend(marker ? describe(scene_.view, *marker).trimmed() : qs(targetAt(help->pos()).place));
    const QString text = lines.join('\n').trimmed();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : asHtml(text), this);
    return true;
}

/// On another thread, since the players are served on this one.
std::future<QImage> MapWidget::picture() {
    if (std::exchange(groundShown_, viewport_) != viewport_ || !bare_ ||
        bare_->devicePixelRatio() != devicePixelRatioF())
        bare_ = std::make_shared<QImage>();
    const auto task = std::make_shared<std::packaged_task<QImage()>>(
        [ground = ground_, scene = scene_, viewport = viewport_, bare = bare_,
         blank = bare_->isNull() ? blankPicture() : QImage(), language = readersLanguage()] {
            const InLanguage readers(language);
            if (bare->isNull()) {
                *bare = blank;
                QPainter painter(bare.get());
                painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
                paintGround(painter, *ground, viewport);
            }
            QImage drawn = *bare;
            QPainter painter(&drawn);
            paintOverGround(painter, *ground, scene, viewport);
            painter.end();
            return drawn;
        });
    std::future<QImage> painted = task->get_future();
    backOffice().start([task] { (*task)(); });
    return painted;
}

void MapWidget::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.size = size();
    if (!touched_) frameAll();
    redraw();
}

void MapWidget::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    dragging_ = false;
}

void MapWidget::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_) {
        const auto marker = markerAt(event->position());
        setCursor(marker && (marker->kind == Marker::Kind::pawn || marker->kind == Marker::Kind::corps)
                      ? Qt::PointingHandCursor
                      : Qt::CrossCursor);
        return;
    }
    dragging_ = dragging_ || (event->position() - *pressed_).manhattanLength() > 6;
    if (!dragging_) return;
    setCursor(Qt::ClosedHandCursor);
    drag(*pressed_, event->position());
    pressed_ = event->position();
}

void MapWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressed_, std::nullopt) || dragging_) return;
    touched_ = true;
    const auto marker = markerAt(event->position());
    if (marker && marker->kind == Marker::Kind::pawn && event->button() == Qt::LeftButton) {
        emit pawnClicked(PawnId(scene_.view.pawns[marker->index].id), event->modifiers());
    } else if (marker && marker->kind == Marker::Kind::corps && event->button() == Qt::LeftButton) {
        lookAt(viewport_.toMap(marker->anchor));
    } else if (marker && marker->kind == Marker::Kind::contact) {
        const ContactView& contact = scene_.view.contacts[marker->index];
        emit groundClicked({{}, {contact.x, contact.y}}, event->modifiers());
    } else {
        emit groundClicked(targetAt(marker ? marker->anchor : event->position()), event->modifiers());
    }
}

}  // namespace estafette
