#pragma once

#include "base/fault.h"
#include "base/refusal.h"
#include "base/text.h"

#include <iterator>
#include <map>

namespace bg {

// Over a map's values. std::views::values does the same, and takes several times as long to compile.
template <class MapIterator, class Value>
struct ValueIterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using difference_type = std::ptrdiff_t;
    using value_type = std::remove_const_t<Value>;
    using pointer = Value*;
    using reference = Value&;

    MapIterator at;

    Value& operator*() const { return at->second; }
    Value* operator->() const { return &at->second; }
    ValueIterator& operator++()
    {
        ++at;
        return *this;
    }
    ValueIterator& operator--()
    {
        --at;
        return *this;
    }
    ValueIterator operator++(int) { return {at++}; }
    ValueIterator operator--(int) { return {at--}; }
    bool operator==(const ValueIterator& other) const { return at == other.at; }
};

// Records in the order of their ids. A reference stays good until that record is erased.
template <class Record>
class Records {
public:
    using Key = decltype(Record::id);

    using ConstIterator = ValueIterator<typename std::map<Key, Record>::const_iterator, const Record>;
    using Iterator = ValueIterator<typename std::map<Key, Record>::iterator, Record>;

    ConstIterator begin() const { return {m_records.begin()}; }
    ConstIterator end() const { return {m_records.end()}; }
    Iterator begin() { return {m_records.begin()}; }
    Iterator end() { return {m_records.end()}; }
    int size() const { return static_cast<int>(m_records.size()); }
    bool empty() const { return m_records.empty(); }
    bool contains(const Key& id) const { return m_records.contains(id); }

    const Record* find(const Key& id) const
    {
        const auto found = m_records.find(id);
        return found == m_records.end() ? nullptr : &found->second;
    }
    Record* find(const Key& id) { return const_cast<Record*>(std::as_const(*this).find(id)); }
    const Record* find(const std::optional<Key>& id) const { return id ? find(*id) : nullptr; }
    Record* find(const std::optional<Key>& id) { return id ? find(*id) : nullptr; }

    // For an id that the code itself vouches for. What a user names is picked (model/lookup.h).
    const Record& at(const Key& id) const
    {
        if (const Record* record = find(id))
            return *record;
        throw MissingRecord(Record::table);
    }
    Record& at(const Key& id) { return const_cast<Record&>(std::as_const(*this).at(id)); }

    Record& put(Record record)
    {
        const Key id = record.id;
        return m_records.insert_or_assign(m_records.end(), id, std::move(record))->second;
    }
    void erase(const Key& id) { m_records.erase(Key(id)); }
    template <class Predicate>
    void eraseIf(const Predicate& predicate)
    {
        std::erase_if(m_records, [&](const auto& entry) { return predicate(entry.second); });
    }

    bool operator==(const Records&) const = default;

private:
    std::map<Key, Record> m_records;
};

} // namespace bg
