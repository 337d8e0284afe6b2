#pragma once

#include <QFile>

#include "tests/apps/driving.h"

namespace estafette::test {

/// Of a tool of the Linux machine, under Wine too.
std::string outputOf(const QString& program, const QStringList& arguments);

/// Of each page, on one line.
inline Words pagesOfPdf(const QString& file) {
    Words pages;
    for (const QString& page : qs(outputOf("pdftotext", {"-layout", file, "-"})).split('\f'))
        pages.push_back(page.simplified().toStdString());
    pages.pop_back();
    return pages;
}

inline QString printedTo(const Scratch& folder, const std::function<void(QIODevice&)>& print) {
    QFile file(qs(pathText(folder / "printed.pdf")));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    print(file);
    return file.fileName();
}

inline std::string wordsOfPdf(const std::function<void(QIODevice&)>& print) {
    const Scratch folder;
    std::string words;
    for (const std::string& page : pagesOfPdf(printedTo(folder, print))) words += page + ' ';
    return words;
}

}  // namespace estafette::test
