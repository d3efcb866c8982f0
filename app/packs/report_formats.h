#pragma once

#include "packs/report.h"

#include <QPageSize>

#include <map>

// Each gives the same bytes for the same report.
namespace bg {

// For chat: no tables, since phones wrap them.
QString reportText(const Report& report);

// One self-contained page. `pad` takes the place of the first picture.
QByteArray reportHtml(const Report& report, const QString& pad = {});

QByteArray reportPdf(const Report& report, QPageSize::PageSizeId paper);

QString dataUrl(const QImage& picture);

// A file of data/templates, with each {{name}} filled in one pass.
QString fromTemplate(const QString& file, const std::map<QString, QString>& values = {});

} // namespace bg
