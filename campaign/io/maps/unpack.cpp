#include "io/maps/unpack.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <functional>
#include <memory>

namespace bg {
namespace {

using Sink = std::function<void(const char*, qsizetype)>;
using Buffer = std::array<char, size_t{16} * 1024>;

[[noreturn]] void refuseAsDamaged()
{
    refuse(Text::tr("Its compressed data is damaged or cut short. Save the map again."));
}

void streamZlib(const QByteArray& packed, const Sink& sink)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, eitherHeader) != Z_OK)
        refuseAsDamaged();
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    Buffer buffer{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = static_cast<uInt>(buffer.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            refuseAsDamaged();
        sink(buffer.data(), std::ssize(buffer) - stream.avail_out);
    }
}

void streamZstd(const QByteArray& packed, const Sink& sink)
{
    constexpr int largestWindowLog = 23;
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, largestWindowLog);
    ZSTD_inBuffer input{packed.constData(), static_cast<size_t>(packed.size()), 0};
    Buffer buffer{};
    for (size_t left = 1; left != 0;) {
        ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
        left = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(left) != 0 || (left != 0 && input.pos == input.size && output.pos < output.size))
            refuseAsDamaged();
        sink(buffer.data(), static_cast<qsizetype>(output.pos));
    }
}

} // namespace

QByteArray unpack(const QByteArray& packed, qint64 mostBytes)
{
    const auto stream = packed.startsWith("\x28\xb5\x2f\xfd") ? streamZstd : streamZlib;
    qsizetype size = 0;
    stream(packed, [&](const char*, qsizetype count) {
        size += count;
        if (size > mostBytes)
            refuse(fill(Text::tr("Its compressed data unpacks to more than the limit of %1 bytes."), mostBytes));
    });
    QByteArray bytes;
    bytes.reserve(size);
    stream(packed, [&](const char* data, qsizetype count) { bytes.append(data, count); });
    return bytes;
}

} // namespace bg
