#pragma once

#include <QString>

namespace bg {

constexpr double mmPerInch = 25.4;

enum class Measure { Centimetres, Inches };

// "12 cm" or "4.7 in".
QString lengthText(double mm, Measure measure);

} // namespace bg
