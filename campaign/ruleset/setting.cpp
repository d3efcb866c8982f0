#include "ruleset/setting.h"

#include "base/text.h"
#include "base/toml_node.h"
#include "base/toml_text.h"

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

void readGroup(const TomlNode& root, const SettingGroup& group)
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
        const int* ceiling = setting.range.ceiling;
        if (table && ceiling && setting.member.get().toInt() > *ceiling)
            (*table)[setting.key].integer(setting.range.least, *ceiling);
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

QStringList SettingGroup::path() const
{
    return QString(key).split(u'.');
}

void readSettings(const TomlNode& root, const SettingList& list)
{
    for (const SettingGroup& group : list.groups)
        readGroup(root, group);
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
