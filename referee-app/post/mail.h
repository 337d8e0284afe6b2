#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Messages, to and from their bytes.
namespace estafette::post {

struct Attachment {
    std::string name;  ///< In ASCII.
    std::string type;
    std::string bytes;
};

struct Mail {
    std::string from;  ///< None makes it a draft, for the umpire's own mail program to send.
    std::string to;
    std::string subject;
    std::string text;
    std::string inReplyTo;
    bool automatic = false;  ///< No person has sent it, so no program should answer it.
    std::vector<Attachment> attachments;
};

[[nodiscard]] std::string bytesOf(const Mail& mail);

struct Received {
    std::string id;
    std::string from;  ///< The bare address.
    std::string subject;
    std::string text;   ///< Whatever an HTML message quotes has "> " before it, as in a plain one.
    bool ours = false;  ///< Estafette wrote it.
    bool automatic = false;
    bool bounce = false;
    std::string written;  ///< In UTC, as text that sorts; or nothing.
};

/// Of a whole message, or of its headers alone. Refuses one that is past a limit.
[[nodiscard]] Received parseMail(std::string_view bytes);

/// A bare one, such as "anne@example.org".
[[nodiscard]] bool isAddress(const std::string& text);
[[nodiscard]] bool isSameAddress(const std::string& one, const std::string& other);

}  // namespace estafette::post
