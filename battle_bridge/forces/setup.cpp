#include "forces/setup.h"

#include "model/columns.h"
#include "model/lookup.h"

#include <QJsonDocument>

namespace bg {
namespace {

constexpr int documentVersion = 1;

} // namespace

StoredSetup storedForm(const Setup& setup)
{
    QJsonObject json = recordToJson(setup);
    json["version"] = documentVersion;
    json["attacker"] = recordToJson(setup.attacker);
    json["defender"] = recordToJson(setup.defender);
    return {setup.battle, QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))};
}

Setup setupOf(const State& state, BattleId id)
{
    const QJsonObject json =
        QJsonDocument::fromJson(state.setups.at(openBattle(state, id).id).document.toUtf8()).object();
    if (json["version"].toInt() != documentVersion)
        refuse(fill(Text::tr("The setup of battle %1 is damaged, or from a newer release."), id));
    auto setup = recordFromJson<Setup>(json);
    setup.attacker = recordFromJson<TableForce>(json["attacker"].toObject());
    setup.defender = recordFromJson<TableForce>(json["defender"].toObject());
    return setup;
}

} // namespace bg
