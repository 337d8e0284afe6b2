#pragma once

#include "core/seat/knowledge/cup_view.h"

#include "core/common/formats/node.h"
#include "core/seat/knowledge/picture.h"

/// Orders as a general writes them, in English or French. It is a grammar, which knows only what his seat does and
/// hands back whatever it is not sure of.
namespace estafette {

struct Reading {
    struct Item {
        int line = 0;
        Node command;
        bool standing = false;  ///< It is what the pawn is doing already.
    };
    struct Problem {
        int line = 0;
        std::string text;
        Message why;
    };

    std::vector<Item> items;
    std::vector<Problem> problems;
    bool confirms = false;  ///< It says "No change", or the like.
};

/// `prompts` are the choices that are open to him, in each language.
[[nodiscard]] Reading readWritten(const Picture& picture, std::string_view text,
                                  std::span<const PromptView> prompts = {});

/// As he would write it.
[[nodiscard]] std::string choiceLine(const PromptView& prompt, const std::vector<std::string>& picks);

/// A line for each pawn, in the reader's language, which `readWritten` reads as its present order.
[[nodiscard]] std::vector<std::string> standingOrders(const Picture& picture);

}  // namespace estafette
