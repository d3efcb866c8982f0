#include "base/toml_text.h"

#include "base/refusal.h"
#include "base/sorting.h"
#include "base/text.h"
#include "base/toml_node.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace bg {
namespace {

toml::table parsed(const QString& text)
{
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        refuse(QString::fromStdString(std::string(error.description())));
    }
}

const toml::node& nodeAt(const toml::table& root, const QStringList& path)
{
    toml::node_view<const toml::node> view(root);
    for (const QString& key : path)
        view = view[key.toStdString()];
    if (!view)
        refuse(fill(Text::tr("The rule set has no “%1”."), path.join(u'.')));
    return *view.node();
}

} // namespace

class TomlPositions {
public:
    explicit TomlPositions(const QString& text) : m_text(text)
    {
        for (qsizetype at = 0; (at = text.indexOf(u'\n', at)) >= 0;)
            m_lineStarts.push_back(++at);
    }

    // The parser counts code points, from 1.
    qsizetype offsetOf(const toml::source_position& position) const
    {
        qsizetype offset = position.line <= m_lineStarts.size() ? m_lineStarts.at(position.line - 1) : m_text.size();
        for (unsigned column = 1; column < position.column && offset < m_text.size(); ++column)
            offset += m_text[offset].isHighSurrogate() ? 2 : 1;
        return offset;
    }

private:
    QString m_text;
    std::vector<qsizetype> m_lineStarts{0};
};

namespace {

bool isHeaded(const toml::node& node)
{
    const toml::node* first = node.is_array_of_tables() ? &node.as_array()->front() : &node;
    return first->is_table() && !first->as_table()->is_inline();
}

void collectLeaves(const toml::node& node, const QStringList& path,
                   std::vector<std::pair<QStringList, toml::source_region>>& leaves)
{
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, child] : *table)
            collectLeaves(child, path + QStringList{QString::fromStdString(std::string(key.str()))}, leaves);
    } else if (!isHeaded(node)) {
        leaves.emplace_back(path, node.source());
    }
}

// From 0.
void collectLines(const toml::node& node, const QStringList& lines, std::set<qsizetype>& found)
{
    const qsizetype first = node.source().begin.line - 1;
    if (!isHeaded(node)) {
        for (qsizetype line = first; line < node.source().end.line; ++line)
            found.insert(line);
    } else if (node.is_array()) {
        for (const toml::node& item : *node.as_array())
            collectLines(item, lines, found);
    } else {
        if (lines.value(first).trimmed().startsWith(u'['))
            found.insert(first);
        for (const auto& [key, child] : *node.as_table())
            collectLines(child, lines, found);
    }
}

} // namespace

// Adds to parsed nodes how they were written.
class TomlLayout {
public:
    explicit TomlLayout(const QString& text) : m_text(text), m_lines(text.split(u'\n')), m_positions(text) {}

