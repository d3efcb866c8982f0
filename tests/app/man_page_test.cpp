#include "base/language.h"
#include "cli/command_table.h"
#include "cli/man_page.h"
#include "support/suite.h"

using namespace bg;

namespace man_page_test {

class ManPageTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsThereWithItsOptions()
    {
        const QString page = manPage().remove("\\&").replace("\\-", "-");
        for (const CommandSpec& spec : commandTable())
            CONTAINS(page, ".TP\n\\fB" + spec.name + "\\fR " + spec.synopsis.simplified() + u'\n');
    }

    void itIsPlainEnglishWhateverTheGmSpeaks()
    {
        const QString page = manPage();
        QCOMPARE(page.toUtf8().size(), page.size());
        const InLanguage german("de");
        QCOMPARE(manPage(), page);
    }
};

SUITE(ManPageTest)

} // namespace man_page_test

#include "man_page_test.moc"
