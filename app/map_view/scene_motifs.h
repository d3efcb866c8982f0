#pragma once

#include "map_view/canvas.h"
#include "map_view/map_layout.h"

#include <map>
#include <tuple>

namespace bg {

// The counters, labels and arrowheads of a scene, as motifs. Each is found by all that decides its looks and not by
// what it stands for, so none can be out of date, and they can be kept from frame to frame.
class SceneMotifs {
public:
    void placeMark(SceneCanvas& canvas, const PlacedMark& placed, bool isSelected);
    void placeLabel(SceneCanvas& canvas, const PlacedLabel& label);
    // `width` is the route's.
    void placeArrowhead(SceneCanvas& canvas, QPointF from, QPointF tip, const QColor& colour, double width);
    void placeTurnMark(SceneCanvas& canvas, QPointF centre, int number, const QColor& colour, double width);

    // Forgets what the last few frames have not used.
    void endFrame();

private:
    enum class Kind { Body, Figure, Badges, Label, Arrowhead, TurnMark };
    using Key = std::tuple<Kind, QRgb, std::array<double, 6>, QString>;
    struct Kept {
        Motif motif;
        int idleFrames = 0;
    };

    const Motif& find(const Key& key, const auto& make);

    std::map<Key, Kept> m_kept;
};

} // namespace bg
