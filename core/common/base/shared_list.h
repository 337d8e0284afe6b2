#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace estafette {

/// A list that never changes, so that its copies can share it.
template <class T>
class SharedList {
public:
    using value_type = T;
    using const_iterator = const T*;

    SharedList() = default;
    SharedList(std::vector<T> items) : SharedList(std::span(items)) {}  // NOLINT(google-explicit-constructor)
    SharedList(std::initializer_list<T> items) : SharedList(std::vector<T>(items)) {}
    /// Moves them in.
    explicit SharedList(std::span<T> items) : size_(items.size()) {
        if (items.empty()) return;
        auto room = std::make_shared_for_overwrite<T[]>(size_);
        std::ranges::move(items, room.get());
        items_ = std::move(room);
    }
    SharedList(const SharedList&) = default;
    SharedList(SharedList&& other) noexcept : items_(std::move(other.items_)), size_(std::exchange(other.size_, 0)) {}
    SharedList& operator=(SharedList other) noexcept {
        items_.swap(other.items_);
        size_ = other.size_;
        return *this;
    }
    ~SharedList() = default;

    [[nodiscard]] const T* begin() const { return items_.get(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return begin()[index]; }
    [[nodiscard]] const T& at(std::size_t index) const {
        if (index >= size_) throw std::out_of_range("SharedList::at");
        return begin()[index];
    }
    [[nodiscard]] const T& front() const { return at(0); }
    [[nodiscard]] const T& back() const { return at(size_ - 1); }
    [[nodiscard]] std::vector<T> copy() const { return {begin(), end()}; }

    [[nodiscard]] bool isCopyOf(const SharedList& other) const { return items_ == other.items_; }
    bool operator==(const SharedList& other) const { return isCopyOf(other) || std::ranges::equal(*this, other); }

private:
    std::shared_ptr<const T[]> items_;
    std::size_t size_ = 0;
};

}  // namespace estafette
