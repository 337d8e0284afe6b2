#include "core/common/commands/answer.h"

namespace estafette {

Node refusalAnswer(const Message& reason) {
    Node answer = Node::table({{"ok", false}, {"error", english(reason)}, {"key", reason.key}});
    if (readersLanguage() != Language::en) answer.set("text", worded(reason));
    return answer;
}

std::string refusalIn(const Node& answer) {
    return answer[answer.find("error") && answer.find("text") ? "text" : "error"].text;
}

}  // namespace estafette
