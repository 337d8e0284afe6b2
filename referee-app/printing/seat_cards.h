#pragma once

#include <QString>
#include <vector>

class QIODevice;
class QPainter;
class QRectF;

namespace estafette {

struct SeatCard {
    QString campaign;
    QString name;
    QString role;
    QString address;  ///< With its port.
    QString code;
    QString link;
    QString checkWords;
    QString seal;
    bool browsers = true;
    bool assistant = false;
};

void paintQrCode(QPainter& painter, const QRectF& square, const QString& text);

/// In a rectangle of about 350 by 250.
void paintSeatCard(QPainter& painter, const QRectF& rect, const SeatCard& card);

/// Eight to a page, to be cut out. No card has another on its back.
void printSeatCards(QIODevice& device, const std::vector<SeatCard>& cards);

}  // namespace estafette
