#include "ruleset/setting.h"

#include "base/text.h"
#include "base/toml_node.h"
#include "base/toml_text.h"
#include "ruleset/rule_files.h"

#include <algorithm>
#include <stdexcept>

namespace bg {
namespace {

int readNumber(const TomlNode& node, const SettingRange& range)
{
    const int number = node.integer(range.isZeroOff ? 0 : range.least, range.most);
    if (number != 0 && number < range.least)
        node.fail(fill(Text::tr("“%1” must be at least %2, or 0 to switch the rule off."), node.key(), range.least));
    return number;
}

QVariant readValue(const TomlNode& node, const Setting& setting)
{
    switch (setting.member.type) {
    case SettingType::Number:
        return readNumber(node, setting.range);
    case SettingType::Flag:
        return node.boolean();
    case SettingType::Choice:
        return setting.member.choices[node.choice(setting.member.choices)];
    case SettingType::Name:
        break;
    }
    return node.text();
}

void checkCeiling(const TomlNode& table, const Setting& setting, const Setting& ceiling)
{
    const int most = ceiling.member.get().toInt();
    if (setting.member.get().toInt() <= most)
        return;
    // Either may be a default, or come from a file that this one extends.
    const TomlNode* own = table.find(setting.key);
    const TomlNode& blamed = own && (own->source() == table.source() || isBundledPart(table[ceiling.key].source()))
                                 ? *own
                                 : table[ceiling.key];
    blamed.fail(fill(Text::tr("“%1” is %2, but must be from %3 to %4, since it may not be more than “%5”."),
                     setting.key, setting.member.get().toInt(), setting.range.least, most, ceiling.key));
}

void readGroup(const TomlNode& root, const SettingList& list, const SettingGroup& group)
{
    const TomlNode* table = &root;
    for (const QString& key : group.path())
        table = table ? table->find(key) : nullptr;
    QStringList keys;
    for (const Setting& setting : group.settings)
        keys << setting.key;
    if (table && table->isFalse() && keys.contains("enabled"))
        table->fail(fill(Text::tr("To switch this off, write enabled = false under [%1]."), group.key));
    if (table)
        table->allowKeys(keys + group.otherKeys);
    for (const Setting& setting : group.settings) {
        const TomlNode* node = table ? table->find(setting.key) : nullptr;
        setting.member.set(node ? readValue(*node, setting) : setting.byDefault);
    }
    for (const Setting& setting : group.settings) {
        if (table && setting.range.ceiling)
            checkCeiling(*table, setting, list.at(fill("%1.%2", group.key, setting.range.ceiling)));
    }
}

} // namespace

SettingMember::SettingMember(int& member)
    : type(SettingType::Number), get([&member] { return QVariant(member); }),
      set([&member](const QVariant& value) { member = value.toInt(); })
{
}

SettingMember::SettingMember(bool& member)
    : type(SettingType::Flag), get([&member] { return QVariant(member); }),
      set([&member](const QVariant& value) { member = value.toBool(); })
{
}

SettingMember::SettingMember(QString& member)
    : type(SettingType::Name), get([&member] { return QVariant(member); }),
      set([&member](const QVariant& value) { member = value.toString(); })
{
}

bool Setting::isHouseDefault() const
{
    return QLatin1String(rule).endsWith(u'H');
}

QString Setting::written(const QVariant& value) const
{
    const bool isText = member.type == SettingType::Choice || member.type == SettingType::Name;
    return isText ? tomlString(value.toString()) : value.toString();
}

QString settingName(const SettingGroup& group, const Setting& setting)
{
    const QString whole = Text::tr(group.label);
    const QString part = Text::tr(setting.label);
    return part == whole ? whole : fill(Text::tr("%1: %2"), whole, part);
}

QStringList SettingGroup::path() const
{
    return QString(key).split(u'.');
}

const Setting& SettingList::at(const QString& key) const
{
    const QString groupKey = key.section(u'.', 0, -2);
    const QString ownKey = key.section(u'.', -1);
    for (const SettingGroup& group : groups) {
        for (const Setting& setting : group.settings) {
            if (groupKey == QLatin1String(group.key) && ownKey == QLatin1String(setting.key))
                return setting;
        }
    }
    throw std::logic_error("no such setting is declared");
}

bool SettingList::meets(const char* needs) const
{
    return !needs || at(needs).member.get().toBool();
}

bool SettingList::isTableOff(const QString& id) const
{
    return std::ranges::any_of(
        tables, [&](const DeclaredTable& table) { return id == QLatin1String(table.id) && !meets(table.needs); });
}

void readSettings(const TomlNode& root, const SettingList& list)
{
    for (const SettingGroup& group : list.groups)
        readGroup(root, list, group);
}

QString defaultsText(const SettingList& list)
{
    QString text;
    for (const SettingGroup& group : list.groups) {
        text += fill("\n[%1]\n", group.key);
        for (const Setting& setting : group.settings)
            text += tomlLine(fill("%1 = %2", setting.key, setting.written(setting.byDefault)),
                             fill("%1: %2. %3", setting.rule, setting.label, setting.help));
    }
    return text;
}

void copyKnownToPlayers(const SettingList& from, const SettingList& to)
{
    for (size_t group = 0; group < from.groups.size(); ++group) {
        const std::vector<Setting>& settings = from.groups[group].settings;
        for (size_t index = 0; index < settings.size(); ++index) {
            if (settings[index].knownTo == KnownTo::Players)
                to.groups.at(group).settings.at(index).member.set(settings[index].member.get());
        }
    }
}

} // namespace bg
