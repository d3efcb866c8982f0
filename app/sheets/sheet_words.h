#pragma once

#include "games/mini_amw/table_battle.h"
#include "sheets/field_painter.h"

namespace bg {

// What a battle's sheet says, whether it is printed alone or goes into a report.
class SheetWords {
public:
    struct Table {
        QStringList columns;
        std::vector<QStringList> rows;
    };

    SheetWords(const amw::TableBattle& battle, Measure measure)
        : m_battle(battle), m_setup(battle.setup), m_measure(measure)
    {
    }

    // Any other game is played by the players' own rulebook, and has no rules or troops here.
    bool isMiniAmw() const { return m_setup.options.system == System::MiniAmw; }
    bool isHott() const { return m_setup.options.system == System::Hott; }
    bool isOwn() const { return m_setup.options.isOwn(); }
    bool listsPoints() const { return isOwn() && m_setup.options.ownGame.lists == Lists::OfPoints; }

    QString subtitle() const;
    QStringList deployment() const;
    Table terrain() const;
    QStringList rules() const;

    QString forceHeading(Role role) const;
    QString forceText(Role role) const;
    // A row for each stand, in their order. The last column is for its boxes, and the rows leave it out.
    Table stands(Role role) const;
    // X5: a row for each unit, with room for its losses. None where the sides pick fresh lists.
    Table units(Role role) const;
    // X5: what each margin costs.
    QStringList losses() const;

    Table troops() const;
    // "Spears 4 cm · 5+ · 4+", for each of that side's types.
    QString figuresText(Role role) const;

    QString slipHeading() const;
    // Rows of boxes to tick.
    std::vector<QStringList> choices() const;
    QStringList slipLines() const;

private:
    QString length(double mm) const { return lengthText(mm, m_measure); }
    QString nameOf(const QString& type) const;
    QStringList typesOf(std::initializer_list<Role> roles) const;
    QString figuresOf(const Profile& profile) const;
    QString meleeDiceOf(const QString& type) const;
    QString shootingText(const Profile& profile) const;

    const amw::TableBattle& m_battle;
    const Setup& m_setup;
    Measure m_measure;
};

} // namespace bg
