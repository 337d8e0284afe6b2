#include "player-app/desk/cup/cup_text.h"

#include "player-app/kit/widgets/qt_text.h"

namespace estafette {

void addItems(Paragraphs& text, const View& view, const QString& heading, const std::vector<ItemView>& items) {
    if (!items.empty() && !heading.isEmpty()) text.push_back({heading.toUpper(), {}, theme::faintInk});
    for (const ItemView& item : items)
        text.push_back({qs(item.name) + (item.name.ends_with('.') ? "" : "."), qs(item.text),
                        item.side ? theme::sideColour(view.sideIndex(item.side)) : theme::ink});
}

Paragraphs tracksText(const View& view) {
    Paragraphs text;
    if (!view.cup) return text;
    addItems(text, view, QObject::tr("Tracks"), view.cup->tracks);
    addItems(text, view, QObject::tr("Due"), view.cup->due);
    return text;
}

Paragraphs standingText(const View& view) {
    Paragraphs text;
    if (!view.cup) return text;
    for (const std::string& line : view.cup->score) text.push_back({{}, qs(line)});
    addItems(text, view, QObject::tr("Places"), view.cup->places);
    std::vector<ItemView> formations;
    for (const RosterView& roster : view.cup->rosters) {
        if (!roster.condition.empty()) formations.push_back({{}, roster.side, roster.name, roster.condition});
    }
    addItems(text, view, QObject::tr("Formations"), formations);
    return text;
}

}  // namespace estafette
