#include "io/scenario/scenario_export.h"

#include "base/enum_names.h"
#include "base/output_file.h"
#include "base/toml_text.h"
#include "edit/mainland.h"
#include "io/scenario/scenario.h"
#include "map/hex_number.h"
#include "map/map_drawing.h"
#include "model/calendar.h"
#include "rules/sea/ports.h"

#include <QDir>
#include <QFileInfo>

namespace bg {
namespace {

class ScenarioWriter {
public:
    explicit ScenarioWriter(const State& state) : m_state(state), m_map(state.map) {}

    QString write(const QString& rules, const QString& pictureFile, const QStringList& options)
    {
        text("name", m_state.campaign.name);
        text("description", m_state.campaign.description);
        text("rules", rules);
        if (!options.isEmpty())
            m_lines << fill(R"(options = ["%1"])", options.join(R"(", ")"));
        number("year", m_state.campaign.year);
        text("season", m_state.rules().calendar.turnNames().value(m_state.campaign.turnOfSeason - 1,
                                                                  enumName(m_state.campaign.season)));
        writeMap();
        writeRegions();
        writeNotes(pictureFile);
        writePeople();
        writeArmies();
        writeSettlements();
        return m_lines.join(u'\n') + u'\n';
    }

private:
    void heading(const QString& name) { m_lines << u'\n' + name; }
    void text(const QString& key, const QString& value)
    {
        if (!value.isEmpty())
            m_lines << key + " = " + tomlString(value);
    }
    void number(const QString& key, int value) { m_lines << key + " = " + asText(value); }
    void flag(const QString& key, bool isSet)
    {
        if (isSet)
            m_lines << key + " = true";
    }
    // A commander or diplomat who is off the map starts somewhere on it.
    void hex(const QString& key, const std::optional<Hex>& at)
    {
        text(key, hexNumber(m_map, at ? *at : Mainland(m_state).spread(1).front()));
    }
    void list(const QString& key, const QStringList& items)
    {
        if (!items.isEmpty())
            m_lines << key + " = [\n  " + items.join(",\n  ") + ",\n]";
    }

    // Each link once, strung into paths that are short enough to read.
    QStringList paths(Link link) const
    {
        constexpr int longestPath = 14;
        HexMap left = m_map;
        QStringList all;
        for (int index = 0; index < m_map.size(); ++index) {
            while (linksOf(left.cell(index), link) != 0) {
                Hex at = m_map.hexAt(index);
                QStringList path{hexNumber(m_map, at)};
                while (path.size() < (link == Link::RiverSide ? 2 : longestPath) && linksOf(left.cell(at), link) != 0) {
                    const Hex next =
                        neighbour(at, std::countr_zero(static_cast<unsigned>(linksOf(left.cell(at), link))));
                    if (!setLink(left, at, next, link, false))
                        refuse(fill(Text::tr("A road or river leaves the map at %1."), path.back()));
                    at = next;
                    path << hexNumber(m_map, at);
                }
                all << tomlString(path.join(link == Link::RiverSide ? u'/' : u'-'));
            }
        }
        return all;
    }

    void writeMap()
    {
        heading("[map]");
        text("layout", enumName(m_map.layout()));
        if (m_map.numbering() != Numbering()) {
            // On a map of one hex, which needs no more digits than the numbering asks for.
            const HexMap corner = m_map.resized(1, 1);
            text("first_hex", hexNumber(corner, corner.hexAt(0)));
        }
        flag("row_first", m_map.numbering().isRowFirst);
        QStringList letters;
        for (const QString& id : m_map.terrainIds())
            letters << tomlString(id.isEmpty() ? u'-' : m_state.rules().terrain(id).letter).mid(1).chopped(1);
        m_lines << R"(terrain = """)";
        for (int row = 0; row < m_map.rows(); ++row) {
            m_lines << QString();
            for (int column = 0; column < m_map.columns(); ++column)
                m_lines.back() += letters[m_map.cell(m_map.hexAt({column, row})).terrain];
        }
        m_lines << R"(""")";
        list("roads", paths(Link::Road));
        list("rivers", paths(Link::River));
        list("river_sides", paths(Link::RiverSide));
    }

    void writeRegions()
    {
        std::map<QString, QStringList> blocks;
        for (int index = 0; index < m_map.size(); ++index) {
            const int region = m_map.cell(index).region;
            if (region == 0)
                continue;
            const QString first = hexNumber(m_map, m_map.hexAt(index));
            while ((index + 1) % m_map.rows() != 0 && m_map.cell(index + 1).region == region)
                ++index;
            const QString last = hexNumber(m_map, m_map.hexAt(index));
            blocks[m_map.regionNames()[region]] << tomlString(first == last ? first : first + ".." + last);
        }
        for (const auto& [name, hexes] : blocks) {
            heading("[[region]]");
            text("name", name);
            list("hexes", hexes);
        }
    }

    void writeNotes(const QString& pictureFile)
    {
        for (const Label& label : m_state.labels) {
            heading("[[label]]");
            text("text", label.text);
            hex("hex", label.hex);
            flag("secret", label.isSecret);
        }
        for (const PictureFit& fit : m_state.pictureFits) {
            heading("[picture]");
            text("file", pictureFile);
            for (const auto& [key, value] :
                 {std::pair("left", fit.left), {"top", fit.top}, {"width", fit.width}, {"height", fit.height}})
                number(key, value);
            flag("secret", fit.isSecret);
        }
    }

