// Preloaded into biggame by the tests, to make it die, or its disk fill, at a chosen moment of its writing.
// KILL_AT=N or FULL_AT=N names the moment. A moment is each sync, rename, link or removal, and the 1st, 2nd, 4th,
// 8th... write after one of those.
// NO_MEMORY_AT=N makes the Nth `new` fail, and NO_MEMORY_OUTSIDE_QT_AT=N counts only those that Qt does not make.
// FAULTY_PAINTING makes the map throw whenever it is painted.

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

int moment = 0;
unsigned writesInARow = 0;

bool hasReached(const char* setting)
{
    const char* value = std::getenv(setting);
    return value && moment >= std::atoi(value);
}

void passMoment()
{
    ++moment;
    if (hasReached("KILL_AT"))
        std::raise(SIGKILL);
}

template <class Function, class... Args>
auto afterMoment(Function*, const char* name, Args... args)
{
    writesInARow = 0;
    passMoment();
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name))(args...);
}

template <class Function, class... Args>
ssize_t writeIfRoom(Function*, const char* name, int file, Args... args)
{
    struct stat status = {};
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        ++writesInARow;
        if ((writesInARow & (writesInARow - 1)) == 0)
            passMoment();
        if (hasReached("FULL_AT")) {
            errno = ENOSPC;
            return -1;
        }
    }
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name))(file, args...);
}

bool isInQt(const void* caller)
{
    Dl_info place{};
    return dladdr(caller, &place) != 0 && std::strstr(place.dli_fname, "libQt6") != nullptr;
}

} // namespace

void* operator new(size_t size)
{
    static const char* const anywhere = std::getenv("NO_MEMORY_AT");
    static const char* const setting = anywhere ? anywhere : std::getenv("NO_MEMORY_OUTSIDE_QT_AT");
    static std::atomic<long> count = 0;
    const bool fails = setting && count < std::atol(setting) && (anywhere || !isInQt(__builtin_return_address(0)))
                       && ++count == std::atol(setting);
    void* memory = fails ? nullptr : std::malloc(size == 0 ? 1 : size);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, size_t) noexcept
{
    std::free(memory);
}

#define DRAW_IMAGE "_ZN8QPainter9drawImageERK6QRectFRK6QImageS2_6QFlagsIN2Qt19ImageConversionFlagEE"
void drawImage(void* painter, const void* place, const void* image, const void* part, int flags) asm(DRAW_IMAGE);
void drawImage(void* painter, const void* place, const void* image, const void* part, int flags)
{
    if (std::getenv("FAULTY_PAINTING"))
        throw std::out_of_range("faulty painting");
    reinterpret_cast<decltype(&drawImage)>(dlsym(RTLD_NEXT, DRAW_IMAGE))(painter, place, image, part, flags);
}

extern "C" {

ssize_t write(int file, const void* bytes, size_t count)
{
    return writeIfRoom(write, __func__, file, bytes, count);
}

ssize_t pwrite64(int file, const void* bytes, size_t count, off64_t offset)
{
    return writeIfRoom(pwrite64, __func__, file, bytes, count, offset);
}

int fsync(int file)
{
    return afterMoment(fsync, __func__, file);
}

int fdatasync(int file)
{
    return afterMoment(fdatasync, __func__, file);
}

int unlink(const char* path) noexcept
{
    return afterMoment(unlink, __func__, path);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return afterMoment(linkat, __func__, fromFolder, from, toFolder, to, flags);
}

int rename(const char* from, const char* to) noexcept
{
    return afterMoment(rename, __func__, from, to);
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    return afterMoment(renameat2, __func__, fromFolder, from, toFolder, to, flags);
}

} // extern "C"
