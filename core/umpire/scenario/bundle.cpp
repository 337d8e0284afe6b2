#include "core/umpire/scenario/bundle.h"

#include "core/common/base/limits.h"
#include "core/common/formats/field.h"
#include "core/common/text/text.h"

namespace estafette {
namespace {

const std::array<std::pair<const char*, Folder Sources::*>, 4> bundleParts{{{"scenario", &Sources::scenario},
                                                                            {"map", &Sources::map},
                                                                            {"rules", &Sources::rules},
                                                                            {"charts", &Sources::charts}}};

}  // namespace

bool isBundle(const Path& file) {
    return folded(pathText(file.extension())) == folded(bundleExtension);
}

std::string bundleText(const Sources& sources) {
    Node bundle = Node::table({{"format", 1}});
    for (const auto& [name, part] : bundleParts) {
        Node files = Node::table();
        for (const auto& [file, content] : (sources.*part).files) files.set(file, content);
        bundle.set(name, std::move(files));
    }
    return jsonText(bundle) + '\n';
}

Sources readBundle(const Path& file) {
    constexpr std::size_t mostFiles = 1000;
    const std::string text = readText(file, limits::bundleBytes);
    Node document;
    if (!Problems().attempt({}, [&] { document = parseJson(text); })) refuse("workshop.damaged");
    const Field root(document);
    root.requireFormat(1);
    root.allowOnly({"format", "scenario", "map", "rules", "charts"});
    Sources sources;
    for (const auto& [name, part] : bundleParts) {
        Folder& folder = sources.*part;
        folder.origin = pathText(file / name);
        if (root[name].node().items.size() > mostFiles) root[name].fail("limit.items", name, mostFiles);
        for (const Field& entry : root[name].members()) {
            if (entry.text().size() > limits::geoJsonBytes)
                entry.fail("limit.file", limits::geoJsonBytes / limits::megabyte);
            folder.files[entry.name()] = entry.text();
        }
    }
    return sources;
}

}  // namespace estafette
