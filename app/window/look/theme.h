#pragma once

namespace bg {

// The GM's choice, or before there is one the desktop's.
bool prefersDarkTheme();
void applyTheme(bool isDark);

} // namespace bg
