#pragma once

#include <QString>

class QApplication;

namespace estafette {

/// Gives a program its name, look, language and help, before its first window is made.
void startUp(QApplication& application, const QString& name);

}  // namespace estafette