    // In a scenario, an independent's side has the player's name.
    QString sideName(const SideId& id) const
    {
        const Side& side = m_state.sides.at(id);
        const std::vector<const Player*> players = playersOf(m_state, id);
        return side.isIndependent && !players.empty() ? players.front()->name : side.name;
    }

    void writeSide(const Side& side)
    {
        if (m_state.rules().diplomacy.isEnabled)
            hex("diplomat", m_state.diplomats.at(side.id).hex);
        if (side.diplomacyBonus != 0)
            number("diplomacy_bonus", side.diplomacyBonus);
    }

    void writePeople()
    {
        for (const Side& side : m_state.sides) {
            if (side.isIndependent)
                continue;
            heading("[[side]]");
            text("name", side.name);
            writeSide(side);
        }
        for (const Player* player : playersInOrder(m_state)) {
            heading("[[player]]");
            text("name", player->name);
            if (const Side& side = m_state.sides.at(player->side); side.isIndependent)
                writeSide(side);
            else
                text("side", side.name);
            hex("commander", m_state.commanders.at(player->id).hex);
            number("command", player->command);
            text("colour", player->colour);
            text("person", player->person);
            text("email", player->email);
            text("language", player->language);
            flag("caretaker", player->hasCaretaker);
            for (const LedgerSum& account : player->accounts) {
                if (account.sum != m_state.rules().ledgers.at(account.ledger).start)
                    number("ledgers." + tomlKey(account.ledger), account.sum);
            }
        }
        for (const Truce& truce : m_state.truces) {
            heading("[[truce]]");
            list("sides", {tomlString(sideName(truce.first)), tomlString(sideName(truce.second))});
            flag("alliance", truce.isAlliance);
        }
    }

    void writeArmies()
    {
        for (const Army& army : m_state.armies) {
            heading("[[army]]");
            text("name", army.name);
            text("owner", nameOf(m_state, army.owner));
            flag("neutral", !army.owner);
            flag("hidden", !army.owner && m_state.neutrals.at(army.id).isHidden);
            hex("hex", army.hex);
            QStringList units;
            for (const Unit& unit : army.units)
                units << fill("{ name = %1, type = %2, men = %3 }", tomlString(unit.name), tomlString(unit.type),
                              unit.men);
            list("units", units);
        }
    }

    void writeSettlements()
    {
        for (const Settlement& town : m_state.settlements) {
            heading("[[settlement]]");
            text("name", town.name);
            hex("hex", town.hex);
            text("kind", enumName(town.kind));
            number("value", town.value);
            const Army* neutral = m_state.armies.find(town.neutral);
            text("owner", !town.owner && neutral && !neutral->owner ? neutral->name : nameOf(m_state, town.owner));
        }
    }

    const State& m_state;
    const HexMap& m_map;
    QStringList m_lines;
};

} // namespace

QString scenarioText(const State& state, const QString& rules, const QString& pictureFile, const QStringList& options)
{
    return ScenarioWriter(state).write(rules, pictureFile, options);
}

QStringList exportScenario(const State& state, const QString& path)
{
    const QFileInfo file(path);
    std::map<QString, QByteArray> companions;
    QString rules = state.rules().name;
    QString rulesText = state.secrets.rulesText;
    // The scenario's first turn is the one being played.
    if (const CalendarRules& calendar = state.rules().calendar; calendar.firstDay)
        rulesText =
            withTomlValue(rulesText, {"calendar", "start"}, dayOf(calendar, state.campaign.turn).toString(Qt::ISODate));
    if (const int last = state.rules().victory.turns; last > 0 && state.campaign.turn > 1)
        rulesText = withTomlValue(rulesText, {"victory", "turns"},
                                  QString::number(std::max(1, last + 1 - state.campaign.turn)));
    QStringList options;
    QString bundled = bundledRuleSets().contains(rules) ? ruleSetText(rules) : QString();
    for (const QString& option : bundled.isEmpty() ? QStringList() : scenarioOptions()) {
        if (withOption(rulesText, option) == rulesText && withOption(bundled, option) != bundled) {
            bundled = withOption(bundled, option);
            options << option;
        }
    }
    if (bundled != rulesText) {
        options.clear();
        rules = file.completeBaseName() + ".rules.toml";
        companions[rules] = rulesText.toUtf8();
    }
    QString pictureFile;
    for (const Picture& picture : state.pictures) {
        const QByteArray bytes = QByteArray::fromBase64(picture.base64.toLatin1());
        pictureFile = file.completeBaseName() + (bytes.startsWith("\x89PNG") ? ".picture.png" : ".picture.jpg");
        companions[pictureFile] = bytes;
    }
    QStringList written{path};
    for (const auto& [name, bytes] : companions) {
        written << file.dir().filePath(name);
        writeOutputFile(written.back(), bytes);
    }
    // Last, so that a failure leaves no scenario that lacks its companions.
    State ashore = state;
    putAllAshore(ashore);
    writeOutputFile(path, scenarioText(ashore, rules, pictureFile, options).toUtf8());
    return written;
}

} // namespace bg
