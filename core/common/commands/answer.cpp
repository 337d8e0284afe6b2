#include "core/common/commands/answer.h"
#include "core/common/commands/field_spec.h"

namespace estafette {
namespace {

Message withLabels(const Message& reason, const std::vector<std::string>& forms) {
    const bool namesField = reason.key.starts_with("input.") || reason.key.starts_with("limit.");
    std::vector<Message> arguments;
    for (const Message& part : reason.arguments) {
        std::string label;
        if (namesField && arguments.empty() && part.key.empty()) {
            for (auto form = forms.begin(); form != forms.end() && label.empty(); ++form)
                label = wordsOfForm(*form, part.text);
        }
        arguments.push_back(label.empty() ? withLabels(part, forms) : verbatim(label));
    }
    return {reason.key, SharedList<Message>(std::span<Message>(arguments)), reason.text};
}

}  // namespace

Node refusalAnswer(const Message& reason, const std::vector<std::string>& forms) {
    Node answer = Node::table({{"ok", false}, {"error", english(reason)}, {"key", reason.key}});
    const std::string text = worded(withLabels(reason, forms));
    if (readersLanguage() != Language::en || text != answer["error"].text) answer.set("text", text);
    return answer;
}

std::string refusalIn(const Node& answer) {
    return answer[answer.find("error") && answer.find("text") ? "text" : "error"].text;
}

}  // namespace estafette
