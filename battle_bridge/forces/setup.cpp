#include "forces/setup.h"

#include "model/columns.h"
#include "model/lookup.h"

#include <QJsonDocument>

namespace bg {
namespace {

constexpr int documentVersion = 1;

} // namespace

QJsonObject setupToJson(const Setup& setup)
{
    QJsonObject json = recordToJson(setup);
    json["version"] = documentVersion;
    json["attacker"] = recordToJson(setup.attacker);
    json["defender"] = recordToJson(setup.defender);
    json["field"] = fieldToJson(setup.field);
    return json;
}

Setup setupFromJson(const QJsonObject& json)
{
    if (json["version"].toInt() != documentVersion)
        refuse(Text::tr("The setup of this battle is damaged, or from a newer release."));
    auto setup = recordFromJson<Setup>(json);
    setup.attacker = recordFromJson<TableForce>(json["attacker"].toObject());
    setup.defender = recordFromJson<TableForce>(json["defender"].toObject());
    setup.field = fieldFromJson(json["field"].toObject());
    return setup;
}

StoredSetup storedForm(const Setup& setup)
{
    return {setup.battle, QString::fromUtf8(QJsonDocument(setupToJson(setup)).toJson(QJsonDocument::Compact))};
}

Setup setupOf(const State& state, BattleId id)
{
    return setupFromJson(QJsonDocument::fromJson(state.setups.at(pickBattle(state, id).id).document.toUtf8()).object());
}

} // namespace bg
