#include "referee-app/server/certificate.h"

#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

namespace estafette {
namespace {

void require(bool done) {
    if (!done) refuse("join-game.no-certificate");
}

std::string pemText(const std::function<int(BIO*)>& write) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
    require(memory && write(memory.get()) == 1);
    std::string text(BIO_ctrl_pending(memory.get()), '\0');
    require(BIO_read(memory.get(), text.data(), static_cast<int>(text.size())) > 0);
    return text;
}

void makeCertificate(Store& store) {
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> owned(X509_new(), X509_free);
    require(key && owned);
    X509* certificate = owned.get();
    X509_NAME* name = X509_get_subject_name(certificate);
    const std::vector<unsigned char> common{'E', 's', 't', 'a', 'f', 'e', 't', 't', 'e'};
    // It is trusted by its pin, not its dates: a club's laptops may have any clock.
    require(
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

}  // namespace

Certificate certificateOf(Store& store) {
    if (store.setting("tls/certificate").empty()) makeCertificate(store);
    return {store.setting("tls/certificate"), store.setting("tls/key")};
}

std::string Certificate::der() const {
    const std::unique_ptr<BIO, decltype(&BIO_free)> text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())),
                                                         BIO_free);
    unsigned char* bytes = nullptr;
    long size = 0;
    require(PEM_bytes_read_bio(&bytes, &size, nullptr, PEM_STRING_X509, text.get(), nullptr, nullptr) == 1);
    std::string whole(bytes, bytes + size);
    OPENSSL_free(bytes);
    return whole;
}

}  // namespace estafette
