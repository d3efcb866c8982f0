#include "post/envelope/html_text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace bg {
namespace {

constexpr int deepestQuote = 20;

std::map<QString, char16_t> listEntities()
{
    std::map<QString, char16_t> entities{
        {"amp", u'&'},    {"lt", u'<'},     {"gt", u'>'},     {"quot", u'"'},  {"apos", u'\''}, {"OElig", u'Œ'},
        {"oelig", u'œ'},  {"Scaron", u'Š'}, {"scaron", u'š'}, {"Yuml", u'Ÿ'},  {"ndash", u'–'}, {"mdash", u'—'},
        {"lsquo", u'‘'},  {"rsquo", u'’'},  {"sbquo", u'‚'},  {"ldquo", u'“'}, {"rdquo", u'”'}, {"bdquo", u'„'},
        {"bull", u'•'},   {"hellip", u'…'}, {"euro", u'€'},   {"rarr", u'→'},  {"ensp", u' '},  {"emsp", u' '},
        {"thinsp", u' '}, {"zwnj", 0x200c}, {"zwj", 0x200d},  {"lrm", 0x200e}, {"rlm", 0x200f}};
    const QString latin1 =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
        "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring "
        "AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml "
        "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
        "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash "
        "ugrave uacute ucirc uuml yacute thorn yuml";
    char16_t code = 0xa0;
    for (const QString& name : latin1.split(u' '))
        entities[name] = code++;
    return entities;
}

// Empty if there is no such entity.
QString entityText(const QString& name)
{
    static const std::map<QString, char16_t> entities = listEntities();
    if (!name.startsWith(u'#'))
        return entities.contains(name) ? QString(QChar(entities.at(name))) : QString();
    const char32_t code =
        name.startsWith("#x", Qt::CaseInsensitive) ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
    return code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code) ? QString::fromUcs4(&code, 1)
                                                                                      : QString();
}

// What an element does to all that is inside it.
struct Effect {
    int quotes = 0;
    int strikes = 0;
    int keepsLines = 0;
    int hides = 0;

    void add(const Effect& other, int times)
    {
        quotes += times * other.quotes;
        strikes += times * other.strikes;
        keepsLines += times * other.keepsLines;
        hides += times * other.hides;
    }
};

// `attributes` are in lower case, without spaces.
Effect effectOf(const QString& name, const QString& attributes)
{
    // Not gmail_quote, which holds the blockquotes and also what is written between them.
    static const QRegularExpression container(
        "yahoo_quoted|olk_src_body_section|mail-editor-reference-message-container");
    const bool isIndent =
        attributes.contains("border:none") && !attributes.contains("border-left") && !attributes.contains("cite");
    const bool isQuote = name == "blockquote" ? !isIndent : name != "p" && attributes.contains(container);
    return {isQuote, name == "s" || name == "strike" || name == "del" || attributes.contains("line-through"),
            name == "pre" || attributes.contains("white-space:pre"),
            (name == "div" || name == "span") && attributes.contains("display:none")};
}

class HtmlReader {
public:
    explicit HtmlReader(const QString& html) : m_html(html) {}

    QString read()
    {
        constexpr int longestEntity = 10;
        while (m_at < m_html.size()) {
            const QChar c = m_html[m_at++];
            const QChar next = m_at < m_html.size() ? m_html[m_at] : QChar();
            if (c == u'<' && (next.isLetter() || next == u'/' || next == u'!' || next == u'?')) {
                readTag();
                continue;
            }
            const qsizetype length = c == u'&' ? QStringView(m_html).mid(m_at, longestEntity).indexOf(u';') : -1;
            const QString entity = length > 0 ? entityText(m_html.mid(m_at, length)) : QString();
            if (entity.isEmpty())
                write(c);
            else
                m_at += length + 1;
            for (const QChar part : entity)
                write(part);
        }
        setStruck(false);
        return m_text;
    }

private:
    void skipPast(const QString& end)
    {
        const qsizetype found = m_html.indexOf(end, m_at, Qt::CaseInsensitive);
        m_at = found < 0 ? m_html.size() : found + end.size();
    }

