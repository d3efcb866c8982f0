#include "systems/amw_rules.h"

#include "base/toml_node.h"
#include "ruleset/setting.h"

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

// The entry of `table` that `name` names.
const TomlNode& entryOf(const TomlNode& table, const TomlNode& name)
{
    QStringList keys;
    for (const TomlNode& entry : table.entries())
        keys << entry.key();
    return table[keys[name.choice(keys)]];
}

Weapon readWeapon(const TomlNode& node)
{
    node.allowKeys({"name", "range_mm", "hits_on", "save_penalty", "artillery"});
    return {node["name"].name(), node["range_mm"].integer(10, 5000), node["hits_on"].integer(1, 6),
            node.integerOr("save_penalty", 0, 6, 0), node.flag("artillery")};
}

void readClass(const TomlNode& node, Profile& profile)
{
    node.allowKeys({"name", "dice", "column"});
    profile.className = node["name"].name();
    profile.column = node["column"].integer(1, 4) - 1;
    const std::vector<TomlNode> dice = node.list("dice");
    if (dice.size() != profile.meleeDice.size())
        node.fail(Text::tr("“dice” needs four numbers, one for each column of the melee table."));
    std::ranges::transform(dice, profile.meleeDice.begin(), [](const TomlNode& count) { return count.integer(0, 12); });
}

Profile readProfile(const TomlNode& node, const TomlNode& section)
{
    node.allowKeys({"class", "move_mm", "armour", "morale", "weapon", "shots", "shoots_until", "extra_dice", "traits",
                    "name", "ap"});
    Profile profile{.extraDice = node.integerOr("extra_dice", 0, 12, 0),
                    .moveMm = node["move_mm"].integer(0, 1000),
                    .savesOn = entryOf(section["armour"], node["armour"]).integer(1, noSave),
                    .moraleOn = entryOf(section["morale"], node["morale"]).integer(1, 6),
                    .shots = node.integerOr("shots", 1, 12, 1)};
    readClass(entryOf(section["classes"], node["class"]), profile);
    if (node.has("weapon"))
        profile.weapon = readWeapon(entryOf(section["weapons"], node["weapon"]));
    if (node.has("shoots_until"))
        profile.shootsUntil = node["shoots_until"].integer(1, 20);
    const std::array traits{&profile.isHorse,    &profile.isHeavyHorse, &profile.isLight,    &profile.isNimble,
                            &profile.isWoodsman, &profile.hasImpact,    &profile.takesOneHit};
    for (const TomlNode& trait : node.list("traits"))
        *traits.at(trait.choice({"horse", "heavy-horse", "light", "nimble", "woodsman", "impact", "one-hit"})) = true;
    profile.isHorse = profile.isHorse || profile.isHeavyHorse;
    return profile;
}

// A6: a type with no profile of its own has that of what it fights as, or else is plain foot or horse. It is the better
// the dearer it is.
Profile borrowedProfile(const TroopType& troop, const TomlNode& root, const RuleSet& ruleSet)
{
    constexpr int slowestHorse = 4;
    constexpr int ordinaryCost = 2;
    const TomlNode& section = root["mini_amw"];
    const TomlNode& model = troop.fightsAs.isEmpty()
                                ? section["fallback"][troop.move >= slowestHorse ? "horse" : "foot"]
                                : entryOf(section["profiles"], root["troops"][troop.id]["fights_as"]);
    const auto known = ruleSet.troops.find(troop.fightsAs);
    Profile profile = readProfile(model, section);
    // X4: costs in the hundreds count as multiples of the cheapest.
    const int cheapest = std::ranges::min(ruleSet.troops | std::views::values, {}, &TroopType::cost).cost;
    const int unit = ruleSet.scale.count == Count::Ap ? cheapest : 1;
    const int cost = troop.cost / unit;
    const int usual =
        known != ruleSet.troops.end() ? known->second.cost / unit : model.integerOr("ap", 1, 100, ordinaryCost);
    profile.extraDice += std::clamp(cost - usual, 0, 12);
    if (cost < usual) {
        profile.savesOn = std::min(profile.savesOn + 1, noSave);
        profile.moraleOn = std::min(profile.moraleOn + 1, 6);
    }
    return profile;
}

} // namespace

void declareSettings(SettingList& list, AmwRules& rules)
{
    list.groups.push_back({"mini_amw.play",
                           QT_TRANSLATE_NOOP("Text", "Mini-AMW"),
                           {{"most_turns",
                             rules.mostTurns,
                             30,
                             {1, 200},
                             "A7 H",
                             QT_TRANSLATE_NOOP("Text", "Most turns"),
                             QT_TRANSLATE_NOOP("Text", "Then a battle that the app fights is a draw.")},
                            {"melee_hits_on",
                             rules.meleeHitsOn,
                             4,
                             {1, 6},
                             "A5 H",
                             QT_TRANSLATE_NOOP("Text", "Score to hit in melee"),
                             QT_TRANSLATE_NOOP("Text", "This or more on a D6.")},
                            {"ground",
                             rules.groundCounts,
                             false,
                             {},
                             "A7 H",
                             QT_TRANSLATE_NOOP("Text", "Ground counts in melee"),
                             QT_TRANSLATE_NOOP("Text", "Slopes, rivers and bad going give poor footing, and a town "
                                                       "gives cover. The bundled rule sets turn it on.")}}});
}

AmwRules readAmwRules(const TomlNode& root, const RuleSet& ruleSet)
{
    const TomlNode& section = root["mini_amw"];
    section.allowKeys({"play", "armour", "morale", "weapons", "classes", "fallback", "profiles"});
    auto rules = readSettings<AmwRules>(root);

    const TomlNode& artillery = root["tables"]["artillery-dice"];
    requireResults(artillery, {"one", "two"});
    artillery["die"].integer(6, 6);
    for (int face = 1; face <= 6; ++face)
        rules.artilleryDice.at(face - 1) = ruleSet.table("artillery-dice").rowFor(face).result == "one" ? 1 : 2;

    section["fallback"].allowKeys({"foot", "horse"});
    for (const char* kind : {"foot", "horse"})
        readProfile(section["fallback"][kind], section);
    if (const TomlNode* profiles = section.find("profiles")) {
        for (const TomlNode& node : profiles->entries()) {
            rules.profiles[node.key()] = readProfile(node, section);
            if (!ruleSet.troops.contains(node.key()) && node.has("ap"))
                rules.guests.push_back({node.key(), node["name"].name(), node["ap"].integer(1, 100), 1});
        }
    }
    for (const auto& [id, troop] : ruleSet.troops) {
        if (!rules.profiles.contains(id) || !troop.fightsAs.isEmpty())
            rules.profiles[id] = borrowedProfile(troop, root, ruleSet);
        rules.profiles[id].flies = troop.flies;
    }
    return rules;
}

} // namespace bg
