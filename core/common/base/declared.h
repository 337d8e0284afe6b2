#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace estafette {

/// Enters a command, a step, a mode or a tactical system in the list of its kind, as the program starts. Make one
/// constant of it, beside the rule: nothing else need name it. Each kind has a `place()`, by which the list is ordered.
template <class Kind, class Own = Kind>
class Declared;

template <class Kind>
class Declarations {
public:
    [[nodiscard]] static const std::vector<const Kind*>& all() { return list(); }

private:
    template <class, class>
    friend class Declared;
    static std::vector<const Kind*>& list() {
        static std::vector<const Kind*> entered;
        return entered;
    }
};

template <class Kind, class Own>
class Declared {
public:
    explicit Declared(Own own = {}) : own_(std::move(own)) {
        auto& list = Declarations<Kind>::list();
        list.insert(std::ranges::upper_bound(list, own_.place(), {}, &Kind::place), &own_);
    }

private:
    Own own_;
};

}  // namespace estafette
