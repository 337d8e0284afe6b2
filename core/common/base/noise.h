#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace estafette::noise {

/// The longest that a message may be, and what encryption adds to it.
constexpr std::size_t messageBytes = 65535;
constexpr std::size_t tagBytes = 16;
constexpr std::size_t keyBytes = 32;

[[nodiscard]] std::string newSecretKey();
[[nodiscard]] std::string publicKeyOf(std::string_view secretKey);

/// One end of Noise_NK_25519_ChaChaPoly_SHA256 (Trevor Perrin, noiseprotocol.org). The caller knows the answerer's
/// public key, and writes first. One message each way makes the handshake. Whatever is forged, altered, repeated or out
/// of order throws.
class Session {
public:
    enum class Role : std::uint8_t { caller, answerer };

    /// `key` is the answerer's: the public one for the caller, and the secret one for himself.
    Session(Role role, std::string_view prologue, std::string key, std::string ephemeral = newSecretKey());

    [[nodiscard]] std::string write(std::string_view payload);
    [[nodiscard]] std::string read(std::string_view message);
    [[nodiscard]] bool isEstablished() const { return messages_ == 2; }

private:
    struct Cipher {
        std::string key;
        std::uint64_t nonce = 0;

        [[nodiscard]] std::string apply(bool encrypting, std::string_view bytes, std::string_view associated);
    };

    void mixHash(std::string_view bytes);
    /// With the one Diffie-Hellman that this message of the handshake has.
    void mixKey();
    void endMessage(std::string_view sealed);

    Role role_;
    std::string key_;
    std::string ephemeral_;
    std::string theirs_;  ///< Their ephemeral key.
    std::string hash_;
    std::string chain_;
    int messages_ = 0;  ///< Of the handshake.
    Cipher handshake_;
    Cipher out_;
    Cipher in_;
};

}  // namespace estafette::noise
