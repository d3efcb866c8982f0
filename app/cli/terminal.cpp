#include "cli/terminal.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <QStringDecoder>

#include <array>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs the one above.
#include <shellapi.h>
#endif

namespace bg {
namespace {

#ifdef Q_OS_WIN
// A console takes bytes in a code page of its own, so it is spoken to in UTF-16.
class WindowsConsole : public QIODevice {
public:
    WindowsConsole(HANDLE console, OpenMode mode) : m_console(console) { QIODevice::open(mode); }

    bool isSequential() const override { return true; }

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        const QString text = m_decoder(QByteArrayView(bytes, size));
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) ? size : -1;
    }

    qint64 readData(char* bytes, qint64 room) override
    {
        if (m_typed.isEmpty() && !m_hasEnded && room > 0)
            awaitLine();
        const qsizetype count = std::min(room, m_typed.size());
        std::copy_n(m_typed.constData(), count, bytes);
        m_typed.remove(0, count);
        return count;
    }

private:
    void awaitLine()
    {
        constexpr wchar_t controlZ = 26;
        std::array<wchar_t, 4096> line{};
        DWORD count = 0;
        SetLastError(ERROR_SUCCESS);
        m_hasEnded =
            !ReadConsoleW(m_console, line.data(), line.size(), &count, nullptr) || count == 0 || line[0] == controlZ;
        // Ctrl+C looks like the end of the text, and half of one must not be taken for all.
        if (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED)
            ExitProcess(STATUS_CONTROL_C_EXIT);
        if (!m_hasEnded)
            m_typed = QString::fromWCharArray(line.data(), count).toUtf8();
    }

    HANDLE m_console;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QByteArray m_typed;
    bool m_hasEnded = false;
};
#endif

} // namespace

QStringList programArguments(int argc, [[maybe_unused]] char** argv)
{
    QStringList arguments;
#ifdef Q_OS_WIN
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int i = 1; wide && i < argc; ++i)
        arguments << QString::fromWCharArray(wide[i]);
    LocalFree(wide);
#else
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
#endif
    return arguments;
}

std::unique_ptr<QIODevice> standardStream(FILE* stream)
{
    const QIODevice::OpenMode mode = stream == stdin ? QIODevice::ReadOnly : QIODevice::WriteOnly;
#ifdef Q_OS_WIN
    // Started by a double click, the program has none.
    if (_fileno(stream) < 0) {
        auto nowhere = std::make_unique<QFile>("NUL");
        (void)nowhere->open(mode);
        return nowhere;
    }
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD flags = 0; GetConsoleMode(handle, &flags))
        return std::make_unique<WindowsConsole>(handle, mode);
    _setmode(_fileno(stream), _O_BINARY);
#endif
    auto file = std::make_unique<QFile>();
    // If it was closed, reading or writing it fails, and is reported then.
    (void)file->open(stream, mode);
    return file;
}

} // namespace bg
