#include "post/envelope/chat.h"
#include "support/suite.h"

using namespace bg;

namespace chat_test {

std::vector<Letter> messagesOf(const QString& text)
{
    const auto roleOf = [](const QString& name) {
        if (name == "GM")
            return NameRole::Gm;
        return name == "Cora" ? NameRole::Sender : name == "Host" ? NameRole::Piece : NameRole::Unknown;
    };
    return readChat(text, roleOf, QDateTime({2027, 1, 5}, {12, 0}));
}

QString summaryOf(const QString& text)
{
    QStringList parts;
    for (const Letter& letter : messagesOf(text))
        parts << letter.sender + u'=' + letter.text + letter.unread.join(u'+');
    return parts.join(u'|');
}

class ChatTest : public QObject {
    Q_OBJECT

private slots:
    void everyProgramsHeading_data()
    {
        QTest::addColumn<QString>("heading");
        for (const char* heading :
             {// WhatsApp: exported from an iPhone and from Android, and copied
              "[04/01/2027, 19:00:00] %1: ", "[1/4/27, 7:00:00 PM] %1: ", "\u200e[04.01.27, 19:00:00] ~ %1: ",
              "[04/01/2027 19:00:00] %1 : ", "04/01/2027, 19:00 - %1: ", "1/4/27, 7:00 p.m. - %1: ",
              "04.01.27, 19:00 - %1: ", "04.01.27, 7:00 abends - %1: ", "04.01.27 um 19:00 - %1: ",
              "04/01/2027 à 19:00 - %1: ", "2027-01-04, 19 h 00 - %1: ", "[04/01, 19:00] \u202a%1\u202c: ",
              "[4.1., 19:00] %1: ", "[19:00, 04/01/2027] %1: ", "[7:00 pm, 4/1/2027] %1: ",
              // Discord
              "%1 — Yesterday at 7:00 PM\n", "%1 — gestern um 19:00 Uhr\n", "%1 — Hier à 19:00\n",
              "%1 — 04/01/2027 19:00\n", "%1\nRole icon, Player\n — 1/4/27, 7:00 PM\n", "[04-Jan-27 07:00 PM] %1\n",
              // Telegram
              "%1, [04.01.2027 19:00]\n", "%1, [4 Jan 2027 at 19:00:00]:\n", "%1, [Jan 4, 2027 at 7:00 PM]\n",
              "%1, [4 janv. 2027 à 19:00]\n",
              // Signal
              "[2027-01-04 19:00] %1: ",
              "From: %1 (+441632960000)\nType: incoming\nSent: Mon, 4 Jan 2027 19:00:00\n\n"})
            QTest::newRow(heading) << heading;
    }

    void everyProgramsHeading()
    {
        QFETCH(QString, heading);
        const QString chat =
            heading.arg("Cora") + "Host: move 0507\nVan: hold\n\n" + heading.arg("Pat O'Neil") + "at 19:00: ok";
        QCOMPARE(summaryOf(chat), "Cora=Host: move 0507\nVan: hold|Pat O'Neil=at 19:00: ok");
        QCOMPARE(messagesOf(chat).front().sent, QDateTime({2027, 1, 4}, {19, 0}));
        // As a web page keeps its spacing.
        const QString padded = QString(heading).replace(u' ', " \u00a0").arg("Cora");
        QCOMPARE(summaryOf(padded + "Host: hold"), "Cora=Host: hold");
    }

    void chatsWithoutDates()
    {
        QCOMPARE(summaryOf("Cora:\na\n\nHost:\nb\n\nPat:\nc"), "Cora=a\n\nHost:\nb|Pat=c");
        QCOMPARE(summaryOf("GM: orders, please\nCora: a\nGM: thanks"), "GM=orders, please|Cora=a|GM=thanks");
        QCOMPARE(summaryOf("Pat: Host: hold\nCora: a"), "Pat=Host: hold|Cora=a");
        QCOMPARE(summaryOf("> Cora:\na\n\n> Pat:\nc"), "Cora=a|Pat=c");
        QCOMPARE(summaryOf("Cora: Host: hold\nVan: hold\nPat: Host: hold"),
                 "Cora=Host: hold\nVan: hold|Pat=Host: hold");
        QCOMPARE(summaryOf("cut off\nCora — 19:00\na (edited)\n[19:01]\nb\n[19:02]Host: hold"),
                 "=cut off|Cora=a|Cora=b|Cora=Host: hold");
    }

    void telegramsExport()
    {
        QCOMPARE(summaryOf(R"({"messages": [{"type": "service", "text": "x"}, {"type": "message", "from": "Cora",
            "date": "2027-01-04T19:00:00", "text": ["a ", {"type": "strikethrough", "text": "b"}]}]})"),
                 "Cora=a ~~b~~");
    }

    void whatNobodyWroteIsLeftOut()
    {
        QCOMPARE(summaryOf(
                     "04/01/2027, 18:00 - Cora added Pat\n04/01/2027, 19:00 - Cora: ~a b~ c <This message was edited>\n"
                     "04/01/2027, 19:01 - Cora: my orders.pdf (file attached)"),
                 "Cora=~~a b~~ c|Cora=my orders.pdf");
        QCOMPARE(summaryOf("[04.01.27, 18:00:00] Club: \u200eNachrichten sind verschlüsselt.\n"
                           "\u200e[04.01.27, 19:00:00] Cora: \u200e<Anhang: 0001-Zug.docx>"),
                 "Cora=0001-Zug.docx");
    }

    void ordersAreNoChat()
    {
        for (const char* text :
             {"Host: move 05.07\nCora: hello", "My orders:\nHost: hold", "[19:00] Host: hold",
              "GM: a question\nHost: hold", "Orders: Host: hold", "Game night - 19:00\nHost: hold",
              "Host: hold\n\nOn 4 Jan 2027, at 19:00, Cora wrote:\n> [04/01/2027, 19:00] Cora: Host: hold"})
            QCOMPARE(summaryOf(text), "");
    }

    void oneDateSettlesHowAllAreRead()
    {
        QCOMPARE(messagesOf("12/13/26, 19:00 - Cora: a\n4/1/27, 19:00 - Cora: b").back().sent.date(),
                 QDate(2027, 4, 1));
        QCOMPARE(messagesOf("[30/12, 19:00] Cora: a").back().sent.date(), QDate(2026, 12, 30));
    }

    void aMessageKeepsItsMarkAsItAges()
    {
        const auto markOf = [](const QString& text) {
            std::vector<Letter> letters = messagesOf(text + "\nHost: hold");
            markLetters(letters);
            return letters.back().mark;
        };
        const QString dated = markOf("Cora — 04/01/2027 19:00");
        QVERIFY(sameMark(dated, markOf("Cora — Today at 7:00 PM")));
        QVERIFY(sameMark(dated, markOf("Cora — 1/4/27, 7:00 PM")));
        QVERIFY(!sameMark(dated, markOf("Cora — 11/01/2027 19:00")));
        QVERIFY(!sameMark(dated, markOf("Cora — 04/01/2027 19:01")));
    }
};

SUITE(ChatTest)

} // namespace chat_test

#include "chat_test.moc"
