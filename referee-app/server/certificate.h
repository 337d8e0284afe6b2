#pragma once

#include "core/umpire/store/store.h"

namespace estafette {

struct Certificate {
    std::string pem;
    std::string key;

    [[nodiscard]] std::string der() const;
};

/// TLS with the campaign's own self-signed certificate. It is made on first use and kept in the file, so players' apps
/// know the campaign again on any machine.
[[nodiscard]] Certificate certificateOf(Store& store);

}  // namespace estafette
