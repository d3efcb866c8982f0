#pragma once

#include "window/campaign_page.h"

namespace bg {

// The welcome screen, or one open campaign. There is no Save: every step is in the file already.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const QString& path = {});

    void openCampaign(const QString& path);
    // Null on the welcome screen.
    Workspace* workspace() { return m_page ? &m_page->workspace() : nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus();
    void showWelcome();
    void startBundled(const QString& scenario);
    void startWizard();
    void startFromScenarioFile();
    void chooseCampaign();
    void listRecentFiles();
    void setDark(bool isDark);
    void guarded(const std::function<void()>& work);

    Menus m_menus{};
    QMenu* m_recent = nullptr;
    QAction* m_close = nullptr;
    CampaignPage* m_page = nullptr;
};

} // namespace bg
