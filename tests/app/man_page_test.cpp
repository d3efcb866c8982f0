#include "base/language.h"
#include "cli/man_page.h"
#include "referee/biggame.h"
#include "support/suite.h"

using namespace bg;

namespace man_page_test {

class ManPageTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsThereWithItsOptions()
    {
        const QString page = manPage().remove("\\&").replace("\\-", "-");
        for (const biggame::CommandInfo& command : biggame::commands()) {
            CONTAINS(page, ".TP\n\\fB" + command.name + "\\fR " + command.synopsis + u'\n');
            CONTAINS(page, "\nbiggame " + command.example.back() + u'\n');
        }
        CONTAINS(page, "\\fI--turns N\\fR\nhow many turns to play\n");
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
