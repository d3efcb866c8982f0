#pragma once

#include "draft/draft.h"

// T3: the GM may edit anything at any time, with a reason. Each edit is logged as the GM's doing.
namespace bg {

struct ArmyEdit {
    std::optional<ArmyId> id; // none: a new army
    QString name;
    std::optional<PlayerId> owner; // none: a free neutral
    Hex hex;
    std::vector<Unit> units;      // none: remove the army
    std::optional<bool> isHidden; // X12: of a neutral; none leaves it as it is
};
ArmyEdit editOf(const Army& army);
void editArmy(Draft& draft, ArmyEdit edit, const QString& reason);

// Takes the name, kind, value and owner.
void editSettlement(Draft& draft, const Settlement& edited, const QString& reason);
// Takes the command value, person and e-mail address.
void editPlayer(Draft& draft, const Player& edited, const QString& reason);
// A commander or a diplomat.
void placePiece(Draft& draft, const Piece& piece, Hex hex, const QString& reason);
void setTruce(Draft& draft, const SideId& first, const SideId& second, bool isInForce, const QString& reason);

// K3. A sighting with an id takes the place of that one.
void writeSighting(Draft& draft, Sighting sighting, const QString& reason);
void eraseSighting(Draft& draft, const QString& id, const QString& reason);

QString checkedReason(const QString& reason);

} // namespace bg
