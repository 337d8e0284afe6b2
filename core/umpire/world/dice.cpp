#include "core/umpire/world/dice.h"

#include "core/common/base/digest.h"
#include "core/common/text/message.h"

namespace estafette {

int keyedRoll(std::string_view seed, std::string_view purpose, int sides) {
    const Digest digest = sha256(std::string(seed) + '\n' + std::string(purpose));
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < sizeof number; ++i) number = number << 8U | digest[i];
    return static_cast<int>(number % static_cast<std::uint64_t>(sides)) + 1;
}

Roll rollDie(std::string_view seed, std::string_view purpose, int sides, RealDice& real) {
    if (real.empty()) return {keyedRoll(seed, purpose, sides), false};
    const int face = real.front();
    if (face > sides) refuse("dice.no-such-face", face, sides);
    real.erase(real.begin());
    return {face == 0 ? sides : face, true};
}

}  // namespace estafette
