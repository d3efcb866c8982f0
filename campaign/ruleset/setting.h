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
    bool isZeroOff = false;        // 0 is allowed as well, and switches the rule off
    const char* ceiling = nullptr; // the key of another setting of its group, which this may not pass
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
    const char* needs = nullptr; // the switch without which it does nothing: "command.enabled"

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

// "Command: Range", in the current language.
QString settingName(const SettingGroup& group, const Setting& setting);

// A dice table that a topic rolls on. Its rows are in data/rules/base.toml.
struct DeclaredTable {
    const char* id;
    QStringList results;
    KnownTo knownTo = KnownTo::Gm;
    const char* needs = nullptr; // as for a setting
    // How the log words its kind of roll, its modifiers and its results. All tables share one wording for an id.
    std::vector<std::pair<const char*, const char*>> words;
};

// It refers to the members that were declared into it, and must not outlive them.
struct SettingList {
    std::vector<SettingGroup> groups;
    std::vector<DeclaredTable> tables;

    // By its whole key, "command.enabled". Throws a logic_error if there is none.
    const Setting& at(const QString& key) const;
    // Whether that switch is on, or null.
    bool meets(const char* needs) const;
    // Of any table in a rule set. One that is not declared here is never off.
    bool isTableOff(const QString& id) const;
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
