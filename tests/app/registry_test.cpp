#include "base/language.h"
#include "edit/stray_commanders.h"
#include "model/lookup.h"
#include "post/mail/account.h"
#include "referee/commands/registry.h"
#include "reports/translations.h"
#include "support/own_campaign.h"
#include "support/paths.h"
#include "support/window_driver.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDirIterator>
#include <QDockWidget>
#include <QFileDialog>
#include <QJsonArray>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimer>

using namespace bg;
using namespace bg::test;

namespace registry_test {

// The commands that have no place in the window, and why.
const std::map<QString, QString> placeless{{"show", "the window itself is that view"},
                                           {"roll", "the side games roll on the tables by themselves"},
                                           {"tables", "it lists the names that roll takes"}};

// Where the place of every other command must lead, as `follow` names it. The menus take their words from the
// registry, so the words alone would prove nothing.
const std::map<QString, QString> destinations{
    {"preview", "turn"},
    {"map-export", "map"},
    {"a file to write", "export-rules"},
    {"a file to read", "import-rules"},
    {"log-dock", "log"},
    {"Undone", "undo"},
    {"Redone", "redo"},
    {"inbox", "orders inbox"},
    {"packs", "packs"},
    {"mail-account", "mail mail-account"},
    {"portal", "serve links"},
    {"words", "note preview"},
    {"deadline", "deadline"},
    {"letters", "letters"},
    {"dice", "dice"},
    {"handover", "handover"},
    {"chronicle", "chronicle"},
    {"battle", "battle result"},
    {"odds", "odds"},
    {"planner", "plan"},
    {"stand-in", "stand-in"},
    {"There is no result to amend", "amend"},
    {"quick-battle", "quick-battle"},
    {"wizard", "new"},
    {"editor", "checklist gather-commanders"},
    {"numbering-form", "number-hexes"},
    {"spreadsheets", "import-players export-players import-armies export-armies import-settlements export-settlements"},
    {"scenario-export", "export-scenario"},
    {"army-editor", "edit-army"},
    {"settlement-editor", "edit-settlement"},
    {"player-editor", "edit-player"},
    {"sighting-editor", "edit-sighting"},
    {"truces", "truce"},
    {"event", "event"},
    {"ledgers", "ledger"},
    {"admission", "join"},
    {"change-of-side", "change-side"},
    {"retirement", "quit"},
    {"caretakers", "caretaker"},
    {"simulation", "simulate"},
    {"balance", "balance"},
    {"matchups", "matchups"},
    {"house-rules", "rules"},
    {"The campaign is sound", "check"},
    {"restore", "backups restore"},
    {"language-system", "language"}};

QString destinationOf(const QString& command)
{
    for (const auto& [destination, commands] : destinations) {
        if (commands.split(u' ').contains(command))
            return destination;
    }
    refuse("Add it to `destinations`: " + command);
}

QString withoutTimes(QString text)
{
    static const QRegularExpression time("[0-9]{4}-[0-9]{2}-[0-9]{2}.[0-9:]+");
    return text.remove(time).trimmed();
}

QString throughCommandLine(const QStringList& words)
{
    return Desk::run(words);
}

QString throughHeader(const QStringList& words)
{
    const biggame::Reply reply = biggame::run(words.front(), words.mid(1));
    if (!reply.ok)
        refuse(reply.error);
    return reply.text;
}

QAction* entryIn(const QList<QAction*>& actions, const QString& label)
{
    // Undo names its step after a colon.
    for (QAction* action : actions) {
        if (action->text().remove(u'&').section(u':', 0, 0) == label)
            return action;
    }
    refuse("There is no menu entry " + label);
}

QAbstractButton* buttonIn(const QWidget& widget, const QString& label)
{
    for (QAbstractButton* button : widget.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&') == label)
            return button;
    }
    refuse("There is no button " + label);
}

// The inbox is not modal.
QDialog* dialogInFront(WindowDriver& gm)
{
    if (auto* modal = qobject_cast<QDialog*>(gm.top()))
        return modal;
    const QList<QDialog*> all = gm.window().findChildren<QDialog*>();
    const auto shown = std::ranges::find_if(all, &QDialog::isVisible);
    return shown == all.end() ? nullptr : *shown;
}

// Takes every step, and names what that led to: a dialog, a panel, a submenu's first entry, or the words of a notice.
QString follow(WindowDriver& gm, QStringList place)
{
    // Choosing a file blocks.
    QString chooser;
    QTimer canceller;
    QObject::connect(&canceller, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            chooser = dialog->acceptMode() == QFileDialog::AcceptSave ? "a file to write" : "a file to read";
            dialog->reject();
        }
    });
    canceller.start(10);
    const std::map<QString, Piece> pieces{{"click a battle", battlePiece(1)},
                                          {"click an army", pieceOf(pickArmy(gm.state(), "Deep Guard").id)},
                                          {"click a settlement", pieceOf(pickSettlement(gm.state(), "Highgate").id)},
                                          {"click a commander", commanderPiece(pickPlayer(gm.state(), "Elves").id)}};
    const QString start = place.takeFirst();
    if (start == "click a hex") {
        gm.workspace().select({}, hexOnMap(gm.state().map, "1410"));
    } else if (pieces.contains(start)) {
        gm.workspace().select(pieces.at(start));
    } else {
        const QMenu* menu = entryIn(gm.window().menuBar()->actions(), start)->menu<QMenu*>();
        QAction* entry = entryIn(menu->actions(), place.takeFirst());
        if (entry->menu<QMenu*>() && !place.isEmpty())
            entry = entryIn(entry->menu<QMenu*>()->actions(), place.takeFirst());
        if (const QMenu* choices = entry->menu<QMenu*>())
            return choices->actions().front()->objectName();
        if (const auto* dock = qobject_cast<QDockWidget*>(entry->parent()))
            return dock->objectName();
        gm.trigger(entry->objectName());
    }
    gm.settle();
    for (const QString& label : std::as_const(place))
        gm.click(buttonIn(*gm.top(), label)->objectName());
    if (!chooser.isEmpty())
        return chooser;
    if (const QDialog* dialog = dialogInFront(gm))
        return dialog->objectName();
    return gm.findWidget("editor") ? "editor" : gm.textOf("notice");
}

