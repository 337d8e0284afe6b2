#include "core/umpire/store/packing.h"

#include <zstd.h>

#include <stdexcept>

#include <memory>
#include "core/common/base/per_thread.h"
#include "core/common/text/message.h"

namespace estafette {

std::string packed(const std::string& text) {
    constexpr int quickest = 1;
    struct Packer {
        std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    };
    const auto& context = perThread<Packer>().context;
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    const std::size_t length =
        ZSTD_compressCCtx(context.get(), bytes.data(), bytes.size(), text.data(), text.size(), quickest);
    if (ZSTD_isError(length) != 0) throw std::runtime_error(ZSTD_getErrorName(length));
    bytes.resize(length);
    return bytes;
}

std::string unpacked(const std::string& bytes) {
    constexpr unsigned long long longest = 1ULL << 30U;
    const unsigned long long length = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (length > longest) refuse("store.altered");
    std::string text(length, '\0');
    if (ZSTD_decompress(text.data(), text.size(), bytes.data(), bytes.size()) != length) refuse("store.altered");
    return text;
}

}  // namespace estafette
