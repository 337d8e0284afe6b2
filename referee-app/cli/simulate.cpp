#include <iostream>

#include "core/umpire/rehearsal/findings.h"
#include "core/umpire/rehearsal/rehearsal.h"
#include "referee-app/cli/subcommands.h"

namespace estafette::cli {

int simulate(const Library& library, const Programme& programme, bool json) {
    constexpr int tenths = 10;
    const Rehearsal rehearsal(library, programme);
    for (int told = 0; !rehearsal.isOver(); std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
        const int done = rehearsal.done();
        if (std::exchange(told, done * tenths / programme.runs) < told)
            std::cerr << worded(msg("rehearsal.progress", done, programme.runs)) << '\n';
    }
    const Findings findings = findingsOf(rehearsal.scenario(), rehearsal.outcomes());
    const std::string& seed = rehearsal.programme().choices.seed;
    if (json) {
        std::cout << jsonText(toNode(findings).set("seed", seed)) << '\n';
    } else {
        std::cout << worded(joined("line", describe(findings))) << '\n' << worded(msg("rehearsal.seed", seed)) << '\n';
    }
    return 0;
}

}  // namespace estafette::cli
