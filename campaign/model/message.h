#pragma once

#include "map/hex.h"
#include "model/amount.h"
#include "model/ids.h"

#include <QJsonObject>

#include <array>
#include <functional>
#include <tuple>

namespace bg {

struct World;

// What an event says, or a step is called, as it is stored. A Kind makes one, and reads it again.
struct Message {
    QString kind;
    QJsonObject args;

    bool operator==(const Message&) const = default;
};

// A piece in a message: its id, and the name that it had then. The id is empty for the neutrals, in a message of
// format 2 or earlier, and for a player who does not know that piece.
template <class Tag>
struct Ref {
    Id<Tag> id;
    QString name;

    Ref() = default;
    Ref(Id<Tag> known, QString called) : id(std::move(known)), name(std::move(called)) {}
    Ref(const Tag& piece) : id(piece.id), name(piece.name) {}

    bool is(const Tag& piece) const { return id.key.isEmpty() ? name == piece.name : id == piece.id; }
};
using ArmyRef = Ref<Army>;
using PlayerRef = Ref<Player>;
using SettlementRef = Ref<Settlement>;
using SideRef = Ref<Side>;

PlayerRef refTo(const World& world, const std::optional<PlayerId>& player);
SideRef refTo(const World& world, const Party& party);

// An id tells when an army was formed and under what name, so a player is given only those of pieces in the view.
Message withIdsKnownIn(const World& view, Message message);

// The ids of the pieces that it names.
QStringList idsIn(const Message& message);

// The battle that it is about, if any.
std::optional<BattleId> battleOf(const Message& message);

// An argument that cannot be worded later. It is asked once for each language, and stored in all of them.
using Worded = std::function<QString()>;

// How each type of argument is stored. Part of the file format.
namespace argument {
void put(QJsonObject& args, const char* name, qint64 value);
void put(QJsonObject& args, const char* name, const QString& value);
void put(QJsonObject& args, const char* name, Hex value);
void put(QJsonObject& args, const char* name, const Amount& value);
void put(QJsonObject& args, const char* name, const Worded& value);
void put(QJsonObject& args, const char* name, const QJsonObject& value);
void putPiece(QJsonObject& args, const char* name, const QString& key, const QString& called);
template <class Tag>
void put(QJsonObject& args, const char* name, const Ref<Tag>& piece)
{
    putPiece(args, name, piece.id.key, piece.name);
}

void get(const QJsonObject& args, const char* name, int& value);
void get(const QJsonObject& args, const char* name, qint64& value);
void get(const QJsonObject& args, const char* name, QString& value);
void get(const QJsonObject& args, const char* name, Hex& value);
void get(const QJsonObject& args, const char* name, Amount& value);
void get(const QJsonObject& args, const char* name, Worded& value);
void get(const QJsonObject& args, const char* name, QJsonObject& value);
QString keyOfPiece(const QJsonObject& args, const char* name);
template <class Tag>
void get(const QJsonObject& args, const char* name, Ref<Tag>& piece)
{
    piece.id.key = keyOfPiece(args, name);
    get(args, name, piece.name);
}
} // namespace argument

// What logs and reports make of an event.
enum class Tone {
    Plain,
    Headline,
    Scouting,    // folded away in the GM's log
    TableDetail, // in the log, but not in reports
    Receipt,     // of a player's orders
    Figure,      // for the standings chart alone
};

struct MessageKind {
    // Stored in campaigns, as are the arguments' names: never rename one.
    const char* id;
    // Untranslated. {name} stands for an argument and {here} for the event's hex; {name:hex}, {name:ap}, {name:type},
    // {name:party}, {name:amount} and {name:figure} say how to show one. {name:edit} and {name:rule} tell how
    // "before" differs from "after". %n is the argument "n".
    const char* wording;
    Tone tone;

    bool is(const Message& message) const { return message.kind == QLatin1String(id); }
};

// A kind of message, with the types and names of its arguments. Each topic declares its own in an events.h.
template <class... Args>
class Kind : public MessageKind {
    template <class>
    using Name = const char*;

public:
    constexpr Kind(const char* stored, const char* sentence, Name<Args>... names, Tone shown = Tone::Plain)
        : MessageKind{stored, sentence, shown}, m_names{names...}
    {
    }

    Message operator()(const Args&... values) const
    {
        Message message{QString::fromLatin1(id)};
        [[maybe_unused]] auto name = m_names.begin();
        (argument::put(message.args, *name++, values), ...);
        return message;
    }

    // Nothing if the message is of another kind.
    std::optional<std::tuple<Args...>> read(const Message& message) const
    {
        if (!is(message))
            return std::nullopt;
        std::tuple<Args...> values;
        auto name = m_names.begin();
        std::apply([&](Args&... value) { (argument::get(message.args, *name++, value), ...); }, values);
        return values;
    }

private:
    std::array<const char*, sizeof...(Args)> m_names;
};

template <class... Kinds>
constexpr std::array<const MessageKind*, sizeof...(Kinds)> listOf(const Kinds&... kinds)
{
    return {&kinds...};
}

} // namespace bg
