#pragma once

namespace bg {

// The app's own dark colours, or the desktop's palette.
void applyTheme(bool isDark);

} // namespace bg
