#include "core/umpire/scenario/shelves.h"

#include "core/common/base/limits.h"
#include "core/common/text/encodings.h"
#include "core/umpire/scenario/card.h"

namespace estafette {

const std::string& Shelves::fromBundle(const std::string& file) const {
    if (!whole_->scenario.files.contains(file)) refuse("input.missing-file", file);
    return whole_->scenario.files.at(file);
}

std::string Shelves::scenario() const {
    return whole_ ? fromBundle("scenario.toml") : readText(pathFrom(name_), limits::tomlBytes);
}

std::string Shelves::nameOfForces(const Field& name) const {
    return whole_ ? inBundle("forces.csv") : pathText(beside() / pathFrom(name.text()));
}

std::string Shelves::forces(const Field& name) const {
    return whole_ ? fromBundle("forces.csv")
                  : decodeSpreadsheet(readBytes(pathFrom(nameOfForces(name)), limits::tableBytes));
}

Folder Shelves::folder(Folder Sources::* part, const Field& name, Problems& problems) const {
    if (whole_) return whole_->*part;
    const Path folder = library_->folder(part == &Sources::map ? "maps" : "rulesets", name.text(), beside());
    if (folder.empty()) name.fail("scenario.unknown-folder", name.name(), name.text());
    return readFolder(folder, problems);
}

std::optional<Shelves::Text> Shelves::cup(const Field& ruleset) const {
    if (whole_)
        return whole_->scenario.files.contains(cupFile) ? std::optional(Text{inBundle(cupFile), fromBundle(cupFile)})
                                                        : std::nullopt;
    const Path folder = library_->folder("rulesets", ruleset.text(), beside());
    std::error_code ignored;
    if (folder.empty() || !std::filesystem::exists(folder / cupFile, ignored)) return std::nullopt;
    return Text{pathText(folder / cupFile), readText(folder / cupFile, limits::tomlBytes)};
}

}  // namespace estafette
