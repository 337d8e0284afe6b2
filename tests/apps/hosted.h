#pragma once

#include "referee-app/server/hall_commands.h"
#include "referee-app/server/server.h"
#include "tests/apps/driving.h"

namespace estafette::test {

/// A campaign with its server, on loopback, in this process.
class Hosted {
public:
    explicit Hosted(const Sandbox& field) : campaign(created(field)), server(campaign) {
        server.listen({"127.0.0.1", 0});
    }

    [[nodiscard]] QString address() const { return server.addresses().front(); }
    void seat(QWidget& window, const std::string& id) const {
        join(window, address(), qs(server.seating().code({id})), qs(server.checkWords()));
    }
    void umpire(const std::string& verb, const std::string& keys = "") {
        EXPECT_EQ(executeInHall(server, parseJson(commandText(verb, "", keys)))["error"].text, "");
    }

    Scratch folder;
    Campaign campaign;
    Server server;

private:
    [[nodiscard]] Path created(const Sandbox& field) const {
        Host::create(readScenario(field.write(folder), bundled(), {.seed = "1"}), folder / "game.campaign");
        return folder / "game.campaign";
    }
};

}  // namespace estafette::test
