#pragma once

#include "base/enum_names.h"
#include "base/refusal.h"

#include <QDate>
#include <QVariant>

#include <functional>
#include <optional>
#include <vector>

namespace bg {

// A value in a TOML file that knows its place, so that every complaint about it names the file and line.
class TomlNode {
public:
    static TomlNode parse(const QString& text, const QString& source);

    const QString& key() const { return m_key; }
    const QString& source() const { return m_source; }
    int line() const { return m_line; }
    bool has(const QString& key) const { return find(key) != nullptr; }
    const TomlNode* find(const QString& key) const;
    const TomlNode& operator[](const QString& key) const;

    // Refuses any other key, naming the nearest known one.
    void allowKeys(const QStringList& keys) const;

    const std::vector<TomlNode>& entries() const;
    // The items of the list under `key`: none if it is absent, one if it is written without brackets.
    std::vector<TomlNode> list(const QString& key) const;

    QString text() const;
    QString name() const;
    int integer(int least, int most) const;
    // A number that may have decimals, times 100.
    int hundredths(int most) const;
    // With or without quotes. None if it is anything else.
    std::optional<QDate> date() const;
    bool boolean() const;
    int choice(const QStringList& choices) const;
    template <class E>
    E choice() const
    {
        return static_cast<E>(choice(allEnumNames<E>()));
    }

    QString textOr(const QString& key, const QString& fallback = {}) const;
    int integerOr(const QString& key, int least, int most, int fallback) const;
    bool flag(const QString& key) const;

    [[noreturn]] void fail(const QString& cause, int linesDown = 0) const;

    // Runs `work`, and puts this place before any refusal that it gives.
    template <class Work>
    auto located(const Work& work) const
    {
        try {
            return work();
        } catch (const Refusal& refusal) {
            fail(refusal.text());
        }
    }

    bool isTable() const { return m_kind == Kind::Table; }
    bool isFalse() const;

    // Also keeps the comments and each value's spelling, for the functions below.
    static TomlNode parseToEdit(const QString& text, const QString& source);
    // Tables merge by key, and anything else replaces what was there. `false` removes an entry, unless that is itself
    // true or false, or `lasting` has it.
    void merge(const TomlNode& changes, const TomlNode* lasting);
    // These two tell whether they changed anything.
    bool addMissing(const TomlNode& defaults);
    bool removeIf(const std::function<bool(const TomlNode&)>& isUnwanted);
    TomlNode* toEdit(const QString& key);
    void putFirst(const QStringList& keys);
    QString toText(const QStringList& path = {}) const;

private:
    friend struct TomlConverter;
    friend class TomlLayout;
    enum class Kind { Value, Table, List };

    [[noreturn]] void failAsWrongType(const QString& cause) const;
    void takeComments(const TomlNode& other);
    QString inlineText() const;

    Kind m_kind = Kind::Value;
    QString m_source;
    QString m_key;
    int m_line = 1;
    QVariant m_value;
    std::vector<TomlNode> m_children;
    QString m_written;
    QString m_above; // whole lines of comment
    QString m_beside;
    bool m_isInline = false;
    // Of a key that a merge has added: what was more likely meant, should its reader object.
    QString m_doubt;
};

} // namespace bg
