#include "base/refusal.h"
#include "base/sorting.h"
#include "base/text.h"
#include "io/maps/source_map.h"
#include "io/name_guess.h"

#include <QRegularExpression>

#include <cmath>

namespace bg {
namespace {

class TextMapperReader {
public:
    SourceMap read(const QString& text)
    {
        int number = 0;
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++number;
            if (const auto done = attempt([&] { readLine(line.trimmed().toString(), number); }); !done)
                refuse(fill(Text::tr("line %1: %2"), number, done.refusal().text()));
        }
        // The options may follow the paths.
        for (const SourcePath& path : m_paths)
            addPath(path);
        return std::move(m_map);
    }

private:
    void readLine(const QString& line, int number)
    {
        static const QRegularExpression style(
            R"(^(?:#|<|(?:text|glow|label|url|license|other)\s|\S+\s+(?:path|attributes|lib|xml)\s))");
        if (line.isEmpty())
            return;
        qsizetype end = 0;
        const std::vector<QPoint> points = coordinates(line, end);
        if (points.empty()) {
            if (line.startsWith("option "))
                readOption(line.simplified().split(u' '));
            else if (line.startsWith("include "))
                m_map.skip(fill(Text::tr("“%1”: other files are never fetched"), line.left(80)));
            else if (!style.match(line).hasMatch())
                m_map.skip(fill(Text::tr("line %1, which is no hex, path or style: %2"), number, line.left(40)));
            return;
        }
        // A text may have a tag before it, and a size and transformations after it.
        static const QRegularExpression quoted(
            R"((?:(?<![\w-])([\w-]+)=)?["“]([^"“”]*)(?:["”]|$)\s*\d*(?:\s*[a-z]+\([^)]*\))*)");
        QString words = line.mid(end, longestDescription);
        QString label;
        for (const QRegularExpressionMatch& text : quoted.globalMatch(words)) {
            if (points.size() == 1 && (text.captured(1) == "name" || (text.captured(1).isEmpty() && label.isEmpty())))
                label = text.captured(2);
            else
                m_map.skip(points.size() > 1 ? Text::tr("labels of paths") : Text::tr("notes"));
        }
        words = words.replace(quoted, " ").simplified();
        if (points.size() > 1)
            m_paths.push_back({points, words});
        else // What is before a bar links to the GM's own notes.
            addHex(points[0], words, label.section(u'|', -1));
    }

    // These are of the Obsidian plug-in.
    void readOption(const QStringList& words)
    {
        if (words[1] == "horizontal")
            m_map.grid.isFlatTopped = false;
        else if (words[1] == "swap-even-odd")
            m_map.grid.shiftsOdd = true;
        else if (words[1] == "coordinates-format" && words.value(2) == "{X}.{Y}")
            m_map.numbering.value().style = NumberStyle::Dotted;
        else if (words[1] != "global" && words.value(2) != "{X}{Y}")
            m_map.skip(fill(Text::tr("the option “%1”"), words[1].left(40)));
    }

    // Text Mapper takes the neighbour whose column and row are nearest to the goal's, which is not a straight line.
    void addPath(const SourcePath& written)
    {
        m_map.paths.push_back({{written.waypoints.front()}, written.type});
        for (const QPoint& goal : written.waypoints) {
            const auto distance = [&](QPoint hex) { return std::hypot(goal.x() - hex.x(), goal.y() - hex.y()); };
            if (!m_map.allowsPiece(distance(m_map.paths.back().waypoints.back())))
                m_map.paths.push_back({{goal}, written.type});
            std::vector<QPoint>& hexes = m_map.paths.back().waypoints;
            while (hexes.back() != goal)
                hexes.push_back(std::ranges::min(m_map.grid.neighboursOf(hexes.back()), {}, distance));
        }
    }

    // Those at the start of the line, joined by hyphens; none unless a space or the end follows.
    std::vector<QPoint> coordinates(const QString& line, qsizetype& end)
    {
        static const QRegularExpression point(
            R"(^(?|(-?\d{1,6})\.(-?\d{1,6})(?:\.(\d{1,6}))?|(-?\d\d)(-?\d\d)(\d\d)?)(-(?=-?\d)|(?=[\s"“]|$)))");
        constexpr size_t mostWaypoints = 2000;
        constexpr qsizetype longestPoint = 32;
        std::vector<QPoint> points;
        while (points.size() < mostWaypoints) {
            // Each match checks all of its subject, which on a long line would take minutes.
            const auto match = point.match(line.mid(end, longestPoint));
            if (!match.hasMatch())
                break;
            if (match.captured(3).toInt() != 0) {
                m_map.skip(Text::tr("lines for other levels"));
                break;
            }
            points.emplace_back(match.captured(1).toInt(), match.captured(2).toInt());
            end += match.capturedLength();
            if (match.capturedLength(4) == 0)
                return points;
        }
        return {};
    }

    void addHex(QPoint at, const QString& words, const QString& label)
    {
        static const QRegularExpression edgeMark("^(cliff|arrow)\\d$");
        QStringList layers = words.toLower().split(u' ');
        layers.removeIf([](const QString& word) { return word.contains(edgeMark); });
        // A background is drawn first, wherever it is written.
        putFirst(layers, isColour);
        for (const QString& word : layers.isEmpty() ? QStringList(1, QString()) : layers) {
            const QString name = word.isEmpty() ? QStringLiteral("empty") : word;
            const auto [kind, isNew] = m_kinds.try_emplace(name);
            if (isNew)
                kind->second = m_map.addKind({name});
            m_map.addTile(at.x(), at.y(), kind->second);
        }
        if (!label.trimmed().isEmpty())
            m_map.addPlace({at, label});
    }

    static constexpr qsizetype longestDescription = 2000;

    SourceMap m_map{.grid = {.shiftsOdd = false}, .numbering = Numbering{.firstLeading = 0, .firstTrailing = 0}};
    std::vector<SourcePath> m_paths;
    std::map<QString, int> m_kinds;
};

} // namespace

SourceMap readTextMapper(const QString& text)
{
    return TextMapperReader().read(text);
}

} // namespace bg
