#pragma once

#include "tests/apps/driving.h"

namespace estafette::test {

struct Cli : testing::Test {
    void SetUp() override { ASSERT_EQ(Command({"new", "first-contact", file, "--seed", "7"}).finish(), 0); }

    Scratch folder;
    QString file = qs(pathText(folder / "game.campaign"));
};

}  // namespace estafette::test
