#include "core/seat/reading/step_reader.h"

#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "core/seat/reading/hours.h"

namespace estafette::reading {

std::optional<Clause> StepReader::take(std::optional<Point> here, bool toThem) {
    here_ = here;
    if (auto clause = toGuns(toThem)) return clause;
    for (const auto read :
         {&StepReader::hunt, &StepReader::work, &StepReader::fight, &StepReader::rest, &StepReader::journey}) {
        if (auto clause = words_.attempt([&] { return (this->*read)(); })) return clause;
    }
    return std::nullopt;
}

std::optional<Clause> StepReader::toGuns(bool toThem) {
    if (!words_.take("to-guns") && !(toThem && words_.take("to-them"))) return std::nullopt;
    return Clause{{{.kind = toGunsStep}}};
}

void StepReader::goFirstTo(const Target& place, Clause& clause) const {
    constexpr Km there = 1;
    if (!here_ || distance(*here_, place.at) >= there)
        clause.steps.insert(clause.steps.begin(), {.kind = marchStep, .target = place});
}

bool StepReader::takeSite(Clause& clause, std::string_view preposition) {
    const auto place = words_.attempt([&] { return words_.take(preposition) ? places_.take(words_) : std::nullopt; });
    if (place) goFirstTo(*place, clause);
    return place.has_value();
}

Step StepReader::huntNear(const std::optional<Target>& spot) const {
    constexpr Km thereabouts = 5;
    std::vector<const Contact*> near;
    for (const auto& [id, contact] : picture_.knowledge.contacts) {
        if (!spot || distance(contact.at, spot->at) <= thereabouts) near.push_back(&contact);
    }
    const auto isElsewhere = [&](const Contact* one) { return !spot || distance(one->at, spot->at) > 1; };
    if (!std::ranges::all_of(near, isElsewhere)) std::erase_if(near, isElsewhere);
    std::vector<Message> where;
    where.reserve(near.size());
    for (const Contact* one : near) where.push_back(picture_.map.describe(one->at));
    if (near.size() != 1)
        refuse(near.empty() ? "reading.no-contact" : "reading.which-contact", joined("semicolon", where));
    return {.kind = {"hunt"}, .target = {{}, near.front()->at}, .contact = near.front()->id};
}

std::optional<Clause> StepReader::hunt() {
    if (!words_.take("hunt")) return std::nullopt;
    const auto spot = words_.attempt([&] {
        if (auto point = places_.takeExact(words_)) return point;
        return words_.take("place-at") || words_.takeWord("vers") ? std::optional(places_.require(words_))
                                                                  : std::nullopt;
    });
    return Clause{{huntNear(spot)}};
}

std::optional<std::string> StepReader::takeKindOfWork() {
    for (const auto& [letter, kind] : picture_.rules.works.kinds) {
        const std::size_t length = wordsOf(kind.name).size();
        if (isPhrase("work " + kind.name) && words_.take("work " + kind.name)) return letter;
        if (folded(words_.written(length)) != folded(kind.name)) continue;
        words_.at += length;
        return letter;
    }
    return std::nullopt;
}

/// Its letter, or nothing.
std::string StepReader::takeWorkToMake(bool byEngineers) {
    const auto& kinds = picture_.rules.works.kinds;
    if (words_.take("dig-in")) {
        const auto light =
            std::ranges::find_if(kinds, [](const auto& one) { return one.second.effect == Effect::cover; });
        return light == kinds.end() ? "" : light->first;
    }
    const bool builds = words_.take("build");
    const bool numbered = words_.take("work") || byEngineers;
    if (std::string letter = withCapital(words_.peek().text);
        numbered && kinds.contains(letter) && words_.written(1) != "a") {
        ++words_.at;
        words_.attempt([&] { return (words_.takeMark(":,"), takeKindOfWork()) == letter; });
        return letter;
    }
    words_.take("the");
    const auto letter = takeKindOfWork();
    if (!letter && ((builds && words_.sees("which-work")) || words_.sees("mine"))) refuse("reading.which-work");
    return letter.value_or("");
}

std::optional<Clause> StepReader::work() {
    const bool byEngineers = words_.take("engineers");
    Clause clause{{{.kind = {words_.take("repair") ? "repair" : words_.take("demolish") ? "demolish" : "work"}}}};
    if (Step& step = clause.steps.front(); step.kind.text == "work") {
        step.work = takeWorkToMake(byEngineers);
        if (step.work.empty()) return std::nullopt;
    }
    for (bool sited = false;;) {
        Step& made = clause.steps.back();
        if (!made.work.empty() && words_.take("on-railway")) {
            made.on = Structure::railway;
        } else if (!made.work.empty() && words_.take("on-bridge")) {
            made.on = Structure::bridge;
            sited = sited || takeSite(clause, "site-of");
        } else if (sited || !(sited = takeSite(clause))) {
            return clause;
        }
    }
}

std::optional<Clause> StepReader::fight() {
    Clause clause{.stance = Stance::attack};
    if (words_.sees("entrain") || words_.sees("take-the-road") || words_.sees("take-post")) return std::nullopt;
    if (words_.take("seize")) {
        clause.steps = {{.kind = marchStep, .target = places_.require(words_)}};
    } else if (words_.take("attack")) {
        // "Le" may begin a name.
        auto place = words_.sees("attacked-one") ? places_.takeExact(words_) : places_.take(words_);
        if (!place) words_.take("attacked-one");
        if (!place)
            place = words_.attempt(
                [&] { return words_.take("place-at") || words_.take("toward") ? places_.take(words_) : std::nullopt; });
        if (place) clause.steps = {{.kind = marchStep, .target = *place}};
    } else {
        return std::nullopt;
    }
    if (!clause.steps.empty()) takeMannersAfter(clause.steps.front());
    return clause;
}

std::optional<Clause> StepReader::rest() {
    const Clock& clock = picture_.rules.clock;
    const Time dawn = clock.dawnOf(picture_.almanac.now).plus(minutesPerDay);
    auto ticks = takeDuration(words_, clock);
    if (ticks) words_.take("of");
    Clause clause;
    if (words_.take("camp")) {
        clause.until = dawn;
    } else if (!words_.take("rest")) {
        if (!words_.take("hold")) return std::nullopt;
        clause.stance = Stance::hold;
    }
    for (bool sited = false;;) {
        if (!ticks && (ticks = takeDuration(words_, clock))) continue;
        if (const auto place = !sited && clause.stance == Stance::hold && !words_.sees("in-place")
                                   ? places_.take(words_)
                                   : std::nullopt) {
            goFirstTo(*place, clause);
            sited = true;
        } else if (!sited && takeSite(clause)) {
            sited = true;
        } else if (words_.take("all-day")) {
            clause.until = dawn;
        } else if (const auto hour = words_.attempt(
                       [&] { return words_.take("until") ? takeMoment(words_, picture_, true) : std::nullopt; })) {
            clause.until = hour;
        } else if (!words_.take("in-place")) {
            break;
        }
    }
    if (ticks && clause.until) refuse("reading.two-lengths");
    if (ticks) clause.steps.push_back({.kind = restStep, .ticks = *ticks});
    clause.stays = !ticks;
    return clause;
}

bool StepReader::takeManner(Step& step) {
    if (!step.followsRoute()) return step.kind == railStep && words_.take("by-rail");
    if (words_.take("forced")) {
        step.forced = true;
    } else if (words_.take("off-road")) {
        step.offRoad = true;
    } else if (words_.take("by-rail")) {
        step.kind = railStep;
    } else if (words_.take("as-scouts")) {
        step.kind = scoutStep;
    } else if (words_.take("by-road")) {
        step.offRoad = false;
    } else if (words_.sees("by") && words_.peek(1).kind == Word::Kind::number && words_.peek(2).text != "km") {
        refuse("reading.deadline");
    } else if (words_.take("via")) {
        if (words_.sees("noon") || words_.sees("dawn")) refuse("reading.deadline");
        std::ranges::move(places_.requireList(words_), std::back_inserter(step.via));
    } else {
        return false;
    }
    return true;
}

/// One that leads on to another goal begins the next step.
void StepReader::takeMannersAfter(Step& step) {
    const auto manner = [&] {
        Step changed = step;
        if (!takeManner(changed)) return false;
        const std::size_t end = words_.at;
        const bool leadsOn = !words_.sees("at") && words_.take("toward") && places_.takeExact(words_);
        words_.at = end;
        if (!leadsOn) step = changed;
        return !leadsOn;
    };
    while (words_.attempt(manner)) {
    }
}

bool StepReader::takeGoal(Step& step, bool needsPreposition, bool hasVerb) {
    const auto goal = words_.attempt([&]() -> std::optional<Target> {
        if (words_.sees("on-contact") || words_.sees("on-seeing")) return std::nullopt;
        const std::size_t start = words_.at;
        // A name may begin as a preposition does.
        if (auto name = needsPreposition ? std::nullopt : places_.takeExact(words_); name && words_.at > start + 1)
            return name;
        words_.at = start;
        if (!words_.take("toward"))
            return needsPreposition ? std::nullopt : hasVerb ? places_.take(words_) : places_.takeExact(words_);
        const bool named = hasVerb && words_.peek().kind == Word::Kind::letters && !isInVocabulary(words_.peek().text);
        return named ? places_.require(words_) : places_.take(words_);
    });
    if (goal) step.target = *goal;
    return goal.has_value();
}

/// "Cross the Moselle at Corny and", which says only how the march that follows is to go.
std::optional<Target> StepReader::takeCrossing() {
    if (!words_.take("cross")) return std::nullopt;
    const auto namesRiver = [&] {
        words_.take("the");
        const std::string name = words_.peek().text;
        ++words_.at;
        return std::ranges::any_of(picture_.map.rivers, [&](const auto& river) { return folded(river.name) == name; });
    };
    if (!words_.take("crossing")) words_.attempt(namesRiver);
    const auto place = words_.take("cross-at") ? places_.take(words_) : std::nullopt;
    words_.takeMark(",");
    if (!words_.take("then")) words_.take("and");
    return words_.sees("go") || words_.sees("scout") ? place : std::nullopt;
}

bool StepReader::takeStartingPoint() {
    const auto start = words_.attempt([&] { return words_.take("from") ? places_.takeExact(words_) : std::nullopt; });
    if (start && here_ && distance(start->at, *here_) > picture_.rules.engagement.rangeKm)
        refuse("reading.not-there", describe(picture_.map, *start), picture_.map.describe(*here_));
    return start.has_value();
}

std::optional<Clause> StepReader::journey() {
    Clause clause{{{.kind = marchStep}}};
    Step& step = clause.steps.front();
    bool needsPreposition = false;
    if (const auto crossing = words_.attempt([&] { return takeCrossing(); })) step.via = {*crossing};
    if (words_.take("turn-back")) {
        clause.retires = true;
        if (!takeGoal(step, true, true)) step.target = {{}, rounded(pawn_.at())};
        return clause;
    }
    if (words_.take("entrain")) {
        step.kind = railStep;
    } else if (words_.take("scout")) {
        step.kind = scoutStep;
    } else if (words_.take("exit")) {
        step.leave = true;
        if (!words_.take("place-at") && !words_.take("via")) return std::nullopt;
    } else if (words_.take("retire")) {
        clause.retires = needsPreposition = true;
    } else if (words_.take("depart")) {
        needsPreposition = true;
    } else if (words_.sees("forced") ||
               !(words_.take("go") || (isMounted(picture_.rules, pawn_) && words_.take("ride")))) {
        clause.verbless = !words_.sees("forced");
    }

    const auto takeAside = [&] {
        return words_.attempt(
                   [&] { return words_.take("at") && (step.notBefore = takeMoment(words_, picture_, false)); }) ||
               words_.take("adverb") || (!words_.sees("toward") && words_.take("padding"));
    };
    const std::size_t afterVerb = words_.at;
    while (!takeGoal(step, needsPreposition || (clause.verbless && words_.at > afterVerb), !clause.verbless)) {
        if (takeStartingPoint() || takeManner(step) || (!clause.verbless && takeAside())) continue;
        if (!clause.retires) return std::nullopt;
        words_.at = afterVerb;
        return Clause{.stance = Stance::withdraw};
    }
    takeMannersAfter(step);
    if (words_.sees("as-hunters") && !words_.sees("hunt") && words_.take("as-hunters")) step = huntNear(step.target);
    return clause;
}

}  // namespace estafette::reading