    void readTag()
    {
        if (QStringView(m_html).mid(m_at).startsWith(u"!--")) {
            skipPast("-->");
            return;
        }
        const bool isEnd = m_html[m_at] == u'/';
        QString name;
        for (m_at += isEnd ? 1 : 0;
             m_at < m_html.size() && !m_html[m_at].isSpace() && m_html[m_at] != u'>' && m_html[m_at] != u'/'; ++m_at)
            name += m_html[m_at].toLower();
        QString attributes;
        for (QChar quote; m_at < m_html.size() && (m_html[m_at] != u'>' || !quote.isNull()); ++m_at) {
            const QChar c = m_html[m_at];
            if (c == quote)
                quote = {};
            else if (quote.isNull() && (c == u'"' || c == u'\'') && attributes.endsWith(u'='))
                quote = c;
            if (!c.isSpace())
                attributes += c.toLower();
        }
        ++m_at;
        if (!isEnd && (name == "style" || name == "script" || name == "title" || name == "xml")
            && !attributes.endsWith(u'/')) {
            skipPast("</" + name);
            skipPast(">");
            return;
        }
        layOut(name, isEnd);
        if (isEnd)
            close(name);
        else
            open(name, attributes);
    }

    void layOut(const QString& name, bool isEnd)
    {
        static const std::set<QString> blocks{"address", "article", "blockquote", "caption", "center",  "dd",
                                              "div",     "dl",      "dt",         "footer",  "h1",      "h2",
                                              "h3",      "h4",      "h5",         "h6",      "header",  "hr",
                                              "li",      "ol",      "p",          "pre",     "section", "ul"};
        if (name == "tr" || name == "table") {
            m_rowHasText = m_isJoiningCells = false;
            m_breaks = std::max(m_breaks, 1);
        } else if ((name == "td" || name == "th") && !isEnd && m_rowHasText) {
            m_isJoiningCells = m_hasSpace = true;
            m_breaks = 0;
        } else if (name == "br") {
            breakLine();
        } else if (blocks.contains(name) && !m_isJoiningCells) {
            m_breaks = std::max(m_breaks, 1);
        }
    }

    void open(const QString& name, const QString& attributes)
    {
        static const std::set<QString> empty{"br", "col", "hr", "img", "input", "link", "meta", "wbr"};
        // These may be left open.
        if (name == "p" || name == "li")
            close(name);
        // Outlook's header of the mail that is answered, which follows it to the end of the block around both.
        if (attributes.contains("divrplyfwdmsg")) {
            ++m_effect.quotes;
            if (!m_open["div"].empty())
                ++m_open["div"].back().quotes;
        }
        if (!empty.contains(name))
            m_effect.add(m_open[name].emplace_back(effectOf(name, attributes)), 1);
    }

    void close(const QString& name)
    {
        if (std::vector<Effect>& open = m_open[name]; !open.empty()) {
            m_effect.add(open.back(), -1);
            open.pop_back();
        }
    }

    void breakLine() { m_breaks = m_isJoiningCells ? 0 : std::min(m_breaks + 1, 2); }

    void setStruck(bool isStruck)
    {
        if (std::exchange(m_isStruck, isStruck) != isStruck)
            m_text += "~~";
    }

    void write(QChar c)
    {
        if (m_effect.hides > 0)
            return;
        if (c.isSpace()) {
            if (c == u'\n' && m_effect.keepsLines > 0)
                breakLine();
            m_hasSpace = true;
            return;
        }
        const int depth = std::min(m_effect.quotes, deepestQuote);
        const bool startsLine = m_breaks > 0 || m_text.isEmpty() || depth != m_depth;
        if (startsLine || m_effect.strikes == 0)
            setStruck(false);
        if (startsLine) {
            m_text += QString(m_text.isEmpty() ? 0 : std::max(m_breaks, 1), u'\n');
            m_text += depth > 0 ? QString(depth, u'>') + u' ' : QString();
        } else if (m_hasSpace) {
            m_text += u' ';
        }
        setStruck(m_effect.strikes > 0);
        m_text += c;
        m_depth = depth;
        m_breaks = 0;
        m_hasSpace = m_isJoiningCells = false;
        m_rowHasText = true;
    }

    const QString& m_html;
    qsizetype m_at = 0;
    // By name, so that an end tag finds its element at once, however badly they are nested.
    std::map<QString, std::vector<Effect>> m_open;
    Effect m_effect;

    QString m_text;
    int m_depth = 0;
    bool m_isStruck = false;
    // What is due before the next character.
    int m_breaks = 0;
    bool m_hasSpace = false;
    bool m_rowHasText = false;
    bool m_isJoiningCells = false;
};

} // namespace

QString textOfHtml(const QString& html)
{
    return HtmlReader(html).read();
}

} // namespace bg
