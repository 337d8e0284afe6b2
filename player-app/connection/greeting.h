#pragma once

#include <string>

namespace estafette {

/// What a campaign's server says first on a sealed line, in the clear: who it is. The check words stand for the
/// certificate, and the certificate signs for the key.
struct Greeting {
    std::string certificate;  ///< DER.
    std::string key;          ///< Its public key for Noise.
    std::string signature;

    /// What the signature is of.
    [[nodiscard]] std::string signedText() const { return "Estafette key " + key; }
    [[nodiscard]] std::string text() const;
    /// Throws unless the signature is good.
    [[nodiscard]] static Greeting from(const std::string& text);
};

/// As links and messages hold bytes: base64url, with no padding.
[[nodiscard]] std::string wireText(const std::string& bytes);
[[nodiscard]] std::string wireBytes(const std::string& text);

}  // namespace estafette
