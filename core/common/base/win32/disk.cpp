#include "core/common/base/disk.h"

#include <windows.h>

#include <algorithm>
#include <system_error>

namespace estafette::disk {
namespace {

[[noreturn]] void failBy(DWORD error) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

/// A virus scanner or the indexer opens each new file for a moment, and meanwhile it cannot be renamed or replaced.
/// Gives the last error, or none.
DWORD patiently(const std::function<bool()>& attempt) {
    for (DWORD wait = 5;; wait *= 2) {
        if (attempt()) return ERROR_SUCCESS;
        const DWORD error = GetLastError();
        if (wait > 1000 ||
            (error != ERROR_SHARING_VIOLATION && error != ERROR_LOCK_VIOLATION && error != ERROR_ACCESS_DENIED))
            return error;
        Sleep(wait);
    }
}

/// Only a handle that may write can be flushed.
class OpenFile {
public:
    OpenFile(const Path& path, DWORD how) {
        const DWORD error = patiently([&] {
            handle_ = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, how,
                                  FILE_ATTRIBUTE_NORMAL, nullptr);
            return handle_ != INVALID_HANDLE_VALUE;
        });
        if (error != ERROR_SUCCESS) failBy(error);
    }
    ~OpenFile() { CloseHandle(handle_); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    void write(std::string_view bytes) const {
        constexpr std::size_t most = 1U << 24U;
        for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
            if (!WriteFile(handle_, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), most)), &written, nullptr))
                failBy(GetLastError());
        }
    }
    void sync() const {
        if (!FlushFileBuffers(handle_)) failBy(GetLastError());
    }

private:
    HANDLE handle_ = INVALID_HANDLE_VALUE;
};

DWORD rename(const Path& from, const Path& to, DWORD how) {
    return patiently([&] { return MoveFileExW(from.c_str(), to.c_str(), how | MOVEFILE_WRITE_THROUGH); });
}

}  // namespace

/// Its readers are its folder's. A list of its own would shut the umpire out of a backup on another laptop.
void create(const Path& file, std::string_view bytes, Readers /*readers*/) {
    const OpenFile made(file, CREATE_NEW);
    made.write(bytes);
    if (!bytes.empty()) made.sync();
}

void syncFile(const Path& file) {
    OpenFile(file, OPEN_EXISTING).sync();
}

/// Windows has no such call. Each rename is written through instead.
void syncFolder(const Path& /*folder*/) {}

bool renameToUnused(const Path& from, const Path& to) {
    const DWORD error = rename(from, to, 0);
    if (error != ERROR_SUCCESS && error != ERROR_ALREADY_EXISTS && error != ERROR_FILE_EXISTS) failBy(error);
    return error == ERROR_SUCCESS;
}

void renameOver(const Path& from, const Path& to) {
    const DWORD error = rename(from, to, MOVEFILE_REPLACE_EXISTING);
    if (error == ERROR_SUCCESS) return;
    // A rename says "access denied" of a file that Excel has open. Opening it says why.
    if (error == ERROR_ACCESS_DENIED && GetFileAttributesW(to.c_str()) != INVALID_FILE_ATTRIBUTES) {
        HANDLE old = CreateFileW(to.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        if (old == INVALID_HANDLE_VALUE) failBy(GetLastError());
        CloseHandle(old);
    }
    failBy(error);
}

}  // namespace estafette::disk
