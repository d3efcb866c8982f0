#include "base/refusal.h"
#include "base/text.h"
#include "io/maps/source_map.h"

#include <QRegularExpression>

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
            if (line.startsWith("include "))
                m_map.skip(fill(Text::tr("“%1”: other files are never fetched"), line.left(80)));
            else if (!style.match(line).hasMatch())
                m_map.skip(fill(Text::tr("line %1, which is no hex, path or style: %2"), number, line.left(40)));
            return;
        }
        static const QRegularExpression quote("[\"“”]");
        const QStringList parts = line.mid(end).split(quote);
        const QString words = parts[0].simplified();
        if (points.size() > 1) {
            m_map.paths.push_back({points, words});
            if (parts.size() > 1)
                m_map.skip(Text::tr("labels of paths"));
        } else {
            addHex(points[0], words, parts.value(1));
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
        for (const QString& word : words.toLower().split(u' ')) {
            const QString name = word.isEmpty() ? QStringLiteral("empty") : word;
            const auto [kind, isNew] = m_kinds.try_emplace(name);
            if (isNew)
                kind->second = m_map.addKind({name});
            m_map.addTile(at.x(), at.y(), kind->second);
        }
        if (!label.trimmed().isEmpty())
            m_map.addPlace({at, label});
    }

    SourceMap m_map{.shiftsOdd = false, .keepsNumbers = true};
    std::map<QString, int> m_kinds;
};

} // namespace

SourceMap readTextMapper(const QString& text)
{
    return TextMapperReader().read(text);
}

} // namespace bg
