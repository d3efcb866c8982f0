#pragma once

#include "ruleset/rule_set.h"

#include <array>

namespace bg {
class TomlNode;
}

namespace bg::pursuit {

// From the best to the worst: a unit is led by its first figure.
enum class FigureKind {
    Leader,
    HeavyCavalry,
    LightCavalry,
    Knight,
    Foot,
    Archer,
    Follower,
    Prisoner,
    PackAnimal,
    Cart
};
constexpr auto enumNames(FigureKind)
{
    return std::array{"leader", "heavy-cavalry", "light-cavalry", "knight",      "foot",
                      "archer", "follower",      "prisoner",      "pack-animal", "cart"};
}

struct FigureProfile {
    QString name;
    int move = 0;
    int moveOnFoot = 0;
    int horseHits = 0; // none: it has no horse
    bool hasArmour = false;
    bool hasShield = false;
    bool shoots = false;
    QStringList troops;
};

using FigureCounts = std::map<FigureKind, int>;

// U1: two suits of ten for each side.
constexpr int mostPursuitUnits = 20;

struct PursuitRules {
    bool isOffered = false;
    int headStart = 0;
    int footPerLight = 0;
    int footPerHeavy = 0;
    int archerPercent = 0;
    int roadPercent = 0;
    int chargePercent = 0;
    int roughPercent = 0;
    int lure = 0;
    int columnFigures = 0;
    int unitFigures = 0;
    int stragglerPercent = 0;
    int apPerCart = 0;
    std::vector<std::pair<QString, int>> ranges; // each table of shooting, and its longest range
    FigureCounts baggage;
    std::vector<std::pair<QString, FigureCounts>> column;
    std::map<QString, FigureCounts> groups;
    std::map<FigureKind, FigureProfile> figures;

    FigureKind kindFor(const TroopType& type) const;
};

void declareSettings(SettingList& list, PursuitRules& rules);
PursuitRules readPursuitRules(const TomlNode& root);

// U5: the results of "pursuit-morale", from the lowest.
QStringList moraleGrades();

} // namespace bg::pursuit
