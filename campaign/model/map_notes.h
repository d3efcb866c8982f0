#pragma once

#include "map/hex.h"

#include <QString>

// What is written on a map, or laid under it. No rule looks at these.
namespace bg {

// A hex may have one for everyone and one for the GM.
struct Label {
    QString id;
    Hex hex;
    QString text;
    bool isSecret = false;

    bool operator==(const Label&) const = default;
    static constexpr auto table = "map_label";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("hex", self.hex)("text", self.text)("secret", self.isSecret);
    }
};

inline Label labelAt(Hex hex, const QString& text, bool isSecret)
{
    return {QString::number(hexCode(hex)) + (isSecret ? "/gm" : ""), hex, text, isSecret};
}

constexpr qint64 largestStoredPicture = qint64{24} * 1024 * 1024;
constexpr int longestStoredPictureSide = 6000;

// The GM's own map, as PNG or JPEG. Its fit is a record apart, so that refitting puts no copy into the history.
struct Picture {
    int id = 1;
    QString base64;

    bool operator==(const Picture&) const = default;
    static constexpr auto table = "map_picture";
    static void fields(auto& self, auto& visit) { visit("id", self.id)("base64", self.base64); }
};

// Where the picture lies, from the centre of the first hex, in thousandths of a hex's side.
struct PictureFit {
    int id = 1;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    bool isSecret = false;

    bool operator==(const PictureFit&) const = default;
    static constexpr int perSide = 1000;
    static constexpr auto table = "map_picture_fit";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("left_edge", self.left)("top_edge", self.top)("width", self.width);
        visit("height", self.height)("secret", self.isSecret);
    }
};

} // namespace bg
