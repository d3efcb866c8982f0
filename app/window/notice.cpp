#include "window/notice.h"

#include "base/refusal.h"
#include "base/text.h"
#include "map_view/map_style.h"
#include "window/markup.h"

#include <QDesktopServices>
#include <QEvent>
#include <QFileInfo>
#include <QUrl>

namespace bg {

Notice::Notice(QWidget* map) : QLabel(map)
{
    setObjectName("notice");
    setWordWrap(true);
    hide();
    map->installEventFilter(this);
    m_clock.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, &QLabel::hide);
    connect(this, &QLabel::linkActivated, this, [this] {
        if (const auto shown = attempt([&] { showFolder(m_folder); }); !shown)
            say(shown.refusal().text(), true);
    });
}

void Notice::say(const QString& text, bool isWarning)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setText(text);
    appear(isWarning ? "#9c2019" : style::ink.name(), isWarning ? 15000 : 6000);
}

void Notice::sayUntilHidden(const QString& text)
{
    say(text, false);
    m_clock.stop();
}

void Notice::sayWritten(const QString& text, const QString& folder)
{
    m_folder = folder;
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    setTextFormat(Qt::RichText);
    setText(fill("%1 <a href=\"folder:\" style=\"color:%2\">%3</a>", escaped(text), style::gold.name(),
                 escaped(Text::tr("Show the folder"))));
    appear(style::ink.name(), 30000);
}

void Notice::appear(const QString& background, int milliseconds)
{
    setStyleSheet(fill("background: %1; color: white; padding: 7px 12px; border-radius: 5px", background));
    place();
    show();
    m_clock.start(milliseconds);
}

void Notice::place()
{
    const QSize map = parentWidget()->size();
    const int width = std::min(map.width() - 40, fontMetrics().size(0, text()).width() + 44);
    const int height = heightForWidth(width);
    setGeometry((map.width() - width) / 2, map.height() - height - 12, width, height);
}

bool Notice::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void announceWritten(const QString& text, const QString& folder, QWidget* source)
{
    while (source->parentWidget())
        source = source->parentWidget();
    if (auto* notice = dynamic_cast<Notice*>(source->findChild<QLabel*>("notice")))
        notice->sayWritten(text, folder);
}

void showFolder(const QString& folder)
{
    if (!QFileInfo(folder).isDir() || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        refuse(fill(Text::tr("The folder %1 cannot be shown. If it exists, open it with your file manager."), folder));
}

} // namespace bg
