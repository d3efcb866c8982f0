#include "checks.h"

#include "base/text_file.h"
#include "io/scenario/scenario.h"
#include "io/tables/roster.h"
#include "io/tables/sheet.h"

namespace bg::fuzz {
namespace {

void checkExport(const std::vector<QStringList>& rows)
{
    std::vector<SheetColumn> columns;
    for (const QString& heading : rows[0])
        columns.push_back({{heading}});
    const Sheet sheet = readSheet(decodeText(writeSheet(rows, u','), "export"), "export", columns);
    expect(sheet.rows.size() + 1 == rows.size(), "An exported row is lost.");
    for (size_t i = 1; i < rows.size(); ++i) {
        for (qsizetype column = 0; column < rows[0].size(); ++column)
            expect(sheet.rows[i - 1][rows[0][column]] == rows[i][column],
                   "An exported cell changes: " + rows[i][column]);
    }
}

} // namespace

void tryInput(const QByteArray& bytes)
{
    static const State vale = started(loadScenario("tests/fixtures/vale.toml").state);
    for (const Roster roster : {Roster::Forces, Roster::Players, Roster::Settlements}) {
        const auto state = attempt([&] {
            return after(vale, [&](Draft& draft) { importRoster(draft, roster, decodeText(bytes, "input"), "input"); });
        });
        if (state) {
            throughScenario(state.value());
            checkExport(rosterRows(state.value(), roster));
        }
    }
}

} // namespace bg::fuzz
