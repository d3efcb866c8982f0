#include "base/names.h"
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
        QStringList headings{QString()};
        for (const Listing::Column& each : listing.columns)
            headings << Text::tr(each.label);
        m_grid = new RuleGrid(headings, {}, *column, listing.rowKey != RowKey::Fixed);
        m_grid->setColumnHidden(
            0, listing.rowKey == RowKey::Named || listing.rowKey == RowKey::Listed
                   || (listing.rowKey == RowKey::Fixed && listing.columns.front().key == QLatin1String("name")));
        m_grid->onNewRow = [this](int row) { fillRow(row, nullptr); };
        const TomlNode& section = m_root[m_path[0]];
        const bool isTable = listing.rowKey != RowKey::Listed && section.has(m_path[1]);
        for (const TomlNode& entry : isTable ? section[m_path[1]].entries() : section.list(m_path[1])) {
            m_grid->insertRow(m_grid->rowCount());
            fillRow(m_grid->rowCount() - 1, &entry);
        }
        m_atFirst = lines();
    }

    QString applyTo(const QString& rulesText) const override
    {
        const QStringList now = lines();
        if (now == m_atFirst)
            return rulesText;
        return m_listing.rowKey == RowKey::Listed
                   ? withTomlValue(rulesText, m_path, "[\n  " + now.join(",\n  ") + ",\n]")
                   : withTomlTable(rulesText, m_path, now.join(u'\n'));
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
            m_grid->setField(row, 0, choiceBox(choicesAmong(m_listing.rowsAmong, m_root, m_rules), id));
        }
        int column = 0;
        for (const Listing::Column& each : m_listing.columns) {
            const RuleField field = fieldFor(each.kind, choicesAmong(each.among, m_root, m_rules), entry, each.key);
            if (auto* line = qobject_cast<QLineEdit*>(field.widget)) {
                line->setFrame(false);
                line->setMaximumWidth(each.kind == ValueKind::Number ? 70 : 150);
            }
            m_grid->setField(row, ++column, field.widget);
            m_written[field.widget] = field.written;
        }
    }

    QString idIn(int row) const
    {
        if (m_listing.rowKey == RowKey::Chosen || m_listing.rowKey == RowKey::Typed)
            return m_grid->text(row, 0);
        const QString kept = m_grid->item(row, 0)->data(Qt::UserRole).toString();
        return kept.isEmpty() ? foldName(m_written.at(m_grid->cellWidget(row, 1))()).replace(u' ', u'-') : kept;
    }

    QStringList lines() const
    {
        QStringList all;
        std::set<QString> ids;
        for (int row = 0; row < m_grid->rowCount(); ++row) {
            QStringList pairs;
            int column = 0;
            for (const Listing::Column& each : m_listing.columns) {
                if (const QString written = m_written.at(m_grid->cellWidget(row, ++column))();
                    !written.isEmpty() && written != "false")
                    pairs << fill("%1 = %2", each.key, written);
            }
            const bool hasId = m_listing.rowKey != RowKey::Listed;
            if (hasId && (idIn(row).isEmpty() || !ids.insert(idIn(row)).second))
                refuse(fill(Text::tr("Row %1 needs a name that no other row has."), row + 1));
            all << (hasId ? tomlKey(idIn(row)) + " = " : QString()) + "{ " + listText(pairs) + " }";
        }
        return all;
    }

    const Listing& m_listing;
    QStringList m_path;
    TomlNode m_root;
    RuleSet m_rules;
    RuleGrid* m_grid = nullptr;
    std::map<const QWidget*, std::function<QString()>> m_written;
    QStringList m_atFirst;
};

} // namespace

RulePage* listingPage(const Listing& listing, const QString& rulesText, const RuleSet& rules)
{
    return new ListingPage(listing, rulesText, rules);
}

} // namespace bg
