#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/common/text/message.h"

namespace estafette {

struct Problem {
    std::string file;
    int line = 0;
    Message what;
    bool warning = false;  ///< Worth mending, but the file can be used.

    /// "file:line: what"
    [[nodiscard]] Message located() const;
};

/// Everything found wrong in a set of files, so that a user can mend them all at one sitting.
class Problems {
public:
    void add(const std::string& file, int line, Message what) { all_.push_back({file, line, std::move(what), false}); }
    void warn(const std::string& file, int line, Message what) { all_.push_back({file, line, std::move(what), true}); }

    /// Reads one record. A Refusal becomes a problem in that file, and false is returned.
    bool attempt(const std::string& file, const std::function<void()>& read);

    [[nodiscard]] const std::vector<Problem>& all() const { return all_; }
    [[nodiscard]] bool hasErrors() const;
    /// Throws one Refusal that lists the errors, if there are any.
    void refuseErrors() const;

private:
    std::vector<Problem> all_;
};

}  // namespace estafette
