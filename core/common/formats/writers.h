#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
        json_ += ':';
    }
    /// One that needs no escape.
    void plainKey(std::string_view name) {
        separate();
        json_ += '"';
        json_ += name;
        json_ += '"';
        json_ += ':';
    }
    void open(Node::Kind kind) {
        separate();
        json_ += kind == Node::Kind::table ? '{' : '[';
    }
    void close(Node::Kind kind) { json_ += kind == Node::Kind::table ? '}' : ']'; }

    [[nodiscard]] std::string finish() && { return std::move(json_); }

private:
    void separate() {
        if (!json_.empty() && json_.back() != ':' && json_.back() != '[' && json_.back() != '{') json_ += ',';
    }
    void word(std::string_view json) {
        separate();
        json_ += json;
    }

    std::string json_;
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
