#include "store/rows.h"

#include "model/columns.h"
#include "model/truth/invariants.h"
#include "store/map_rows.h"

namespace bg {
namespace {

// A record's table, as its field list gives it.
struct Shape {
    QString table;
    QStringList columns;
    std::vector<Shape> lists;
    QString field; // of a list: its name in the parent

    QString select() const { return "SELECT " + columns.join(", ") + " FROM " + table; }
    QString insert() const
    {
        return fill("INSERT INTO %1 (%2) VALUES (%3)", table, columns.join(", "),
                    QStringList(columns.size(), "?").join(", "));
    }
    // Not INSERT OR REPLACE, whose delete would cascade.
    QString upsert() const
    {
        QStringList settings;
        for (const QString& column : columns.mid(1))
            settings << fill("%1 = excluded.%1", column);
        return insert() + " ON CONFLICT (id) DO UPDATE SET " + settings.join(", ");
    }
};

template <class Record>
Shape shapeOf(const QStringList& leadingColumns = {})
{
    Shape shape{Record::table, leadingColumns};
    const Record blank;
    forEachField(blank, [&]<class T>(QLatin1String name, const T&) {
        if constexpr (RecordList<T>)
            shape.lists.emplace_back(shapeOf<typename T::value_type>({"parent", "position"})).field = name;
        else
            shape.columns << name;
    });
    return shape;
}

std::map<QString, Shape> allShapes()
{
    std::map<QString, Shape> shapes;
    const auto add = [&](const Shape& shape) { shapes[shape.table] = shape; };
    add(shapeOf<Campaign>());
    add(shapeOf<Secrets>());
    add(shapeOf<HexRecord>());
    State::tables([&]<class Record, class Owner>(Records<Record> Owner::*) { add(shapeOf<Record>()); });
    return shapes;
}

QVariantList cellsOf(const QJsonObject& record, const QStringList& columns)
{
    QVariantList cells;
    for (const QString& column : columns)
        cells << (record.value(column).isNull() ? QVariant() : record.value(column).toVariant());
    return cells;
}

void writeChange(Database& database, const Shape& shape, const RecordChange& change)
{
    if (change.after.isEmpty()) {
        database.run("DELETE FROM " + shape.table + " WHERE id = ?", cellsOf(change.before, {"id"}));
        return;
    }
    database.run(shape.upsert(), cellsOf(change.after, shape.columns));
    const QVariantList id = cellsOf(change.after, {"id"});
    for (const Shape& list : shape.lists) {
        const QString& name = list.field;
        if (change.before.value(name) == change.after.value(name))
            continue;
        database.run("DELETE FROM " + list.table + " WHERE parent = ?", id);
        int position = 0;
        for (const auto& child : change.after.value(name).toArray())
            database.run(list.insert(), id + QVariantList{position++} + cellsOf(child.toObject(), list.columns.mid(2)));
    }
}

template <class Record>
Record readRecord(const QSqlQuery& row, int column = 0)
{
    Record record;
    forEachField(record, [&]<class T>(QLatin1String, T& field) {
        if constexpr (!RecordList<T>)
            field = Column<T>::read(row.value(column++));
    });
    return record;
}

template <class Record>
void readTable(Database& database, Records<Record>& table)
{
    const Shape shape = shapeOf<Record>();
    database.run(shape.select(), {}, [&](const QSqlQuery& row) { table.put(readRecord<Record>(row)); });
    for (const Shape& list : shape.lists) {
        database.run(list.select() + " ORDER BY parent, position", {}, [&](const QSqlQuery& row) {
            Record& parent = table.at(Column<decltype(Record::id)>::read(row.value(0)));
            forEachField(parent, [&]<class T>(QLatin1String name, T& field) {
                if constexpr (RecordList<T>) {
                    if (name == list.field)
                        field.push_back(readRecord<typename T::value_type>(row, 2));
                }
            });
        });
    }
}

template <class Record>
Record readOnly(Database& database)
{
    Records<Record> table;
    readTable(database, table);
    return table.at(1);
}

State readTables(Database& database, const State* like)
{
    State state;
    state.campaign = readOnly<Campaign>(database);
    state.secrets = readOnly<Secrets>(database);
    state.ruleSet = like && like->secrets.rulesText == state.secrets.rulesText
                        ? like->ruleSet
                        : std::make_shared<RuleSet>(readRuleSet(state.secrets.rulesText, Text::tr("rule set")));
    state.map = readMap(database, state.campaign, state.rules());
    State::tables([&](auto table) { readTable(database, state.*table); });
    checkReferences(state);
    return state;
}

} // namespace

State readState(Database& database, const State* like)
{
    const auto damage = [&](const QString& cause) {
        return Damage(fill(Text::tr("%1 is damaged. %2"), database.shownPath(), cause));
    };
    try {
        return readTables(database, like);
    } catch (const FileFailure&) {
        throw;
    } catch (const Refusal& refusal) {
        throw damage(refusal.text());
    } catch (const MissingRecord& missing) {
        throw damage(missing.text());
    }
}

void writeWholeState(Database& database, const State& state)
{
    // Hexes are too many to go by way of change records.
    const QString insertHex = shapeOf<HexRecord>().insert();
    for (int index = 0; index < state.map.size(); ++index) {
        const HexRecord record = state.map.record(state.map.hexAt(index));
        QVariantList cells;
        forEachField(record, [&]<class T>(QLatin1String, const T& field) { cells << Column<T>::write(field); });
        if (!record.terrain.isEmpty())
            database.run(insertHex, cells);
    }
    State empty;
    empty.map = state.map;
    writeChanges(database, changesBetween(empty, state));
}

void writeChanges(Database& database, const Changes& changes)
{
    static const std::map<QString, Shape> shapes = allShapes();
    for (const RecordChange& change : changes) {
        const auto shape = shapes.find(change.table);
        if (shape == shapes.end())
            refuse(fill(Text::tr("The history names the unknown table “%1”."), change.table));
        writeChange(database, shape->second, change);
    }
}

} // namespace bg
