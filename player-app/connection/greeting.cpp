#include "player-app/connection/greeting.h"

#include <openssl/x509.h>
#include <QByteArray>
#include <memory>

#include "core/common/formats/node.h"
#include "core/common/text/message.h"

namespace estafette {

std::string wireText(const std::string& bytes) {
    return QByteArray::fromStdString(bytes)
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals)
        .toStdString();
}

std::string wireBytes(const std::string& text) {
    return QByteArray::fromBase64(QByteArray::fromStdString(text), QByteArray::Base64UrlEncoding).toStdString();
}

std::string Greeting::text() const {
    return jsonText(Node::table(
        {{"certificate", wireText(certificate)}, {"key", wireText(key)}, {"signature", wireText(signature)}}));
}

Greeting Greeting::from(const std::string& text) {
    const Node said = parseJson(text);
    Greeting read{wireBytes(said["certificate"].text), wireBytes(said["key"].text), wireBytes(said["signature"].text)};
    const auto bytes = [](const std::string& held) { return reinterpret_cast<const unsigned char*>(held.data()); };
    const unsigned char* der = bytes(read.certificate);
    const std::unique_ptr<X509, decltype(&X509_free)> signer(
        d2i_X509(nullptr, &der, static_cast<long>(read.certificate.size())), X509_free);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> work(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    const std::string subject = read.signedText();
    if (!signer || !work ||
        EVP_DigestVerifyInit(work.get(), nullptr, EVP_sha256(), nullptr, X509_get0_pubkey(signer.get())) != 1 ||
        EVP_DigestVerify(work.get(), bytes(read.signature), read.signature.size(), bytes(subject), subject.size()) != 1)
        refuse("input.malformed");
    return read;
}

}  // namespace estafette
