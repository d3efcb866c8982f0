#pragma once

#include "draft/draft.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace bg {

class PictureCanvas;

// Fits a map's grid to a picture by two clicks, and guesses its terrain from a few more.
class PictureFitter : public QWidget {
public:
    PictureFitter();

    // Takes the map, the rules, and any picture that the world has.
    void setWorld(const World& world);
    // Does nothing for an empty path, or the one loaded last.
    void load(const QString& path);
    void applyTo(Draft& draft) const;

private:
    enum class Step { First, Last, Samples };

    void goTo(Step step);
    void showPicture(const Picture& picture);
    void mark(int index, QPointF pixel);
    QPointF marked(int index) const;
    PictureFit fit() const;
    void takeClick(QPointF pixel);
    void guess();
    void paintOverlay(QPainter& painter) const;

    PictureCanvas* m_canvas;
    QButtonGroup* m_step;
    QComboBox* m_terrain;
    QCheckBox* m_secret;
    QLabel* m_status;
    std::array<QSpinBox*, 4> m_marks{};
    std::shared_ptr<const RuleSet> m_rules;
    HexMap m_map;
    HexMap m_guessed;
    QString m_path;
    Picture m_picture;
    std::map<Hex, QString> m_samples;
};

} // namespace bg
