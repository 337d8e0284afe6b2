#include "core/common/base/noise.h"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <array>
#include <memory>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "core/common/base/digest.h"

namespace estafette::noise {
namespace {

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;

void insist(bool done) {
    if (!done) throw std::runtime_error("the encrypted line is broken");
}

const unsigned char* from(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}
unsigned char* into(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

Key secretFrom(std::string_view bytes) {
    Key key(EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, nullptr, from(bytes), bytes.size()), EVP_PKEY_free);
    insist(key != nullptr);
    return key;
}

std::string sharedSecret(std::string_view secret, std::string_view theirs) {
    const Key peer(EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, nullptr, from(theirs), theirs.size()), EVP_PKEY_free);
    const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> work(
        EVP_PKEY_CTX_new(secretFrom(secret).get(), nullptr), EVP_PKEY_CTX_free);
    std::string shared(keyBytes, '\0');
    std::size_t size = shared.size();
    insist(peer && work && EVP_PKEY_derive_init(work.get()) == 1 &&
           EVP_PKEY_derive_set_peer(work.get(), peer.get()) == 1 &&
           EVP_PKEY_derive(work.get(), into(shared), &size) == 1);
    return shared;
}

/// The specification's HKDF, with two outputs.
std::pair<std::string, std::string> derived(std::string_view chain, std::string_view material) {
    const std::string key = rawBytes(hmacSha256(chain, material));
    const std::string first = rawBytes(hmacSha256(key, "\x01"));
    return {first, rawBytes(hmacSha256(key, first + '\x02'))};
}

}  // namespace

std::string newSecretKey() {
    std::string key(keyBytes, '\0');
    insist(RAND_priv_bytes(into(key), keyBytes) == 1);
    return key;
}

std::string publicKeyOf(std::string_view secretKey) {
    std::string key(keyBytes, '\0');
    std::size_t size = key.size();
    insist(EVP_PKEY_get_raw_public_key(secretFrom(secretKey).get(), into(key), &size) == 1);
    return key;
}

std::string Session::Cipher::apply(bool encrypting, std::string_view bytes, std::string_view associated) {
    insist(encrypting || bytes.size() >= tagBytes);
    const std::size_t length = encrypting ? bytes.size() : bytes.size() - tagBytes;
    std::array<unsigned char, 12> iv{};
    for (std::size_t i = 0; i < sizeof nonce; ++i) iv.at(4 + i) = static_cast<unsigned char>(nonce >> (8 * i));
    ++nonce;
    std::string tag = encrypting ? std::string(tagBytes, '\0') : std::string(bytes.substr(length));
    std::string done(length, '\0');
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owned(EVP_CIPHER_CTX_new(),
                                                                                EVP_CIPHER_CTX_free);
    EVP_CIPHER_CTX* work = owned.get();
    int size = 0;
    insist(work && EVP_CipherInit(work, EVP_chacha20_poly1305(), from(key), iv.data(), encrypting ? 1 : 0) == 1 &&
           EVP_CipherUpdate(work, nullptr, &size, from(associated), static_cast<int>(associated.size())) == 1 &&
           EVP_CipherUpdate(work, into(done), &size, from(bytes), static_cast<int>(length)) == 1 &&
           (encrypting || EVP_CIPHER_CTX_ctrl(work, EVP_CTRL_AEAD_SET_TAG, tagBytes, tag.data()) == 1) &&
           EVP_CipherFinal(work, into(done), &size) == 1 &&
           (!encrypting || EVP_CIPHER_CTX_ctrl(work, EVP_CTRL_AEAD_GET_TAG, tagBytes, tag.data()) == 1));
    return encrypting ? done + tag : done;
}

Session::Session(Role role, std::string_view prologue, std::string key, std::string ephemeral)
    : role_(role), key_(std::move(key)), ephemeral_(std::move(ephemeral)), hash_("Noise_NK_25519_ChaChaPoly_SHA256"),
      chain_(hash_) {
    mixHash(prologue);
    mixHash(role == Role::caller ? key_ : publicKeyOf(key_));
}

void Session::mixHash(std::string_view bytes) {
    hash_ = rawBytes(sha256(hash_.append(bytes)));
}

void Session::mixKey() {
    const std::string shared = messages_ > 0           ? sharedSecret(ephemeral_, theirs_)
                               : role_ == Role::caller ? sharedSecret(ephemeral_, key_)
                                                       : sharedSecret(key_, theirs_);
    handshake_ = {};
    std::tie(chain_, handshake_.key) = derived(chain_, shared);
}

void Session::endMessage(std::string_view sealed) {
    mixHash(sealed);
    if (++messages_ < 2) return;
    std::tie(out_.key, in_.key) = derived(chain_, "");
    if (role_ == Role::answerer) std::swap(out_, in_);
    ephemeral_.clear();
}

std::string Session::write(std::string_view payload) {
    if (isEstablished()) return out_.apply(true, payload, "");
    const std::string mine = publicKeyOf(ephemeral_);
    mixHash(mine);
    mixKey();
    const std::string sealed = handshake_.apply(true, payload, hash_);
    endMessage(sealed);
    return mine + sealed;
}

std::string Session::read(std::string_view message) {
    if (isEstablished()) return in_.apply(false, message, "");
    insist(message.size() >= keyBytes);
    theirs_ = message.substr(0, keyBytes);
    mixHash(theirs_);
    mixKey();
    std::string payload = handshake_.apply(false, message.substr(keyBytes), hash_);
    endMessage(message.substr(keyBytes));
    return payload;
}

}  // namespace estafette::noise
