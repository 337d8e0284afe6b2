#include "core/common/base/disk.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace estafette::disk {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failByErrno() {
    throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    OpenFile(const Path& path, int flags, mode_t mode = 0) : handle_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {
        if (handle_ < 0) failByErrno();
    }
    ~OpenFile() { ::close(handle_); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const auto written = ::write(handle_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) failByErrno();
            if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    }
    /// EINVAL is a disk that has no such thing to do.
    void sync() const {
#ifdef F_FULLFSYNC
        if (::fcntl(handle_, F_FULLFSYNC) == 0) return;  // On a Mac, fsync stops at the drive's cache.
#endif
        if (::fsync(handle_) != 0 && errno != EINVAL) failByErrno();
    }

private:
    int handle_;
};

}  // namespace

void create(const Path& file, std::string_view bytes, Readers readers) {
    const OpenFile made(file, O_WRONLY | O_CREAT | O_EXCL, readers == Readers::owner ? 0600 : 0666);
    made.write(bytes);
    if (!bytes.empty()) made.sync();
}

void syncFile(const Path& file) {
    OpenFile(file, O_RDONLY).sync();
}

void syncFolder(const Path& folder) {
    syncFile(folder);
}

/// A link is refused if the name has been taken meanwhile. Memory sticks have no links, and get a rename.
bool renameToUnused(const Path& from, const Path& to) {
    std::error_code trouble;
    fs::create_hard_link(from, to, trouble);
    if (!trouble) {
        fs::remove(from, trouble);
        return true;
    }
    if (fs::exists(fs::symlink_status(to, trouble))) return false;
    fs::rename(from, to);
    return true;
}

void renameOver(const Path& from, const Path& to) {
    if (std::error_code ignored; fs::exists(to, ignored)) {
        if (::access(to.c_str(), W_OK) != 0) failByErrno();
        fs::permissions(from, fs::status(to).permissions(), ignored);
    }
    fs::rename(from, to);
}

}  // namespace estafette::disk
