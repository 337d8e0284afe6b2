#include <regex>

#include "core/base/protocol.h"
#include "tests/core/expectations.h"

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

const std::string aboveTheLine = "base|map|rules|knowledge|planning|staff";

TEST(TheLine, NothingAboveItIncludesWhatIsBelow) {
    const std::regex include(R"re(#\s*include\s*[<"]([^>"]*(core/|referee-app/|\.\./)[^>"]*))re");
    const std::regex allowed("core/(" + aboveTheLine + ")/[a-z_]+\\.h");
    std::size_t seen = 0;
    for (const char* folder :
         {"player-app", "core/base", "core/map", "core/rules", "core/knowledge", "core/planning", "core/staff"}) {
        for (const auto& [header, file] : matchesIn(folder, include)) {
            EXPECT_TRUE(std::regex_match(header, allowed)) << file << " includes " << header;
            ++seen;
        }
    }
    EXPECT_GT(seen, 100U);
}

TEST(TheLine, ThePlayerAppLinksNothingBelowIt) {
    std::istringstream links(bytesOf(pathFrom(ESTAFETTE_BUILD) / "player_links.txt"));
    Words ours;
    for (std::string library; links >> library;) {
        if (library.starts_with("core_") || library.starts_with("referee_")) ours.push_back(library);
    }
    EXPECT_THAT(ours,
                AllOf(Contains("core_base"), testing::Each(testing::MatchesRegex("core_(" + aboveTheLine + ")"))));
}

TEST(Folders, FormNoCycle) {
    std::map<std::string, std::set<std::string>> uses;
    const std::regex include(R"re((?:#include "|from ')((?:core|player-app|referee-app|\.\.)/[a-z_]+)/)re");
    for (const char* top : {"core", "player-app", "referee-app"}) {
        for (const auto& [used, file] : matchesIn(top, include)) {
            const Path folder = pathFrom(file).parent_path();
            const Path other = used.starts_with("..") ? (folder / used).lexically_normal() : checkout() / used;
            if (other != folder) uses[pathText(folder)].insert(pathText(other));
        }
    }
    ASSERT_GT(uses.size(), 30U);
    const auto usesNoneLeft = [&](const auto& entry) {
        return std::ranges::none_of(entry.second, [&](const std::string& other) { return uses.contains(other); });
    };
    for (bool peeled = true; peeled;) peeled = std::erase_if(uses, usesNoneLeft) > 0;
    EXPECT_THAT(uses, IsEmpty());
}

TEST(Catalogue, HasEveryKeyThatTheCodeNames) {
    const std::regex key(R"re((?:msg|refuse|failure|fail)\(\s*"([a-z-]+\.[a-z0-9-]*[a-z0-9])"\s*[,)])re");
    for (const char* folder : {"core", "player-app", "referee-app"}) {
        const auto keys = matchesIn(folder, key);
        EXPECT_THAT(keys, Not(IsEmpty()));
        for (const auto& [name, file] : keys) EXPECT_TRUE(inCatalogue(name)) << file << " names " << name;
    }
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
