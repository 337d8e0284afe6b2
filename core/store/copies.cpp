#include "core/base/digest.h"
#include "core/store/new_file.h"
#include "core/store/sql.h"
#include "core/store/store.h"

namespace estafette {

void Store::copy(const Path& path, const std::function<void(SQLite::Database&)>& adapt) const {
    requireSound();
    writeNewFile(path, [&](const Path& draft) {
        sql::statement(*database_, "VACUUM INTO ?", pathText(std::filesystem::absolute(draft))).exec();
        const auto made = sql::connect(draft);
        made->exec("PRAGMA secure_delete = ON");
        SQLite::Transaction transaction(*made);
        made->exec("DELETE FROM settings WHERE key IN ('backup', 'backup-folder', 'cover')");
        adapt(*made);
        transaction.commit();
    });
}

void Store::backUp(const Path& path) const {
    copy(path, [](SQLite::Database& made) {
        made.exec("DELETE FROM settings WHERE key LIKE 'claim/%'; INSERT INTO settings VALUES ('backup', 'yes')");
    });
}

void Store::restoreTo(const Path& path) const {
    copy(path, [](SQLite::Database& /*made*/) {});
}

void Store::branch(const Path& path, std::int64_t step) const {
    copy(path, [step](SQLite::Database& made) {
        sql::statement(made, "UPDATE head SET id = ?", step).exec();
        for (const std::string table : {"snapshots", "commits"})
            sql::statement(made, sql::withLine + "DELETE FROM " + table + " WHERE id NOT IN line", step).exec();
        made.exec(
            "DELETE FROM pages WHERE digest NOT IN (SELECT atom FROM snapshots, json_tree(lists) WHERE type = 'text')");
        sql::statement(made, "DELETE FROM album WHERE time IS NULL OR time > (SELECT time FROM commits WHERE id = ?)",
                       step)
            .exec();
        made.exec("DELETE FROM seen; DELETE FROM settings WHERE key NOT IN ('made-by', 'salt', 'solo')");
        sql::statement(made, "INSERT INTO settings VALUES ('campaign', ?)", randomSecret()).exec();
    });
}

}  // namespace estafette
