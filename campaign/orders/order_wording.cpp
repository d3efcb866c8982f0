#include "orders/order_wording.h"

#include <map>

namespace bg {

QStringList OrderWording::verbNames() const
{
    QStringList names;
    for (size_t i = 0; i < verbCount; ++i)
        names << name(static_cast<Verb>(i));
    return names;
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
    static const std::map<QString, OrderWording> wordings{
        {"en",
         {.colon = ": ",
          .verbs = {"move", "hold", "split", "give", "join", "release", "envoy", "recruit", "delegate", "stand-in",
                    "cancel"},
          .via = "via",
          .into = "into",
          .forWhom = "for",
          .men = "men",
          .commander = "commander",
          .diplomat = "diplomat",
          .battle = "battle",
          .turn = "turn",
          .from = "from"}},
        {"de",
         {.colon = ": ",
          .verbs = {"ziehe nach", "halte", "bilde", "gib an", "vereine mit", "entlasse", "verhandle mit", "rekrutiere",
                    "delegiere an", "Ersatzspieler", "storniere"},
          .via = "über",
          .into = "in",
          .forWhom = "für",
          .men = "Mann",
          .commander = "Feldherr",
          .diplomat = "Diplomat",
          .battle = "Schlacht",
          .turn = "Runde",
          .from = "von"}},
        {"fr",
         {.colon = " : ",
          .verbs = {"aller à", "tenir", "détacher", "donner à", "rejoindre", "libérer", "négocier avec", "recruter",
                    "déléguer à", "remplaçant", "annuler"},
          .via = "via",
          .into = "dans",
          .forWhom = "pour",
          .men = "hommes",
          .commander = "commandant",
          .diplomat = "diplomate",
          .battle = "bataille",
          .turn = "tour",
          .from = "de"}}};
    return wordings.at(language);
}

} // namespace bg
