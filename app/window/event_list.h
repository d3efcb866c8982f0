#pragma once

#include "model/event.h"
#include "model/world.h"

#include <QTextBrowser>

#include <span>

namespace bg {

// Events with their rolls. A rule's id is a link to the manual.
class EventList : public QTextBrowser {
public:
    EventList(const QString& name, const QString& title);

protected:
    // Every army scouts every turn, which would bury the rest, so that is folded away.
    QString eventsHtml(const World& world, std::span<const Event> events);
    virtual QString afterEvent(const Event&) { return {}; }
    virtual QString afterRoll(const Roll&) { return {}; }
    virtual void rebuild() = 0;
    virtual void follow(const QUrl& target) = 0;

private:
    QString eventHtml(const World& world, const Event& event);

    bool m_showsScouts = false;
};

} // namespace bg
