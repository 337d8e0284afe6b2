#pragma once

#include <QLabel>
#include <QPointer>
#include <QTimer>
#include <functional>

#include "referee-app/chair/chair.h"

namespace estafette {

/// Leads a newcomer through a first turn: a strip that says what to do, rings the button that does it, and goes on
/// when it is done. He plays the first seat, and the staff the rest.
class Coach : public QWidget {
    Q_OBJECT

public:
    /// Marks a new campaign as a lesson.
    static void prepare(const Path& file);
    [[nodiscard]] static bool isWanted(Chair& chair);

    /// `atDesk` tells whether a general's desk is on show, and whose.
    Coach(Chair& chair, std::function<GeneralId()> atDesk);

private:
    struct Lesson {
        QString words;
        QString button;
        std::function<bool()> done;
    };

    [[nodiscard]] std::vector<Lesson> lessons() const;
    [[nodiscard]] bool hasOrdered() const;
    void watch();
    void ring(const QString& button);
    void finish();

    Chair& chair_;
    std::function<GeneralId()> atDesk_;
    GeneralId seat_;
    std::vector<Lesson> lessons_;
    std::size_t lesson_ = 0;
    QLabel* count_;
    QLabel* words_;
    QPointer<QWidget> ring_;
    QTimer watch_;
};

}  // namespace estafette
