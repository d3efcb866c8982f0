#pragma once

#include <QStringList>

#include <vector>

// Writing TOML, and changing a text in place so that its comments and order stay.
namespace bg {

QString tomlString(const QString& text);
QString tomlKey(const QString& key);
// With its line end, and its comment, if any, in the column of comments.
QString tomlLine(const QString& content, const QString& comment);

struct TomlValue {
    QStringList path;
    QString written; // as in the text
    QString comment; // at the end of its line
};

// Every value that is not a table, in the order written. A list is one value.
std::vector<TomlValue> tomlValues(const QString& text);

// `written` must be one TOML value.
QString withTomlValue(const QString& text, const QStringList& path, const QString& written);
// Replaces all the keys of a table with `body`, which is lines of keys and values. A table that is lacking is added.
QString withTomlTable(const QString& text, const QStringList& path, const QString& body);

} // namespace bg
