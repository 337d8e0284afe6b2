#include "referee-app/printing/seat_cards.h"

#include <QPainterPath>
#include <qrcodegen/qrcodegen.hpp>

#include "player-app/kit/sheets/printout.h"
#include "player-app/kit/widgets/theme.h"

namespace estafette {
namespace {

/// Takes the text's height from the top of `room`.
void writeOnCard(QPainter& painter, QRectF& room, const QString& text, QFont font, bool wrap = true) {
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    QRectF used;
    painter.drawText(
        room, Qt::TextWordWrap,
        wrap ? text : painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width()) - 2),
        &used);
    room.setTop(used.bottom() + 1);
}

QString cardAdvice(const SeatCard& card) {
    const QString network =
        card.address.startsWith("https:") ? QString() : QObject::tr("Join the hall's network.") + ' ';
    if (!card.browsers) return network + QObject::tr("Open the Estafette player app, and type these.");
    return network +
           (card.assistant
                ? QObject::tr("Scan the square, or type the address into a browser.")
                : QObject::tr("Scan the square, or type the address into a browser or the Estafette player app.")) +
           ' ' + QObject::tr("Keep this card: it gets you back in.");
}

}  // namespace

void paintQrCode(QPainter& painter, const QRectF& square, const QString& text) {
    constexpr int quietZone = 2;  // And the card's own margin.
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const double pitch = square.width() / (code.getSize() + 2 * quietZone);
    QPainterPath dark;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y))
                dark.addRect({square.topLeft() + QPointF(x + quietZone, y + quietZone) * pitch, QSizeF(pitch, pitch)});
        }
    }
    painter.fillPath(dark, Qt::black);
}

void paintSeatCard(QPainter& painter, const QRectF& rect, const SeatCard& card) {
    constexpr double qrSide = 128;
    painter.fillRect(rect, Qt::white);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::gray, 0.6, Qt::DashLine));
    painter.drawRect(rect);
    painter.setPen(Qt::black);
    QRectF room = rect.adjusted(12, 8, -10, -6);
    writeOnCard(painter, room, card.name, theme::serif(22), false);
    writeOnCard(painter, room, card.role + " – " + card.campaign, theme::sans(10), false);

    QRectF beside = room.adjusted(card.browsers ? qrSide + 4 : 0, 6, 0, 0);
    if (card.browsers) paintQrCode(painter, {room.topLeft() - QPointF(4, 0), QSizeF(qrSide, qrSide)}, card.link);
    const auto field = [&](const QString& name, const QString& value, int pixels) {
        writeOnCard(painter, beside, name, theme::sans(9));
        writeOnCard(painter, beside, value, theme::sans(pixels, true));
        beside.setTop(beside.top() + 3);
    };
    field(QObject::tr("Address"), card.address, 13);
    field(QObject::tr("Seat code: keep it to yourself"), card.code, 20);
    field(QObject::tr("Check words, if you type the code"), card.checkWords, 10);

    room.setTop(room.top() + qrSide);
    writeOnCard(painter, room, cardAdvice(card), theme::sans(9));
    writeOnCard(painter, room, QObject::tr("Seal on the dice: %1").arg(card.seal), theme::sans(7));
}

void printSeatCards(QIODevice& device, const std::vector<SeatCard>& cards) {
    constexpr int across = 2;
    constexpr int down = 4;
    const QString footer = QObject::tr(
        "Cut them out, and hand each to its player face down. A second device that uses one must be let in by you.");
    Printout out(device, QPageLayout::Portrait, QObject::tr("Seat cards"), footer);
    const QRectF page = out.rest();
    const QSizeF size(page.width() / across, page.height() / down);
    for (int i = 0; i < std::ssize(cards); ++i) {
        if (i > 0 && i % (across * down) == 0) out.newSheet(footer);
        const int row = i / across % down;
        paintSeatCard(out.painter(), {page.topLeft() + QPointF(i % across * size.width(), row * size.height()), size},
                      cards[i]);
    }
}

}  // namespace estafette
