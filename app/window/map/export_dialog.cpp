#include "window/map/export_dialog.h"

#include "knowledge/view_builder.h"
#include "map_view/map_export.h"
#include "post/packs/pack.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/markup.h"
#include "window/notice.h"
#include "window/workspace.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>

namespace bg {
namespace {

void paintSeams(QImage& picture, const Tiling& tiling)
{
    const QSizeF size = picture.deviceIndependentSize();
    const QSizeF step = tiling.step() * (size.width() / tiling.map.width());
    QPainter painter(&picture);
    painter.setPen(QPen(Qt::black, 1, Qt::DashLine));
    for (int column = 1; column < tiling.columns; ++column)
        painter.drawLine(QLineF(column * step.width(), 0, column * step.width(), size.height()));
    for (int row = 1; row < tiling.rows; ++row)
        painter.drawLine(QLineF(0, row * step.height(), size.width(), row * step.height()));
}

class MapExportDialog : public FormDialog {
public:
    MapExportDialog(Workspace& workspace, QWidget* parent)
        : FormDialog("map-export", Text::tr("Export the map"), parent), m_workspace(workspace),
          m_whose(playerBox("whose", playersInOrder(workspace.view()), Text::tr("What everyone knows"))),
          m_format(namedBox("format", {Text::tr("A picture (PNG)"), Text::tr("A drawing (SVG)"),
                                       Text::tr("To print (PDF)"), Text::tr("A wall map on several sheets (PDF)")})),
          m_paper(namedBox("paper", paperNames()))
    {
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setFixedHeight(270);
        body().addWidget(m_picture);
        body().addStrut(560);
        m_whose->addItem(Text::tr("The GM's map, with every secret"));
        m_whose->choose(workspace.view().viewer);
        // Whoever the window is being shown to must not see another's map here.
        m_whose->setEnabled(workspace.view().isGm());
        addRow(Text::tr("&Whose knowledge:"), m_whose);
        addRow(Text::tr("&As:"), m_format);
        m_width = addNumberRow(form(), "width", Text::tr("Width in &pixels:"), narrowestMapExport, widestMapExport,
                               MapSheet({workspace.view()}, {}, {}).size().width());
        addRow(Text::tr("&Paper:"), m_paper);
        m_paper->setCurrentText(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? "Letter" : "A4");
        m_across = addNumberRow(form(), "sheets", Text::tr("&Sheets across:"), 2, mostSheetsAcross, 3);
        m_size->setObjectName("size");
        form().addRow(m_size);
        m_file = addFileRow(form(), "file", Text::tr("&File:"), Text::tr("Pictures and PDF (*.png *.svg *.pdf)"),
                            FileUse::Save);
        QPushButton* confirm = buttons().addButton(Text::tr("Export"), QDialogButtonBox::AcceptRole);
        confirm->setObjectName("confirm");
        confirm->setDefault(true);
        connect(confirm, &QPushButton::clicked, this, [this] { guarded([&] { writeUnlessInDoubt(); }); });
        const auto follow = [this] { guarded([&] { followChoices(); }); };
        for (QComboBox* box : {static_cast<QComboBox*>(m_whose), m_format, m_paper})
            connect(box, &QComboBox::currentIndexChanged, this, follow);
        connect(m_across, &QSpinBox::valueChanged, this, follow);
        follow();
    }

private:
    enum Format { Png, Svg, Print, Wall };

    bool isGms() const { return m_whose->currentIndex() == m_whose->count() - 1; }
    MapPaper paper() const
    {
        return {paperNamed(m_paper->currentText()), m_format->currentIndex() == Wall ? m_across->value() : 1};
    }
    QString ending() const
    {
        return m_format->currentIndex() == Png ? "png" : m_format->currentIndex() == Svg ? "svg" : "pdf";
    }

    PlayerView chosenView() const
    {
        if (!m_workspace.view().isGm())
            return m_workspace.view();
        // For the latest retreats and losses.
        const std::vector<Event>& events = m_workspace.view().events;
        return m_whose->currentIndex() == 0 ? buildPublicView(m_workspace.shownState(), events)
                                            : buildView(m_workspace.shownState(), m_whose->chosen<Player>(), events);
    }

