#include "base/language.h"
#include "base/toml_text.h"
#include "reports/rule_names.h"
#include "window/house_rules/listings.h"
#include "window/house_rules/rule_grid.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QHeaderView>
#include <QLineEdit>

namespace bg {
namespace {

// A table of a table game, with a field of its own kind in every cell.
class ListingPage : public RulePage {
public:
    ListingPage(const Listing& listing, const QString& rulesText, const RuleSet& rules)
        : m_listing(listing), m_path(QString(listing.key).split(u'.')), m_root(TomlNode::parse(rulesText, {})),
          m_rules(rules)
    {
        auto* column = new QVBoxLayout(this);
        column->addWidget(mutedLabel(Text::tr(listing.help)));
        QStringList headings{Text::tr("Name")};
        for (const Listing::Column& each : listing.columns)
            headings << Text::tr(each.label);
        m_grid = new RuleGrid(headings, {}, *column, listing.rowKey != RowKey::Fixed);
        m_grid->setColumnHidden(
            0, listing.rowKey == RowKey::Named || listing.rowKey == RowKey::Listed
                   || (listing.rowKey == RowKey::Fixed && listing.columns.front().key == QLatin1String("name")));
        m_grid->onNewRow = [this](int row) {
            fillRow(row, nullptr);
            m_grid->setCurrentCell(row, m_grid->isColumnHidden(0) ? 1 : 0);
        };
        const TomlNode& section = m_root[m_path[0]];
        const bool isTable = listing.rowKey != RowKey::Listed && section.has(m_path[1]);
        for (const TomlNode& entry : isTable ? section[m_path[1]].entries() : section.list(m_path[1])) {
            m_before[entry.key()] = ruleWord(entry.textOr("name"));
            m_grid->insertRow(m_grid->rowCount());
            fillRow(m_grid->rowCount() - 1, &entry);
        }
        m_atFirst = contents();
    }

    QString applyTo(const QString& rulesText) const override
    {
        if (contents() == m_atFirst)
            return rulesText;
        const QStringList now = lines();
        if (m_listing.rowKey == RowKey::Listed)
            return withTomlValue(rulesText, m_path, "[\n  " + now.join(",\n  ") + ",\n]");
        QString text = withTomlTable(rulesText, m_path, now.join(u'\n'));
        checkNoneInUseIsGone(text);
        // A6: a type that is given a profile no longer fights as another.
        for (const QString& id : m_listing.rowsAmong == Among::Troops ? ids() : QStringList()) {
            if (!m_before.contains(id) && m_rules.troops.contains(id) && !m_rules.troop(id).fightsAs.isEmpty())
                text = withTomlValue(text, {"troops", id, "fights_as"}, tomlString({}));
        }
        return text;
    }

private:
    void fillRow(int row, const TomlNode* entry)
    {
        const QString id = entry ? entry->key() : QString();
        m_grid->setItem(row, 0, new QTableWidgetItem(m_listing.rowKey == RowKey::Fixed ? keyTitle(id) : id));
        m_grid->item(row, 0)->setData(Qt::UserRole, id);
        if (m_listing.rowKey == RowKey::Fixed)
            m_grid->item(row, 0)->setFlags(Qt::ItemIsEnabled);
        if (m_listing.rowKey == RowKey::Chosen) {
            m_grid->item(row, 0)->setText({});
            const RuleChoices choices = choicesAmong(m_listing.rowsAmong, m_root, m_rules);
            m_grid->setField(row, 0, choiceBox(choices, entry ? id : firstUnused(choices)));
        }
        int column = 0;
        for (const Listing::Column& each : m_listing.columns) {
            const RuleField field = fieldFor(each.kind, choicesAmong(each.among, m_root, m_rules), entry, each.key);
            if (auto* line = qobject_cast<QLineEdit*>(field.widget)) {
                line->setMaximumWidth(each.kind == ValueKind::Number ? 70 : 170);
            }
            if (auto* picker = qobject_cast<QPushButton*>(field.widget))
                picker->setFlat(true);
            m_grid->setField(row, ++column, field.widget);
            m_written[field.widget] = field.written;
        }
    }

