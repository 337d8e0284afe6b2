#pragma once

#include <QGuiApplication>
#include <optional>

namespace estafette::cli {

/// Qt, for as long as a command draws or prints with no window.
class Painting {
public:
    explicit Painting(char* programName);

private:
    int count_ = 1;
    char* name_;
    std::optional<QGuiApplication> qt_;
};

}  // namespace estafette::cli
