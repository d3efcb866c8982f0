#include "orders/order_wording.h"

#include "orders/verb_table.h"

namespace bg {

QString OrderWording::phrase(Verb verb) const
{
    return QString::fromUtf8(ruleOf(verb).written.at(language));
}

QString OrderWording::doing(Verb verb, const QString& arguments) const
{
    return (phrase(verb) + u' ' + arguments).trimmed();
}

QString OrderWording::line(const QString& piece, Verb verb, const QString& arguments) const
{
    return piece + colon + doing(verb, arguments);
}

const OrderWording& orderWording(const QString& language)
{
    static const std::vector<OrderWording> wordings{{.language = 0,
                                                     .colon = ": ",
                                                     .via = "via",
                                                     .into = "into",
                                                     .forWhom = "for",
                                                     .men = "men",
                                                     .stands = "stands",
                                                     .commander = "commander",
                                                     .diplomat = "diplomat",
                                                     .army = "army",
                                                     .town = "town",
                                                     .battle = "battle",
                                                     .turn = "turn",
                                                     .from = "from"},
                                                    {.language = 1,
                                                     .colon = ": ",
                                                     .via = "über",
                                                     .into = "in",
                                                     .forWhom = "für",
                                                     .men = "Mann",
                                                     .stands = "Basen",
                                                     .commander = "Feldherr",
                                                     .diplomat = "Diplomat",
                                                     .army = "Armee",
                                                     .town = "Stadt",
                                                     .battle = "Schlacht",
                                                     .turn = "Runde",
                                                     .from = "von"},
                                                    {.language = 2,
                                                     .colon = " : ",
                                                     .via = "via",
                                                     .into = "dans",
                                                     .forWhom = "pour",
                                                     .men = "hommes",
                                                     .stands = "socles",
                                                     .commander = "commandant",
                                                     .diplomat = "diplomate",
                                                     .army = "armée",
                                                     .town = "ville",
                                                     .battle = "bataille",
                                                     .turn = "tour",
                                                     .from = "de"}};
    return wordings.at(languages().indexOf(language));
}

} // namespace bg
