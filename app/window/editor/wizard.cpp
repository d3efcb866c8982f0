#include "import/checklist.h"
#include "import/generator.h"
#include "import/name_guess.h"
#include "import/pieces.h"
#include "referee/own_campaign.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/editor/import_preview.h"
#include "window/editor/picture_fitter.h"
#include "window/markup.h"

#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStackedWidget>

namespace bg {
namespace {

enum class Source { Generated, Blank, Picture, Import, Bundled };
enum class Page { Source, Picture, Import, Players, Checklist };

class Wizard : public FormDialog {
public:
    Wizard(const QString& folder, std::function<void(const QString&, bool)> created, QWidget* parent)
        : FormDialog("wizard", Text::tr("New campaign"), parent), m_folder(folder), m_created(std::move(created))
    {
        body().addWidget(m_heading);
        body().addWidget(m_pages, 1);
        addSourcePage();
        m_pages->addWidget(m_fitter);
        m_pages->addWidget(m_import);
        addPlayersPage();
        addChecklistPage();
        m_back = addAction("back", Text::tr("‹ &Back"), [this] {
            m_trail.pop_back();
            showPage();
        });
        m_another = addAction("another", Text::tr("&Another map"), [this] { prepareChecklist(); });
        m_next = addAction("next", {}, [this] { next(); });
        m_next->setDefault(true);
        showPage();
        resize(960, 640);
        m_source->setFocus();
    }

private:
    QFormLayout& addPage()
    {
        auto* page = new QWidget;
        m_pages->addWidget(page);
        return *new QFormLayout(page);
    }

    void addSourcePage()
    {
        QFormLayout& form = addPage();
        for (const QString& name : bundledScenarios())
            m_source->addItem(fill(Text::tr("The bundled campaign “%1”"), loadScenario(name).state.campaign.name),
                              name);
        form.addRow(Text::tr("&Start from:"), m_source);
        m_mapFile = addFileRow(form, "map-file", Text::tr("&File:"),
                               Text::tr("Maps and pictures (*.txt *.wxx *.tmx *.tmj *.json *.png *.jpg *.jpeg);;All "
                                        "files (*)"),
                               FileUse::Open);
        for (const auto& [box, name, value] : {std::tuple(m_columns, "columns", 30), std::tuple(m_rows, "rows", 20)}) {
            box->setObjectName(name);
            box->setRange(1, longestMapSide);
            box->setValue(value);
        }
        form.addRow(Text::tr("&Columns of hexes:"), m_columns);
        form.addRow(Text::tr("&Rows of hexes:"), m_rows);
        form.addRow(Text::tr("&Layout:"), m_layout);
        m_rules = addFileRow(form, "rules", Text::tr("R&ule set:"), Text::tr("Rule sets (*.toml)"), FileUse::Open);
        QComboBox* bundled = namedBox("rule-set", bundledRuleSets() << Text::tr("from a file"));
        form.insertRow(form.rowCount() - 1, Text::tr("Rul&es:"), bundled);
        m_name->setObjectName("name");
        form.addRow(Text::tr("Campaign &name:"), m_name);
        const auto follow = [this, &form, bundled] {
            const Source from = source();
            const bool isOwnRules = bundled->currentIndex() == bundled->count() - 1;
            form.setRowVisible(m_mapFile->parentWidget(), from == Source::Picture || from == Source::Import);
            form.setRowVisible(m_columns, from < Source::Import);
            form.setRowVisible(m_rows, from < Source::Import);
            form.setRowVisible(m_layout, from == Source::Blank || from == Source::Picture);
            form.setRowVisible(bundled, from != Source::Bundled);
            form.setRowVisible(m_rules->parentWidget(), from != Source::Bundled && isOwnRules);
            form.setRowVisible(m_name, from != Source::Bundled);
            if (!isOwnRules || bundledRuleSets().contains(m_rules->text()))
                m_rules->setText(isOwnRules ? QString() : bundled->currentText());
        };
        connect(m_source, &QComboBox::currentIndexChanged, this, follow);
        connect(bundled, &QComboBox::currentIndexChanged, this, follow);
        follow();
    }

    void addPlayersPage()
    {
        QFormLayout& form = addPage();
        form.addRow(plainLabel(Text::tr("One player a line, with the side after a comma; a player without one is an "
                                        "independent. Two columns pasted from a spreadsheet will do. Players can also "
                                        "be added later.")));
        m_players->setObjectName("players");
        m_players->setAccessibleName(Text::tr("Players and sides"));
        m_players->setPlaceholderText(Text::tr("Elves, Good\nDwarves, Good\nOrcs, Evil\nCorsairs"));
        m_players->setTabChangesFocus(true);
        form.addRow(m_players);
    }

    void addChecklistPage()
    {
        QFormLayout& form = addPage();
        m_checklist->setObjectName("checklist");
        form.addRow(m_made);
        form.addRow(m_checklist);
        m_file = addFileRow(form, "file", Text::tr("&Keep it in:"), Text::tr("Campaigns (*.biggame)"), FileUse::Save);
    }

    Source source() const { return std::min(static_cast<Source>(m_source->currentIndex()), Source::Bundled); }

    void showPage()
    {
        const Page page = m_trail.back();
        const QStringList headings{Text::tr("The map and the rules"), Text::tr("Fit the grid to your picture"),
                                   Text::tr("Check the terrain"), Text::tr("Sides and players"),
                                   Text::tr("Your campaign")};
        m_heading->setText(headings[static_cast<int>(page)]);
        m_pages->setCurrentIndex(static_cast<int>(page));
        m_back->setEnabled(m_trail.size() > 1);
        m_another->setVisible(page == Page::Checklist && source() == Source::Generated);
        m_next->setText(page == Page::Checklist ? Text::tr("&Create") : Text::tr("Ne&xt ›"));
    }

