#include <benchmark/benchmark.h>

#include <QApplication>
#include <QTimer>

#include "player-app/kit/widgets/theme.h"

int main(int count, char** words) {
    benchmark::Initialize(&count, words);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(count, words);
    estafette::theme::apply(application, "Benchmarks");
    benchmark::RunSpecifiedBenchmarks();
    QTimer::singleShot(0, &application, &QApplication::quit);
    return QApplication::exec();
}
