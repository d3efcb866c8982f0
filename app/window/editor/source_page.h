#pragma once

#include "io/scenario/scenario.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace bg {

enum class MapSource { Generated, Blank, Picture, Import, Bundled };

// The wizard's first page: where the map comes from, and the rules.
class SourcePage : public QWidget {
public:
    SourcePage();

    MapSource source() const;
    // Refuses if none is chosen.
    QString mapFile() const;
    // A bundled one, or one without pieces. Unless it is to be imported, its map has the size that was asked for.
    Scenario scenario() const;

private:
    void addSource(QFormLayout& form, const QString& name, const QString& title, const QString& explanation);
    void follow();

    QButtonGroup* m_sources;
    QFormLayout* m_form;
    QComboBox* m_bundled;
    QComboBox* m_layout;
    QComboBox* m_ruleSet;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QLineEdit* m_name;
    QLineEdit* m_mapFile = nullptr;
    QLineEdit* m_rulesFile = nullptr;
};

} // namespace bg
