#pragma once

#include <QPushButton>

namespace bg {

// Shows a colour, and offers some that suit the map, or any other.
class ColourButton : public QPushButton {
public:
    enum class For { Player, Terrain };

    ColourButton(const QString& colour, For use);

    // As it was given, until another is picked: "#2660a4".
    QString colour() const { return m_colour; }

private:
    void pickAnother();
    void setColour(const QString& colour);

    QString m_colour;
};

} // namespace bg
