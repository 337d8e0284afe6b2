#include "referee-app/post/folder.h"

#include "core/common/base/whole_file.h"

namespace estafette::post {

std::vector<std::string> writeFolder(PostOffice& office, const Ground& ground, const Path& folder, Packing packing,
                                     bool again) {
    std::vector<Outgoing> all = office.turns();
    std::ranges::move(office.answers(), std::back_inserter(all));
    if (all.empty()) refuse(office.correspondents().empty() ? "post.nobody" : "post.nothing-due");
    makePrivateFolder(folder);
    std::vector<std::string> names;
    std::map<GeneralId, int> answered;
    const auto write = [&](const std::string& name, const std::string& bytes) {
        replaceFile(folder / pathFrom(names.emplace_back(name)), bytes);
    };
    for (const Outgoing& one : all) {
        if (packing == Packing::byHandOnly &&
            !office.ledger().correspondent(one.seat).value_or(Correspondent{}).address.empty())
            continue;
        if (!again && one.state != Posting::waiting) continue;
        const Mail mail = office.compose(one)(ground);
        const std::string name =
            one.seat.text +
            (one.kind == Sending::turn ? "" : '-' + nameOf(one.kind) + '-' + std::to_string(++answered[one.seat]));
        if (!mail.to.empty()) write(name + ".eml", bytesOf(mail));
        if (packing == Packing::plainToo || mail.to.empty()) {
            write(name + ".txt", mail.text);
            for (const Attachment& part : mail.attachments)
                write(name + part.name.substr(part.name.rfind('.')), part.bytes);
        }
        office.mark(one, Posting::gone);
    }
    return names;
}

}  // namespace estafette::post
