#include "referee-app/report/chart_painter.h"

#include <QPainter>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette::report {
namespace {

/// 1, 2 or 5 times a power of ten, giving five steps or fewer.
double gridStep(double most) {
    const double decade = std::pow(10, std::floor(std::log10(most / 5)));
    for (const double step : {1.0, 2.0, 5.0}) {
        if (step * decade * 5 >= most) return step * decade;
    }
    return 10 * decade;
}

class ChartPainter {
public:
    ChartPainter(QPainter& painter, const QRectF& rect, const debrief::Chart& chart,
                 const debrief::Chronicle& chronicle)
        : painter_(painter), plot_(rect.adjusted(52, 34, -14, -28)), chart_(chart), chronicle_(chronicle) {
        for (const auto& series : chart.series) top_ = std::max(top_, std::ranges::max(series.values));
        top_ = std::ceil(top_ / gridStep(top_)) * gridStep(top_);
    }

    void paint() {
        painter_.setFont(theme::sans(13));
        timeAxis();
        grid();
        std::map<int, int> drawn;
        double left = plot_.left();
        for (const auto& series : chart_.series) {
            constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
            painter_.setPen(QPen(theme::sideColour(series.side), 2, styles.at(drawn[series.side]++ % styles.size())));
            QPolygonF line;
            for (int i = 0; i < std::ssize(series.values); ++i) line.append({xOf(i), yOf(series.values[i])});
            painter_.drawPolyline(line);
            painter_.drawLine(QPointF(left, 14), QPointF(left + 24, 14));
            painter_.drawText(QPointF(left + 29, 19), qs(series.name));
            left += 45 + painter_.fontMetrics().horizontalAdvance(qs(series.name));
        }
    }

private:
    [[nodiscard]] double xOf(int moment) const {
        const auto since = [&](const debrief::Moment& one) {
            return one.time.minutes - chronicle_.moments.front().time.minutes;
        };
        return plot_.left() + plot_.width() * since(chronicle_.moments[moment]) / since(chronicle_.moments.back());
    }
    [[nodiscard]] double yOf(double value) const { return plot_.bottom() - plot_.height() * value / top_; }

    void grid() {
        const double step = gridStep(top_);
        for (int line = 0; line * step <= top_ + step / 2; ++line) {
            const double y = yOf(line * step);
            painter_.setPen(QPen(line == 0 ? theme::ink : QColor(205, 200, 190), 0.8));
            painter_.drawLine(QPointF(plot_.left(), y), QPointF(plot_.right(), y));
            painter_.setPen(theme::ink);
            painter_.drawText(QRectF(0, y - 10, plot_.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                              QString::number(line * step));
        }
    }

    /// Each dawn is dated. A short game has its turns' hours too.
    void timeAxis() {
        const Clock& clock = chronicle_.clock;
        const bool brief =
            chronicle_.moments.back().time.minutes - chronicle_.moments.front().time.minutes <= minutesPerDay;
        double free = 0;
        for (int i = 0; i <= chronicle_.lastMoment(); ++i) {
            const debrief::Moment& moment = chronicle_.moments[i];
            if (moment.night && i < chronicle_.lastMoment()) {
                painter_.fillRect(QRectF(xOf(i), plot_.top(), xOf(i + 1) - xOf(i) + 0.6, plot_.height()),
                                  QColor(238, 238, 242));
            }
            const bool marked =
                i == 0 || moment.time == (brief ? clock.turnAt(moment.time).start : clock.dawnOf(moment.time));
            const QString text = brief ? qs(clockText(moment.time)) : qs(dayOf(moment.time));
            const double end = xOf(i) + painter_.fontMetrics().horizontalAdvance(text);
            if (!marked || xOf(i) < free || end > plot_.right() + 14) continue;
            painter_.setPen(theme::ink);
            painter_.drawLine(QPointF(xOf(i), plot_.bottom()), QPointF(xOf(i), plot_.bottom() + 5));
            painter_.drawText(QPointF(xOf(i), plot_.bottom() + 20), text);
            free = end + 10;
        }
    }

    QPainter& painter_;
    QRectF plot_;
    const debrief::Chart& chart_;
    const debrief::Chronicle& chronicle_;
    double top_ = 1;
};

}  // namespace

void paintChart(QPainter& painter, const QRectF& rect, const debrief::Chart& chart,
                const debrief::Chronicle& chronicle) {
    ChartPainter(painter, rect, chart, chronicle).paint();
}

}  // namespace estafette::report
