#include <gmock/gmock.h>

#include "core/common/base/built_in.h"
#include "core/common/base/noise.h"
#include "core/common/formats/node.h"
#include "tests/support/scratch.h"

namespace estafette::test {
namespace {

using noise::Session;

std::string fromHex(const Node& hex) {
    std::string bytes;
    for (std::size_t i = 0; i < hex.text.size(); i += 2)
        bytes += static_cast<char>(std::stoi(hex.text.substr(i, 2), nullptr, 16));
    return bytes;
}

TEST(Noise, BothEndsGiveThePublishedVector) {
    const Node vector = parseJson(bytesOf(Path(built_in::sourceFolder()) / "tests/support/noise_vector.json"));
    const std::string prologue = fromHex(vector["prologue"]);
    Session caller(Session::Role::caller, prologue, fromHex(vector["init_remote_static"]),
                   fromHex(vector["init_ephemeral"]));
    Session answerer(Session::Role::answerer, prologue, fromHex(vector["resp_static"]),
                     fromHex(vector["resp_ephemeral"]));
    ASSERT_EQ(vector["messages"].items.size(), 6);
    for (bool callers = true; const Node& message : vector["messages"].items) {
        EXPECT_EQ((callers ? caller : answerer).write(fromHex(message["payload"])), fromHex(message["ciphertext"]));
        EXPECT_EQ((callers ? answerer : caller).read(fromHex(message["ciphertext"])), fromHex(message["payload"]));
        callers = !callers;
    }
}

TEST(Noise, RefusesAnImpostorAndWhatIsAlteredRepeatedOrCutShort) {
    const std::string key = noise::newSecretKey();
    const auto heard = [&](const std::string& answerers,
                           const std::function<std::string(std::string, const std::string&)>& tamper) {
        Session caller(Session::Role::caller, "", noise::publicKeyOf(key));
        Session answerer(Session::Role::answerer, "", answerers);
        static_cast<void>(answerer.read(caller.write("")));
        static_cast<void>(caller.read(answerer.write("")));
        const std::string first = caller.write("March");
        static_cast<void>(answerer.read(first));
        return answerer.read(tamper(caller.write("Halt"), first));
    };
    const auto untouched = [](std::string message, const std::string&) { return message; };
    EXPECT_EQ(heard(key, untouched), "Halt");
    EXPECT_ANY_THROW(heard(noise::newSecretKey(), untouched));
    EXPECT_ANY_THROW(heard(key, [](std::string message, const std::string&) { return ++message[0], message; }));
    EXPECT_ANY_THROW(heard(key, [](const std::string&, const std::string& first) { return first; }));
    EXPECT_ANY_THROW(heard(key, [](const std::string& message, const std::string&) { return message.substr(0, 5); }));
}

}  // namespace

}  // namespace estafette::test
