#include <gtest/gtest.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "player-app/kit/sheets/paper_size.h"
#include "player-app/start_up.h"

int main(int count, char** words) {
    testing::InitGoogleTest(&count, words);
    if (!qEnvironmentVariableIsSet("ESTAFETTE_SHOW_TESTS")) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) qputenv(folder, home.path().toUtf8());
    // No test may reach the keychain of whoever runs it.
    if (!qEnvironmentVariableIsSet("ESTAFETTE_KEYCHAIN"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.path().toUtf8() + "/no-bus");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QApplication application(count, words);
    QSettings(QSettings::IniFormat, QSettings::UserScope, "Estafette", "Tests").setValue("language", "en");
    estafette::startUp(application, "Tests");
    estafette::choosePaper(QPageSize::A4);
    return RUN_ALL_TESTS();
}
