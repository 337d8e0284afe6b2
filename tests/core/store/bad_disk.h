#pragma once

#include <sqlite3.h>

#include <map>
#include <memory>

namespace estafette::test {

/// While one lasts, every file that SQLite opens is on a disk that can be told to fail.
class BadDisk {
public:
    BadDisk() : real_(sqlite3_vfs_find(nullptr)), shim_(*real_) {
        self = this;
        shim_.zName = "bad-disk";
        shim_.xOpen = open;
        shim_.xDelete = [](sqlite3_vfs*, const char* name, int syncFolder) {
            if (self->fails()) return SQLITE_IOERR_DELETE;
            const int outcome = self->real_->xDelete(self->real_, name, syncFolder);
            return syncFolder != 0 && self->fails() ? SQLITE_IOERR_DIR_FSYNC : outcome;
        };
        sqlite3_vfs_register(&shim_, 1);
    }
    ~BadDisk() { sqlite3_vfs_unregister(&shim_); }
    BadDisk(const BadDisk&) = delete;
    BadDisk& operator=(const BadDisk&) = delete;

    /// Lets that many writes, syncs and deletions through. The next fails and, if it `stays` so, all after it.
    void failAfter(int good, bool stays) {
        good_ = good;
        stays_ = stays;
        hasFailed_ = false;
    }
    /// Gives whether anything failed.
    bool mend() {
        good_ = -1;
        return hasFailed_;
    }

private:
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
    };

    static const sqlite3_io_methods& realOf(sqlite3_file* file) {
        return *static_cast<const Methods*>(file->pMethods)->real;
    }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* opened, int flags, int* outFlags) {
        const int outcome = self->real_->xOpen(self->real_, name, opened, flags, outFlags);
        if (outcome != SQLITE_OK) return outcome;
        Methods& methods =
            self->methods_.try_emplace(opened->pMethods, Methods{*opened->pMethods, opened->pMethods}).first->second;
        methods.xWrite = [](sqlite3_file* file, const void* bytes, int size, sqlite3_int64 at) {
            const bool full = self->fails();
            // A full disk takes half of the first write that it refuses.
            const int wrote = realOf(file).xWrite(file, bytes, full ? (size + 1) / 2 : size, at);
            return full ? SQLITE_FULL : wrote;
        };
        methods.xSync = [](sqlite3_file* /*file*/, int /*flags*/) {
            return self->fails() ? SQLITE_IOERR_FSYNC : SQLITE_OK;
        };
        opened->pMethods = &methods;
        return SQLITE_OK;
    }

    bool fails() {
        if (good_ > 0)
            --good_;
        else if (good_ == 0) {
            if (!stays_) good_ = -1;
            return hasFailed_ = true;
        }
        return false;
    }

    static inline BadDisk* self = nullptr;
    sqlite3_vfs* real_;
    sqlite3_vfs shim_;
    std::map<const sqlite3_io_methods*, Methods> methods_;
    int good_ = -1;
    bool stays_ = false;
    bool hasFailed_ = false;
};

}  // namespace estafette::test
