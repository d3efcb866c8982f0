#pragma once

#include "window/editor/stroke.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace bg {

class MapWidget;
class Workspace;

// The editor's tools and checklist. While it is active, the map takes strokes in place of orders.
class MapEditor : public QWidget {
public:
    MapEditor(Workspace& workspace, MapWidget& map, const std::function<void()>& leave);

    void setActive(bool isActive);

private:
    enum class Tool { Brush, Fill, Road, River, RiverSide, Region, Label, Settlement, Army, Player, Move };

    void addTools();
    void addForms();
    void addChecklist(const std::function<void()>& leave);
    void follow();
    void chooseTool();
    Tool tool() const;
    void apply(const Stroke& stroke);
    void draw(const Stroke& stroke);
    void place(const Stroke& stroke);

    Workspace& m_workspace;
    MapWidget& m_map;
    QButtonGroup* m_tools;
    QComboBox* m_terrain;
    QSpinBox* m_size;
    QComboBox* m_region;
    QLabel* m_hint;
    QLabel* m_checklist;
    QPushButton* m_gather = nullptr;
    QFormLayout* m_form;
    bool m_isActive = false;
};

} // namespace bg
