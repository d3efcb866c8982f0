#include "orders/order_text.h"
#include "post/packs/order_form.h"
#include "support/random_play.h"
#include "support/suite.h"

#include <set>

using namespace bg;
using namespace bg::test;

namespace order_language_test {

Sketch realm()
{
    Sketch sketch{.season = "winter"};
    sketch.army("Silver Host", "Elves", "0203", "spears 250, riders 300, shooters 200")
        .army("Éored", "Elves", "0203", "knights 100")
        .army("Marsh Folk", {}, "0106", "shooters 400");
    return sketch.town("Ashford", "0203", 12, "Elves").town("Münden", "0403", 2).fort("Black Tower", "0507", 8, "Orcs");
}

QString understood(const QString& text, const Sketch& sketch = realm())
{
    const OrderReading reading = readOrders(Game(sketch).view("Elves"), text);
    return reading.understood.isEmpty() || reading.count(LineStatus::Refused) > 0 ? replyText(reading)
                                                                                  : reading.understood.join("; ");
}

QString writtenIn(const QString& code, const OrderReading& reading)
{
    const InLanguage language(code);
    QStringList lines;
    for (const QJsonObject& wording : reading.wordings)
        lines << wording[keyInLanguage(wording, "order")].toString();
    return lines.join(u'\n');
}

// What the app writes of those orders, in any language, is read as the same orders by a reader of any other.
void checkReadsBack(const PlayerView& view, const QString& text)
{
    const OrderReading meant = readOrders(view, text);
    const OrderReading plain = readOrders(view, meant.understood.join(u'\n'));
    for (const QString& code : languages()) {
        const QString written = writtenIn(code, meant);
        const OrderReading back = readOrders(view, written, code == "de" ? "fr" : "de");
        QVERIFY2(back.understood == plain.understood && back.orders == plain.orders
                     && back.instantOrders == plain.instantOrders,
                 qPrintable(written + u'\n' + replyText(back)));
    }
}

class OrderLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void ordersAsPeopleTypeThem()
    {
        const std::map<QString, QStringList> cases{
            {"Silver Host: move 0507",
             {"Silver Host: ziehe nach 0507", "SILVER HOST ZIEHT NACH 507", "Silver Host nach Black Tower",
              "Silver: nach 0507 ziehen", "Silver Host soll nach Feld 0507 marschieren, danke!",
              "Ziehe Silver Host zum Black Tower", "„Silver Host“: marschiert bitte nach 05.07",
              "Silver Host bewegt sich auf 0507", "Silver Host: move nach 0507", "Silver Host\u00a0: aller à 0507",
              "silver host aller a 0507", "Silver Host se deplace vers la Black Tower",
              "« Silver Host » : va en 0507 svp", "Silver Host à 0507", "Silver Host a 0507",
              "Déplacer Silver Host jusqu’à 0507, merci", "La Silver Host marche sur hex 0507"}},
            {"Silver Host: move 0507 via 0403, 0703",
             {"Silver Host: ziehe nach 0507 über 0403, 0703", "Silver Host ziehe nach 0507 ueber Muenden und 0703",
              "Silver Host: gehe uber Munden und dann 0703 nach 0507", "Silver Host: über 0403, 0703 nach 0507 ziehen",
              "Silver Host : aller à 0507 par 0403 et 0703", "Silver Host va à 0507 en passant par 0403 puis 0703"}},
            {"Éored: hold",
             {"Eored: halte", "Éored hält die Stellung", "Eored haelt an", "Eored: Stellung halten",
              "Eored bleibt stehen", "Éored : tenir", "Eored reste sur place", "Eored tient sa position",
              "Eored attend."}},
            {"Silver Host: split Van: Riders, Spears 100",
             {"Silver Host: bilde Van: Riders und 100 Mann Spears", "Silver Host: teile Riders, Spears 100 als Van ab",
              "Silver Host bildet Van aus Riders und Spears 100 Mann",
              "Silver Host : détacher Van : Riders, Spears 100",
              "Silver Host detache Van avec Riders et 100 hommes de Spears"}},
            {"Silver Host: give Éored: Shooters",
             {"Silver Host: gib an Eored: Shooters", "Silver Host uebergibt Shooters an Eored",
              "Silver Host: Shooters an Eored abgeben", "Silver Host : donner à Éored : Shooters",
              "Silver Host donne Shooters a l'Eored"}},
            {"Éored: join Silver Host",
             {"Eored: vereine mit Silver Host", "Eored schliesst sich Silver Host an", "Eored: mit Silver vereinigen",
              "Éored : rejoindre la Silver Host", "Eored fusionne avec Silver"}},
            {"commander: move 0303",
             {"Feldherr: ziehe nach 0303", "Mein Feldherr reitet nach 303", "Feldherr: move 0303",
              "commander: nach 0303", "commandant : aller à 0303", "Le commandant va en 0303", "Commandant 0303"}},
            {"diplomat: envoy Marsh Folk for Dwarves",
             {"Diplomat: verhandle mit Marsh Folk für Dwarves", "Diplomat: Gesandter zum Marsh Folk fuer die Dwarves",
              "diplomate : négocier avec Marsh Folk pour Dwarves",
              "diplomate negocie avec les Marsh pour les Dwarves"}},
            {"Ashford: recruit 2 spears into Éored, 1 knights into Éored",
             {"Ashford: rekrutiere 2 Speerträger und einen Ritter in Eored",
              "Ashford: 2 Basen Speertraeger, 1 Ritter für Eored ausheben",
              "Ashford: recruit 2 speertrager, 1 knights in Eored",
              "Ashford : recruter 2 socles de lanciers et un chevalier dans Éored",
              "Ashford leve 2 lanc, 1 chevaliers pour Eored"}},
            {"Ashford: recruit 50 men for Spears into Silver Host",
             {"Ashford rekrutiert 50 Mann für Spears", "Ashford : recrute 50 hommes pour Spears dans Silver Host"}},
            {"Éored: delegate Men",
             {"Eored: delegiere an Men", "Eored: an Men übertragen", "Eored : deleguer aux Men"}},
            {"Éored: cancel", {"Eored: storniere", "Eored: Befehl widerrufen", "Éored : annuler les ordres"}}};
        QStringList faults;
        for (const auto& [expected, texts] : cases) {
            for (const QString& text : texts) {
                if (understood(text) != expected)
                    faults << text + " => " + understood(text);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        for (const char* text :
             {"Schlacht 4: Ersatzspieler Men", "bataille n°4 : remplacant Men", "Schlacht #4 Ersatz Men"})
            CONTAINS(understood(text), "no open battle 4");
        for (const char* text : {"Eored: entlasse Orcs", "Eored: lass die Orcs frei", "Éored : libérer les Orcs"})
            CONTAINS(understood(text), "no such prisoners");
    }

    void chatterAndMailHeadersAreIgnored()
    {
        for (const char* text :
             {"Hallo zusammen,", "Ich gehe nächste Woche auf Reisen", "Wir warten auf Freitag", "Viele Grüße aus Bonn",
              "Von meinem iPhone gesendet", "Am 24.12.2026 um 10:31 schrieb GM <gm@example.org>:", "An: gm@example.org",
              "Betreff: AW: Befehle für Runde 7", "Bonjour, ça va ?", "À bientôt", "Envoyé de mon iPhone",
              "Le jeu. 24 déc. 2026 à 10:31, GM a écrit :", "Objet : RE: ordres pour le tour 7",
              "Sorry, I can't attend", "The tour 7 years ago was fun"})
            CONTAINS(understood(text), "Line 1 ignored");
    }

    void theMessageRepliedToIsQuoted()
    {
        for (const QString rule : {"-----Ursprüngliche Nachricht-----", "-------- Original-Nachricht --------",
                                   "Gesendet: Donnerstag, 24. Dezember 2026 um 10:31 Uhr",
                                   "-----Message d’origine-----", "Envoyé\u00a0: jeudi 24 décembre 2026 10:31"})
            QCOMPARE(understood("Éored: nach 0204\n" + rule + "\nÉored: halte"), "Éored: move 0204");
    }

    void aTurnLineIsKnownInAnyHeading()
    {
        for (const QString heading : {"Runde 2", "Zug #2", "2. Runde", "Befehle der Elves für Runde Nr. 2", "tour 2",
                                      "Mes ordres pour le tour n°2 (hiver)", "2e tour", "- Tour 2 : Elves"})
            CONTAINS(understood(heading + "\nÉored: hold"), "for turn 2, and it is turn 1");
        QCOMPARE(understood("Tour 2 - move 0102", realm().army("Tour 2", "Elves", "0101", "spears 100")),
                 "Tour 2: move 0102");
        QCOMPARE(understood("Tour 0102", realm().army("Tour Noire", "Elves", "0101", "spears 100")),
                 "Tour Noire: move 0102");
    }

    void aMisspeltOrderIsRefusedInTheSendersWords()
    {
        Game game(realm());
        game.state.players.at(game.player("Elves")).language = "de";
        CONTAINS(game.tell("Elves", "Silver Host: zihe nach 0507"), "ziehe?");
        CONTAINS(game.tell("Elves", "Ashford: rekrutiere 2 Sperträger"), "Speerträger?");
        CONTAINS(game.tell("Elves", "Nachhut: halte"), "Feldherr");
        CONTAINS(game.tell("Elves", "Ashford: ziehe nach 0507"), "rekrutiere");
        CONTAINS(game.tell("Elves", "turn 1\nÉored : tenir"), "Éored: halte");
        LACKS(game.tell("Elves", "turn 1\nÉored : tenir"), "Line");
    }

    void everyBundledTroopTypeHasItsOwnNameInEachLanguage()
    {
        for (const QString& set : bundledRuleSets()) {
            const RuleSet rules = readRuleSet(ruleSetText(set), set);
            for (const QString& code : languages().mid(1)) {
                const InLanguage language(code);
                for (const auto& [id, troop] : rules.troops) {
                    QCOMPARE(troopWord(rules, id), ruleWord(troop.name));
                    QCOMPARE(pickTroopType(rules, ruleWord(troop.name).toUpper(), Match::Whole).id, id);
                }
            }
        }
        const RuleSet fantasy = readRuleSet(ruleSetText("fantasy"), {});
        for (const auto& [typed, id] : std::map<QString, QString>{{"Drachen", "dragon"},
                                                                  {"Schuetze", "shooters"},
                                                                  {"fliegenden Helden", "aerial-hero"},
                                                                  {"bete", "beasts"}})
            QCOMPARE(pickTroopType(fantasy, typed).id, id);
    }

    void aGmsOwnTroopNameStaysAndComesFirst()
    {
        const RuleSet rules = readRuleSet(ruleSetText("fantasy").replace("\"Blades\"", "\"Reiter\""), {});
        const InLanguage language("de");
        QCOMPARE(troopWord(rules, "blades"), "Reiter");
        QCOMPARE(troopWord(rules, "riders"), "riders");
    }

    void namesMadeOfOrderWordsReadBack()
    {
        for (const QString name :
             {"Halte", "Iron Hold", "Sans Merci", "En Avant", "Sturm und Drang", "Nach Osten", "La Garde", "Feldherr",
              "Commandant", "Va Vite", "Dans la Nuit", "An Lushan", "Zug 2", "Warten"}) {
            Sketch sketch = realm().army(name, "Elves", "0203", "blades 200");
            const PlayerView view = Game(sketch).view("Elves");
            for (const QString text :
                 {"%1: move 0507 via 0403", "%1: hold", "Éored: join %1", "%1: give Éored: Blades 100",
                  "Silver Host: give %1: Riders", "commander: join %1", "%1: delegate Men",
                  "Ashford: recruit 1 riders into %1", "%1: cancel"}) {
                QCOMPARE(understood(text.arg(name), sketch), text.arg(name));
                checkReadsBack(view, text.arg(name));
            }
            checkReadsBack(Game(realm()).view("Elves"), fill("Silver Host: split %1: Riders\n%1: move 0204", name));
        }
    }

    void whateverIsWrittenReadsBackTheSame()
    {
        std::set<QString> verbs;
        for (unsigned seed = 1; seed <= 6; ++seed) {
            RandomPlay play(seed);
            Game game(play.sketch());
            for (int turn = 0; turn < 6 && !game.state.campaign.decidedTurn; ++turn) {
                for (const Player& player : game.state.players) {
                    const PlayerView view = game.view(player.name);
                    const QString text = play.orders(view);
                    checkReadsBack(view, text);
                    for (const QString& order : readOrders(view, text).understood)
                        verbs.insert(order.section(": ", 1).section(u' ', 0, 0));
                    checkForms(view);
                }
                play.playTurn(game);
            }
        }
        for (const char* verb : {"move", "hold", "split", "join", "envoy", "recruit"})
            QVERIFY2(verbs.contains(verb), verb);
    }

private:
    static void checkForms(const PlayerView& view)
    {
        const OrderReading plain = readOrders(view, orderForm(view));
        for (const QString& code : languages()) {
            const InLanguage language(code);
            const OrderReading back = readOrders(view, orderForm(view));
            QCOMPARE(back.understood, plain.understood);
            QCOMPARE(back.count(LineStatus::Understood), plain.count(LineStatus::Understood));
            QCOMPARE(senderInHeader(view, orderForm(view)), view.viewer);
        }
    }
};

SUITE(OrderLanguageTest)

} // namespace order_language_test

#include "order_language_test.moc"
