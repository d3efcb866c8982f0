#include "window/editor/picture_fitter.h"

#include "base/language.h"
#include "edit/map_edits.h"
#include "map_view/map_picture.h"
#include "map_view/map_style.h"
#include "window/editor/editor.h"
#include "window/editor/picture_canvas.h"
#include "window/markup.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QRadioButton>
#include <QSpinBox>

namespace bg {

PictureFitter::PictureFitter()
    : m_canvas(new PictureCanvas), m_step(new QButtonGroup(this)), m_terrain(namedBox("sample-terrain")),
      m_secret(new QCheckBox(Text::tr("&Secret: players get a drawn map"))), m_status(plainLabel())
{
    m_secret->setObjectName("secret");
    m_canvas->clicked = [this](QPointF pixel) { takeClick(pixel); };
    m_canvas->overlay = [this](QPainter& painter) { paintOverlay(painter); };
    auto* side = new QWidget;
    side->setMinimumWidth(270);
    auto* form = new QFormLayout(side);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(plainLabel(Text::tr("Click in the picture to mark:")));
    for (const QString& text : {Text::tr("1. The top left hex's centre"), Text::tr("2. The bottom right hex's centre"),
                                Text::tr("3. Samples of terrain")}) {
        auto* step = new QRadioButton(text);
        m_step->addButton(step, static_cast<int>(m_step->buttons().size()));
        form->addRow(step);
    }
    goTo(Step::First);
    form->addRow(Text::tr("Sample of:"), m_terrain);
    form->addRow(
        plainLabel(Text::tr("Click a hex or two of every terrain on your map: the rest is guessed from them.")));
    connect(m_terrain, &QComboBox::activated, this, [this] { goTo(Step::Samples); });
    const QStringList labels{Text::tr("First hex, x:"), Text::tr("First hex, y:"), Text::tr("Last hex, x:"),
                             Text::tr("Last hex, y:")};
    for (int i = 0; i < labels.size(); ++i) {
        m_marks.at(i) = new QSpinBox;
        m_marks.at(i)->setRange(-longestStoredPictureSide, 2 * longestStoredPictureSide);
        form->addRow(labels[i], m_marks.at(i));
        connect(m_marks.at(i), &QSpinBox::valueChanged, this, &PictureFitter::guess);
    }
    form->addRow(m_secret);
    form->addRow(m_status);
    form->addRow(plainLabel(Text::tr("The wheel zooms, and the right button pans. Click a sample again to drop it.")));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_canvas, 1);
    row->addWidget(side);
}

void PictureFitter::setWorld(const World& world)
{
    if (m_map != world.map || !m_rules || m_rules->name != world.rules().name)
        m_samples.clear();
    m_map = world.map;
    m_rules = world.ruleSet;
    listTerrains(*m_terrain, *m_rules);
    if (const PictureFit* stored = world.pictureFits.find(1); stored && world.pictures.contains(1)) {
        showPicture(world.pictures.at(1));
        mark(0, pixelOf(m_map, *stored, m_canvas->image().size(), m_map.hexAt(0)));
        mark(1, pixelOf(m_map, *stored, m_canvas->image().size(), m_map.hexAt(m_map.size() - 1)));
        m_secret->setChecked(stored->isSecret);
        goTo(Step::Samples);
    }
    guess();
}

void PictureFitter::load(const QString& path)
{
    if (path.isEmpty() || path == m_path)
        return;
    showPicture(loadPicture(path));
    m_path = path;
    const QSizeF size = m_canvas->image().size();
    const QPointF inset(size.width() / m_map.columns() * 0.65, size.height() / m_map.rows() * 0.5);
    mark(0, inset);
    mark(1, QPointF(size.width(), size.height()) - inset);
    goTo(Step::First);
}

void PictureFitter::goTo(Step step)
{
    m_step->button(static_cast<int>(step))->setChecked(true);
}

void PictureFitter::showPicture(const Picture& picture)
{
    m_picture = picture;
    m_samples.clear();
    m_canvas->setImage(imageOf(picture));
}

void PictureFitter::mark(int index, QPointF pixel)
{
    m_marks.at(size_t{2} * index)->setValue(qRound(pixel.x()));
    m_marks.at(size_t{2} * index + 1)->setValue(qRound(pixel.y()));
}

