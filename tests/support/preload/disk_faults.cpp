// Preloaded into biggame by the tests, to make it die, or its disk fill, at a chosen moment of its writing.
// KILL_AT=N or FULL_AT=N names the moment. A moment is each sync, rename, link or removal, and the 1st, 2nd, 4th,
// 8th... write after one of those.

#include <cerrno>
#include <csignal>
#include <cstdlib>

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

} // namespace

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
