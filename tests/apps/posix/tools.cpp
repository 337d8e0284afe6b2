#include "tests/apps/pdfs.h"

namespace estafette::test {

std::string outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished()) << program.toStdString();
    return process.readAllStandardOutput().toStdString();
}

}  // namespace estafette::test
