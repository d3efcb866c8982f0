#pragma once

namespace bg {

// The user's language if the app has it, over English, whose file holds its plural forms. Needs a QCoreApplication.
void installTranslations();

} // namespace bg
