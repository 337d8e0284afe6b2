#pragma once

#include "core/umpire/store/store.h"
#include "player-app/connection/greeting.h"

namespace estafette {

/// What players' devices know a campaign by. It is made on first use and kept in the file, so it is the same on any
/// machine.
struct Identity {
    explicit Identity(Store& store);

    /// Self-signed, for TLS. Both are PEM.
    std::string certificate;
    std::string certificateKey;
    std::string secretKey;  ///< For Noise.
    Greeting greeting;
};

}  // namespace estafette