    void next()
    {
        Page page = Page::Players;
        if (m_trail.back() == Page::Source) {
            page = prepareMap();
        } else if (m_trail.back() == Page::Players) {
            page = Page::Checklist;
        } else if (m_trail.back() == Page::Checklist) {
            create();
            return;
        } else {
            m_mapped = m_trail.back() == Page::Import ? m_import->state() : withPicture();
        }
        if (page == Page::Checklist)
            prepareChecklist();
        m_trail.push_back(page);
        showPage();
    }

    Page prepareMap()
    {
        m_scenario = source() == Source::Bundled ? loadScenario(m_source->currentData().toString())
                                                 : emptyScenario(m_name->text(), m_rules->text());
        State& state = m_scenario.state;
        checkRuleSet(state, m_scenario.rulesSource);
        if ((source() == Source::Picture || source() == Source::Import) && m_mapFile->text().isEmpty())
            refuse(Text::tr("Choose the file."));
        if (source() == Source::Import) {
            m_import->showImport(state, readSourceMap(m_mapFile->text()));
            return Page::Import;
        }
        if (source() != Source::Bundled)
            setMap(state, blankMap(static_cast<Layout>(m_layout->currentIndex()), m_columns->value(), m_rows->value(),
                                   plainTerrain(state.rules())));
        m_mapped = state;
        if (source() != Source::Picture)
            return source() == Source::Bundled ? Page::Checklist : Page::Players;
        m_fitter->setWorld(state);
        m_fitter->load(m_mapFile->text());
        return Page::Picture;
    }

    State withPicture() const
    {
        Draft draft(m_scenario.state, {});
        m_fitter->applyTo(draft);
        return draft.state;
    }

    std::vector<Seat> seats() const
    {
        static const QRegularExpression separator("[,;\t]");
        std::vector<Seat> all;
        for (const QString& line : m_players->toPlainText().split(u'\n')) {
            const QStringList cells = line.split(separator);
            if (!line.trimmed().isEmpty())
                all.push_back({checkedName(cells[0]), cells.value(1).trimmed()});
        }
        return all;
    }

    void prepareChecklist()
    {
        State state = m_mapped;
        if (source() == Source::Generated)
            generate(state, {m_columns->value(), m_rows->value(), seats(), {}, randomSeed()});
        else if (source() != Source::Bundled)
            seatPlayers(state, seats());
        m_made->showMade(state);
        const QStringList items = checklistOf(state);
        m_checklist->setText(items.isEmpty() ? Text::tr("✓ Ready to play.")
                                             : Text::tr("Still to do, in the editor:") + "\n• " + items.join("\n• "));
        const auto pathOf = [&](const QString& name) { return m_folder.filePath(name + ".biggame"); };
        const QString stem = foldName(state.campaign.name).replace(u' ', u'-');
        if (!m_file->isModified())
            m_file->setText(pathOf(freeName(stem.isEmpty() ? "campaign" : stem,
                                            [&](const QString& name) { return QFileInfo::exists(pathOf(name)); })));
    }

    void create()
    {
        const QString path = m_file->text() + (QFileInfo(m_file->text()).suffix().isEmpty() ? ".biggame" : "");
        if (QFileInfo(path).absolutePath() == m_folder.absolutePath())
            m_folder.mkpath(".");
        createCampaign(path, {m_made->state(), m_scenario.rulesSource});
        accept();
        m_created(path, source() != Source::Bundled && !checklistOf(m_made->state()).isEmpty());
    }

    QDir m_folder;
    std::function<void(const QString&, bool)> m_created;
    QLabel* m_heading = headingLabel({});
    QStackedWidget* m_pages = new QStackedWidget;
    QComboBox* m_source =
        namedBox("source", {Text::tr("A generated map, with towns and armies"), Text::tr("A blank map, to paint"),
                            Text::tr("A picture of my own map (PNG, JPEG)"),
                            Text::tr("A map from Text Mapper, Worldographer or Tiled")});
    QComboBox* m_layout = namedBox("layout", {Text::tr("Flat tops; the second column is lower"),
                                              Text::tr("Flat tops; the first column is lower"),
                                              Text::tr("Pointed tops; the second row is further right"),
                                              Text::tr("Pointed tops; the first row is further right")});
    QSpinBox* m_columns = new QSpinBox;
    QSpinBox* m_rows = new QSpinBox;
    QLineEdit* m_name = new QLineEdit(Text::tr("My campaign"));
    QPlainTextEdit* m_players = new QPlainTextEdit;
    PictureFitter* m_fitter = new PictureFitter;
    ImportPreview* m_import = new ImportPreview;
    ImportPreview* m_made = new ImportPreview;
    QLabel* m_checklist = plainLabel();
    QLineEdit* m_mapFile = nullptr;
    QLineEdit* m_rules = nullptr;
    QLineEdit* m_file = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_another = nullptr;
    QPushButton* m_next = nullptr;
    std::vector<Page> m_trail{Page::Source};
    Scenario m_scenario;
    State m_mapped; // before anyone is seated
};

} // namespace

void showWizard(const QString& folder, const std::function<void(const QString&, bool)>& created, QWidget* parent)
{
    (new Wizard(folder, created, parent))->open();
}

} // namespace bg
