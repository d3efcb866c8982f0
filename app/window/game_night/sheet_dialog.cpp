#include "sheets/battle_sheet.h"
#include "sheets/pages.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/table_tools.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QPrinterInfo>
#include <QPushButton>
#include <QSettings>

namespace bg {
namespace {

constexpr auto inchesSetting = "table/inches";
constexpr auto letterSetting = "table/letter";

using Painting = std::function<void(QPagedPaintDevice&)>;

QPageSize::PageSizeId preferredPaper()
{
    const bool isUsual =
        QLocale::system().measurementSystem() == QLocale::ImperialUSSystem && QLocale::system() != QLocale::c();
    return QSettings().value(letterSetting, isUsual).toBool() ? QPageSize::Letter : QPageSize::A4;
}

class PagesDialog : public FormDialog {
public:
    PagesDialog(const QString& title, const QString& fileName, Painting painting, QWidget* parent)
        : FormDialog("pages", title, parent), m_paint(std::move(painting)), m_printer(QPrinter::HighResolution)
    {
        m_printer.setDocName(title);
        m_printer.setPageMargins({12, 12, 12, 10}, QPageLayout::Millimeter);
        m_printer.setPageSize(QPageSize(preferredPaper()));
        m_preview = std::make_unique<QPrintPreviewWidget>(&m_printer);
        connect(m_preview.get(), &QPrintPreviewWidget::paintRequested, this,
                [this](QPrinter* printer) { guarded([&] { m_paint(*printer); }); });
        m_preview->setZoomMode(QPrintPreviewWidget::FitToWidth);
        for (QWidget* view : m_preview->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            view->setAccessibleName(title);
        body().addWidget(m_preview.get());
        offerPapers();
        closeOnly();
        addAction("save", Text::tr("&Save as PDF…"), [this, fileName] { save(fileName); });
        addAction("print", Text::tr("&Print…"), [this] { print(); });
        resize(860, 680);
    }

    void offerMeasures()
    {
        auto* measure = new IdBox("measure");
        measure->addItems({Text::tr("centimetres"), Text::tr("inches")});
        measure->setCurrentIndex(static_cast<int>(preferredMeasure()));
        addRow(Text::tr("&Measure in:"), measure);
        connect(measure, &QComboBox::currentIndexChanged, this, [this](int index) {
            setPreferredMeasure(static_cast<Measure>(index));
            m_preview->updatePreview();
        });
    }

private:
    void offerPapers()
    {
        auto* paper = new IdBox("paper");
        paper->addItems({"A4", "Letter"});
        paper->setCurrentIndex(preferredPaper() == QPageSize::Letter ? 1 : 0);
        addRow(Text::tr("Pap&er:"), paper);
        connect(paper, &QComboBox::currentIndexChanged, this, [this](int index) {
            QSettings().setValue(letterSetting, index == 1);
            m_printer.setPageSize(QPageSize(preferredPaper()));
            m_preview->updatePreview();
        });
    }

    void save(const QString& fileName)
    {
        auto* chooser = new QFileDialog(this, Text::tr("Save as PDF"), fileName, Text::tr("PDF files (*.pdf)"));
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setAcceptMode(QFileDialog::AcceptSave);
        chooser->setDefaultSuffix("pdf");
        connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
            guarded([&] { writePagedPdf(path, windowTitle(), m_paint, preferredPaper()); });
        });
        chooser->open();
    }

    void print()
    {
#ifdef Q_OS_WIN
        // Its dialog would close without a word.
        if (QPrinterInfo::availablePrinterNames().isEmpty())
            refuse(Text::tr("There is no printer. Use “Save as PDF…”, and print that file elsewhere."));
#endif
        auto* chooser = new QPrintDialog(&m_printer, this);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        connect(chooser, &QDialog::accepted, m_preview.get(), &QPrintPreviewWidget::print);
        chooser->open();
    }

    Painting m_paint;
    QPrinter m_printer;
    std::unique_ptr<QPrintPreviewWidget> m_preview; // must go before the printer does
};

} // namespace

Measure preferredMeasure()
{
    return QSettings().value(inchesSetting).toBool() ? Measure::Inches : Measure::Centimetres;
}

void setPreferredMeasure(Measure measure)
{
    QSettings().setValue(inchesSetting, measure == Measure::Inches);
}

void showSheet(const amw::TableBattle& battle, QWidget* parent)
{
    auto* dialog = new PagesDialog(
        battle.title, battle.setup.battle > 0 ? fill("battle-%1.pdf", battle.setup.battle) : "battle.pdf",
        [battle](QPagedPaintDevice& device) { paintBattleSheet(device, battle, preferredMeasure()); }, parent);
    dialog->offerMeasures();
    dialog->open();
}

void showNightsPapers(const NightsPapers& papers, QWidget* parent)
{
    auto* dialog = new PagesDialog(
        Text::tr("Running order"), "game-night.pdf",
        [papers](QPagedPaintDevice& device) { paintNightsPapers(device, papers, preferredMeasure()); }, parent);
    dialog->offerMeasures();
    dialog->open();
}

void showPages(const QString& title, const QString& fileName, const Painting& painting, QWidget* parent)
{
    (new PagesDialog(title, fileName, painting, parent))->open();
}

} // namespace bg