QString withStrayCommander(const QString& path)
{
    Desk::run({"new", path, "--from", "big-game"});
    Desk::run({"edit-player", path, "Elves", "--commander", "1410", "--reason", "astray"});
    return path;
}

class RegistryTest : public QObject {
    Q_OBJECT

    // What the examples speak of: a campaign with a battle open, and texts and tables to read.
    Desk m_club;

    struct Played {
        QString answer;
        bool hasChangedCampaign = false;
    };

    Played play(const QStringList& example, QString (*run)(const QStringList&)) const
    {
        const Desk copy;
        const QDir club(m_club.path("."));
        for (QDirIterator files(club.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString name = club.relativeFilePath(files.next());
            QDir().mkpath(QFileInfo(copy.path(name)).path());
            copy.write(name, bytesOf(files.filePath()));
        }
        const auto back = qScopeGuard([before = QDir::currentPath()] {
            QDir::setCurrent(before);
            chooseLanguage(english());
            // Or the window would write to the example's servers.
            keepAccount({});
        });
        QDir::setCurrent(copy.path("."));
        QString answer;
        for (const QString& line : example)
            answer = run(QProcess::splitCommand(line));
        return {withoutTimes(answer).remove(QDir::current().dirName()),
                bytesOf("club.biggame") != bytesOf(m_club.path("club.biggame"))};
    }

private slots:
    void initTestCase()
    {
        const biggame::Referee referee(m_club.path("club.biggame"));
        QVERIFY(referee.create("big-game", "23").ok);
        QVERIFY(referee.editArmy("Royal Army", {.hex = "2212"}, "near the Orcs").ok);
        QVERIFY(referee.orders("Crown", "Royal Army: move Skullford").ok);
        CONTAINS(referee.turn().text, "Battle 1 opens");
        // Or each copy would make links of its own.
        Desk::run({"links", m_club.path("club.biggame")});
        m_club.write("orders.txt", "Deep Guard: hold");
        m_club.write("chat.txt", "04/01/2099, 19:05 - dragon42: Deep Guard: hold\n");
        m_club.write("players.csv", "player,side,commander\nGnomes,Good,1410\n");
        m_club.write("armies.csv", "player,army,hex,unit,type,men\nElves,Wood Guard,1207,Bows,shooters,300\n");
        m_club.write("settlements.csv", "settlement,hex,kind,value,owner\nNewbury,1410,town,4,Elves\n");
    }

    void eachExampleWorksAlikeOnTheCommandLineAndThroughTheHeader_data()
    {
        QTest::addColumn<QStringList>("example");
        for (const biggame::CommandInfo& command : biggame::commands()) {
            // One needs servers, and the other runs until it is stopped. The mail's and the portal's tests run them.
            if (command.name != "mail" && command.name != "serve")
                QTest::newRow(qPrintable(command.name)) << command.example;
        }
    }

    void eachExampleWorksAlikeOnTheCommandLineAndThroughTheHeader()
    {
        QFETCH(QStringList, example);
        const QString name = QTest::currentDataTag();
        QCOMPARE(example.value(example.size() - 1).section(u' ', 0, 0), name);
        const auto typed = attempt([&] { return play(example, throughCommandLine); });
        QVERIFY2(typed, qPrintable(typed ? QString() : typed.refusal().text()));
        QVERIFY(!typed->answer.isEmpty());
        QCOMPARE(play(example, throughHeader).answer, typed->answer);
        QVERIFY(!(placeless.contains(name) && typed->hasChangedCampaign));
    }

    void eachCommandIsWhereItsHelpSaysInTheWindow()
    {
        WindowDriver gm;
        const QString club = m_club.write("window.biggame", bytesOf(m_club.path("club.biggame")));
        const auto open = [&](const QString& path) {
            gm.window().openCampaign(path);
            gm.settle();
        };
        open(club);
        QStringList astray;
        for (const biggame::CommandInfo& command : biggame::commands()) {
            QVERIFY2(command.place.isEmpty() == placeless.contains(command.name), qPrintable(command.name));
            if (command.place.isEmpty())
                continue;
            const bool isForFirstTurn = command.name == "gather-commanders";
            if (isForFirstTurn)
                open(withStrayCommander(m_club.path("stray.biggame")));
            const auto reached = attempt([&] { return follow(gm, command.place); });
            const QString expected = command.name + ": " + destinationOf(command.name);
            const QString found = command.name + ": " + (reached ? reached.value() : reached.refusal().text());
            if (!found.startsWith(expected))
                astray << found;
            while (QDialog* dialog = dialogInFront(gm)) {
                dialog->reject();
                gm.settle();
            }
            if (gm.findWidget("leave-editor"))
                gm.click("leave-editor");
            if (isForFirstTurn) {
                QVERIFY(strayCommanders(gm.state()).empty());
                open(club);
            }
        }
        QCOMPARE(astray.join("; "), "");
    }

    void commandersAreGatheredByACommandToo()
    {
        const Desk desk;
        withStrayCommander(desk.path());
        QVERIFY(!strayCommanders(desk.state()).empty());
        CONTAINS(Desk::run({"gather-commanders", desk.path()}), "commander of Elves");
        QVERIFY(strayCommanders(desk.state()).empty());
    }

    void aHandoverCanNameTheNewPlayer()
    {
        const Desk desk;
        Desk::run({"new", desk.path(), "--from", fixture("vale.toml")});
        const State before = desk.state();
        REFUSED(Desk::run({"handover", desk.path(), "Elves", "--out", desk.path() + "/out", "--person", "Other"}),
                "/out");
        QVERIFY(desk.state() == before);
        Desk::run({"handover", desk.path(), "Elves", "--out", desk.path("out"), "--person", "--help", "--email",
                   "new@example.org"});
        QCOMPARE(pickPlayer(desk.state(), "Elves").person, "--help");
        CONTAINS(QString(bytesOf(desk.path("out/mail.eml"))), "new@example.org");
    }

    void rulesThatDoNotFitAreNamedAsTheCause()
    {
        const Desk desk;
        REFUSED(Desk::run({"new", desk.path(), "--from", "big-game", "--rules", "medieval"}),
                "does not fit the rules medieval");
        const QString off = desk.write("off.toml", "extends = 'fantasy'\n[diplomacy]\nenabled = false");
        REFUSED(Desk::run({"roll", "diplomacy", "--rules", off}), "switches off");
        REFUSED(Desk::run({"rules", desk.write("twice.toml", "extends = 'fantasy'\n[troops]\n[troops]")}), "only once");
        REFUSED(Desk::run({"rules", desk.write("spaced.toml", "extends = 'fantasy'\n[troops]\nwar dogs = {}")}),
                "no spaces");
        desk.write("first.toml", "extends = 'fantasy'\n[victory]\nshare_numerator = 4");
        REFUSED(Desk::run({"tables", "--rules", desk.write("second.toml", "extends = 'first.toml'\n[victory]")}),
                "first.toml, line 3");

        Desk::run({"new", desk.path(), "--from", fixture("vale.toml"), "--rules", off});
        Desk::run({"import-rules", desk.path(), desk.write("on.toml", "extends = 'fantasy'")});
        CONTAINS(Desk::run({"log", desk.path(), "--as", "Elves"}), "guide says how it works");
    }

    void aRuleSetsFileServesEveryCommandThatTakesOne()
    {
        const Desk desk;
        const QString rules = desk.write("club.toml.txt", "extends = 'fantasy'\ndiplomacy.enabled = false");
        Desk::run({"new", desk.path(), "--from", "big-game", "--rules", rules});
        QVERIFY(!desk.state().rules().diplomacy.isEnabled);
        QCOMPARE(Desk::run({"rules", rules}), Desk::run({"rules", desk.path()}));
        REFUSED(Desk::run({"rules", desk.write("bad.toml", "extends = 'fantasy'\nbattle.stand_hits = 0")}), "line 2");
        for (const QString& source : {rules, desk.path()}) {
            CONTAINS(Desk::run({"tables", "--rules", source}), "siege (R4)");
            LACKS(Desk::run({"tables", "--rules", source}), "diplomacy");
        }
        CONTAINS(Desk::run({"import-rules", desk.path(), "fantasy", "--preview"}), "diplomat of Good");
        QVERIFY(!desk.state().rules().diplomacy.isEnabled);
    }

    void aMailFromStandardInputIsNotCalledByADash()
    {
        const biggame::Reply reply =
            biggame::run("orders", {m_club.path("club.biggame"), "--player", "Dwarves", "-", "--check"},
                         "From: dwarves@example.org\nSubject: Orders\nMIME-Version: 1.0\n\n");
        CONTAINS(reply.error, "The mail has no text");
    }

    void noNameIsDeclaredTwice()
    {
        for (const CommandGroup& group : commandGroups()) {
            for (const CommandSpec& spec : group.commands) {
                QVERIFY2(findCommand(spec.name) == &spec, spec.name);
                QStringList options;
                for (const Parameter& parameter : spec.parameters) {
                    if (parameter.isOption())
                        options << parameter.name();
                }
                QVERIFY2(options.removeDuplicates() == 0, spec.name);
            }
        }
    }

    void theSynopsisFollowsFromTheParameters()
    {
        QCOMPARE(synopsisOf(*findCommand("orders")), "FILE (--player NAME | --neutrals) ORDERS [--check] [--json]");
        QCOMPARE(synopsisOf(*findCommand("roll")), "TABLE [--die N] [--with MODIFIER]... [--rules SET] [--json]");
        CONTAINS(synopsisOf(*findCommand("new")), "| --generate COLUMNSxROWS --players N) [--armies N]");
    }

    void theHeaderTellsWrongUsageFromARefusal()
    {
        const QString file = m_club.path("club.biggame");
        const biggame::Reply misspelt = biggame::run("shwo", {file});
        QVERIFY(!misspelt.ok && misspelt.wrongUsage);
        CONTAINS(misspelt.error, "Did you mean show?");
        QVERIFY(biggame::run("show").wrongUsage);
        QVERIFY(biggame::run("odds", {file, "one"}).wrongUsage);
        const biggame::Reply refused = biggame::run("export-rules", {m_club.path("absent"), "--out", "x.toml"});
        QVERIFY(!refused.ok && !refused.wrongUsage);
    }

    void aCallByNameAndATypedCallAnswerAlike()
    {
        const QString file = m_club.path("club.biggame");
        const QByteArray mail = "From: dwarves@example.org\nSubject: Orders\n\nDeep Guard: hold\nIron Company: fly\n";
        const biggame::Reply named = biggame::run("orders", {file, "--player", "Dwarves", "-", "--check"}, mail);
        const biggame::Reply typed = biggame::Referee(file).orders("Dwarves", mail, true);
        CONTAINS(named.text, "understood as: Deep Guard: hold");
        QVERIFY(!named.ok && !typed.ok);
        // The typed call takes a plain text, and so counts the mail's heading among its lines.
        CONTAINS(typed.text, "Line 4 understood as: Deep Guard: hold");
        // Otherwise the command adds only the message that each line came in.
        const QByteArray plain = "Deep Guard: hold\nIron Company: fly\n";
        const biggame::Reply byName = biggame::run("orders", {file, "--player", "Dwarves", "-", "--check"}, plain);
        QJsonArray lines;
        for (const auto& each : byName.json["lines"].toArray()) {
            QJsonObject line = each.toObject();
            line.remove("message");
            lines.append(line);
        }
        QCOMPARE(lines.size(), 2);
        QCOMPARE(biggame::Referee(file).orders("Dwarves", plain, true).json.value("lines").toArray(), lines);
        QCOMPARE(biggame::run("log", {file}).json, biggame::Referee(file).log().json);
    }
};

SUITE(RegistryTest)

} // namespace registry_test

#include "registry_test.moc"
