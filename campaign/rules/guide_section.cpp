#include "rules/guide_section.h"

#include "base/text.h"
#include "ruleset/roll_words.h"

namespace bg {

GuideSection tableSection(const RuleSet& rules, const QString& id, const QString& heading,
                          const QStringList& paragraphs)
{
    const DiceTable& table = rules.table(id);
    GuideSection section{heading, paragraphs, {fill(Text::tr("D%1 with modifiers"), table.die), Text::tr("Result")}};
    for (const DiceTable::Row& row : table.rows) {
        QString range = row.from == row.to ? QString::number(row.to.value_or(0))
                                           : fill("%1–%2", row.from.value_or(0), row.to.value_or(0));
        if (&row == &table.rows.front())
            range = row.to ? fill(Text::tr("%1 or less"), *row.to) : Text::tr("any");
        else if (&row == &table.rows.back())
            range = fill(Text::tr("%1 or more"), row.from.value_or(0));
        section.rows.push_back({range, resultText(row.result, row.percent)});
    }
    return section;
}

} // namespace bg