    void addTo(TomlNode& node, const toml::node& from, bool isInsideValue)
    {
        const bool hasHeader = isHeaded(from);
        if (const toml::table* table = from.as_table()) {
            const auto original = [&](const TomlNode& child) { return table->get(child.m_key.toStdString()); };
            sortStably(node.m_children, [&](const TomlNode& a, const TomlNode& b) {
                return original(a)->source().begin < original(b)->source().begin;
            });
            node.m_isInline = !hasHeader;
            for (TomlNode& child : node.m_children)
                addTo(child, *original(child), isInsideValue || !hasHeader);
        } else if (hasHeader) {
            for (size_t index = 0; index < node.m_children.size(); ++index)
                addTo(node.m_children[index], *from.as_array()->get(index), true);
        } else {
            const qsizetype begin = m_positions.offsetOf(from.source().begin);
            node.m_written = m_text.mid(begin, m_positions.offsetOf(from.source().end) - begin);
        }
        // A line such as [field.layout] starts two tables, and its comments are the inner one's.
        if (!isInsideValue && !node.m_key.isEmpty() && m_usedLines.insert(node.m_line).second)
            addComments(node, from);
    }

private:
    void addComments(TomlNode& node, const toml::node& from) const
    {
        static const QRegularExpression comment(R"(^(?:[ \t]*\[[^#"']*\])?[ \t]*#(.*))");
        for (qsizetype line = node.m_line - 2; line >= 0; --line) {
            const QString above = m_lines[line].trimmed();
            if (above.startsWith(u'#'))
                node.m_above.prepend(above + u'\n');
            else if (!above.isEmpty())
                break;
        }
        const qsizetype end = m_positions.offsetOf(from.source().end);
        const QString rest = isHeaded(from) ? m_lines.value(node.m_line - 1) : m_text.mid(end, longestComment);
        node.m_beside = comment.match(rest).captured(1).trimmed();
    }

    static constexpr int longestComment = 1000;
    QString m_text;
    QStringList m_lines;
    TomlPositions m_positions;
    std::set<int> m_usedLines;
};

TomlNode TomlNode::parseToEdit(const QString& text, const QString& source)
{
    TomlNode root = parse(text, source);
    TomlLayout(text).addTo(root, parsed(text), false);
    return root;
}

QString tomlLine(const QString& content, const QString& comment)
{
    constexpr int contentWidth = 31;
    return (comment.isEmpty() ? content : content.leftJustified(contentWidth) + " # " + comment) + u'\n';
}

QString tomlString(const QString& text)
{
    QString written;
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            written += u'\\';
        const bool isPlain = c.isSurrogate() || c == u' ' || (c.isPrint() && !c.isSpace());
        written += isPlain ? QString(c) : "\\u" + QString::number(c.unicode(), 16).rightJustified(4, u'0');
    }
    return u'"' + written + u'"';
}

QString tomlKey(const QString& key)
{
    static const QRegularExpression bare("^[A-Za-z0-9_-]+$");
    return key.contains(bare) ? key : tomlString(key);
}

std::vector<TomlValue> tomlValues(const QString& text)
{
    std::vector<std::pair<QStringList, toml::source_region>> leaves;
    collectLeaves(parsed(text), {}, leaves);
    sortStably(leaves, [](const auto& a, const auto& b) { return a.second.begin < b.second.begin; });
    const TomlPositions positions(text);
    std::vector<TomlValue> values;
    for (const auto& [path, region] : leaves) {
        const qsizetype begin = positions.offsetOf(region.begin);
        const qsizetype end = positions.offsetOf(region.end);
        const QString rest = text.mid(end, std::max(qsizetype{-1}, text.indexOf(u'\n', end) - end));
        values.push_back({path, text.mid(begin, end - begin), rest.section(u'#', 1).trimmed()});
    }
    return values;
}

QString withTomlValue(const QString& text, const QStringList& path, const QString& written)
{
    const auto alone = attempt([&] { return TomlNode::parse("value = [" + written + "]\nagain = " + written, {}); });
    if (!alone || alone->entries().size() != 2)
        refuse(fill(Text::tr("“%1” is no value for %2. Put text in quotes, and a list in brackets."), written,
                    path.join(u'.')));
    const toml::table root = parsed(text);
    const toml::source_region& region = nodeAt(root, path).source();
    const TomlPositions positions(text);
    return text.left(positions.offsetOf(region.begin)) + written + text.mid(positions.offsetOf(region.end));
}

QString withTomlTable(const QString& text, const QStringList& path, const QString& body)
{
    QStringList lines = text.split(u'\n');
    const toml::table root = parsed(text);
    std::set<qsizetype> old;
    const toml::node* table = &root;
    for (const QString& key : path)
        table = table && table->is_table() ? table->as_table()->get(key.toStdString()) : nullptr;
    if (table)
        collectLines(*table, lines, old);
    QStringList keys;
    for (const QString& key : path)
        keys << tomlKey(key);
    const QString header = u'[' + keys.join(u'.') + u']';
    // Under its own header the table keeps its place. Written in any other way, it moves to the end.
    const bool staysInPlace = !old.empty() && lines[*old.begin()].trimmed().startsWith(header);
    if (staysInPlace)
        lines[old.extract(old.begin()).value()] += u'\n' + body.trimmed();
    for (const qsizetype line : std::views::reverse(old))
        lines.removeAt(line);
    if (!staysInPlace)
        lines << header << body.trimmed() << QString();
    return lines.join(u'\n');
}

} // namespace bg
