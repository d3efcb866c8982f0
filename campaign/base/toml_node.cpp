#include "base/toml_node.h"

#include "base/names.h"
#include "base/sorting.h"
#include "base/text.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <QDate>
#include <algorithm>
#include <cmath>

namespace bg {
namespace {

[[noreturn]] void failAt(const QString& source, int line, const QString& cause)
{
    refuse(fill(Text::tr("%1, line %2: %3"), source, line, cause));
}

QString likelyMend(const QString& line, const QString& cause)
{
    static const QRegularExpression curlyQuote("[“”„‘’]");
    static const QRegularExpression leadingZero(R"([=\[,]\s*0\d)");
    static const QRegularExpression separator(R"(=\s*\d+[, ]\d{3}\b)");
    static const QRegularExpression bareWord(R"(=\s*(?!true\b|false\b)\p{L})");
    static const QRegularExpression spacedKey(R"(^\s*\w+ +\w[\w ]*=)");
    static const QRegularExpression date(R"(=\s*\d+[-./]\d+[-./]\d|=\s*\d+\.? +\p{L}+ +\d)");
    if (line.contains(date))
        return Text::tr("Write a date as year-month-day, as in 1813-08-17.");
    if (cause.contains("redefine"))
        return Text::tr("A heading or key may stand only once. Move these lines up to the first.");
    if (line.contains(spacedKey))
        return Text::tr("A key has no spaces. Write - or _ in their place.");
    if (line.contains(curlyQuote))
        return Text::tr("Use straight quotes (\") in place of curly ones.");
    if (line.contains(leadingZero))
        return Text::tr("Put hex numbers in quotes, as in \"0203\".");
    if (line.contains(separator))
        return Text::tr("Write numbers without separators, as in 1200.");
    if (line.contains(bareWord))
        return Text::tr("Put text in quotes, and write true and false in lower case.");
    if (line.contains(u'\\'))
        return Text::tr("Write / in paths, or \\\\ for a backslash.");
    return Text::tr("Check the quotes, commas and brackets on this line and the one before.");
}

// The place of the last quote of the string that opens at `start`.
qsizetype endOfString(QStringView text, qsizetype start)
{
    const QChar quote = text[start];
    const QString triple(3, quote);
    const bool isLong = text.mid(start).startsWith(triple);
    qsizetype at = start + (isLong ? 3 : 1);
    while (at < text.size() && !text.mid(at).startsWith(QStringView(triple).left(isLong ? 3 : 1)))
        at += quote == u'"' && text[at] == u'\\' ? 2 : 1;
    while (isLong && at + 1 < text.size() && text[at + 1] == quote)
        ++at;
    return at;
}

// The parser limits the nesting of brackets, but recurses without limit over the parts of a dotted key.
void refuseEndlessKeys(const QString& text, const QString& source)
{
    constexpr int mostParts = 8;
    int parts = 1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c == u'"' || c == u'\'')
            at = endOfString(text, at);
        else if (c == u'#')
            at = text.indexOf(u'\n', at) < 0 ? text.size() : text.indexOf(u'\n', at) - 1;
        else if (c == u'\n' || c == u',' || c == u'=')
            parts = 1;
        else if (c == u'.' && ++parts > mostParts)
            failAt(source, static_cast<int>(text.left(at).count(u'\n')) + 1,
                   fill(Text::tr("A key may have at most %1 parts. If this is text, put it in quotes."), mostParts));
    }
}

} // namespace

struct TomlConverter {
    static TomlNode convert(const toml::node& from, const QString& key, const QString& source)
    {
        TomlNode node;
        node.m_source = source;
        node.m_key = key;
        node.m_line = std::max(1, static_cast<int>(from.source().begin.line));
        if (const auto* table = from.as_table()) {
            node.m_kind = TomlNode::Kind::Table;
            for (const auto& [name, value] : *table)
                node.m_children.push_back(convert(value, QString::fromStdString(std::string(name.str())), source));
            sortStably(node.m_children, {}, &TomlNode::m_line);
        } else if (const auto* array = from.as_array()) {
            node.m_kind = TomlNode::Kind::List;
            for (const toml::node& item : *array)
                node.m_children.push_back(convert(item, key, source));
        } else if (const auto* text = from.as_string()) {
            node.m_value = QString::fromStdString(text->get());
        } else if (const auto* integer = from.as_integer()) {
            node.m_value = static_cast<qint64>(integer->get());
        } else if (const auto* real = from.as_floating_point()) {
            node.m_value = real->get();
        } else if (const auto* boolean = from.as_boolean()) {
            node.m_value = boolean->get();
        } else if (const auto* date = from.as_date()) {
            node.m_value = QDate(date->get().year, date->get().month, date->get().day);
        }
        return node;
    }
};

