#pragma once

#include <QWidget>

class QPushButton;

namespace bg {

// One step of the turn: its number, or a tick once it is done, and a button whose words say what it is now.
class StepRow : public QWidget {
public:
    explicit StepRow(int number);

    // Without `work` the button is greyed out.
    void offer(const QString& name, const QString& text, std::function<void()> work, bool isDone = false);
    // It stands before the step's own.
    void addButton(QPushButton* button);
    bool isDue() const { return m_work && !m_isDone; }
    void setNext(bool isNext);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int m_number;
    QPushButton* m_button;
    QString m_text;
    std::function<void()> m_work;
    bool m_isDone = false;
    bool m_isNext = false;
};

} // namespace bg
