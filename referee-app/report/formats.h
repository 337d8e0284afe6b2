#pragma once

#include <QIODevice>

#include "referee-app/report/figures.h"

namespace estafette::report {

/// One file that needs nothing else, with the replay in it.
[[nodiscard]] QByteArray htmlOf(const Copy& copy);

void printPdf(QIODevice& file, const Copy& copy);

/// `keep` is given each picture and its extension, and gives the link to it.
using PictureKeeper = std::function<QString(const QByteArray& bytes, const QString& extension)>;
[[nodiscard]] QByteArray markdownOf(const Copy& copy, const PictureKeeper& keep);

/// Gives each block to `setter`, and reports progress. A figure comes as a Figure of that fineness.
void setBlocks(const Copy& copy, double fineness, auto& setter) {
    for (int done = 0; const debrief::Block& block : copy.document.blocks) {
        std::visit(
            [&](const auto& one) {
                if constexpr (requires { one.caption; }) {
                    setter.set(figureOf(copy, block, fineness));
                } else {
                    setter.set(one);
                }
            },
            block);
        if (copy.progress) copy.progress(++done, static_cast<int>(copy.document.blocks.size()));
    }
}

}  // namespace estafette::report
