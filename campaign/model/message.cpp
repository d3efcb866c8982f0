#include "model/message.h"

#include "base/language.h"
#include "model/world.h"

namespace bg {

namespace {

// Beside the names, the ids of those arguments that are pieces.
constexpr QLatin1String idsKey("ids");
// Beside an amount's men.
constexpr QLatin1String pointsSuffix("_points");

bool holdsPiece(const World& world, const QString& key)
{
    return world.armies.contains({key}) || world.neutrals.contains({key}) || world.players.contains({key})
           || world.sides.contains({key}) || world.settlements.contains({key});
}

} // namespace

PlayerRef refTo(const World& world, const std::optional<PlayerId>& player)
{
    return player ? PlayerRef(world.players.at(*player)) : PlayerRef();
}

SideRef refTo(const World& world, const Party& party)
{
    return party ? SideRef(world.sides.at(*party)) : SideRef();
}

Message withIdsKnownIn(const World& view, Message message)
{
    const QJsonObject all = message.args.value(idsKey).toObject();
    QJsonObject known = all;
    for (auto id = all.begin(); id != all.end(); ++id) {
        if (!holdsPiece(view, id.value().toString()))
            known.remove(id.key());
    }
    if (known.size() == all.size())
        return message;
    if (known.isEmpty())
        message.args.remove(idsKey);
    else
        message.args.insert(idsKey, known);
    return message;
}

QStringList idsIn(const Message& message)
{
    QStringList keys;
    for (const auto& id : message.args.value(idsKey).toObject())
        keys << id.toString();
    return keys;
}

std::optional<BattleId> battleOf(const Message& message)
{
    const QJsonValue battle = message.args.value(QLatin1String("battle"));
    return battle.isDouble() ? std::optional(battle.toInt()) : std::nullopt;
}

namespace argument {

void put(QJsonObject& args, const char* name, qint64 value)
{
    args.insert(QLatin1String(name), value);
}

void put(QJsonObject& args, const char* name, const QString& value)
{
    args.insert(QLatin1String(name), value);
}

void put(QJsonObject& args, const char* name, Hex value)
{
    args.insert(QLatin1String(name), hexCode(value));
}

void put(QJsonObject& args, const char* name, const Amount& value)
{
    put(args, name, qint64{value.men});
    if (value.points)
        args.insert(QString::fromLatin1(name) + pointsSuffix, *value.points);
}

void put(QJsonObject& args, const char* name, const Worded& value)
{
    putInAllLanguages(args, QLatin1String(name), value);
}

void put(QJsonObject& args, const char* name, const QJsonObject& value)
{
    args.insert(QLatin1String(name), value);
}

void putPiece(QJsonObject& args, const char* name, const QString& key, const QString& called)
{
    put(args, name, called);
    if (key.isEmpty())
        return;
    QJsonObject ids = args.take(idsKey).toObject();
    put(ids, name, key);
    args.insert(idsKey, ids);
}

void get(const QJsonObject& args, const char* name, int& value)
{
    value = args.value(QLatin1String(name)).toInt();
}

void get(const QJsonObject& args, const char* name, qint64& value)
{
    value = args.value(QLatin1String(name)).toInteger();
}

void get(const QJsonObject& args, const char* name, QString& value)
{
    value = args.value(QLatin1String(name)).toString();
}

void get(const QJsonObject& args, const char* name, Hex& value)
{
    value = hexOfCode(args.value(QLatin1String(name)).toInt());
}

void get(const QJsonObject& args, const char* name, Amount& value)
{
    get(args, name, value.men);
    if (const QJsonValue points = args.value(QString::fromLatin1(name) + pointsSuffix); points.isDouble())
        value.points = points.toInteger();
}

void get(const QJsonObject& args, const char* name, Worded& value)
{
    value = [args, name] { return args.value(keyInLanguage(args, QLatin1String(name))).toString(); };
}

void get(const QJsonObject& args, const char* name, QJsonObject& value)
{
    value = args.value(QLatin1String(name)).toObject();
}

QString keyOfPiece(const QJsonObject& args, const char* name)
{
    return args.value(idsKey).toObject().value(QLatin1String(name)).toString();
}

} // namespace argument

} // namespace bg
