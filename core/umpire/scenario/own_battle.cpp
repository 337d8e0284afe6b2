#include "core/umpire/scenario/own_battle.h"

#include "core/common/formats/node.h"

namespace estafette {
namespace {

/// A JSON string is also a TOML one.
std::string keyLine(const char* key, const Node& value) {
    return std::string(key) + " = " + jsonText(value) + '\n';
}

std::string cell(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text) quoted += letter == '"' ? "\"\"" : std::string(1, letter);
    return quoted + '"';
}

class ForceWriter {
public:
    ForceWriter(const Rules& rules, const OwnForce& force, double north, ScenarioText& text)
        : rules_(rules), force_(force), army_(rules.charts.armies.at(force.army)), north_(north), text_(text) {}

    void write() {
        constexpr Km front = 1.5;
        constexpr Km frontage = 1.6;
        if (force_.infantryDivisions + force_.cavalryDivisions == 0) refuse("own.no-troops", army_.name);
        text_.toml += "\n[[side]]\n" + keyLine("id", force_.army) +
                      keyLine("name", worded(msg("own.side", army_.name))) + keyLine("nation", army_.nation);
        general(force_.army + "-chief", worded(msg("own.chief", army_.name)), "army");
        text_.toml += "seat = true\n" + keyLine("at", Node::list({0, north_ * (front + 0.6)}));
        for (int i = 0; i < force_.infantryDivisions; ++i) {
            pawn(msg("own.infantry", army_.name, i + 1), msg("own.infantry-short", i + 1), army_.infantryDivision,
                 {(i - (force_.infantryDivisions - 1) / 2.0) * frontage, front});
        }
        for (int i = 0; i < force_.cavalryDivisions; ++i) {
            const int outward = i / 2 + 1;
            pawn(msg("own.cavalry", army_.name, i + 1), msg("own.cavalry-short", i + 1), army_.cavalryDivision,
                 {(i % 2 == 0 ? 1 : -1) * outward * frontage, front + 0.45});
        }
        if (force_.corpsTroops)
            pawn(msg("own.corps", army_.name), msg("own.corps-short"), army_.corpsTroops, {0, front + 0.45});
    }

private:
    void general(const std::string& id, const std::string& name, const char* rank) {
        text_.toml += "\n[[general]]\n" + keyLine("id", id) + keyLine("name", name) + keyLine("side", force_.army) +
                      keyLine("rank", rank);
    }

    void pawn(const Message& name, const Message& label, const std::vector<Army::Part>& parts, Point at) {
        const std::string id = force_.army + '-' + std::to_string(++pawns_);
        general(id, worded(msg("own.general", army_.name, label)), "division");
        text_.toml += keyLine("superior", force_.army + "-chief") + keyLine("with", id) + "\n[[pawn]]\n" +
                      keyLine("id", id) + keyLine("name", worded(name)) + keyLine("short", worded(label)) +
                      keyLine("general", id) + keyLine("at", Node::list({rounded(at.x), rounded(at.y * north_)})) +
                      keyLine("on_contact", force_.attacks ? "attack" : "hold");
        for (const Army::Part& part : parts) {
            for (int i = 0; i < part.units; ++i) {
                const Message unit = msg("own.unit", army_.name, rules_.types.at(part.type).name, ++units_[part.type]);
                text_.csv +=
                    id + ',' + cell(worded(unit)) + ',' + cell(part.type) + ',' + std::to_string(part.count) + ",\n";
            }
        }
    }

    const Rules& rules_;
    const OwnForce& force_;
    const Army& army_;
    double north_;
    ScenarioText& text_;
    int pawns_ = 0;
    std::map<std::string, int> units_;
};

}  // namespace

ScenarioText ownBattle(const Rules& rules, const OwnForce& south, const OwnForce& north, const std::string& csvName) {
    ScenarioText text{
        "format = 1\n" + keyLine("title", worded(msg("own.title"))) + keyLine("summary", worded(msg("own.summary"))) +
            "rules = \"rog70\"\none_off = true\nstart = 1870-08-16T10:00:00\nends = 1870-08-16T19:00:00\n" +
            keyLine("forces", csvName),
        "pawn,unit,type,count,bp\n"};
    ForceWriter(rules, south, -1, text).write();
    ForceWriter(rules, north, 1, text).write();
    return text;
}

}  // namespace estafette
