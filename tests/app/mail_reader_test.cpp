#include "post/envelope/html_text.h"
#include "post/envelope/mail_reader.h"
#include "post/envelope/mime.h"
#include "support/suite.h"

using namespace bg;

namespace mail_reader_test {

QByteArray mail(const QByteArray& headers, const QByteArray& body)
{
    return QByteArray(
               "From: \"E, lves\" <Elves@example.org>\nDate: Fri, 25 Dec 2026 19:00:00 +0100 (CET)\nMIME-Version: 1.0\n"
               + headers + "\n\n" + body)
        .replace("\n", "\r\n");
}

QByteArray multipart(const QByteArray& kind, const QByteArrayList& parts, const QByteArray& boundary = "b")
{
    const QByteArray rule = "\n--" + boundary;
    return "Content-Type: multipart/" + kind + ";\n boundary=\"" + boundary + "\"\n\npreamble" + rule + '\n'
           + parts.join(rule + '\n') + rule + "--";
}

Letter letterOf(const QByteArray& bytes)
{
    return readLetters(bytes, "a.eml").back();
}

QString textOf(const QByteArray& bytes)
{
    return letterOf(bytes).text.trimmed();
}

class MailReaderTest : public QObject {
    Q_OBJECT

private slots:
    void theSenderAndTheDate()
    {
        const Letter letter = letterOf(mail("Subject: a\n very long one", "Host: hold"));
        QCOMPARE(letter.sender, "Elves@example.org");
        QCOMPARE(letter.sent, QDateTime::fromString("2026-12-25T18:00:00Z", Qt::ISODate));
        const auto from = [](const QByteArray& field) {
            return letterOf("MIME-Version: 1.0\nFrom: " + field + "\n\nx");
        };
        QCOMPARE(from("\"orcs@example.org\" <elves@example.org>").sender, "elves@example.org");
        QCOMPARE(from("elves@example.org (Pat)").sender, "elves@example.org");
        QCOMPARE(from("=?ISO-8859-1?Q?Ren=E9e_?=\n =?utf-8?b?QsOpbA==?= <r@example.org>").displayName, "Renée Bél");
    }

    void encodings()
    {
        const auto printable = [](const QByteArray& charset, const QByteArray& body) {
            return textOf(
                mail("Content-Type: text/plain; charset=" + charset + "\nContent-Transfer-Encoding: quoted-printable",
                     body));
        };
        QCOMPARE(printable("iso-8859-1", "=C9ored: mo= \nve 0507 = north"), "Éored: move 0507 = north");
        QCOMPARE(printable("\"ISO-8859-2\"", "=A3=F3d=BC: hold"), "Łódź: hold");
        QCOMPARE(printable("koi8-r (Cyrillic)", "=F2=D5=D3=D8"), "Русь");
        QCOMPARE(printable("no-such-set", "=C9ored"), "Éored");
        QCOMPARE(printable("iso-8859-15", "Cœur"), "Cœur");
        QCOMPARE(textOf(mail("Content-Transfer-Encoding: BASE64", QByteArray("Éored: hold").toBase64())),
                 "Éored: hold");
        QCOMPARE(textOf("\xef\xbb\xbf" + mail("X-A.b_c: 1", "Host: hold")), "Host: hold");
    }

    void flowedLinesJoinWithinOneDepth()
    {
        QCOMPARE(
            textOf(mail("Content-Type: text/plain; format=flowed", "Host: move \n0507\n> a \n> b \n>> c\n-- \nPat")),
            "Host: move 0507\n> a b \n>> c\n-- \nPat");
        QCOMPARE(textOf(mail("Content-Type: text/plain; format=Flowed; DelSp=yes", "Host: mo \nve 0507\n From here")),
                 "Host: move 0507\nFrom here");
    }

