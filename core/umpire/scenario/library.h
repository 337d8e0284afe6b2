#pragma once

#include <string>
#include <vector>

#include "core/common/formats/files.h"

namespace estafette {

/// The bundled maps, rulesets and scenarios.
class Library {
public:
    explicit Library(Path root) : root_(std::move(root)) {}

    /// Those installed with the program, or else those of the checkout that it was built from.
    [[nodiscard]] static Library forProgramIn(const Path& folder);

    /// ROG 70's campaigns, Nach Paris's battles and then the other games', each by name.
    [[nodiscard]] std::vector<Path> scenarios() const;
    /// A file, or a bundled scenario's name.
    [[nodiscard]] Path scenario(const std::string& name) const;
    /// A bundled name, or else a path from `beside`. `shelf` is "maps" or "rulesets". Empty if there is no such folder.
    [[nodiscard]] Path folder(const std::string& shelf, const std::string& name, const Path& beside) const;
    /// Teaches the phrasebook the rulesets' translations. One that cannot be read is passed over.
    void learnPhrases() const;

private:
    Path root_;
};

}  // namespace estafette
