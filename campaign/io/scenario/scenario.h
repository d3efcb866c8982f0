#pragma once

#include "model/truth/state.h"

namespace bg {

class TomlNode;

struct Scenario {
    State state;         // without a seed, and not yet settled
    QString rulesSource; // for errors in the sections that other libraries read
};

// This library cannot decode a picture. Without a reader, the file is taken as it is.
using PictureReader = std::function<Picture(const QString& path)>;

QStringList bundledScenarios();

// What a scenario can switch on without a rule set of its own.
QStringList scenarioOptions();
QString withOption(const QString& rulesText, const QString& option);

// A bundled scenario by name, or the file at that path. Refuses with the file, line, cause and likely mend.
// `rules`, unless empty, takes the place of the rule set that the scenario names.
Scenario loadScenario(const QString& nameOrPath, const QString& rules = {}, const PictureReader& readPicture = {});
// A rule set's path is taken from the folder of `source`.
Scenario readScenario(const QString& text, const QString& source, const QString& rules = {},
                      const PictureReader& readPicture = {});
// All but the rule set, which `state` has already.
void readPosition(const TomlNode& root, const QString& source, State& state, const PictureReader& readPicture = {});

// With a rule set, bundled or a file, but no map or pieces yet.
Scenario emptyScenario(const QString& name, const QString& rules);

} // namespace bg
