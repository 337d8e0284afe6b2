#include "tests/apps/pdfs.h"

namespace estafette::test {
namespace {

/// Wine keeps a link for each drive.
QString forTheShell(QString word) {
    if (word.mid(1, 1) != ':') return '\'' + word.replace('\'', R"('\'')") + '\'';
    return R"("$WINEPREFIX/dosdevices/"')" + word.left(2).toLower() + word.mid(2).replace('\\', '/') + '\'';
}

}  // namespace

/// Wine can start a Linux program, but can neither read from it nor wait for it.
std::string outputOf(const QString& program, const QStringList& arguments) {
    const Scratch folder;
    const auto named = [&](const char* file) { return forTheShell(qs(pathText(folder / file))); };
    QString line = program;
    for (const QString& word : arguments) line += ' ' + forTheShell(word);
    QProcess::startDetached("Z:/bin/sh", {"-c", line + " >" + named("said") + "; touch " + named("done")});
    await(program.toStdString(), [&] { return std::filesystem::exists(folder / "done"); });
    return bytesOf(folder / "said");
}

}  // namespace estafette::test
