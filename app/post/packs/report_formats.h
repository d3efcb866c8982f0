#pragma once

#include "post/packs/report.h"

#include <map>

// Each gives the same bytes for the same report.
namespace bg {

// For chat: no tables, since phones wrap them.
QString reportText(const Report& report);
QString sectionText(const Section& section);

// What stands before and after the sections in one self-contained page.
struct HtmlFrame {
    QString opening;
    QString closing;
};
HtmlFrame htmlFrame(const Report& report, bool hasPad);
// The picture under all overlays, which the page must have once.
QString groundHtml(const QImage& picture);
// `pad`, if there is one, takes the place of the picture.
QString sectionHtml(const Section& section, const QString& pad);

QString dataUrl(const QImage& picture);

// A file of data/templates, with each {{name}} filled in one pass.
QString fromTemplate(const QString& file, const std::map<QString, QString>& values = {});

} // namespace bg
