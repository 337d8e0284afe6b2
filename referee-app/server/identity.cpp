#include "referee-app/server/identity.h"

#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include "core/common/base/noise.h"

namespace estafette {
namespace {

void needed(bool done) {
    if (!done) refuse("join-game.no-certificate");
}

std::string pemText(const std::function<int(BIO*)>& write) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
    needed(memory && write(memory.get()) == 1);
    std::string text(BIO_ctrl_pending(memory.get()), '\0');
    needed(BIO_read(memory.get(), text.data(), static_cast<int>(text.size())) > 0);
    return text;
}

void makeCertificate(Store& store) {
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> owned(X509_new(), X509_free);
    needed(key && owned);
    X509* certificate = owned.get();
    X509_NAME* name = X509_get_subject_name(certificate);
    const std::vector<unsigned char> common{'E', 's', 't', 'a', 'f', 'e', 't', 't', 'e'};
    // It is trusted by its pin, not its dates: a club's laptops may have any clock.
    needed(
        X509_set_version(certificate, X509_VERSION_3) && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
        ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") &&
        ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common.data(), static_cast<int>(common.size()), -1, 0) &&
        X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key.get()) &&
        X509_sign(certificate, key.get(), EVP_sha256()));
    store.setSettings({{"tls/certificate", pemText([&](BIO* out) { return PEM_write_bio_X509(out, certificate); })},
                       {"tls/key", pemText([&](BIO* out) {
                            return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
                        })}});
}

std::unique_ptr<BIO, decltype(&BIO_free)> readerOf(const std::string& pem) {
    return {BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free};
}

std::string derOf(const std::string& pem) {
    unsigned char* bytes = nullptr;
    long size = 0;
    needed(PEM_bytes_read_bio(&bytes, &size, nullptr, PEM_STRING_X509, readerOf(pem).get(), nullptr, nullptr) == 1);
    std::string whole(bytes, bytes + size);
    OPENSSL_free(bytes);
    return whole;
}

std::string signatureOf(const std::string& text, const std::string& pemKey) {
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        PEM_read_bio_PrivateKey(readerOf(pemKey).get(), nullptr, nullptr, nullptr), EVP_PKEY_free);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> work(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    needed(key && work);
    std::vector<unsigned char> signature(EVP_PKEY_get_size(key.get()));
    std::size_t size = signature.size();
    needed(EVP_DigestSignInit(work.get(), nullptr, EVP_sha256(), nullptr, key.get()) == 1 &&
           EVP_DigestSign(work.get(), signature.data(), &size, reinterpret_cast<const unsigned char*>(text.data()),
                          text.size()) == 1);
    signature.resize(size);
    return {signature.begin(), signature.end()};
}

}  // namespace

Identity::Identity(Store& store) {
    if (store.setting("tls/certificate").empty()) makeCertificate(store);
    if (store.setting("noise/key").empty()) store.setSettings({{"noise/key", wireText(noise::newSecretKey())}});
    certificate = store.setting("tls/certificate");
    certificateKey = store.setting("tls/key");
    secretKey = wireBytes(store.setting("noise/key"));
    greeting = {derOf(certificate), noise::publicKeyOf(secretKey)};
    greeting.signature = signatureOf(greeting.signedText(), certificateKey);
}

}  // namespace estafette
