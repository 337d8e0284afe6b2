#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <algorithm>
#include "core/common/formats/node.h"

/// The two things that codec.h can write a record into.
namespace estafette {

/// JSON on one line. Going straight to text is several times as fast as going through Nodes.
class JsonWriter {
public:
    void null() { word("null"); }
    void flag(bool value) { word(value ? "true" : "false"); }
    void number(int value);
    void number(double value);
    void digits(std::string_view number) { word(number); }
    void text(std::string_view value);
    void add(const Node& node);
    void key(std::string_view name) {
        text(name);
        json_[size_ - 1] = ':';
    }
    /// One that needs no escape.
    void plainKey(std::string_view name) { quote(name, ':'); }
    void open(Node::Kind kind) { *take(1) = kind == Node::Kind::table ? '{' : '['; }
    void close(Node::Kind kind) {
        if (json_[size_ - 1] == ',') --size_;
        word(kind == Node::Kind::table ? "}" : "]");
    }

    [[nodiscard]] std::string finish() && {
        json_.resize(size_ == 0 ? 0 : size_ - 1);
        return std::move(json_);
    }

private:
    /// Room for so many more letters.
    char* take(std::size_t letters) {
        size_ += letters;
        if (size_ > json_.size()) json_.resize(2 * size_);
        return json_.data() + size_ - letters;
    }
    /// Every value is followed by a comma, which is taken back if it was the last.
    void word(std::string_view json) { *std::ranges::copy(json, take(json.size() + 1)).out = ','; }
    void quote(std::string_view plain, char then) {
        char* next = take(plain.size() + 3);
        *next++ = '"';
        next = std::ranges::copy(plain, next).out;
        *next++ = '"';
        *next = then;
    }

    std::string json_;
    std::size_t size_ = 0;
};

/// Leaves out members that are nought, false or empty, as they would be if they were missing.
struct TerseJsonWriter : JsonWriter {
    static constexpr bool terse = true;
};

class NodeWriter {
public:
    void null() { add({}); }
    void flag(bool value) { add(value); }
    void number(double value) { add(value); }
    void text(std::string_view value) { add(std::string(value)); }
    void add(Node node);
    void key(std::string_view name);
    void plainKey(std::string_view name) { key(name); }
    void open(Node::Kind kind);
    void close(Node::Kind kind);

    [[nodiscard]] Node finish() && { return std::move(open_.front().items.front()); }

private:
    std::vector<Node> open_{Node::list()};
};

}  // namespace estafette
