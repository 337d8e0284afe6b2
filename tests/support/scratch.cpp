#include "tests/support/scratch.h"

#include <algorithm>
#include <fstream>

#include "core/common/base/built_in.h"
#include "core/common/base/digest.h"

namespace estafette::test {

Scratch::Scratch() : path_(std::filesystem::temp_directory_path() / ("estafette-" + randomSecret())) {
    std::filesystem::create_directory(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(const std::string& name, std::string_view bytes) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

Path checkout() {
    return pathFrom(built_in::sourceFolder());
}

Library bundled() {
    return Library(checkout());
}

std::string bytesOf(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

}  // namespace estafette::test
