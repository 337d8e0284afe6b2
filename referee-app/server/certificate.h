#pragma once

#include <QSslConfiguration>

#include "core/umpire/store/store.h"

namespace estafette {

/// TLS with the campaign's own self-signed certificate. It is made on first use and kept in the file, so players' apps
/// know the campaign again on any machine.
[[nodiscard]] QSslConfiguration campaignTls(Store& store);

}  // namespace estafette
