#include "map_view/map_style.h"
#include "referee/biggame.h"
#include "referee/commands/answered.h"
#include "referee/commands/invocation.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QOperatingSystemVersion>

namespace biggame {

QList<CommandInfo> commands()
{
    bg::installTranslations();
    QList<CommandInfo> all;
    for (const bg::CommandGroup& group : bg::commandGroups()) {
        for (const bg::CommandSpec& spec : group.commands)
            all << bg::describe(spec);
    }
    return all;
}

Reply run(const QString& command, const QStringList& arguments, const QByteArray& input)
{
    return bg::answered([&] {
        try {
            const bg::CommandSpec* spec = bg::findCommand(command);
            if (!spec)
                throw bg::UsageError(bg::unknownCommandText(command));
            QBuffer buffer;
            buffer.setData(input);
            buffer.open(QIODevice::ReadOnly);
            return bg::Invocation(*spec, arguments, buffer, nullptr).run();
        } catch (const bg::UsageError& error) {
            return Reply{.ok = false, .error = error.message, .wrongUsage = true};
        }
    });
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    constexpr auto platform = "QT_QPA_PLATFORM";
    const QByteArray before = qgetenv(platform);
    // On Windows the offscreen platform has no fonts, and the usual one needs no display.
    qputenv(platform, QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
                          ? "windows:fontengine=freetype:dpiawareness=0"
                          : "offscreen");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    // Programs that the client starts may want the display.
    if (before.isEmpty())
        qunsetenv(platform);
    else
        qputenv(platform, before);
    bg::style::addBundledFonts();
    return application;
}

} // namespace biggame
