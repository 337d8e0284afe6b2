#include "referee-app/rehearsal/findings_charts.h"

#include <QPainter>
#include <ranges>

#include <QLocale>
#include "player-app/kit/map/map_painter.h"
#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

constexpr double barPitch = 26;

void paintChartTitle(QPainter& painter, QRectF& room, const QString& text) {
    painter.setPen(theme::ink);
    painter.setFont(theme::sans(13, true));
    painter.drawText(QRectF(room.left(), room.top() + 6, room.width(), 20), Qt::AlignVCenter, text);
    room.setTop(room.top() + 28);
    painter.setFont(theme::sans(12));
}

/// The figures are shares of the full width.
void paintBar(QPainter& painter, QRectF& room, const QString& name, const Spread& share, const QString& figure,
              const QColor& colour) {
    const QRectF line(room.topLeft(), QSizeF(room.width(), barPitch));
    const QRectF track = line.adjusted(90, 4, -64, -4);
    painter.fillRect(track, QColor(0, 0, 0, 14));
    painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * share.median, track.height())),
                     colour.lighter(135));
    painter.setPen(QPen(theme::ink, 1.3));
    const auto at = [&](double value, double rise) {
        return QPointF(track.left() + track.width() * value, track.center().y() + rise);
    };
    painter.drawLine(at(share.low, 0), at(share.high, 0));
    for (const double end : {share.low, share.high}) painter.drawLine(at(end, -4), at(end, 4));
    painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(name, Qt::ElideRight, 86));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, figure);
    room.setTop(line.bottom());
}

void paintTurns(QPainter& painter, const QRectF& room, const std::vector<TurnFindings>& turns, const Clock& clock) {
    const QRectF plot = room.adjusted(34, 6, 0, -18);
    const double most = std::max(1.0, std::ranges::max(turns, {}, &TurnFindings::battles).battles);
    const double pitch = plot.width() / static_cast<double>(turns.size());
    double lettered = 0;
    painter.setFont(theme::sans(10));
    painter.setPen(theme::faintInk);
    for (int i = 0; i < std::ssize(turns); ++i) {
        const double left = plot.left() + i * pitch;
        const double height = plot.height() * turns[i].battles / most;
        painter.fillRect(QRectF(left, plot.bottom() - height, std::max(1.0, pitch - 1), height),
                         QColor(0xc8, 0x78, 0x28));
        if ((i > 0 && turns[i].time != clock.dawnOf(turns[i].time)) || left < lettered) continue;
        painter.drawLine(QPointF(left, plot.top()), QPointF(left, plot.bottom() + 4));
        painter.drawText(QPointF(left + 3, plot.bottom() + 13), qs(dayOf(turns[i].time)));
        lettered = left + 46;
    }
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.drawText(QRectF(room.left(), plot.top() - 6, 30, 14), Qt::AlignRight, QLocale().toString(most, 'f', 1));
}

}  // namespace

FindingsCharts::FindingsCharts() {
    setMinimumSize(420, 330);
    setAccessibleName(QObject::tr("Charts of the figures below"));
}

void FindingsCharts::showFindings(const Findings& findings, const Clock& clock) {
    findings_ = findings;
    clock_ = clock;
    update();
}

void FindingsCharts::paintEvent(QPaintEvent* /*event*/) {
    if (findings_.runs == 0) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = rect();
    const auto wins = [&](const QString& name, const Share& share, const QColor& colour) {
        paintBar(painter, room, name, {share.low, share.rate, share.high},
                 QObject::tr("%1%").arg(qRound(100 * share.rate)), colour);
    };
    paintChartTitle(painter, room, QObject::tr("Who wins, with the 95% interval"));
    double most = 1;
    for (int i = 0; i < std::ssize(findings_.sides); ++i) {
        wins(qs(findings_.sides[i].name), findings_.sides[i].wins, theme::sideColour(i));
        most = std::max(most, findings_.sides[i].menLost.high);
    }
    wins(QObject::tr("Drawn"), findings_.draws, theme::faintInk);
    paintChartTitle(painter, room, QObject::tr("Men lost, with the range of eight runs in ten"));
    for (int i = 0; i < std::ssize(findings_.sides); ++i) {
        const Spread& men = findings_.sides[i].menLost;
        paintBar(painter, room, qs(findings_.sides[i].name), {men.low / most, men.median / most, men.high / most},
                 QLocale().toString(qRound(men.median)), theme::sideColour(i));
    }
    paintChartTitle(painter, room, QObject::tr("Battles begun in each turn of an average run"));
    paintTurns(painter, room, findings_.turns, clock_);
}

BattlefieldMap::BattlefieldMap(std::shared_ptr<const Ground> ground, const Box& start)
    : ground_(std::move(ground)), area_(start) {
    setMinimumSize(520, 420);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(QObject::tr("Map of likely battlefields"));
}

void BattlefieldMap::showFindings(const Findings& findings) {
    fields_ = findings.fields;
    if (!fields_.empty()) area_ = {};
    for (const FieldFindings& field : fields_) area_.include({field.x, field.y});
    update();
}

void BattlefieldMap::paintEvent(QPaintEvent* /*event*/) {
    const Box box = area_.grown(6);
    const Viewport viewport{between(box.low, box.high, 0.5),
                            std::min(width() / (box.high.x - box.low.x), height() / (box.high.y - box.low.y)), size()};
    if (std::exchange(pictured_, viewport) != viewport) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        QPainter ground(&picture_);
        paintMap(ground, *ground_, {}, viewport);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPixmap(0, 0, picture_);
    painter.setFont(theme::sans(11, true));
    for (const FieldFindings& field : std::views::reverse(fields_)) {
        const QPointF at = viewport.toScreen(Point{field.x, field.y});
        const double radius = 3 + 21 * std::sqrt(field.fought.rate);
        painter.setPen(QPen(theme::warning, 1));
        painter.setBrush(QColor(240, 150, 80, radius > 14 ? 235 : 130));  // A name must not show through a figure.
        painter.drawEllipse(at, radius, radius);
        painter.setPen(Qt::black);
        if (radius > 14)
            painter.drawText(QRectF(at - QPointF(30, 10), QSizeF(60, 20)), Qt::AlignCenter,
                             QObject::tr("%1%").arg(qRound(100 * field.fought.rate)));
    }
}

}  // namespace estafette
