#include "player-app/kit/sheets/paper_size.h"

#include <QLocale>
#include <QSettings>
#include <optional>

namespace estafette {
namespace {

std::optional<QPageSize::PageSizeId>& paperInUse() {
    static std::optional<QPageSize::PageSizeId> paper;
    return paper;
}

QPageSize::PageSizeId usualPaper() {
    const QList letterCountries{QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,   QLocale::Philippines,
                                QLocale::Chile,        QLocale::Colombia, QLocale::Venezuela};
    return letterCountries.contains(QLocale::system().territory()) ? QPageSize::Letter : QPageSize::A4;
}

}  // namespace

QPageSize::PageSizeId paperSize() {
    const QString chosen = QSettings().value("paper", QPageSize::key(usualPaper())).toString();
    return paperInUse().value_or(chosen == QPageSize::key(QPageSize::Letter) ? QPageSize::Letter : QPageSize::A4);
}

void choosePaper(QPageSize::PageSizeId paper) {
    QSettings().setValue("paper", QPageSize::key(paper));
}

void usePaper(QPageSize::PageSizeId paper) {
    paperInUse() = paper;
}

}  // namespace estafette
