#pragma once

#include <algorithm>
#include <tuple>

#include "core/common/formats/codec.h"

/// The JSON Patch (RFC 6902) between two records, found without writing out either. Include this from source files
/// only.
namespace estafette::codec {

/// Calls `visit` with each member of the one, the same of the other, and its place among them.
template <Record T, class Visit>
void inStep(const T& one, const T& other, Visit visit) {
    one.visitFields([&](const auto&... ones) {
        other.visitFields([&](const auto&... others) {
            std::size_t place = 0;
            (visit(ones, others, place++), ...);
        });
    });
}

/// Whether they would be written alike.
template <class T>
[[nodiscard]] bool same(const T& one, const T& other) {
    if constexpr (Record<T>) {
        bool alike = true;
        inStep(one, other, [&](const auto& a, const auto& b, std::size_t /*place*/) { alike = alike && same(a, b); });
        return alike;
    } else if constexpr (Optional<T>) {
        return one && other ? same(*one, *other) : !one && !other;
    } else if constexpr (Dictionary<T>) {
        return std::ranges::equal(
            one, other, [](const auto& a, const auto& b) { return a.first == b.first && same(a.second, b.second); });
    } else if constexpr (List<T>) {
        if constexpr (Shared<T>) {
            if (one.isCopyOf(other)) return true;
        }
        return std::ranges::equal(one, other, [](const auto& a, const auto& b) { return same(a, b); });
    } else {
        return one == other;
    }
}

/// Writes operations into a list that is open.
class Patch {
public:
    explicit Patch(JsonWriter& out) : out_(out) {}

    /// The two must differ, unless they are records or lists.
    template <class T>
    void compare(const T& before, const T& after) {
        if constexpr (Record<T>) {
            inStep(before, after, [this](const auto& old, const auto& now, std::size_t place) {
                if (!same(old, now)) under(keysOf<T>()[place], [&] { compareMember(old, now); });
            });
        } else if constexpr (Optional<T>) {
            before&& after ? compare(*before, *after) : write("replace", after);
        } else if constexpr (List<T> && std::ranges::random_access_range<T>) {
            compareLists(before, after);
        } else {
            write("replace", after);
        }
    }

    /// An item at the end of one of the outermost record's lists.
    template <class T>
    void append(std::string_view key, std::size_t index, const T& item) {
        under(key, [&] { under(std::to_string(index), [&] { write("add", item); }); });
    }

    [[nodiscard]] bool empty() const { return empty_; }

private:
    template <class... Value>
    void write(std::string_view verb, const Value&... value) {
        out_.open(Node::Kind::table);
        out_.plainKey("op");
        out_.text(verb);
        out_.plainKey("path");
        out_.text(path_);
        ((out_.plainKey("value"), put(out_, value)), ...);
        out_.close(Node::Kind::table);
        empty_ = false;
    }

    /// Neither a member's name nor a number needs an escape.
    template <class Work>
    void under(std::string_view key, Work work) {
        const std::size_t length = path_.size();
        (path_ += '/') += key;
        work();
        path_.resize(length);
    }

    template <class T>
    void compareMember(const T& before, const T& after) {
        if (isLeftOut(after)) return write("remove");
        isLeftOut(before) ? write("add", after) : compare(before, after);
    }

    /// A route loses points at its head, so a shared tail is left alone.
    template <class T>
    void compareLists(const T& before, const T& after) {
        std::size_t had = before.size();
        std::size_t has = after.size();
        for (; had > 0 && has > 0 && same(before[had - 1], after[has - 1]); --had) --has;
        for (std::size_t i = 0; i < std::min(had, has); ++i) {
            if (!same(before[i], after[i])) under(std::to_string(i), [&] { compare(before[i], after[i]); });
        }
        for (std::size_t i = had; i > has; --i) under(std::to_string(i - 1), [&] { write("remove"); });
        for (std::size_t i = had; i < has; ++i) under(std::to_string(i), [&] { write("add", after[i]); });
    }

    JsonWriter& out_;
    std::string path_;
    bool empty_ = true;
};

}  // namespace estafette::codec
