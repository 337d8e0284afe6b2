#include <sqlite3.h>
#include <fstream>

#include "core/common/base/digest.h"
#include "core/common/base/whole_file.h"
#include "core/umpire/store/inspection.h"
#include "core/umpire/store/sql.h"
#include "core/umpire/store/store.h"

namespace estafette {

std::shared_ptr<SQLite::Database> Store::snapshot() const {
    const std::scoped_lock alone(*betweenWrites_);
    return sql::copyInMemory(*database_);
}

std::string Store::image() const {
    requireSound();
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
        sqlite3_serialize(snapshot()->getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

void Store::createMirror(const Path& path, const std::string& image, const std::string& source) {
    writeNewFile(path, [&](const Path& draft) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(draft, std::ios::binary);
        file << image;
        file.close();
        const auto made = sql::connect(draft);
        requireWhole(*made, "quick_check");
        sql::putSettings(*made, {{"following", source}, {heir, "spare"}});
    });
}

void Store::copy(const Path& path, const std::function<void(SQLite::Database&)>& adapt) const {
    requireSound();
    writeNewFile(path, [&](const Path& draft) {
        sql::statement(*snapshot(), "VACUUM INTO ?", pathText(std::filesystem::absolute(draft))).exec();
        const auto made = sql::connect(draft);
        made->exec("PRAGMA secure_delete = ON");
        SQLite::Transaction transaction(*made);
        made->exec("DELETE FROM settings WHERE key IN ('backup', 'cover', 'following')");
        adapt(*made);
        transaction.commit();
    });
}

void Store::backUp(const Path& path) const {
    copy(path, [](SQLite::Database& made) { sql::putSettings(made, {{"backup", "yes"}, {heir, "backup"}}); });
}

void Store::restoreTo(const Path& path, const Settings& settings) const {
    copy(path, [&](SQLite::Database& made) {
        sql::putSettings(made, settings);
        sql::putSettings(made, {{heir, "backup"}});
    });
}

void Store::branch(const Path& path, std::int64_t step, const Settings& settings) const {
    copy(path, [&](SQLite::Database& made) {
        sql::statement(made, "UPDATE head SET id = ?", step).exec();
        for (const std::string table : {"snapshots", "commits"})
            sql::statement(made, sql::withLine + "DELETE FROM " + table + " WHERE id NOT IN line", step).exec();
        made.exec(
            "DELETE FROM pages WHERE digest NOT IN (SELECT atom FROM snapshots, json_tree(lists) WHERE type = 'text')");
        sql::statement(made, "DELETE FROM album WHERE time IS NULL OR time > (SELECT time FROM commits WHERE id = ?)",
                       step)
            .exec();
        made.exec("DELETE FROM seen; DELETE FROM settings WHERE key NOT IN ('made-by', 'solo', 'backup-folder')");
        sql::putSettings(made, settings);
        sql::statement(made, "INSERT INTO settings VALUES ('campaign', ?)", randomSecret()).exec();
    });
}

bool Store::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Store::stayWhole() {
    namespace fs = std::filesystem;
    if (!lock_ || !hasMoved()) return;
    std::error_code ignored;
    const Path old = path_;
    fs::create_directories(fs::absolute(old).parent_path(), ignored);
    Path fresh = old;
    for (int copy = 1; fs::exists(fs::symlink_status(fresh, ignored)); ++copy) {
        const std::string number = copy == 1 ? "" : ' ' + std::to_string(copy);
        fresh.replace_filename(
            pathFrom(pathText(old.stem()) + " (carried on" + number + ')' + pathText(old.extension())));
    }
    writeNewFile(fresh,
                 [&](const Path& draft) { sql::statement(*snapshot(), "VACUUM INTO ?", pathText(draft)).exec(); });
    carryOnIn(fresh);
    notice_ =
        fresh == old ? msg("store.moved-away", pathText(old)) : msg("store.replaced", pathText(old), pathText(fresh));
}

}  // namespace estafette
