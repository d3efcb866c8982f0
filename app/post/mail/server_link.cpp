#include "post/mail/server_link.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <curl/curl.h>

namespace bg {
namespace {

constexpr int linkPause = 50;
constexpr qsizetype longestServerText = 16'000'000;

int abortIfCancelled(void* courier, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<const Courier*>(courier)->isCancelled ? 1 : 0;
}

} // namespace

ServerLink::ServerLink(const Courier& courier, const QString& server) : m_courier(courier), m_server(server)
{
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_curl.reset(curl_easy_init(), curl_easy_cleanup);
    m_waiter.reset(curl_multi_init(), curl_multi_cleanup);
    if (started != CURLE_OK || !m_curl || !m_waiter)
        fail(CURLE_FAILED_INIT);
    const auto set = [&](CURLoption option, auto value) {
        if (const CURLcode code = curl_easy_setopt(m_curl.get(), option, value); code != CURLE_OK)
            fail(code);
    };
    set(CURLOPT_URL, m_server.toEncoded(QUrl::RemovePath | QUrl::RemoveUserInfo).constData());
    set(CURLOPT_PROTOCOLS_STR, "smtp,smtps,imap,imaps");
    set(CURLOPT_USE_SSL, static_cast<long>(isLoopback(m_server) ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    set(CURLOPT_SSL_VERIFYPEER, 1L);
    set(CURLOPT_SSL_VERIFYHOST, 2L);
    if (isLoopback(m_server))
        set(CURLOPT_PROXY, "");
    if (!courier.account.caFile.isEmpty())
        set(CURLOPT_CAINFO, courier.account.caFile.toUtf8().constData());
    // Windows alone asks whether a certificate is revoked, and would refuse a club's own for naming nobody to ask.
    set(CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
    set(CURLOPT_USERNAME, courier.account.login().toUtf8().constData());
    set(CURLOPT_PASSWORD, courier.password.toUtf8().constData());
    set(CURLOPT_CONNECT_ONLY, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(courier.patience));
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, abortIfCancelled);
    set(CURLOPT_XFERINFODATA, &courier);
    if (const CURLcode code = curl_easy_perform(m_curl.get()); code != CURLE_OK)
        fail(code);
}

void ServerLink::pause(bool isToWrite, int milliseconds)
{
    curl_waitfd socket{CURL_SOCKET_BAD, static_cast<short>(isToWrite ? CURL_WAIT_POLLOUT : CURL_WAIT_POLLIN), 0};
    if (curl_easy_getinfo(m_curl.get(), CURLINFO_ACTIVESOCKET, &socket.fd) != CURLE_OK || socket.fd == CURL_SOCKET_BAD
        || curl_multi_wait(m_waiter.get(), &socket, 1, milliseconds, nullptr) != CURLM_OK)
        fail(CURLE_RECV_ERROR);
}

void ServerLink::write(const QByteArray& bytes)
{
    QDeadlineTimer patience(m_courier.patience);
    for (qsizetype at = 0; at < bytes.size();) {
        size_t count = 0;
        const CURLcode code = curl_easy_send(m_curl.get(), bytes.constData() + at, bytes.size() - at, &count);
        if (code == CURLE_OK) {
            at += static_cast<qsizetype>(count);
            patience.setRemainingTime(m_courier.patience);
            continue;
        }
        m_courier.stopIfCancelled();
        if (code != CURLE_AGAIN || patience.hasExpired())
            fail(code == CURLE_AGAIN ? CURLE_OPERATION_TIMEDOUT : CURLE_SEND_ERROR);
        pause(true, linkPause);
    }
}

bool ServerLink::receive()
{
    std::array<char, 16384> buffer{};
    size_t count = 0;
    const CURLcode code = curl_easy_recv(m_curl.get(), buffer.data(), buffer.size(), &count);
    if (code == CURLE_AGAIN)
        return false;
    if (code != CURLE_OK || count == 0)
        fail(CURLE_RECV_ERROR);
    if (m_received.append(buffer.data(), static_cast<qsizetype>(count)).size() > longestServerText)
        fail(CURLE_WEIRD_SERVER_REPLY);
    return true;
}

bool ServerLink::speaksWithin(int milliseconds)
{
    for (const QDeadlineTimer end(milliseconds); !receive(); pause(false, static_cast<int>(end.remainingTime()))) {
        if (end.hasExpired())
            return false;
    }
    return true;
}

void ServerLink::awaitMore(int grace)
{
    const QDeadlineTimer patience(m_courier.patience);
    const QDeadlineTimer graceLeft(grace);
    do {
        if (graceLeft.hasExpired())
            m_courier.stopIfCancelled();
        if (patience.hasExpired())
            fail(CURLE_OPERATION_TIMEDOUT);
    } while (!speaksWithin(linkPause));
}

QByteArray ServerLink::read(qsizetype count)
{
    while (m_received.size() < count)
        awaitMore(0);
    const QByteArray bytes = m_received.left(count);
    m_received.remove(0, count);
    return bytes;
}

QByteArray ServerLink::readLine(int grace)
{
    while (!m_received.contains('\n'))
        awaitMore(grace);
    return read(m_received.indexOf('\n') + 1).trimmed();
}

QString ServerLink::quoted(const QByteArray& words) const
{
    static const QRegularExpression control(R"(\p{C})");
    QString text = QString::fromUtf8(words);
    if (!m_courier.password.isEmpty())
        text.replace(m_courier.password, "…");
    return fill(Text::tr("The server says: “%1”"), text.replace(control, " ").simplified().left(200));
}

void ServerLink::failWith(const QByteArray& words) const
{
    refuse(fill(Text::tr("%1 would not go on."), m_server.host()) + u' ' + quoted(words));
}

void ServerLink::fail(int curlCode) const
{
    const QString server = m_server.authority();
    m_courier.stopIfCancelled();
    switch (curlCode) {
    case CURLE_LOGIN_DENIED:
        throw LoginRefused(
            fill(Text::tr("%1 did not accept the password for %2. Check both. Many providers need an app "
                          "password instead of your usual one."),
                 server, m_courier.account.login()));
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        refuse(fill(
            Text::tr("The certificate of %1 cannot be trusted, so your password was not sent. Check the server's name "
                     "and this computer's date. For a server of your own, give its certificate with the account."),
            server));
    case CURLE_USE_SSL_FAILED:
        refuse(
            fill(Text::tr("%1 offers no encryption, so your password was not sent. Check the server's port."), server));
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_WEIRD_SERVER_REPLY:
        refuse(fill(
            Text::tr("%1 does not answer as expected. Check the port: smtps:// usually goes with 465, smtp:// with "
                     "587, and imaps:// with 993."),
            server));
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        refuse(fill(Text::tr("%1 cannot be reached. Check the network, and the server's name and port."), server));
    case CURLE_OPERATION_TIMEDOUT:
        refuse(fill(Text::tr("%1 did not answer in time. Check the network and the server's port, and try again."),
                    server));
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
        refuse(fill(Text::tr("The connection to %1 was lost. Check the network, and try again."), server));
    default:
        refuse(fill(Text::tr("The connection to %1 failed: %2."), server,
                    QString(curl_easy_strerror(static_cast<CURLcode>(curlCode)))));
    }
}

} // namespace bg
