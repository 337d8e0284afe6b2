#include <iostream>

#include "core/common/base/limits.h"
#include "core/common/text/encodings.h"
#include "core/common/text/text.h"
#include "referee-app/cli/subcommands.h"
#include "referee-app/post/folder.h"

namespace estafette::cli {
namespace {

post::PostOffice officeOf(Host& host) {
    return {host, [&host](const Actor& actor, const Node& command) { return host.execute(actor, command); }};
}

}  // namespace

int postTurn(const Path& campaign, const Path& folder, const Posting& how) {
    Host host(campaign, Store::Access::write);
    post::PostOffice office = officeOf(host);
    std::map<GeneralId, std::optional<std::string>> addresses;
    for (const std::string& pair : how.to) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos) refuse("post.wants-pair", verbatim(excerpt(pair)));
        addresses[{trimmed(pair.substr(0, equals))}] = trimmed(pair.substr(equals + 1));
    }
    office.enrol(addresses);
    if (how.days) office.setDaysToReply(*how.days);
    office.remind(QDateTime::currentDateTime());
    for (const std::string& name :
         writeFolder(office, Ground(host.map()), folder, how.plain ? post::Packing::plainToo : post::Packing::usual))
        std::cout << pathText(folder / pathFrom(name)) << '\n';
    return 0;
}

int collect(const Path& campaign, const std::vector<std::string>& files, const std::string& seat) {
    using enum post::Collected::Fate;
    Host host(campaign, Store::Access::write);
    post::PostOffice office = officeOf(host);
    int status = 0;
    for (const std::string& file : files) {
        post::Collected one{refused};
        try {
            const std::string bytes = readBytes(pathFrom(file), limits::mailBytes);
            one = seat.empty()
                      ? office.collect(bytes)
                      : office.take({seat}, file.ends_with(".eml") ? post::parseMail(bytes).text : decodeText(bytes));
        } catch (const Refusal& refusal) {
            one.text = worded(refusal.reason());
        }
        const bool well = one.fate == taken || one.fate == seenBefore || one.fate == ignored;
        (well ? std::cout : std::cerr) << file << ": " << one.text << '\n';
        status = well ? status : 1;
    }
    return status;
}

}  // namespace estafette::cli