    void html_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& html, const QString& text) {
            QTest::newRow(name) << html << text;
        };
        row("entities", "A &amp; B&nbsp;&eacute;&yuml;&#339;&#x1F409; &no; 1 < 2", "A & B éÿœ🐉 &no; 1 < 2");
        row("blocks", "a<div>b\nb</div>c<ul><li>d<li>e</ul><pre>f\ng</pre>", "a\nb b\nc\nd\ne\nf\ng");
        row("unseen",
            "<title>t</title><style>p>b{}</style><!-- <p>x --><div style='display: none'>y</div><a title='>'>a</a>",
            "a");
        row("Word's cells", "<table><tr><td><p>A</p></td><td><p>move</p></td><td><br></td><td>1</td><tr><td>B</table>c",
            "A move 1\nB\nc");
        row("a table for layout", "<table><tr><td><p>a</p><p>b</p></td></tr></table>", "a\nb");
        row("struck", "<s>a<br>b</s><br>c <span style=\"text-decoration: line-through\">d</span> e",
            "~~a~~\n~~b~~\nc ~~d~~ e");
        row("Gmail, answered between the quotes",
            "<div class=gmail_quote><blockquote "
            "class=gmail_quote>a<blockquote>b</blockquote></blockquote><div>c</div><blockquote>d</blockquote></div>",
            "> a\n>> b\nc\n> d");
        row("Gmail's indent", "<blockquote style=\"margin:0 0 0 40px;border:none\">a</blockquote>", "a");
        row("Apple and Thunderbird", "a<blockquote type=\"cite\"><div>b</div></blockquote>c", "a\n> b\nc");
        row("Yahoo", "<div>a</div><div class=\"ydp1yahoo_quoted\"><div>b</div>c</div>d", "a\n> b\n> c\nd");
        row("Outlook", "a<hr><div id=divRplyFwdMsg>h</div><div>b<div id=x_divRplyFwdMsg>i</div>c</div>d",
            "a\n> h\n> b\n>> i\n>> c\n> d");
        row("Outlook for Mac", "a<div id=\"mail-editor-reference-message-container\">b</div>", "a\n> b");
    }

    void html()
    {
        QFETCH(QString, html);
        QFETCH(QString, text);
        QCOMPARE(textOfHtml(html), text);
    }

    void theBestAlternativeIsTheLastThatCanBeRead()
    {
        const Letter letter = letterOf(mail(multipart("alternative", {"\nplain", "Content-Type: text/html\n\n<p>rich",
                                                                      "Content-Type: application/x-other\n\n?"}),
                                            ""));
        QCOMPARE(letter.text, "rich");
        QCOMPARE(letter.unread, QStringList());
        QCOMPARE(textOf(mail(multipart("alternative", {"\nplain", "Content-Type: text/html\n\n<img>"}), "")), "plain");
    }

    void attachmentsAreReadOrNamed()
    {
        const auto attached = [](const QByteArray& type, const QByteArray& name,
                                 const QByteArray& content = "x") -> QByteArray {
            return "Content-Type: " + type + "\nContent-Disposition: attachment; " + name + "\n\n" + content;
        };
        const QByteArray shown = "Content-Type: image/png; name=image.png\nContent-ID: <1>\n\n";
        const Letter letter = letterOf(mail(
            multipart("mixed",
                      {multipart("related",
                                 {"\nSee these.\n> quoted", shown + "a logo", shown + QByteArray(40000, 'x')}, "b1"),
                       attached("text/plain", "filename=orders.txt", "Host: hold"),
                       attached("application/pdf", "filename*0*=iso-8859-1''Z%FC; filename*1=\"ge; 2.pdf\""),
                       attached("image/jpeg", "filename=\"=?utf-8?q?=C3=A9.jpg?=\""),
                       attached("application/octet-stream", "filename=a.txt", "%PDF-1.4"),
                       attached("text/html", "filename=report.html"),
                       attached("application/pdf", "filename=\"report (1).pdf\""),
                       attached("application/pgp-signature", "filename=x.asc")}),
            ""));
        QCOMPARE(letter.text, "Host: hold\nSee these.\n> quoted");
        QCOMPARE(letter.unread, QStringList({"image.png", "Züge; 2.pdf", "é.jpg", "a.txt"}));
    }

    void forwardedMailsHaveTheirOwnSenders()
    {
        const std::vector<Letter> letters =
            readLetters(mail(multipart("mixed", {"\nFrom the club.",
                                                 "Content-Type: message/rfc822\n\nFrom: a@example.org\n\nA: hold",
                                                 "Content-Type: message/rfc822\n\nFrom: b@example.org\n\nB: hold"}),
                             ""),
                        {});
        QCOMPARE(letters.size(), 3);
        QCOMPARE(letters[1].sender + u' ' + letters[1].forwarder + u' ' + letters[1].text,
                 "b@example.org Elves@example.org B: hold");
        QCOMPARE(letters[2].text, "From the club.");
    }

    void aMailboxIsSplitOnlyAtItsSeparators()
    {
        const QByteArray start = "From - Mon Jan  4 19:00:00 2027\nFrom: a@example.org\n\n";
        const std::vector<Letter> letters =
            readLetters(start + ">From here\n\nFrom there at 19:00\n\n" + start + "two", {});
        QCOMPARE(letters.size(), 2);
        QCOMPARE(letters[0].text.trimmed(), "From here\n\nFrom there at 19:00");
        QCOMPARE(letters[1].text.trimmed(), "two");
        QCOMPARE(readLetters(QByteArray(start).replace("From -", "From\xc2\xa0 -").repeated(2), {}).size(), 2);
    }

    void aMailSavedAsTextLosesItsOwnHeader()
    {
        for (const char* header :
             {"From:\tPat <a@example.org>\nSent:\tMonday, January 4, 2027 7:00 PM\nTo:\tGM\nSubject:\tRe: x\n\n",
              "De : Pat [mailto:a@example.org]\nEnvoyé : lundi 4 janvier 2027 19:00\nÀ : MJ\nObjet : x\n",
              "Betreff:\nRe: x\nVon:\nPat <a@example.org>\nDatum:\n04.01.2027, 19:00\n\n"}) {
            const Letter letter = letterOf(header + QByteArray("commander: hold\n\nHost: hold"));
            QCOMPARE(letter.sender, "a@example.org");
            QCOMPARE(letter.sent, QDateTime({2027, 1, 4}, {19, 0}));
            QCOMPARE(letter.text, "commander: hold\n\nHost: hold");
        }
        QCOMPARE(letterOf("Von: Pat\nGesendet: 4. März 2027 19:00\nAnlagen: a.pdf; image001.png\n\nx").unread,
                 QStringList{"a.pdf"});
        QCOMPARE(textOf("Host: hold\nDate: move 0507\n\nVan: hold"), "Host: hold\nDate: move 0507\n\nVan: hold");
    }

    void limits()
    {
        REFUSED(letterOf(QByteArray(largestPost + 1, 'x')), "limit");
        REFUSED(letterOf("PK\x03\x04"), "Unpack");
        REFUSED(letterOf(QByteArray("From - 1:00\nFrom: a\n\n").repeated(mostMails + 1)), "more than 1000 mails");
        REFUSED(letterOf(mail(multipart("mixed", QByteArrayList(mostMimeParts + 1, "\nx")), "")),
                "more than 1000 parts");
        QByteArray nested = "\nHost: hold";
        for (int depth = 0; depth <= deepestMimePart; ++depth)
            nested = multipart("mixed", {nested}, QByteArray::number(depth));
        QCOMPARE(letterOf(mail(nested, "")).unread, QStringList{"text/plain"});
    }
};

SUITE(MailReaderTest)

} // namespace mail_reader_test

#include "mail_reader_test.moc"
