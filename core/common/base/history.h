#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <iterator>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

namespace estafette {

/// A list that grows all through a campaign. It is held in pages that are never changed in place. Copies of the list
/// share them, so the working copy that each command takes of the world stays cheap; and a campaign file holds each
/// page once, and is asked for it only when it is wanted. A reference to an item outlasts any `push_back`. Two
/// copies may be used on two threads.
template <class T>
class History {
public:
    using value_type = T;
    using Items = std::vector<std::shared_ptr<const T>>;
    using Fetch = std::function<Items(const std::string& key)>;

    /// Part of the campaign file's format.
    static constexpr std::size_t pageSize = 16;

    struct Iterator {
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        const History* list = nullptr;
        std::size_t index = 0;

        const T& operator*() const { return list->at(index); }
        const T* operator->() const { return &**this; }
        Iterator& operator++() { return ++index, *this; }
        Iterator& operator--() { return --index, *this; }
        Iterator operator++(int) { return {list, index++}; }
        Iterator operator--(int) { return {list, index--}; }
        bool operator==(const Iterator&) const = default;
    };

    struct Stretch {
        Iterator first;
        Iterator last;

        [[nodiscard]] Iterator begin() const { return first; }
        [[nodiscard]] Iterator end() const { return last; }
    };

    History() = default;
    /// From a campaign file.
    History(std::size_t size, const std::vector<std::string>& keys, Fetch fetch)
        : size_(size), fetch_(std::make_shared<const Fetch>(std::move(fetch))) {
        for (const std::string& key : keys) pages_.push_back(std::make_shared<Page>(Items{}, key));
    }

    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size_}; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const T& at(std::size_t index) const { return *itemsOn(index / pageSize).at(index % pageSize); }
    /// All but the first so many.
    [[nodiscard]] Stretch after(std::size_t count) const { return {{this, std::min(count, size_)}, end()}; }
    /// All that follow the last item to pass the test. No earlier page is read.
    template <class Test>
    [[nodiscard]] Stretch afterLast(Test test) const {
        std::size_t count = size_;
        while (count > 0 && !test(at(count - 1))) --count;
        return after(count);
    }

    void push_back(T item) {
        const bool full = size_ % pageSize == 0;
        Items items = full ? Items{} : itemsOn(pages_.size() - 1);
        items.push_back(std::make_shared<const T>(std::move(item)));
        (full ? pages_.emplace_back() : pages_.back()) = std::make_shared<Page>(std::move(items), "");
        ++size_;
    }
    void replace(std::size_t index, T item) {
        Items items = itemsOn(index / pageSize);
        items.at(index % pageSize) = std::make_shared<const T>(std::move(item));
        pages_[index / pageSize] = std::make_shared<Page>(std::move(items), "");
    }
    void clear() { *this = {}; }

    /// The key of each page in a campaign file. `keep` is given those that the file lacks, and gives their keys.
    template <class Holds, class Keep>
    [[nodiscard]] std::vector<std::string> shelve(Holds holds, Keep keep) const {
        std::vector<std::string> keys;
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            if (!holds(pages_[page]->key)) pages_[page]->key = keep(itemsOn(page));
            keys.push_back(pages_[page]->key);
        }
        return keys;
    }

private:
    /// Either member may be empty until it is wanted.
    struct Page {
        Page(Items held, std::string known) : items(std::move(held)), key(std::move(known)), read(!items.empty()) {}

        Items items;
        std::string key;
        std::atomic<bool> read;
        std::mutex reading;
    };

    [[nodiscard]] const Items& itemsOn(std::size_t number) const {
        Page& page = *pages_.at(number);
        if (!page.read) {
            const std::scoped_lock alone(page.reading);
            if (!page.read) page.items = (*fetch_)(page.key);
            page.read = true;
        }
        return page.items;
    }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
    std::shared_ptr<const Fetch> fetch_;
};

}  // namespace estafette
