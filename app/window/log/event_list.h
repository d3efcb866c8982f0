#pragma once

#include "reports/log_groups.h"

#include <QTextBrowser>

namespace bg {

// Events in groups that fold, each with the mark of its player. A rule's id is a link to the manual.
class EventList : public QTextBrowser {
public:
    EventList(const QString& name, const QString& title);

    void narrowTo(const LogFilter& filter, bool showsDice);

protected:
    // `scope` tells these from the list's other events, for remembering what is folded.
    QString eventsHtml(const World& world, std::span<const Event> events, const QString& scope,
                       bool opensDetails = false);
    // As the reader has left it.
    bool isOpen(const QString& fold, bool atFirst);
    QString foldLink(const QString& fold, const QString& html) const;
    const LogFilter& filter() const { return m_filter; }
    void rebuildInPlace();

    virtual QString linkToHex(Hex) { return {}; }
    virtual QString afterRoll(const Roll&) { return {}; }
    virtual void rebuild() = 0;
    virtual void follow(const QUrl& target) = 0;

private:
    QString groupHtml(const World& world, const LogGroup& group, const Event* first, const QString& scope,
                      bool opensDetails);
    QString eventHtml(const World& world, const Event& event, const QString& fold);
    QString iconHtml(const QString& name, const QColor& colour) const;

    LogFilter m_filter;
    bool m_showsDice = false;
    std::map<QString, bool> m_chosenFolds;
    std::map<QString, bool> m_shownFolds;
};

} // namespace bg
