#pragma once

#include <atomic>
#include <future>
#include <string>

#include "core/common/formats/files.h"

namespace SQLite {
class Database;
}

/// Looking for damage in a campaign file. What is found is thrown.
namespace estafette {

/// What each record is stored with, since SQLite's own checks do not look inside a value.
[[nodiscard]] std::string digestOf(const std::string& record);
void requireDigest(const std::string& record, const std::string& digest);

/// Every record, after SQLite's `quick_check` or `integrity_check`.
void requireWhole(SQLite::Database& database, const std::string& check);

/// The same on another thread, so that a long campaign opens as quickly as a new one.
class Inspection {
public:
    explicit Inspection(const Path& file);
    ~Inspection();
    Inspection(const Inspection&) = delete;
    Inspection& operator=(const Inspection&) = delete;

    void await() const { verdict_.get(); }

private:
    std::atomic<bool> calledOff_ = false;
    std::shared_future<void> verdict_;
};

}  // namespace estafette
