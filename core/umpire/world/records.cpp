#include "core/umpire/world/records.h"

#include "core/common/formats/codec.h"
#include "core/umpire/world/events.h"

namespace estafette {
namespace {

template <class... Kinds>
bool readEvent(const Node& record, std::variant<Kinds...>& event) {
    const auto tryAs = [&]<class Kind>() {
        if (record["event"].text != Kind::eventName || record["version"].number != Kind::eventVersion) return false;
        codec::decodeInto(record, event.template emplace<Kind>());
        return true;
    };
    return (tryAs.template operator()<Kinds>() || ...);
}

}  // namespace

std::string worldText(const World& world) {
    return codec::text(world);
}

World worldFrom(std::string_view text) {
    return codec::decode<World>(parseJson(text));
}

std::string eventsText(const std::vector<Event>& events) {
    TerseJsonWriter out;
    out.open(Node::Kind::list);
    for (const Event& event : events) {
        out.open(Node::Kind::table);
        std::visit(
            [&]<class Kind>(const Kind& happened) {
                codec::putMember(out, "event", std::string(Kind::eventName));
                codec::putMember(out, "version", Kind::eventVersion);
                codec::putMembers(out, happened);
            },
            event.what);
        out.close(Node::Kind::table);
    }
    out.close(Node::Kind::list);
    return std::move(out).finish();
}

std::vector<Event> eventsFrom(std::string_view text) {
    std::vector<Event> events;
    const Node list = parseJson(text);
    for (const Node& record : codec::ofKind(list, Node::Kind::list).items) {
        if (!readEvent(record, events.emplace_back().what)) refuse("store.unknown-event", record["event"].text);
    }
    return events;
}

std::string logText(const std::vector<Entry>& log) {
    return codec::text(log);
}

std::vector<Entry> logFrom(std::string_view text) {
    return codec::decode<std::vector<Entry>>(parseJson(text));
}

}  // namespace estafette
