#include "window/house_rules/listings.h"

namespace bg {

const std::vector<ListedValue>& listedValues()
{
    using enum ValueKind;
    static const std::vector<ListedValue> all{
        {"battle.one_hit_types", QT_TRANSLATE_NOOP("Text", "Types that take one hit"),
         QT_TRANSLATE_NOOP("Text", "Their stands start with no hits, and die of the first."), "B1 H", Several,
         Among::Troops},
        {"battle.never_lead", QT_TRANSLATE_NOOP("Text", "Types that never lead"),
         QT_TRANSLATE_NOOP("Text", "They carry no general or commander, if another stand can."), "B6 H", Several,
         Among::Troops},
        {"mini_amw.armour.", QT_TRANSLATE_NOOP("Text", "Save with armour: %1"),
         QT_TRANSLATE_NOOP("Text", "This or more on a D6; 7 is no save."), "A4 H", Number},
        {"mini_amw.morale.", QT_TRANSLATE_NOOP("Text", "Morale: %1"),
         QT_TRANSLATE_NOOP("Text", "This or more on a D6."), "A4 H", Number},
        {"solo.elite_troops", QT_TRANSLATE_NOOP("Text", "Elite troops"),
         QT_TRANSLATE_NOOP("Text", "Each of these on the people's side brings more blinds."), "O1 H", Several,
         Among::Troops},
        {"pursuit.ranges.", QT_TRANSLATE_NOOP("Text", "Range: %1"), QT_TRANSLATE_NOOP("Text", "In inches."), "U7 G",
         Number},
        {"pursuit.baggage.", QT_TRANSLATE_NOOP("Text", "Baggage: %1"),
         QT_TRANSLATE_NOOP("Text", "So many figures go with a retreating army."), "U10 H", Number},
        {"pursuit.groups.", QT_TRANSLATE_NOOP("Text", "Reinforcements: %1"),
         QT_TRANSLATE_NOOP("Text", "The figures that come when this group is rolled."), "U3 G", Counted,
         Among::Figures},
        {"beasts.terrains", QT_TRANSLATE_NOOP("Text", "Where beasts live"),
         QT_TRANSLATE_NOOP("Text", "Only battles in these terrains roll for them."), "W6 H", Several, Among::Terrains},
        {"beasts.rocks", QT_TRANSLATE_NOOP("Text", "Rocks"),
         QT_TRANSLATE_NOOP("Text", "The pieces that count as rocks."), "W3 H", Several, Among::Pieces},
        {"beasts.gun_slowing", QT_TRANSLATE_NOOP("Text", "Slowing by guns"),
         QT_TRANSLATE_NOOP("Text", "In percent, after each hit. One hit more kills."), "W5 G", Numbers},
        {"beasts.musket_slowing", QT_TRANSLATE_NOOP("Text", "Slowing by muskets"),
         QT_TRANSLATE_NOOP("Text", "In percent, after each hit. One hit more kills."), "W5 G", Numbers},
        {"beasts.guns", QT_TRANSLATE_NOOP("Text", "Guns"),
         QT_TRANSLATE_NOOP("Text", "The troop types that count as these against beasts."), "W6 H", Several,
         Among::Troops},
        {"beasts.muskets", QT_TRANSLATE_NOOP("Text", "Muskets"),
         QT_TRANSLATE_NOOP("Text", "The troop types that count as these against beasts."), "W6 H", Several,
         Among::Troops},
        {"beasts.cavalry", QT_TRANSLATE_NOOP("Text", "Cavalry"),
         QT_TRANSLATE_NOOP("Text", "The troop types that count as these against beasts."), "W6 H", Several,
         Among::Troops},
    };
    return all;
}

const std::vector<Listing>& listings()
{
    using enum ValueKind;
    static const std::vector<Listing::Column> pieceList{
        {"counts", QT_TRANSLATE_NOOP("Text", "How many pieces"), Numbers},
        {"kinds", QT_TRANSLATE_NOOP("Text", "Which pieces"), Repeated, Among::Pieces},
        {"held", QT_TRANSLATE_NOOP("Text", "Before the defender"), OneOrNone, Among::Pieces},
        {"heavy", QT_TRANSLATE_NOOP("Text", "Dense"), Flag}};
    static const std::vector<Listing::Column> profile{
        {"class", QT_TRANSLATE_NOOP("Text", "Class"), One, Among::Classes},
        {"move_mm", QT_TRANSLATE_NOOP("Text", "Move in mm"), Number},
        {"armour", QT_TRANSLATE_NOOP("Text", "Armour"), One, Among::Armours},
        {"morale", QT_TRANSLATE_NOOP("Text", "Morale"), One, Among::Morales},
        {"weapon", QT_TRANSLATE_NOOP("Text", "Weapon"), OneOrNone, Among::Weapons},
        {"extra_dice", QT_TRANSLATE_NOOP("Text", "Extra dice"), Number},
        {"traits", QT_TRANSLATE_NOOP("Text", "Traits"), Several, Among::Traits},
        {"shots", QT_TRANSLATE_NOOP("Text", "Shots"), Number},
        {"shoots_until", QT_TRANSLATE_NOOP("Text", "Hits that end its shooting"), Number},
        {"name", QT_TRANSLATE_NOOP("Text", "Name in quick battles"), Text},
        {"ap", QT_TRANSLATE_NOOP("Text", "AP in quick battles"), Number}};
    static const std::vector<Listing> all{
        {"field.pieces",
         QT_TRANSLATE_NOOP("Text", "Terrain pieces"),
         QT_TRANSLATE_NOOP("Text",
                           "The scenery that a field is made of. A wood bars horse, and halves shooting into it."),
         RowKey::Named,
         {{"name", QT_TRANSLATE_NOOP("Text", "Name"), Text},
          {"going", QT_TRANSLATE_NOOP("Text", "Going"), One, Among::Goings},
          {"wood", QT_TRANSLATE_NOOP("Text", "Wood"), Flag},
          {"hill", QT_TRANSLATE_NOOP("Text", "Hill"), Flag},
          {"squarish", QT_TRANSLATE_NOOP("Text", "Square"), Flag},
          {"length_mm", QT_TRANSLATE_NOOP("Text", "Length in mm"), Number},
          {"width_mm", QT_TRANSLATE_NOOP("Text", "Width in mm"), Number}}},
        {"field.terrain", QT_TRANSLATE_NOOP("Text", "Fields by terrain"),
         QT_TRANSLATE_NOOP("Text", "What a field in each terrain may get. Every entry is equally likely, so list a "
                                   "number or a piece twice to double its chance."),
         RowKey::Chosen, pieceList, Among::Terrains},
        {"field.regions", QT_TRANSLATE_NOOP("Text", "Fields by region"),
         QT_TRANSLATE_NOOP("Text", "When fields are laid out by region, a region of this name takes its own list."),
         RowKey::Typed, pieceList},
        {"mini_amw.profiles", QT_TRANSLATE_NOOP("Text", "Troops on the table"),
         QT_TRANSLATE_NOOP("Text", "How each troop type moves and fights. A row with a name and AP of its own can also "
                                   "fight in quick battles."),
         RowKey::Chosen, profile, Among::Troops},
        {"mini_amw.fallback", QT_TRANSLATE_NOOP("Text", "Troops without a profile"),
         QT_TRANSLATE_NOOP("Text", "A type with no row of its own fights as this horse if its move is 4 or more, and "
                                   "else as this foot. It gains a die for each AP over 2."),
         RowKey::Fixed, profile},
        {"mini_amw.classes",
         QT_TRANSLATE_NOOP("Text", "Classes in melee"),
         QT_TRANSLATE_NOOP("Text", "A class rolls the first of its dice against an enemy of column 1, the second "
                                   "against column 2, and so on."),
         RowKey::Named,
         {{"name", QT_TRANSLATE_NOOP("Text", "Name"), Text},
          {"dice", QT_TRANSLATE_NOOP("Text", "Dice against columns 1 to 4"), Numbers},
          {"column", QT_TRANSLATE_NOOP("Text", "Its own column"), Number}}},
        {"mini_amw.weapons",
         QT_TRANSLATE_NOOP("Text", "Weapons"),
         QT_TRANSLATE_NOOP("Text", "Distances are already halved for the small board."),
         RowKey::Named,
         {{"name", QT_TRANSLATE_NOOP("Text", "Name"), Text},
          {"range_mm", QT_TRANSLATE_NOOP("Text", "Range in mm"), Number},
          {"hits_on", QT_TRANSLATE_NOOP("Text", "Hits on"), Number},
          {"save_penalty", QT_TRANSLATE_NOOP("Text", "Worsens the save by"), Number},
          {"artillery", QT_TRANSLATE_NOOP("Text", "Artillery"), Flag}}},
        {"solo.types",
         QT_TRANSLATE_NOOP("Text", "The opponent's units"),
         QT_TRANSLATE_NOOP("Text", "Which of your troop types stand for each unit that a blind may hide."),
         RowKey::Fixed,
         {{"name", QT_TRANSLATE_NOOP("Text", "Name"), Text},
          {"missile", QT_TRANSLATE_NOOP("Text", "Shoots"), Flag},
          {"elite", QT_TRANSLATE_NOOP("Text", "Elite"), Flag},
          {"activation", QT_TRANSLATE_NOOP("Text", "Score to activate"), Number},
          {"troops", QT_TRANSLATE_NOOP("Text", "Troop types"), Several, Among::Troops}}},
        {"pursuit.column",
         QT_TRANSLATE_NOOP("Text", "The column"),
         QT_TRANSLATE_NOOP("Text", "The units that flee, in a pursuit without a campaign."),
         RowKey::Listed,
         {{"name", QT_TRANSLATE_NOOP("Text", "Name"), Text},
          {"figures", QT_TRANSLATE_NOOP("Text", "Figures"), Counted, Among::Figures}}},
        {"pursuit.figures",
         QT_TRANSLATE_NOOP("Text", "Figures"),
         QT_TRANSLATE_NOOP("Text", "Moves are in inches. A troop type that no row names is placed by its move."),
         RowKey::Fixed,
         {{"name", QT_TRANSLATE_NOOP("Text", "Name"), Text},
          {"move", QT_TRANSLATE_NOOP("Text", "Move"), Number},
          {"on_foot", QT_TRANSLATE_NOOP("Text", "Move on foot"), Number},
          {"horse_hits", QT_TRANSLATE_NOOP("Text", "Its horse's hits"), Number},
          {"armour", QT_TRANSLATE_NOOP("Text", "Armour"), Flag},
          {"shield", QT_TRANSLATE_NOOP("Text", "Shield"), Flag},
          {"shoots", QT_TRANSLATE_NOOP("Text", "Shoots"), Flag},
          {"troops", QT_TRANSLATE_NOOP("Text", "Troop types"), Several, Among::Troops}}},
    };
    return all;
}

} // namespace bg
