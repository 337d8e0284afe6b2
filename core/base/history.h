#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

namespace estafette {

/// A list that grows all through a campaign. Its items are never changed in place, so copies of the list share them,
/// and the working copy that each command takes of the world stays cheap.
template <class T>
class History {
    using Items = std::vector<std::shared_ptr<const T>>;

public:
    using value_type = T;

    struct Iterator {
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        typename Items::const_iterator at;

        const T& operator*() const { return **at; }
        const T* operator->() const { return at->get(); }
        Iterator& operator++() { return ++at, *this; }
        Iterator& operator--() { return --at, *this; }
        Iterator operator++(int) { return {at++}; }
        Iterator operator--(int) { return {at--}; }
        bool operator==(const Iterator&) const = default;
    };

    struct Stretch {
        Iterator first;
        Iterator last;

        [[nodiscard]] Iterator begin() const { return first; }
        [[nodiscard]] Iterator end() const { return last; }
    };

    /// All but the first so many.
    [[nodiscard]] Stretch after(std::size_t count) const {
        return {{items_.begin() + static_cast<std::ptrdiff_t>(std::min(count, size()))}, end()};
    }
    [[nodiscard]] Iterator begin() const { return {items_.begin()}; }
    [[nodiscard]] Iterator end() const { return {items_.end()}; }
    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] const T& at(std::size_t index) const { return *items_.at(index); }

    void push_back(T item) { items_.push_back(std::make_shared<const T>(std::move(item))); }
    void insert(Iterator before, T item) { items_.insert(before.at, std::make_shared<const T>(std::move(item))); }
    void replace(std::size_t index, T item) { items_.at(index) = std::make_shared<const T>(std::move(item)); }
    void clear() { items_.clear(); }

private:
    Items items_;
};

}  // namespace estafette