QPointF PictureFitter::marked(int index) const
{
    return QPoint(m_marks.at(size_t{2} * index)->value(), m_marks.at(size_t{2} * index + 1)->value());
}

PictureFit PictureFitter::fit() const
{
    if (m_canvas->image().isNull())
        refuse(Text::tr("Choose a picture first."));
    PictureFit fitted = fitPicture(m_map, m_canvas->image().size(), marked(0), marked(1));
    fitted.isSecret = m_secret->isChecked();
    return fitted;
}

void PictureFitter::takeClick(QPointF pixel)
{
    if (const int step = m_step->checkedId(); step != static_cast<int>(Step::Samples)) {
        mark(step, pixel);
        goTo(static_cast<Step>(step + 1));
    } else if (const auto fitted = attempt([&] { return fit(); })) {
        const Hex hex = hexAtPixel(m_map, fitted.value(), m_canvas->image().size(), pixel);
        const QString terrain = m_terrain->currentData().toString();
        if (m_samples.contains(hex) && m_samples[hex] == terrain)
            m_samples.erase(hex);
        else if (m_map.contains(hex))
            m_samples[hex] = terrain;
    }
    guess();
}

void PictureFitter::guess()
{
    const auto fitted = attempt([&] { return fit(); });
    m_guessed = fitted ? terrainFromSamples(m_map, m_canvas->image(), fitted.value(), m_samples) : m_map;
    if (!fitted)
        m_status->setText(fitted.refusal().text());
    else if (m_samples.empty())
        m_status->setText(Text::tr("Without samples, the terrain stays as it is."));
    else
        m_status->setText(fill(Text::tr("Samples: %1. Each dot shows the guess for its hex."), m_samples.size()));
    m_canvas->update();
}

void PictureFitter::paintOverlay(QPainter& painter) const
{
    constexpr double smallestShown = 3;
    const auto pen = [](const QColor& colour, double width) {
        QPen line(colour, width);
        line.setCosmetic(true);
        return line;
    };
    const double pixel = 1 / painter.transform().m11();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen(style::alarm, 3));
    for (const int index : {0, 1})
        painter.drawEllipse(marked(index), 7 * pixel, 7 * pixel);
    const auto fitted = attempt([&] { return fit(); });
    if (!fitted)
        return;
    const MapGeometry geometry(m_map, PictureFit::perSide);
    const QSizeF size = m_canvas->image().size();
    painter.scale(size.width() / fitted->width, size.height() / fitted->height);
    painter.translate(-geometry.centre(m_map.hexAt(0)) - QPointF(fitted->left, fitted->top));
    if (painter.transform().m11() * geometry.radius() < smallestShown)
        return;
    painter.setFont(style::sans(0.58 * geometry.radius()));
    for (const Hex hex : geometry.hexesIn(painter.transform().inverted().mapRect(QRectF(m_canvas->rect())))) {
        painter.setPen(pen(style::translucent(style::alarm, 0.6), m_samples.contains(hex) ? 4 : 1));
        painter.drawPolyline(geometry.outline(hex) << geometry.corner(hex, 0));
        if (!m_samples.empty()) {
            painter.setPen(pen(style::ink, 1));
            const Terrain& guessed = m_rules->terrain(m_guessed.terrainAt(hex));
            const QPointF reach = QPointF(0.4, 0.4) * geometry.radius();
            const QRectF dot(geometry.centre(hex) - reach, geometry.centre(hex) + reach);
            painter.setBrush(QColor(guessed.colour));
            painter.drawEllipse(dot);
            // The terrains' colours are too alike for many eyes.
            painter.drawText(dot, Qt::AlignCenter, ruleWord(guessed.name).left(2));
        }
    }
}

void PictureFitter::applyTo(Draft& draft) const
{
    setPicture(draft, m_picture, fit());
    std::map<QString, std::vector<Hex>> byTerrain;
    for (const Hex hex : m_guessed.differences(m_map))
        byTerrain[m_guessed.terrainAt(hex)].push_back(hex);
    for (const auto& [terrain, hexes] : byTerrain)
        paintHexes(draft, hexes, terrain);
}

} // namespace bg
