#pragma once

#include "model/truth/change_set.h"

// Men are conserved: the log accounts for every one who comes or goes.
namespace bg::test {

inline qint64 menIn(const State& state)
{
    qint64 men = 0;
    for (const Army& army : state.armies) {
        men += menOf(army);
        for (const Prisoners& held : army.prisoners)
            men += held.men;
    }
    return men;
}

inline qint64 menGainedBy(const std::vector<Event>& events)
{
    qint64 men = 0;
    for (const Event& event : events) {
        const QString& kind = event.message.kind;
        const int count = event.message.args["n"].toInt();
        if (kind == "levy.raised" || kind == "levy.repeated")
            men += count;
        if (kind == "army.starved" || kind == "sea.storm" || kind == "army.deserted" || kind == "incident.loss"
            || kind == "army.rearguard" || kind == "army.broke-off" || kind == "prisoners.dispersed"
            || kind == "prisoners.replaced")
            men -= count;
        men -= event.message.args["killed"].toInt();
    }
    return men;
}

} // namespace bg::test
