#include "post/portal/web_request.h"

#include "base/per_thread.h"

#include <httplib.h>

namespace bg {
namespace {

constexpr qsizetype largestHead = qsizetype{16} * 1024;

// What has come so far. The library's own answers are dropped. Its newer releases, which have a VERSION_NUM, ask for
// other functions than Debian 12's.
class BytesSoFar : public httplib::Stream {
public:
    explicit BytesSoFar(QByteArrayView bytes) : m_rest(bytes) {}

    bool hasRunDry() const { return m_hasRunDry; }

    ssize_t read(char* target, size_t size) override
    {
        m_hasRunDry = m_hasRunDry || m_rest.isEmpty();
        const qsizetype count = std::min(m_rest.size(), static_cast<qsizetype>(size));
        std::copy_n(m_rest.data(), count, target);
        m_rest = m_rest.sliced(count);
        return m_hasRunDry ? -1 : count;
    }
    ssize_t write(const char*, size_t size) override { return static_cast<ssize_t>(size); }
    bool is_readable() const override { return true; }
#ifdef CPPHTTPLIB_VERSION_NUM
    bool wait_readable() const override
    {
        return true;
    }
    bool wait_writable() const override
    {
        return true;
    }
    time_t duration() const override
    {
        return 0;
    }
#else
    bool is_writable() const override
    {
        return true;
    }
#endif
    void get_remote_ip_and_port(std::string&, int&) const override {}
    void get_local_ip_and_port(std::string&, int&) const override {}
    socket_t socket() const override
    {
        return INVALID_SOCKET;
    }

private:
    QByteArrayView m_rest;
    bool m_hasRunDry = false;
};

struct ParsedRequest {
    WebRequest request;
    std::optional<quint64> declaredLength;
    bool expectsContinue = false;
    bool isWhole = false;
    bool isCutShort = false;
};

// The library only parses here. Its own listener gives each client a thread for as long as that keeps dribbling, sets
// no limit on a head, and lets only five connections wait.
class HttpParser : httplib::Server {
public:
    HttpParser()
    {
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response&) {
            m_parsed.isWhole = request.method != "POST";
            return m_parsed.isWhole ? HandlerResponse::Handled : HandlerResponse::Unhandled;
        });
        Post("/", [this](const httplib::Request& request, httplib::Response&) {
            m_parsed.request.body = QByteArray::fromStdString(request.body);
            m_parsed.isWhole = true;
        });
    }

    ParsedRequest parse(const QByteArray& bytes)
    {
        BytesSoFar stream(bytes);
        bool isClosed = false;
        const auto onHead = [this](httplib::Request& request) { takeHead(request); };
#ifdef CPPHTTPLIB_VERSION_NUM
        process_request(stream, {}, 0, {}, 0, true, isClosed, onHead);
#else
        process_request(stream, true, isClosed, onHead);
#endif
        m_parsed.isCutShort = stream.hasRunDry();
        return std::exchange(m_parsed, {});
    }

private:
    void takeHead(httplib::Request& request)
    {
        m_parsed.request = {QByteArray::fromStdString(request.method),
                            QString::fromStdString(std::exchange(request.path, "/"))};
        m_parsed.expectsContinue = request.headers.erase("Expect") > 0;
        // A body is text whatever it is called, and nothing is to be unpacked.
        request.headers.erase("Content-Type");
        request.headers.erase("Content-Encoding");
        if (request.has_header("Transfer-Encoding"))
            return;
        if (!request.has_header("Content-Length"))
            request.set_header("Content-Length", "0");
        m_parsed.declaredLength = std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
    }

    ParsedRequest m_parsed;
};

} // namespace

QByteArray headOf(const WebAnswer& answer)
{
    return "HTTP/1.1 " + QByteArray::number(answer.status) + (answer.status == 200 ? " OK" : " ") + "\r\nContent-Type: "
           + answer.type + "; charset=utf-8\r\nContent-Length: " + QByteArray::number(answer.body.size())
           + (answer.location.isEmpty() ? QByteArray() : "\r\nLocation: " + answer.location)
           + "\r\nCache-Control: no-store, private\r\nReferrer-Policy: no-referrer\r\nX-Content-Type-Options: nosniff"
             "\r\nX-Frame-Options: DENY\r\nX-Robots-Tag: noindex\r\nConnection: close\r\n\r\n";
}

RequestReader::Outcome RequestReader::add(const QByteArray& bytes)
{
    constexpr QByteArrayView emptyLine("\r\n\r\n");
    const bool hadHead = m_bytes.contains(emptyLine);
    m_bytes += bytes;
    const qsizetype headEnd = m_bytes.indexOf(emptyLine);
    if ((headEnd < 0 ? m_bytes.size() : headEnd) > largestHead || m_bytes.size() > 2 * largestHead + m_largestBody)
        return Outcome::TooLarge;
    // A body in chunks ends with an empty line too.
    const bool mayBeWhole = m_wholeSize > 0 ? m_bytes.size() >= m_wholeSize : m_bytes.endsWith(emptyLine);
    if (headEnd < 0 || (hadHead && !mayBeWhole))
        return Outcome::Unfinished;

    static const PerThread<HttpParser> parser;
    ParsedRequest parsed = parser.here().parse(m_bytes);
    if (std::cmp_greater(parsed.declaredLength.value_or(parsed.request.body.size()), m_largestBody))
        return Outcome::TooLarge;
    if (!parsed.isCutShort) {
        m_request = std::move(parsed.request);
        return parsed.isWhole ? Outcome::Whole : Outcome::Malformed;
    }
    if (parsed.declaredLength)
        m_wholeSize = headEnd + emptyLine.size() + static_cast<qsizetype>(*parsed.declaredLength);
    return parsed.expectsContinue && !hadHead ? Outcome::ExpectsContinue : Outcome::Unfinished;
}

WebRequest RequestReader::take()
{
    m_bytes.clear();
    return std::move(m_request);
}

} // namespace bg