TomlNode TomlNode::parse(const QString& text, const QString& source)
{
    refuseEndlessKeys(text, source);
    try {
        return TomlConverter::convert(toml::parse(text.toStdString()), {}, source);
    } catch (const toml::parse_error& error) {
        const int line = static_cast<int>(error.source().begin.line);
        const QString cause = QString::fromStdString(std::string(error.description()));
        failAt(source, line,
               fill(Text::tr("This is not valid TOML (%1). %2"), cause,
                    likelyMend(text.split(u'\n').value(line - 1), cause)));
    }
}

const TomlNode* TomlNode::find(const QString& key) const
{
    const auto found = std::ranges::find(entries(), key, &TomlNode::m_key);
    return found == m_children.end() ? nullptr : &*found;
}

const TomlNode& TomlNode::operator[](const QString& key) const
{
    if (const TomlNode* child = find(key))
        return *child;
    if (!m_doubt.isEmpty())
        fail(fill(Text::tr("“%1” is new, and lacks the key “%2”."), m_key, key) + u' ' + m_doubt);
    fail(m_key.isEmpty() ? fill(Text::tr("The key “%1” is missing. Add it."), key)
                         : fill(Text::tr("This “%1” lacks the key “%2”. Add it."), m_key, key));
}

void TomlNode::allowKeys(const QStringList& keys) const
{
    for (const TomlNode& child : entries()) {
        if (!keys.contains(child.m_key))
            child.fail(fill(Text::tr("Unknown key “%1”. %2"), child.m_key, suggestion(child.m_key, keys)));
    }
}

const std::vector<TomlNode>& TomlNode::entries() const
{
    if (m_kind != Kind::Table)
        failAsWrongType(fill(Text::tr("“%1” must be a table of keys and values."), m_key));
    return m_children;
}

std::vector<TomlNode> TomlNode::list(const QString& key) const
{
    const TomlNode* child = find(key);
    if (!child)
        return {};
    return child->m_kind == Kind::List ? child->m_children : std::vector{*child};
}

QString TomlNode::text() const
{
    if (m_value.typeId() != QMetaType::QString && m_value.typeId() != QMetaType::LongLong)
        failAsWrongType(fill(Text::tr("“%1” must be text in quotes."), m_key));
    return m_value.toString();
}

QString TomlNode::name() const
{
    const QString written = text();
    return located([&] { return checkedName(written); });
}

int TomlNode::integer(int least, int most) const
{
    // "1.200" could be 1.2 or 1200, so text and fractions pass only when they are plainly whole.
    bool isWhole = m_value.typeId() == QMetaType::LongLong;
    double number = m_value.toDouble();
    if (m_value.typeId() == QMetaType::QString)
        number = m_value.toString().trimmed().toInt(&isWhole);
    if (!isWhole || number < least || number > most)
        failAsWrongType(fill(Text::tr("“%1” must be a whole number from %2 to %3, without a point or separators."),
                             m_key, least, most));
    return static_cast<int>(number);
}

int TomlNode::hundredths(int most) const
{
    bool isNumber = false;
    const double number = m_value.toString().replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber) * 100;
    if (!isNumber || !(std::abs(number) <= 100.0 * most) || std::abs(number - std::round(number)) > 0.001)
        fail(fill(Text::tr("“%1” must be a number from −%2 to %2, with at most two decimals."), m_key, most));
    return static_cast<int>(std::lround(number));
}

std::optional<QDate> TomlNode::date() const
{
    const QDate day = QDate::fromString(m_value.toString().trimmed(), Qt::ISODate);
    return day.isValid() ? std::optional(day) : std::nullopt;
}

bool TomlNode::boolean() const
{
    const QString word = m_value.toString().trimmed().toLower();
    if (word != "true" && word != "false")
        fail(fill(Text::tr("“%1” must be true or false."), m_key));
    return word == "true";
}

int TomlNode::choice(const QStringList& choices) const
{
    const QString written = text();
    return located([&] { return pickName(written, choices, Text::tr("“%1” is not known here."), Match::Whole); });
}

QString TomlNode::textOr(const QString& key, const QString& fallback) const
{
    return has(key) ? (*this)[key].text() : fallback;
}

int TomlNode::integerOr(const QString& key, int least, int most, int fallback) const
{
    return has(key) ? (*this)[key].integer(least, most) : fallback;
}

bool TomlNode::flag(const QString& key) const
{
    return has(key) && (*this)[key].boolean();
}

void TomlNode::failAsWrongType(const QString& cause) const
{
    fail(isFalse() && !m_doubt.isEmpty() ? m_doubt : cause);
}

void TomlNode::fail(const QString& cause, int linesDown) const
{
    failAt(m_source, m_line + linesDown, cause);
}

} // namespace bg
