#include "post/envelope/charset.h"

#include "base/refusal.h"
#include "base/text_file.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <QHash>

#include <windows.h>
#endif

namespace bg {
namespace {

QString fromLatin9(const QByteArray& bytes)
{
    static const QString latin1 = QStringLiteral("¤¦¨´¸¼½¾");
    static const QString latin9 = QStringLiteral("€ŠšŽžŒœŸ");
    QString text = QString::fromLatin1(bytes);
    for (qsizetype i = 0; i < latin1.size(); ++i)
        text.replace(latin1[i], latin9[i]);
    return text;
}

#ifdef Q_OS_WIN
// Our Qt for Windows has no ICU, but Windows knows these itself. 0 for any other.
UINT codePageOf(const QString& name)
{
    static const QHash<QString, UINT> named{{"koi8-r", 20866}, {"koi8-u", 21866},      {"shift_jis", 932},
                                            {"euc-jp", 20932}, {"iso-2022-jp", 50220}, {"gb2312", 936},
                                            {"gbk", 936},      {"gb18030", 54936},     {"big5", 950},
                                            {"euc-kr", 949},   {"ks_c_5601-1987", 949}};
    if (name.startsWith("iso-8859-"))
        return 28590 + name.section(u'-', 2, 2).toUInt();
    return name.startsWith("windows-") ? name.section(u'-', 1).toUInt() : named.value(name);
}

// Empty if Windows cannot read it.
QString fromCodePage(const QByteArray& bytes, UINT codePage)
{
    if (codePage == 0)
        return {};
    const int size = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), 0);
    return QString::fromWCharArray(text.data(),
                                   MultiByteToWideChar(codePage, 0, bytes.constData(), size, text.data(), size));
}
#endif

} // namespace

QString inCharset(const QByteArray& bytes, const QString& charset)
{
    const QString name = charset.trimmed().toLower();
    // Whatever it declares: a mail that has passed through an editor or the clipboard is UTF-8.
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    if (const QString text = utf8(bytes); !utf8.hasError() && text.size() < bytes.size())
        return text;
    // Here, since a Qt without ICU lacks the one that French mail often has.
    if (name == "iso-8859-15")
        return fromLatin9(bytes);
    // Programs say these for Windows-1252, which is what decodeText falls back on.
    static const QStringList vague{"", "us-ascii", "utf-8", "iso-8859-1", "windows-1252"};
    if (!vague.contains(name)) {
        if (QStringDecoder declared(name.toLatin1().constData()); declared.isValid())
            return declared(bytes);
#ifdef Q_OS_WIN
        if (const QString text = fromCodePage(bytes, codePageOf(name)); !text.isEmpty())
            return text;
#endif
    }
    const auto text = attempt([&] { return decodeText(bytes, {}); });
    return text ? text.value() : QString::fromLatin1(bytes);
}

} // namespace bg
