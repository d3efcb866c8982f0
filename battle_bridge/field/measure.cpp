#include "field/measure.h"

#include "base/language.h"
#include "base/text.h"

namespace bg {

QString lengthText(double mm, Measure measure)
{
    const bool isMetric = measure == Measure::Centimetres;
    return fill(isMetric ? Text::tr("%1 cm") : Text::tr("%1 in"),
                withDecimalMark(QString::number(qRound(mm * 10 / (isMetric ? 10 : mmPerInch)) / 10.0)));
}

} // namespace bg
