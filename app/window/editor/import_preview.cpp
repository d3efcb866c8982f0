#include "window/editor/import_preview.h"

#include "knowledge/view_builder.h"
#include "map_view/map_painter.h"
#include "map_view/map_style.h"
#include "window/editor/editor.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace bg {

ImportPreview::ImportPreview() : m_picture(new QLabel), m_kinds(new QTableWidget(0, 3)), m_notes(new QPlainTextEdit)
{
    m_picture->setAlignment(Qt::AlignCenter);
    m_kinds->setAccessibleName(Text::tr("Terrain for each tile"));
    m_kinds->setHorizontalHeaderLabels({Text::tr("In the file"), Text::tr("Hexes"), Text::tr("Terrain")});
    m_kinds->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_kinds->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_kinds->verticalHeader()->hide();
    m_kinds->setEditTriggers(QTableWidget::NoEditTriggers);
    m_kinds->setMinimumWidth(360);
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(Text::tr("What was guessed or skipped"));
    m_notes->setReadOnly(true);
    m_notes->setMaximumHeight(130);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_picture, 0, 0, 2, 1);
    grid->addWidget(m_kinds, 0, 1);
    grid->addWidget(m_notes, 1, 1);
}

void ImportPreview::showMade(const State& state)
{
    m_state = state;
    m_kinds->hide();
    m_notes->hide();
    drawMap();
}

void ImportPreview::showImport(const State& empty, SourceMap source)
{
    m_empty = empty;
    m_source = std::move(source);
    m_choices = chooseTerrain(m_source, empty.rules());
    m_kinds->show();
    m_notes->show();
    reimport();
    m_kinds->setRowCount(0);
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const SourceKind& kind = m_source.kinds[i];
        if (kind.hexes == 0)
            continue;
        QComboBox* terrain = namedBox("terrain-" + (kind.id.isEmpty() ? kind.name : kind.id));
        terrain->setAccessibleName(kindTitle(kind));
        listTerrains(*terrain, empty.rules(), Text::tr("(what lies under it)"));
        terrain->setCurrentIndex(m_choices[i].terrain.isEmpty() ? terrain->count() - 1
                                                                : terrain->findData(m_choices[i].terrain));
        connect(terrain, &QComboBox::currentIndexChanged, this, [this, terrain, i] {
            m_choices[i] = {terrain->currentData().toString(), true};
            reimport();
        });
        const int row = m_kinds->rowCount();
        m_kinds->insertRow(row);
        m_kinds->setItem(row, 0, new QTableWidgetItem(kindTitle(kind)));
        m_kinds->setItem(row, 1, new QTableWidgetItem(asText(kind.hexes)));
        m_kinds->setCellWidget(row, 2, terrain);
    }
}

void ImportPreview::reimport()
{
    m_state = m_empty;
    m_notes->setPlainText(importMap(m_state, m_source, m_choices).join(u'\n'));
    drawMap();
}

void ImportPreview::drawMap()
{
    const QSize size = m_kinds->isHidden() ? QSize(880, 400) : QSize(520, 480);
    QPixmap picture(size * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(style::paper);
    const QRectF area({}, size);
    QPainter painter(&picture);
    paintMap(painter, sceneOf(buildView(m_state, {})), MapGeometry::fitted(m_state.map, area.adjusted(6, 6, -6, -6)),
             area, 0.85);
    painter.end();
    m_picture->setPixmap(picture);
}

} // namespace bg
