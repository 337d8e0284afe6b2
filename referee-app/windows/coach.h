#pragma once

#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QTimer>
#include <functional>
#include <optional>

#include "referee-app/umpire/umpire.h"

namespace estafette {

/// Leads a newcomer through a first turn: a strip that says what to do, rings the button that does it, and follows
/// him wherever he goes. He plays the first seat, and the staff the rest.
class Coach : public QWidget {
    Q_OBJECT

public:
    /// Marks a new campaign as a lesson.
    static void prepare(const Path& file);
    [[nodiscard]] static bool isWanted(Umpire& umpire);

    /// `atDesk` tells whether a general's desk is on show, and whose.
    Coach(Umpire& umpire, std::function<GeneralId()> atDesk);

private:
    /// In the order of lessons().
    enum Stage : std::uint8_t { toDesk, toOrder, toMap, toPlay, toLook, looking, guided };

    struct Lesson {
        QString words;
        QString button;
    };

    [[nodiscard]] std::vector<Lesson> lessons() const;
    [[nodiscard]] bool hasOrdered() const;
    /// None if he has strayed to a screen that no lesson is about.
    [[nodiscard]] std::optional<std::size_t> lessonNow() const;
    [[nodiscard]] QPushButton* onShow(const QString& button) const;
    void remember(const std::string& progress);
    void watch();
    void ring(const QString& button);
    void finish();

    Umpire& umpire_;
    std::function<GeneralId()> atDesk_;
    GeneralId seat_;
    std::vector<Lesson> lessons_;
    std::size_t lesson_ = 0;
    bool hasLooked_;  ///< At the desk, after the turn.
    QLabel* count_;
    QLabel* words_;
    QPointer<QWidget> ring_;
    QTimer watch_;
};

}  // namespace estafette
