#pragma once

#include <QColor>
#include <QImage>
#include <QStringList>

#include <vector>

// A document before it is text, HTML or PDF. Everything in it is plain text.
namespace bg {

struct Section {
    QString heading;
    QStringList paragraphs;
    QStringList columns;
    std::vector<QStringList> rows;
    QStringList bullets;
    QString form; // shown as typed
    QImage picture;
    QImage overlay; // lies on the picture; all the sections that have one share their picture

    bool isEmpty() const
    {
        return paragraphs.isEmpty() && rows.empty() && bullets.isEmpty() && form.isEmpty() && picture.isNull();
    }
};

struct Report {
    QString title;
    QString subtitle;
    QColor accent;
    std::vector<Section> sections;

    // Leaves out one with nothing in it.
    void add(const Section& section)
    {
        if (!section.isEmpty())
            sections.push_back(section);
    }
};

} // namespace bg