    // So that the GM's map cannot be taken for the players'.
    QString proposedPath(const PlayerView& view) const
    {
        const QFileInfo campaign(m_workspace.session().file().path());
        const QString whose = view.viewer   ? folderNames(view).at(*view.viewer)
                              : view.isGm() ? Text::tr("secret")
                                            : Text::tr("everyone");
        const QString name =
            listText({campaign.completeBaseName(), fill(Text::tr("turn %1"), view.campaign.turn), whose});
        return QDir::toNativeSeparators(campaign.absoluteDir().filePath(name + u'.' + ending()));
    }

    void followChoices()
    {
        const int format = m_format->currentIndex();
        form().setRowVisible(m_width, format == Png);
        form().setRowVisible(m_paper, format >= Print);
        form().setRowVisible(m_across, format == Wall);
        form().setRowVisible(m_size, format >= Print);
        const PlayerView view = chosenView();
        if (!m_file->isModified())
            m_file->setText(proposedPath(view));
        if (std::exchange(m_pictured, m_whose->currentIndex()) != m_whose->currentIndex())
            m_sheet = MapSheet(sceneOf(view), subtitleOf(view), 900).image();
        QImage picture = m_sheet.scaled(QSize(540, m_picture->height()) * devicePixelRatioF(), Qt::KeepAspectRatio,
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        const Tiling tiling = tilingOf(MapSheet({view}, {}, {}).size(), paper());
        paintSeams(picture, tiling);
        m_picture->setPixmap(QPixmap::fromImage(picture));
        // The rows that come and go need their room.
        if (isVisible())
            QTimer::singleShot(0, this, [this] { resize(width(), heightForWidth(width())); });
        m_size->setText(fill(Text::tr("It will measure %1 × %2 cm."), qRound(tiling.map.width() / 10),
                             qRound(tiling.map.height() / 10)));
        if (format == Wall)
            m_size->setText(m_size->text() + u' '
                            + fill(Text::tr("That takes %1 × %2 sheets. Trim each one's left and top margin, and glue "
                                            "it to the dashed lines of its neighbours."),
                                   tiling.columns, tiling.rows));
    }

    void writeUnlessInDoubt()
    {
        QString path = QDir::fromNativeSeparators(m_file->text().trimmed());
        if (path.isEmpty())
            refuse(Text::tr("Name the file to write."));
        // The format that was chosen counts, whatever the name ends in.
        static const QRegularExpression knownEnding(R"(\.(png|svg|pdf)$)", QRegularExpression::CaseInsensitiveOption);
        path = QFileInfo(m_workspace.session().file().path())
                   .absoluteDir()
                   .absoluteFilePath(path.remove(knownEnding) + u'.' + ending());
        const auto write = [this, path] {
            exportMap(chosenView(), path,
                      m_format->currentIndex() == Png ? std::optional(m_width->value()) : std::nullopt, paper());
            announceWritten(fill(Text::tr("Wrote %1."), QDir::toNativeSeparators(path)), QFileInfo(path).path(), this);
            accept();
        };
        QStringList doubts;
        if (isGms())
            doubts << Text::tr("This map shows every army, march and secret label. No player may see it.");
        if (QFileInfo::exists(path))
            doubts << fill(Text::tr("%1 exists, and will be replaced."), QDir::toNativeSeparators(path));
        if (doubts.isEmpty()) {
            write();
            return;
        }
        auto* question = new FormDialog("export-doubts", windowTitle(), this);
        question->body().addWidget(plainLabel(doubts.join("\n\n")));
        question->addConfirm(Text::tr("Export it all the same"), write);
        question->open();
    }

    Workspace& m_workspace;
    IdBox* m_whose;
    QComboBox* m_format;
    QComboBox* m_paper;
    QLabel* m_picture = new QLabel;
    QLabel* m_size = mutedLabel();
    QSpinBox* m_width = nullptr;
    QSpinBox* m_across = nullptr;
    QLineEdit* m_file = nullptr;
    QImage m_sheet;
    int m_pictured = -1;
};

} // namespace

void showMapExport(Workspace& workspace, QWidget* parent)
{
    (new MapExportDialog(workspace, parent))->open();
}

} // namespace bg
