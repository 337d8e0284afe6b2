#include "core/umpire/world/intelligence_events.h"

namespace estafette {

void change(World& world, const MissionChanged& event) {
    world.pawns.at(event.pawn).mission = event.mission;
    world.hunts.erase(event.pawn);
}

void change(World& world, const HuntWentOn& event) {
    world.hunts[event.hunter] = event.hunt;
}

void change(World& world, const SightingSent& event) {
    world.sightings.push_back(event.sighting);
}

void change(World& world, const SightingsDelivered& event) {
    std::erase_if(world.sightings, [&](const Sighting& sighting) { return sighting.due <= event.due; });
}

void change(World& world, const SeatInformed& event) {
    Knowledge& knowledge = world.knowledge.at(event.seat);
    for (const PawnId& id : event.friendsGone) knowledge.friends.erase(id);
    for (const ContactId& id : event.contactsGone) knowledge.contacts.erase(id);
    for (const Friend& other : event.tidings.friends) knowledge.friends[other.id] = other;
    for (const Contact& contact : event.tidings.contacts) knowledge.contacts[contact.id] = contact;
    for (const Site& site : event.tidings.sites) learn(knowledge.sites, site);
}

void change(World& world, const GunsHeard& event) {
    world.knowledge.at(event.seat).sounds.push_back(event.sound);
}

void change(World& world, const ReportAmended& event) {
    world.knowledge.at(event.seat).amendments = event.amendments;
}

void change(World& world, const OutcomeNoted& event) {
    world.knowledge.at(event.seat).unreportedOutcomes.push_back(event.what);
}

void change(World& world, const ReportLeft& event) {
    Knowledge& knowledge = world.knowledge.at(event.seat);
    knowledge.amendments = {.copies = knowledge.amendments.copies};
    knowledge.unreportedLosses.clear();
    knowledge.unreportedExits.clear();
    knowledge.unreportedOutcomes.clear();
}

void change(World& world, const OrderSheetSentBack& event) {
    Knowledge& knowledge = world.knowledge.at(event.seat);
    knowledge.ready = false;
    knowledge.sentBack = true;
}

}  // namespace estafette
