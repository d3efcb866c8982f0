#pragma once

#include <QPushButton>

namespace bg {

// Shows a colour, and opens a picker for another.
class ColourButton : public QPushButton {
public:
    explicit ColourButton(const QString& colour);

    // As it was given, until another is picked: "#2660a4".
    QString colour() const { return m_colour; }

private:
    void setColour(const QString& colour);

    QString m_colour;
};

} // namespace bg
