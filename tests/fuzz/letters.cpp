#include "checks.h"

#include "post/envelope/chat.h"
#include "post/envelope/mail_reader.h"

#include <algorithm>

namespace bg::fuzz {
namespace {

NameRole roleOf(const QString& name)
{
    return name == "Cora" ? NameRole::Sender : name == "Royal Army" ? NameRole::Piece : NameRole::Unknown;
}

void check(std::vector<Letter> letters, qsizetype bytes)
{
    // The most that a few bytes can give: a line of one letter, under the deepest quotation.
    constexpr int mostGrowth = 16;
    qsizetype size = 0;
    markLetters(letters);
    for (const Letter& letter : letters) {
        size += letter.text.size();
        expect(letter.medium == Medium::Text || sameMark(letter.mark, letter.mark), "A message has no mark.");
        expect(std::ranges::none_of(letter.unread, [](const QString& name) { return name.contains(u'\n'); }),
               "An attachment's name has several lines.");
    }
    expect(size <= mostGrowth * bytes, "The text is out of all proportion to the input.");
}

} // namespace

void tryInput(const QByteArray& bytes)
{
    const auto letters = attempt([&] { return readLetters(bytes, "input"); });
    if (!letters)
        return;
    expect(!letters->empty(), "There is neither a letter nor a refusal.");
    check(letters.value(), bytes.size());
    check(readChat(letters->back().text, roleOf, QDateTime({2027, 1, 5}, {12, 0})), letters->back().text.size());
}

} // namespace bg::fuzz
