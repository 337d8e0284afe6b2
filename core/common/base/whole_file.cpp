#include "core/common/base/whole_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>

#include "core/common/base/digest.h"
#include "core/common/text/message.h"

namespace estafette {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draftPrefix = "unfinished-";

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
        if (::fsync(handle_) != 0 && errno != EINVAL) failByErrno();
    }

private:
    int handle_;
};

Path folderHolding(const Path& path) {
    return fs::absolute(path).parent_path();
}

void removeDraftsBefore(const Path& folder, fs::file_time_type time) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = pathText(entry.path().filename());
        if (name.starts_with(draftPrefix) && (name.ends_with(".tmp") || name.ends_with(".tmp-journal")) &&
            entry.last_write_time(ignored) <= time)
            fs::remove(entry.path(), ignored);
    }
}

/// `finish` is given the draft, with the bytes in it, and gives it its name. `trouble` is the key of a failure.
void byDraft(const Path& path, std::string_view bytes, Readers readers, const char* trouble,
             const std::function<void(const Path& draft)>& finish) {
    const Path folder = folderHolding(path);
    const Path draft = folder / (std::string(draftPrefix) + randomSecret().substr(0, 8) + ".tmp");
    const auto tidy = [&] {
        std::error_code ignored;
        fs::remove(draft, ignored);
        fs::remove(Path(draft) += "-journal", ignored);
    };
    removeDraftsBefore(folder, fs::file_time_type::clock::now() - std::chrono::hours(1));
    try {
        {
            const OpenFile file(draft, O_WRONLY | O_CREAT | O_EXCL, readers == Readers::owner ? 0600 : 0666);
            file.write(bytes);
            if (!bytes.empty()) file.sync();
        }
        finish(draft);
        tidy();
        OpenFile(folder, O_RDONLY).sync();
    } catch (const Refusal&) {
        tidy();
        throw;
    } catch (const std::system_error& error) {
        tidy();
        refuse(trouble, pathText(path), error.code().message());
    } catch (const std::exception& error) {
        tidy();
        refuse(trouble, pathText(path), error.what());
    }
}

void refuseIfThere(const Path& path) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) refuse("store.exists", pathText(path));
}

/// A link is refused if the name has been taken meanwhile. Memory sticks have no links, and get a rename.
void takeUnusedName(const Path& draft, const Path& path) {
    std::error_code noLink;
    fs::create_hard_link(draft, path, noLink);
    if (!noLink) return;
    refuseIfThere(path);
    fs::rename(draft, path);
}

}  // namespace

void writeNewFile(const Path& path, const std::function<void(const Path&)>& fill) {
    refuseIfThere(path);
    byDraft(path, {}, Readers::owner, "store.cannot-create", [&](const Path& draft) {
        fill(draft);
        OpenFile(draft, O_RDONLY).sync();
        takeUnusedName(draft, path);
    });
}

void writeNewFile(const Path& path, std::string_view bytes, Readers readers) {
    refuseIfThere(path);
    byDraft(path, bytes, readers, "store.cannot-create", [&](const Path& draft) { takeUnusedName(draft, path); });
}

void replaceFile(const Path& path, std::string_view bytes, Readers readers) {
    std::error_code ignored;
    const bool there = fs::exists(path, ignored);
    const Path real = there && fs::is_symlink(path, ignored) ? fs::canonical(path) : path;
    byDraft(real, bytes, readers, "debrief.not-written", [&](const Path& draft) {
        if (there && ::access(real.c_str(), W_OK) != 0) failByErrno();
        if (there) fs::permissions(draft, fs::status(real).permissions(), ignored);
        fs::rename(draft, real);
    });
}

void makePrivateFolder(const Path& folder) {
    try {
        if (fs::create_directory(folder)) OpenFile(folderHolding(folder), O_RDONLY).sync();
    } catch (const std::system_error& error) {
        refuse("store.cannot-create", pathText(folder), error.code().message());
    }
    keepPrivate(folder);
}

void keepPrivate(const Path& path) {
    std::error_code ignored;
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void sweepDrafts(const Path& folder) {
    removeDraftsBefore(folder, fs::file_time_type::max());
}

}  // namespace estafette
