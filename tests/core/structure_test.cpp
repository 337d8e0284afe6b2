#include <regex>

#include "core/common/commands/protocol.h"
#include "tests/core/expectations.h"
#include "tests/support/patterns.h"

namespace estafette::test {
namespace {

/// The first group of each match, in every source file under the folder, with the file's name.
std::multimap<std::string, std::string> matchesIn(const std::string& folder, const std::regex& pattern) {
    std::multimap<std::string, std::string> found;
    if (!std::filesystem::exists(checkout() / folder)) return found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(checkout() / folder)) {
        if (!std::set<Path>{".cpp", ".h", ".js"}.contains(entry.path().extension())) continue;
        const std::string text = bytesOf(entry.path());
        for (std::sregex_iterator match(text.begin(), text.end(), pattern); match != std::sregex_iterator(); ++match) {
            found.emplace((*match)[1], pathText(entry.path()));
        }
    }
    return found;
}

TEST(Wings, EachIncludesOnlyThoseBeforeIt) {
    const std::regex include(R"re(#\s*include\s*[<"]([^>"]*(core/|-app/|\.\./)[^>"]*))re");
    for (const auto& [folder, allowed] :
         std::map<std::string, std::string>{{"core/common", "core/common"},
                                            {"core/seat", "core/(common|seat)"},
                                            {"core/umpire", "core"},
                                            {"player-app", "(core/(common|seat)|player-app)"}}) {
        const auto headers = matchesIn(folder, include);
        EXPECT_GT(headers.size(), 50U) << folder;
        for (const auto& [header, file] : headers)
            EXPECT_THAT(header, HasPattern("^" + allowed + "/[a-z_/]+\\.h$")) << file;
    }
}

TEST(Wings, ThePlayerAppLinksNothingOfTheUmpires) {
    std::istringstream connections(bytesOf(pathFrom(ESTAFETTE_BUILD) / "player_links.txt"));
    Words ours;
    for (std::string library; connections >> library;) {
        if (library.find("core") != std::string::npos || library.starts_with("referee_")) ours.push_back(library);
    }
    EXPECT_THAT(ours, testing::UnorderedElementsAre("core_common", "core_seat"));
}

TEST(Wings, NoFoldersFormACycle) {
    std::map<std::string, std::set<std::string>> uses;
    const std::regex include(R"re(#include "((?:core|player-app|referee-app)/[a-z_/]+)/)re");
    for (const char* top : {"core/seat", "core/umpire", "player-app", "referee-app"}) {
        for (const auto& [used, file] : matchesIn(top, include)) {
            const Path folder = pathFrom(file).parent_path();
            if (checkout() / used != folder) uses[pathText(folder)].insert(pathText(checkout() / used));
        }
    }
    ASSERT_GT(uses.size(), 30U);
    const auto usesNoneLeft = [&](const auto& entry) {
        return std::ranges::none_of(entry.second, [&](const std::string& other) { return uses.contains(other); });
    };
    for (bool peeled = true; peeled;) peeled = std::erase_if(uses, usesNoneLeft) > 0;
    EXPECT_THAT(uses, IsEmpty());
}

TEST(Catalogue, NeverReadsUsersTextAsAPattern) {
    EXPECT_EQ(english(msg("battle.name", "{0} {} }")), "Battle of {0} {} }");
}

TEST(CheckWords, Draw256DifferentWords) {
    std::set<std::string> words;
    for (int i = 0; i < 2000; ++i) {
        std::istringstream four(protocol::checkWords(std::to_string(i)));
        words.insert(std::istream_iterator<std::string>(four), {});
    }
    EXPECT_THAT(words, SizeIs(256));
}

}  // namespace
}  // namespace estafette::test
