#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/base/time.h"
#include "core/common/formats/node.h"
#include "core/common/text/message.h"

namespace estafette {

/// A checked reader of one value in a user's file or command. Whatever does not fit throws a Refusal that names the
/// key and carries the line. The Node must outlive it.
class Field {
public:
    explicit Field(const Node& node, std::string name = {}) : node_(&node), name_(std::move(name)) {}

    [[nodiscard]] const Node& node() const { return *node_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool is(Node::Kind kind) const { return node_->kind == kind; }

    /// A member that must be there.
    [[nodiscard]] Field operator[](std::string_view key) const;
    /// A member that may be missing or null.
    [[nodiscard]] std::optional<Field> find(std::string_view key) const;
    /// Refuses any other key, naming the nearest of these.
    void allowOnly(const std::vector<std::string>& keys) const;

    [[nodiscard]] std::vector<Field> members() const;
    [[nodiscard]] std::vector<Field> items() const;
    /// The items of a list that may be missing.
    [[nodiscard]] std::vector<Field> itemsOf(std::string_view key) const;

    [[nodiscard]] const std::string& text() const;
    /// Text that is neither blank nor longer than a name may be, trimmed.
    [[nodiscard]] std::string word() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] int whole(int least, int most) const;
    /// Of a command, whose spec has checked its range.
    [[nodiscard]] int whole() const { return static_cast<int>(node_->number); }
    [[nodiscard]] Time time() const;
    /// The index of this value among the choices.
    [[nodiscard]] std::size_t oneOf(const std::vector<std::string>& choices) const;
    template <class Enum>
    [[nodiscard]] Enum choice() const {
        return static_cast<Enum>(oneOf(namesOf<Enum>()));
    }

    [[nodiscard]] std::string textOr(std::string_view key, const std::string& otherwise = {}) const;
    [[nodiscard]] std::string wordOr(std::string_view key, const std::string& otherwise = {}) const;
    [[nodiscard]] bool flagOr(std::string_view key, bool otherwise = false) const;
    [[nodiscard]] std::vector<std::string> wordsOf(std::string_view key) const;

    /// Refuses a file whose `format` is not one that this version reads.
    void requireFormat(int newest) const;

    template <class... Arguments>
    [[noreturn]] void fail(std::string key, const Arguments&... arguments) const {
        throw Refusal(msg(std::move(key), arguments...), node_->line);
    }

private:
    void require(Node::Kind kind, const char* otherwise) const;

    const Node* node_;
    std::string name_;
};

}  // namespace estafette
