#include "forces/setup.h"

#include "base/language.h"
#include "base/text.h"
#include "model/columns.h"
#include "model/lookup.h"

#include <QJsonDocument>

namespace bg {
namespace {

constexpr int documentVersion = 1;

} // namespace

const Stand& Setup::stand(const QString& id) const
{
    return force(id.startsWith(u'A') ? Role::Attacker : Role::Defender).stands.at(id.mid(1).toInt() - 1);
}

QString breakText(const Setup& setup, Role role)
{
    const TableForce& force = setup.force(role);
    if (setup.options.isOwn())
        return {};
    if (setup.options.system == System::Hott)
        return fill(Text::tr("Breaks on losing %1 AP."), pointsText(force.breaksAtPoints));
    return Text::tr("Breaks at %n stands left.", nullptr, force.breaksAt);
}

Points elementPoints(const RuleSet& rules, const TableForce& force, const Stand& stand)
{
    Points whole = 0;
    for (const Stand& each : force.stands)
        whole += pointsOf(rules, Unit{{}, each.type, rules.scale.menPerStand});
    return pointsOf(rules, Unit{{}, stand.type, whole == force.points ? rules.scale.menPerStand : stand.men});
}

QJsonObject setupToJson(const Setup& setup)
{
    QJsonObject json = recordToJson(setup);
    json["version"] = documentVersion;
    json["attacker"] = recordToJson(setup.attacker);
    json["defender"] = recordToJson(setup.defender);
    json["field"] = fieldToJson(setup.field);
    if (setup.options.isOwn())
        json["own_game"] = ownGameToJson(setup.options.ownGame);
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
    if (setup.options.isOwn())
        setup.options.ownGame = ownGameFromJson(json["own_game"].toObject());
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
