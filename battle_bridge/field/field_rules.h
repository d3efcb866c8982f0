#pragma once

#include "field/field.h"

#include <QStringList>

#include <map>

namespace bg {

class TomlNode;
struct SettingList;

struct PieceRules {
    Feature feature; // without an outline
    int lengthMm = 0;
    int widthMm = 0;
    bool isSquarish = false;
};

// Each entry of either list is equally likely.
struct PieceList {
    std::vector<int> counts;
    QStringList kinds;
    QString held; // a piece besides, across the front of the defender's zone
    bool isHeavy = false;
};

// The rule set's [field] section.
struct FieldRules {
    Procedure procedure = Procedure::Quarters;
    int gapMm = 0;
    int riverMm = 0;
    int roadMm = 0;
    QString settlementPiece;
    QString fillerPiece; // added where a list has no bad going of its own
    std::map<QString, PieceRules> pieces;
    std::map<QString, PieceList> terrains; // with one for "other"
    std::map<QString, PieceList> regions;

    const PieceList& listFor(Procedure by, const QString& terrain, const QString& region) const;
};

void declareSettings(SettingList& list, FieldRules& rules);
FieldRules readFieldRules(const TomlNode& root);

} // namespace bg
