#include "referee-app/cli/debrief.h"

#include <CLI/App.hpp>
#include <iostream>

#include "core/common/base/digest.h"
#include "core/common/base/whole_file.h"
#include "core/common/text/encodings.h"
#include "core/common/text/text.h"
#include "core/umpire/debrief/ledgers.h"
#include "player-app/kit/sheets/paper_size.h"
#include "player-app/kit/widgets/qt_text.h"
#include "referee-app/cli/painting.h"
#include "referee-app/report/publish.h"

namespace estafette::cli {
namespace {

Message battleIdsOf(const World& world) {
    std::vector<std::string> ids;
    for (const Battle& battle : world.pastBattles) ids.push_back(battle.id.text);
    for (const auto& entry : world.battles) ids.push_back(entry.first.text);
    return ids.empty() ? msg("number.0") : listOf(ids);
}

}  // namespace

struct DebriefCommands::Given {
    CLI::App* report = nullptr;
    CLI::App* ledger = nullptr;
    CLI::App* note = nullptr;
    CLI::App* seal = nullptr;

    std::string campaign;
    std::string out;
    std::string side;
    std::string paper;
    std::string table;
    bool semicolons = false;
    std::string text;
    std::string photograph;
    std::string time;
    std::string battle;
    std::optional<std::int64_t> erase;
    std::string hash;
    std::string proof;

    void writeReport() const {
        report::requireReportName(qs(out));
        if (!paper.empty()) usePaper(folded(paper) == "letter" ? QPageSize::Letter : QPageSize::A4);
        const Host host(pathFrom(campaign), Store::Access::read);
        report::publish(debrief::chronicleOf(host, side), Ground(host.map()), qs(out));
    }

    void writeLedger() const {
        if (!qs(out).endsWith(".csv", Qt::CaseInsensitive)) refuse("debrief.no-csv", out);
        const auto chronicle = debrief::chronicleOf(Host(pathFrom(campaign), Store::Access::read), side);
        const auto csv = table == "losses" ? debrief::lossesCsv : debrief::dispatchesCsv;
        replaceFile(pathFrom(out), csv(chronicle, semicolons ? ';' : ','));
    }

    void listNotes() const {
        for (const Annotation& kept : Store(pathFrom(campaign), Store::Access::read).album()) {
            const Message picture = kept.jpeg.empty() ? Message{} : msg("debrief.photograph");
            std::cout << worded(msg("debrief.listed", kept.id, joined("space", {picture, verbatim(kept.text)})))
                      << '\n';
        }
    }

    void keepNote() const {
        if (!erase && text.empty() && photograph.empty()) return listNotes();
        const Host host(pathFrom(campaign), Store::Access::write);
        if (erase) return host.store()->eraseAnnotation(*erase);
        Annotation made{.battle = {battle}, .text = decodeText(text)};
        if (const Node given(time); !time.empty()) made.time = Field(given, "--at").time();
        const Battle* fought = host.world().findBattle(made.battle);
        if (made.battle && !fought) refuse("debrief.no-such-battle", excerpt(battle), battleIdsOf(host.world()));
        if (const Almanac& almanac = host.world().almanac;
            made.time && (*made.time < almanac.start.plus(-almanac.start.minuteOfDay()) || *made.time > almanac.end))
            refuse("debrief.not-in-play", time, isoText(almanac.start), isoText(almanac.end));
        if (fought) made.time = fought->opened;
        if (!photograph.empty()) made.jpeg = report::photographFrom(qs(photograph));
        std::cout << worded(msg("debrief.noted", host.store()->annotate(made))) << '\n';
    }

    [[nodiscard]] int checkSeal() const {
        const std::string found = hexText(sha256(trimmed(proof)));
        const bool holds = found == folded(hash);
        std::cout << worded(holds ? msg("debrief.seal-holds") : msg("debrief.seal-broken", found)) << '\n';
        return holds ? 0 : 1;
    }
};

DebriefCommands::DebriefCommands(CLI::App& app) : given_(std::make_unique<Given>()) {
    Given& given = *given_;
    const auto onCampaign = [&](const char* name, const char* what) {
        CLI::App* command = app.add_subcommand(name, what);
        command->add_option("CAMPAIGN", given.campaign, "The campaign file")->required();
        return command;
    };
    given.report = onCampaign("report", "Write the after-action report");
    given.report->add_option("OUT", given.out, "Ends in .html, .pdf or .md")->required();
    given.report->add_option("--paper", given.paper, "For a PDF; else the usual size in your country")
        ->check(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    given.ledger = onCampaign("export", "Write losses or dispatches for a spreadsheet");
    given.ledger->add_option("TABLE", given.table, "What to write")
        ->required()
        ->check(CLI::IsMember({"losses", "dispatches"}));
    given.ledger->add_option("OUT", given.out, "Ends in .csv")->required();
    given.ledger->add_flag("--semicolons", given.semicolons, "For spreadsheets that write 1,5 for one and a half");
    const auto notEmpty = [](const std::string& name) { return name.empty() ? "Name a side." : ""; };
    for (CLI::App* command : {given.report, given.ledger})
        command->add_option("--side", given.side, "Only what this side knows")->check(notEmpty);

    given.note = onCampaign("note", "Keep a note or a photograph for the report; with neither, list them");
    CLI::Option* words = given.note->add_option("TEXT", given.text, "The note, or the photograph's caption");
    CLI::Option* photograph = given.note->add_option("--photo", given.photograph, "A JPEG or PNG file");
    CLI::Option* time =
        given.note->add_option("--at", given.time, "A time on the day that it is about, such as 1870-08-16T07:00");
    given.note->add_option("--battle", given.battle, "The id of the battle that it is about")->excludes(time);
    given.note->add_option("--erase", given.erase, "Take out the note with this number")->excludes(words, photograph);

    given.seal = app.add_subcommand("seal", "Check that the dice's seed is the one that was sealed at the start");
    given.seal->add_option("SEAL", given.hash, "From a seat card")->required();
    given.seal->add_option("PROOF", given.proof, "From the report")->required();
}

DebriefCommands::~DebriefCommands() = default;

bool DebriefCommands::chosen() const {
    return given_->report->parsed() || given_->ledger->parsed() || given_->note->parsed() || given_->seal->parsed();
}

int DebriefCommands::run(char* programName) const {
    if (given_->seal->parsed()) return given_->checkSeal();
    const Painting qt(programName);
    if (given_->note->parsed()) {
        given_->keepNote();
        return 0;
    }
    given_->report->parsed() ? given_->writeReport() : given_->writeLedger();
    std::cout << worded(msg("debrief.written", given_->out)) << '\n';
    return 0;
}

}  // namespace estafette::cli
