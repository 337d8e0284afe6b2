#include "referee-app/cli/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

#include <QString>
#include <cstdio>

namespace estafette::cli {

std::vector<std::string> takeTerminal(int count, char** /*words*/) {
    // The console outlives the program, and gets its own code page back.
    static const struct Console {
        UINT was = GetConsoleOutputCP();
        Console() { SetConsoleOutputCP(CP_UTF8); }
        ~Console() { SetConsoleOutputCP(was); }
    } console;
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    std::vector<std::string> arguments;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int at = 1; at < count; ++at) arguments.push_back(QString::fromWCharArray(wide[at]).toStdString());
    LocalFree(wide);
    return arguments;
}

}  // namespace estafette::cli
