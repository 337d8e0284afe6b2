#include "referee-app/editor/scan.h"

#include "player-app/kit/map/backdrop.h"
#include "player-app/kit/widgets/pictures.h"
#include "referee-app/report/figures.h"

namespace estafette::editor {

Scan scanFrom(const QString& path, Km widthKm) {
    constexpr int mostMegapixels = 150;
    const QImage opaque =
        readPicture(path, {mostMegapixels, Backdrop::longestSide, "workshop.vast-scan", "workshop.no-scan"});
    return {std::make_shared<const std::string>(report::encoded(opaque, "jpeg", 75).toBase64().toStdString()),
            {{0, 0}, {widthKm, widthKm * opaque.height() / opaque.width()}}};
}

}  // namespace estafette::editor
