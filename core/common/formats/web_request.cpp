#include "core/common/formats/web_request.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

#include "core/common/text/message.h"

namespace estafette {

std::optional<WebRequest> readWebRequest(std::string_view bytes) {
    namespace http = boost::beast::http;
    if (bytes.empty()) return std::nullopt;
    http::request_parser<http::empty_body> parser;
    parser.header_limit(WebRequest::mostBytes);
    boost::beast::error_code trouble;
    parser.put(boost::asio::const_buffer(bytes.data(), bytes.size()), trouble);
    if (trouble == http::error::need_more) return std::nullopt;
    if (trouble || !parser.is_header_done()) refuse("input.malformed");

    const auto& head = parser.get();
    const std::string target(head.target());
    WebRequest request{.get = head.method() == http::verb::get,
                       .path = target.substr(0, target.find('?')),
                       .query = target.substr(std::min(target.find('?'), target.size())),
                       .host = std::string(head[http::field::host]),
                       .wantsWebSocket = boost::beast::iequals(head[http::field::upgrade], "websocket")};
    if (head.count(http::field::origin) > 0) request.origin = std::string(head[http::field::origin]);
    return request;
}

}  // namespace estafette
