#pragma once

#include <memory>

namespace CLI {
class App;
}

namespace estafette::cli {

/// `report`, `export`, `note` and `seal`.
class DebriefCommands {
public:
    explicit DebriefCommands(CLI::App& app);
    ~DebriefCommands();
    DebriefCommands(const DebriefCommands&) = delete;
    DebriefCommands& operator=(const DebriefCommands&) = delete;

    /// Whether one of them was given.
    [[nodiscard]] bool chosen() const;
    /// Gives the exit status, or throws a Refusal. It starts Qt for itself.
    [[nodiscard]] int run(char* programName) const;

private:
    struct Given;
    std::unique_ptr<Given> given_;
};

}  // namespace estafette::cli
