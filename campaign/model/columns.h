#pragma once

#include "base/enum_names.h"
#include "base/refusal.h"
#include "base/text.h"
#include "map/hex.h"
#include "model/ids.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariant>

#include <concepts>
#include <vector>

// How each type of field is written in a column, and a whole record in a change set. Part of the file format.
namespace bg {

template <class T>
concept RecordList = requires
{
    T::value_type::table;
};

template <class T>
struct Column;

template <std::integral T>
struct Column<T> {
    static QVariant write(T value) { return static_cast<qint64>(value); }
    static T read(const QVariant& cell) { return static_cast<T>(cell.toLongLong()); }
};

template <>
struct Column<QString> {
    // A null QString would bind as NULL.
    static QVariant write(const QString& value) { return value.isNull() ? QStringLiteral("") : value; }
    static QString read(const QVariant& cell) { return cell.toString(); }
};

template <class Tag>
struct Column<Id<Tag>> {
    static QVariant write(const Id<Tag>& id) { return id.key; }
    static Id<Tag> read(const QVariant& cell) { return {cell.toString()}; }
};

template <>
struct Column<Hex> {
    static QVariant write(Hex hex) { return qint64{hexCode(hex)}; }
    static Hex read(const QVariant& cell) { return hexOfCode(cell.toInt()); }
};

template <>
struct Column<QStringList> {
    static QVariant write(const QStringList& ids) { return Column<QString>::write(ids.join(u' ')); }
    static QStringList read(const QVariant& cell) { return cell.toString().split(u' ', Qt::SkipEmptyParts); }
};

template <>
struct Column<std::vector<Hex>> {
    static QVariant write(const std::vector<Hex>& hexes)
    {
        QStringList codes;
        for (const Hex hex : hexes)
            codes << QString::number(hexCode(hex));
        return Column<QStringList>::write(codes);
    }
    static std::vector<Hex> read(const QVariant& cell)
    {
        std::vector<Hex> hexes;
        for (const QString& code : Column<QStringList>::read(cell))
            hexes.push_back(hexOfCode(code.toInt()));
        return hexes;
    }
};

template <class E>
concept Enum = std::is_enum_v<E>;

template <Enum E>
struct Column<E> {
    static QVariant write(E value) { return enumName(value); }
    static E read(const QVariant& cell)
    {
        if (const auto value = enumNamed<E>(cell.toString()))
            return *value;
        refuse(fill(Text::tr("The campaign holds the unknown value “%1”."), cell.toString()));
    }
};

template <class T>
struct Column<std::optional<T>> {
    static QVariant write(const std::optional<T>& value) { return value ? Column<T>::write(*value) : QVariant(); }
    static std::optional<T> read(const QVariant& cell)
    {
        return cell.isNull() ? std::nullopt : std::optional<T>(Column<T>::read(cell));
    }
};

template <class Function>
struct FieldVisitor {
    const Function& function;

    const FieldVisitor& operator()(const char* name, auto& field) const
    {
        function(QLatin1String(name), field);
        return *this;
    }
};

// Calls function(name, field) for each field in the record's list.
template <class Record, class Function>
void forEachField(Record& record, const Function& function)
{
    const FieldVisitor<Function> visitor{function};
    Record::fields(record, visitor);
}

template <class Record>
QJsonObject recordToJson(const Record& record)
{
    QJsonObject json;
    forEachField(record, [&]<class T>(QLatin1String name, const T& field) {
        if constexpr (RecordList<T>) {
            QJsonArray children;
            for (const auto& child : field)
                children.append(recordToJson(child));
            json.insert(name, children);
        } else {
            json.insert(name, QJsonValue::fromVariant(Column<T>::write(field)));
        }
    });
    return json;
}

template <class Record>
Record recordFromJson(const QJsonObject& json)
{
    Record record;
    forEachField(record, [&]<class T>(QLatin1String name, T& field) {
        if constexpr (RecordList<T>) {
            for (const auto& child : json.value(name).toArray())
                field.push_back(recordFromJson<typename T::value_type>(child.toObject()));
        } else {
            field = Column<T>::read(json.value(name).toVariant());
        }
    });
    return record;
}

} // namespace bg
