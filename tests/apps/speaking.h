#pragma once

#include "player-app/kit/widgets/interpreter.h"
#include "tests/support/scratch.h"

namespace estafette::test {

/// While it lasts, windows are made in that language.
class Speaking {
public:
    explicit Speaking(Language language) {
        bundled().learnPhrases();
        Interpreter::instance().speak(language);
    }
    ~Speaking() { Interpreter::instance().speak(Language::en); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
};

}  // namespace estafette::test
