#include <algorithm>

#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/common/base/limits.h"
#include "core/common/formats/json_text.h"
#include "core/common/formats/node.h"
#include "core/common/text/message.h"

namespace estafette {
namespace {

using Json = nlohmann::ordered_json;

/// Builds Nodes from the parser's callbacks, noting the line that the stream has reached.
class NodeBuilder final : public nlohmann::json_sax<Json> {
public:
    NodeBuilder(std::string_view text, std::streambuf& stream, const ListTaker& taker)
        : text_(text), stream_(stream), taker_(taker) {}

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addWhole(value); }
    bool number_unsigned(number_unsigned_t value) override { return addWhole(value); }
    bool number_float(number_float_t value, const string_t& text) override { return addNumber(value, text); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Node::table()); }
    bool start_array(std::size_t /*size*/) override { return open(Node::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        open_.back().keys.push_back(std::move(name));
        return true;
    }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
        // The library's text runs "[json.exception...] parse error at line 1, column 2: cause; last read: 'bytes'".
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        constexpr std::size_t longest = 160;
        cause = cause.substr(0, std::min(cause.find("; last read"), longest));
        throw Refusal(msg("input.not-json", cause), line());
    }

    Node take() { return std::move(open_.front().items.front()); }

private:
    int line() {
        // The parser has read one character past a number, so the last one read is not counted.
        const auto reached = static_cast<std::size_t>(stream_.pubseekoff(0, std::ios::cur, std::ios::in));
        for (; counted_ + 1 < reached; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }
    bool add(Node node) {
        node.line = line();
        open_.back().items.push_back(std::move(node));
        return true;
    }
    [[nodiscard]] bool isId() const {
        return open_.size() == 2 && !open_.back().keys.empty() && open_.back().keys.back() == "id";
    }
    bool addWhole(auto value) {
        return addNumber(static_cast<double>(value), isId() ? std::to_string(value) : std::string());
    }
    bool addNumber(double value, const std::string& digits) {
        Node node(value);
        if (isId() && digits.size() > std::numeric_limits<double>::digits10) node.text = digits;
        return add(std::move(node));
    }
    bool open(Node node) {
        node.line = line();
        if (open_.size() > limits::nesting) throw Refusal(msg("limit.nesting", limits::nesting), node.line);
        open_.push_back(std::move(node));
        return true;
    }
    bool close() {
        Node done = std::move(open_.back());
        open_.pop_back();
        const bool nested = open_.size() > 1 && done.kind == Node::Kind::list && open_.back().kind == Node::Kind::list;
        if (!nested || !taker_ || !taker_(open_.back(), done)) open_.back().items.push_back(std::move(done));
        return true;
    }

    std::string_view text_;
    std::streambuf& stream_;
    const ListTaker& taker_;
    std::vector<Node> open_{Node::list()};
    std::size_t counted_ = 0;
    int line_ = 1;
};

Json toJson(const Node& node) {
    switch (node.kind) {
        case Node::Kind::nothing:
            return nullptr;
        case Node::Kind::flag:
            return node.isTrue();
        case Node::Kind::text:
            return node.text;
        case Node::Kind::number:
            if (isWhole(node.number)) return static_cast<std::int64_t>(node.number);
            return node.number;
        case Node::Kind::list: {
            Json::array_t list;
            list.reserve(node.items.size());
            for (const Node& item : node.items) list.push_back(toJson(item));
            return list;
        }
        case Node::Kind::table:
            break;
    }
    Json table = Json::object();
    auto& members = table.get_ref<Json::object_t&>();
    members.reserve(node.items.size());
    for (std::size_t i = 0; i < node.items.size(); ++i) members.emplace_back(node.keys[i], toJson(node.items[i]));
    return table;
}

Node toNode(const Json& json) {
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number()) return json.get<double>();
    if (json.is_string()) return json.get<std::string>();
    if (json.is_null()) return {};
    Node node = json.is_array() ? Node::list() : Node::table();
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (json.is_object()) node.keys.push_back(item.key());
        node.items.push_back(toNode(*item));
    }
    return node;
}

}  // namespace

Node parseJson(std::string_view text) {
    return parseJson(text, {});
}

Node parseJson(std::string_view text, const ListTaker& taker) {
    std::istringstream stream{std::string(text)};
    NodeBuilder builder(text, *stream.rdbuf(), taker);
    Json::sax_parse(stream, &builder);
    return builder.take();
}

std::string escapedJson(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Node jsonPatched(const Node& before, const Node& patch) {
    try {
        return toNode(toJson(before).patch(toJson(patch)));
    } catch (const Json::exception& error) {
        refuse("input.not-json", error.what());
    }
}

}  // namespace estafette
