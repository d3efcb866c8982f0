#pragma once

#include "io/maps/map_import.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace bg {

// A picture of a new campaign's map. For an imported one, also what each of its tiles is taken for, to be corrected.
class ImportPreview : public QWidget {
public:
    ImportPreview();

    void showMade(const State& state);
    void showImport(const State& empty, SourceMap source);
    const State& state() const { return m_state; }

private:
    void reimport();
    void drawMap();

    QLabel* m_picture;
    QTableWidget* m_kinds;
    QPlainTextEdit* m_notes;
    State m_empty;
    State m_state;
    SourceMap m_source;
    TerrainChoices m_choices;
};

} // namespace bg
