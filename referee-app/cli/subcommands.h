#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/common/formats/node.h"
#include "core/umpire/rehearsal/rehearsal.h"

/// Each gives the exit status, or throws a Refusal.
namespace estafette::cli {

[[nodiscard]] int check(const Library& library, const std::string& what, bool json);

/// Progress goes to standard error.
[[nodiscard]] int simulate(const Library& library, const Programme& programme, bool json);

struct Serving {
    std::string address;
    std::optional<int> port;
    std::optional<bool> browsers;          ///< None: as the campaign has it.
    std::optional<std::string> publicUrl;  ///< Likewise.
    bool takeOver = false;
    bool commands = false;  ///< The umpire's are read from standard input, as `do` reads them.
};

[[nodiscard]] int serve(const Path& campaign, const Serving& how);

struct Surveying {
    std::string osm;
    std::vector<std::string> heights;
    std::string box;
    std::string under;
    std::string credit;
};

/// Makes a map in a new folder.
[[nodiscard]] int survey(const Library& library, const Path& folder, const Surveying& given);

struct Posting {
    std::vector<std::string> to;  ///< Each "SEAT=ADDRESS".
    std::optional<int> days;
    bool plain = false;
};

[[nodiscard]] int postTurn(const Path& campaign, const Path& folder, const Posting& how);
/// With a `seat`, they are that seat's orders on the umpire's word.
[[nodiscard]] int collect(const Path& campaign, const std::vector<std::string>& files, const std::string& seat);

/// Until it is stopped, or sent away.
[[nodiscard]] int follow(const std::string& link, const Path& campaign);

/// Answers each line of standard input on standard output. Gives 1 if any was refused.
[[nodiscard]] int answerLines(const std::function<Node(std::string_view)>& answer);

}  // namespace estafette::cli
