#pragma once

#include "base/enum_names.h"

#include <QVariant>

#include <functional>
#include <type_traits>
#include <vector>

// A rule set's numbers, switches and choices. Each is declared once, and the reader, the writer, the editor, the manual
// and the players' view all go by that.
namespace bg {

class TomlNode;

enum class SettingType { Number, Flag, Choice, Name };

// The member that holds a setting. Its type is the setting's, and an enum's names are the choices.
struct SettingMember {
    SettingMember(int& member);
    SettingMember(bool& member);
    SettingMember(QString& member);
    template <class E>
    requires std::is_enum_v<E> SettingMember(E& member)
        : type(SettingType::Choice), choices(allEnumNames<E>()), get([&member] { return QVariant(enumName(member)); }),
          set([&member](const QVariant& name) { member = enumNamed<E>(name.toString()).value(); })
    {
    }

    SettingType type;
    QStringList choices;
    std::function<QVariant()> get;
    std::function<void(const QVariant&)> set;
};

struct SettingRange {
    int least = 0;
    int most = 0;
    bool isZeroOff = false;       // 0 is allowed as well, and switches the rule off
    const int* ceiling = nullptr; // another setting, which this may not pass
};

enum class KnownTo { Gm, Players };

struct Setting {
    const char* key;
    SettingMember member;
    // Campaigns from before the setting existed take this too, so it must be what they played by.
    QVariant byDefault;
    SettingRange range;
    const char* rule; // its id, and G if the default is the published game's or H if it is the house's
    const char* label;
    const char* help;
    KnownTo knownTo = KnownTo::Gm;

    bool isHouseDefault() const;
    // As in a TOML file.
    QString written(const QVariant& value) const;
};

struct SettingGroup {
    const char* key; // of its table: "command", "field.layout"
    const char* label;
    std::vector<Setting> settings;
    QStringList otherKeys; // the lists and tables beside them, which have readers of their own

    QStringList path() const;
};

// It refers to the members that were declared into it, and must not outlive them.
struct SettingList {
    std::vector<SettingGroup> groups;
};

// Sets every member, to its default where the rule set is silent. Refuses an unknown key and a value out of range.
void readSettings(const TomlNode& root, const SettingList& list);

template <class Rules>
Rules readSettings(const TomlNode& root)
{
    Rules rules;
    SettingList list;
    declareSettings(list, rules);
    readSettings(root, list);
    return rules;
}

// The defaults as TOML, each with its rule and help, in English.
QString defaultsText(const SettingList& list);

// Between two lists of the same declarations.
void copyKnownToPlayers(const SettingList& from, const SettingList& to);

} // namespace bg
