#include "core/umpire/host/pending.h"

#include "core/common/commands/answer.h"

namespace estafette {

void Pending::work() noexcept {
    try {
        const InLanguage askers(language_);
        if (work_) work_();
    } catch (...) {
        fault_ = std::current_exception();
    }
}

std::optional<Node> Pending::finish() {
    const InLanguage askers(language_);
    Node answer = Node::table({{"ok", true}});
    try {
        if (fault_ && tidy_) tidy_();
        if (fault_) std::rethrow_exception(fault_);
        std::optional<Node> details = finish_();
        if (!details) return std::nullopt;
        for (std::size_t i = 0; i < details->keys.size(); ++i)
            answer.set(details->keys[i], std::move(details->items[i]));
    } catch (const Refusal& refusal) {
        // A file's trouble is the umpire's business, and so is its path.
        const bool hidden = !umpires_ && refusal.reason().key.starts_with("store.");
        answer = refusalAnswer(hidden ? msg("host.not-saved") : refusal.reason(), forms_);
    } catch (const std::bad_alloc&) {
        answer = refusalAnswer(msg(umpires_ ? "input.no-memory" : "host.not-saved"));
    } catch (const std::exception& fault) {
        answer = refusalAnswer(msg("host.fault", umpires_ ? fault.what() : ""));
    }
    if (id_) answer.set("id", *id_);
    return answer;
}

}  // namespace estafette