    QString writtenIn(int row, int column) const { return m_written.at(m_grid->cellWidget(row, column))(); }

    QStringList ids() const
    {
        QStringList all;
        for (int row = 0; row < m_grid->rowCount(); ++row) {
            const QString kept = m_grid->item(row, 0)->data(Qt::UserRole).toString();
            all << (m_listing.rowKey == RowKey::Chosen || m_listing.rowKey == RowKey::Typed ? m_grid->text(row, 0)
                    : kept.isEmpty() ? newIdFor(writtenIn(row, 1), all + m_before.keys())
                                     : kept);
        }
        return all;
    }

    // To tell whether anything was changed.
    QStringList contents() const
    {
        QStringList all = m_grid->contents();
        for (int row = 0; row < m_grid->rowCount(); ++row) {
            for (int column = 1; column < m_grid->columnCount(); ++column)
                all << writtenIn(row, column);
        }
        return all;
    }

    QString checkedValue(int row, int column) const
    {
        const Listing::Column& own = m_listing.columns.at(column - 1);
        const auto [least, most, isOptional] = own.bounds;
        QString written = writtenIn(row, column);
        if (own.kind != ValueKind::Number || (written.isEmpty() && isOptional))
            return written;
        bool isNumber = false;
        const int number = written.toInt(&isNumber);
        if (!isNumber || number < least || number > most) {
            m_grid->setCurrentCell(row, column);
            refuse(fill(Text::tr("Row %1, %2: that needs a whole number from %3 to %4."), row + 1, Text::tr(own.label),
                        least, most));
        }
        return asText(number);
    }

    QStringList lines() const
    {
        const QStringList keys = ids();
        QStringList all;
        for (int row = 0; row < m_grid->rowCount(); ++row) {
            const bool hasId = m_listing.rowKey != RowKey::Listed;
            if (hasId && (keys[row].isEmpty() || keys.indexOf(keys[row]) != row))
                refuse(fill(Text::tr("Row %1 needs a name that no other row has."), row + 1));
            QStringList pairs;
            for (int column = 1; column < m_grid->columnCount(); ++column) {
                if (const QString written = checkedValue(row, column); !written.isEmpty() && written != "false")
                    pairs << fill("%1 = %2", m_listing.columns.at(column - 1).key, written);
            }
            all << (hasId ? tomlKey(keys[row]) + " = " : QString()) + "{ " + listText(pairs) + " }";
        }
        return all;
    }

    void checkNoneInUseIsGone(const QString& text) const
    {
        const QStringList kept = ids();
        for (const TomlValue& value : m_listing.rowKey == RowKey::Named ? tomlValues(text) : std::vector<TomlValue>()) {
            for (const auto& [id, name] : m_before.asKeyValueRange()) {
                if (!kept.contains(id) && value.path.front() == m_path.front() && value.path.back() != "name"
                    && value.written.contains(tomlString(id)))
                    refuse(fill(Text::tr("“%1” is still in use on another page. Choose something else there first."),
                                name));
            }
        }
    }

    // For a new row.
    QString firstUnused(const RuleChoices& choices) const
    {
        const auto unused =
            std::ranges::find_if(choices, [&](const auto& choice) { return !m_before.contains(choice.first); });
        return unused == choices.end() ? QString() : unused->first;
    }

    const Listing& m_listing;
    QStringList m_path;
    TomlNode m_root;
    RuleSet m_rules;
    RuleGrid* m_grid = nullptr;
    std::map<const QWidget*, std::function<QString()>> m_written;
    QMap<QString, QString> m_before; // the rows' names, by id
    QStringList m_atFirst;
};

} // namespace

RulePage* listingPage(const Listing& listing, const QString& rulesText, const RuleSet& rules)
{
    return new ListingPage(listing, rulesText, rules);
}

} // namespace bg
