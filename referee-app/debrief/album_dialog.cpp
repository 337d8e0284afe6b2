#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>

#include "player-app/kit/widgets/qt_text.h"
#include "player-app/kit/widgets/widgets.h"
#include "referee-app/debrief/debrief.h"
#include "referee-app/report/publish.h"

namespace estafette {
namespace {

/// The umpire's notes and photographs. The note in hand is kept whenever he turns from it.
class AlbumDialog : public QDialog {
public:
    AlbumDialog(Umpire& umpire, QWidget* parent)
        : QDialog(parent), store_(umpire.campaign().store()),
          list_(ui::named(new ui::List({QObject::tr("About"), QObject::tr("Note")},
                                       QObject::tr("Write a note on the right, or add photographs of the tables.")),
                          "notes")),
          about_(ui::choice("note-about")), words_(ui::named(new QPlainTextEdit, "note-words")), picture_(ui::label()),
          erase_(ui::button(QObject::tr("&Erase"), "erase-note", [this] { erase(); })) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(QObject::tr("Notes and photographs"));
        addSubjects(umpire);
        words_->setTabChangesFocus(true);
        words_->setPlaceholderText(QObject::tr("What the dice did not record"));
        picture_->setAlignment(Qt::AlignCenter);
        auto* form = new QFormLayout;
        form->addRow(QObject::tr("&About"), about_);
        form->addRow(words_);
        form->addRow(picture_);
        QBoxLayout* halves = ui::row({list_, ui::boxed(form)});
        halves->setStretch(0, 1);
        halves->setStretch(1, 1);
        QBoxLayout* all = ui::column(
            {ui::hint(QObject::tr(
                 "They are kept in the campaign file, and go into the report but never into a side's edition.")),
             ui::boxed(halves),
             ui::boxed(
                 ui::row({ui::button(QObject::tr("&New note"), "new-note", [this] { turnTo(0); }),
                          ui::button(QObject::tr("Add &photographs…"), "add-photographs", [this] { askPhotographs(); }),
                          erase_, nullptr, ui::mainButton(QObject::tr("Done"), "notes-done", [this] { accept(); })}))});
        all->setStretch(1, 1);
        setLayout(all);
        resize(900, 540);
        connect(
            list_, &QTreeWidget::currentItemChanged, this, [this] { turnTo(list_->currentKey().toLongLong()); },
            Qt::QueuedConnection);
        turnTo(0);
    }

    void done(int result) override {
        if (keep()) return QDialog::done(result);
        if (result == Rejected)
            ui::confirm(this, QObject::tr("Close, and lose this note?"), QObject::tr("Lose it"),
                        [this] { QDialog::done(Rejected); });
    }

private:
    void addSubjects(Umpire& umpire) {
        const World& world = umpire.campaign().host().world();
        const auto add = [this](const QString& name, const Annotation& subject) {
            about_->addItem(name);
            subjects_.push_back(subject);
        };
        add(QObject::tr("The game as a whole"), {});
        const Time last = world.almanac.now.plus(world.almanac.isOver() ? -1 : 0);
        for (Time dawn = umpire.view().clock.dawnOf(world.almanac.start);
             dawn <= last && umpire.view().has(Capability::marches); dawn = dawn.plus(minutesPerDay))
            add(qs(dateOf(dawn)), {.time = dawn});
        for (const BattleReport& battle : umpire.view().fought)
            add(qs(battle.name) + ", " + qs(when(battle.opened)), {.time = battle.opened, .battle = battle.id});
        for (const BattleView& battle : umpire.view().battles)
            add(qs(battle.name), {.time = world.battles.at(battle.id).opened, .battle = battle.id});
    }

    [[nodiscard]] int subjectOf(const Annotation& note) const {
        int best = 0;
        for (int i = 1; i < std::ssize(subjects_); ++i) {
            const Annotation& subject = subjects_[i];
            if (subject.battle ? subject.battle == note.battle : subject.time <= note.time) best = i;
        }
        return best;
    }

    bool attempt(const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const Refusal& refusal) {
            ui::complain(this, qs(refusal.reason()));
            return false;
        }
    }

    [[nodiscard]] Annotation withSubject(Annotation note) const {
        note.time = subjects_.at(about_->currentIndex()).time;
        note.battle = subjects_.at(about_->currentIndex()).battle;
        return note;
    }

    bool keep() {
        const bool moved = about_->currentIndex() != subjectOf(inHand_);
        Annotation note = moved ? withSubject(inHand_) : inHand_;
        note.text = words_->toPlainText().trimmed().toStdString();
        if ((note.text == inHand_.text && !moved) || (note.id == 0 && note.text.empty())) return true;
        return attempt([&] {
            note.id = store_.annotate(note);
            inHand_ = note;
        });
    }

    /// Nought is a new note.
    void turnTo(std::int64_t id) {
        std::vector<Annotation> notes;
        if (!keep() || !attempt([&] { notes = store_.album(); })) return;
        const auto found = std::ranges::find(notes, id, &Annotation::id);
        inHand_ = found == notes.end() ? withSubject({}) : *found;
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Annotation& note : notes) {
            const QString words = qs(note.text).simplified();
            QTreeWidgetItem* row = list_->add(QString::number(note.id),
                                              {about_->itemText(subjectOf(note)),
                                               note.jpeg.empty() ? words : QObject::tr("Photograph: %1").arg(words)});
            if (note.id == id) list_->setCurrentItem(row);
        }
        list_->fitColumns();
        about_->setCurrentIndex(subjectOf(inHand_));
        words_->setPlainText(qs(inHand_.text));
        const QImage image = QImage::fromData(QByteArray::fromStdString(inHand_.jpeg), "jpeg");
        picture_->setVisible(!image.isNull());
        if (!image.isNull())
            picture_->setPixmap(
                QPixmap::fromImage(image.scaled(400, 260, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        erase_->setEnabled(inHand_.id != 0);
        if (inHand_.id == 0) words_->setFocus();
    }

    void erase() {
        ui::confirm(this, QObject::tr("Erase this note for good?"), QObject::tr("Erase it"), [this] {
            if (!attempt([this] { store_.eraseAnnotation(inHand_.id); })) return;
            inHand_ = {};
            words_->clear();
            turnTo(0);
        });
    }

    void askPhotographs() {
        auto* dialog = new QFileDialog(this, QObject::tr("Photographs of the tables"), {},
                                       QObject::tr("Pictures (*.jpg *.jpeg *.png *.JPG *.JPEG *.PNG);;All files (*)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFiles);
        connect(
            dialog, &QFileDialog::filesSelected, this,
            [this](const QStringList& paths) {
                std::int64_t last = inHand_.id;
                for (const QString& path : paths)
                    attempt([&] { last = store_.annotate(withSubject({.jpeg = report::photographFrom(path)})); });
                turnTo(last);
                words_->setFocus();
            },
            Qt::QueuedConnection);
        dialog->open();
    }

    Store& store_;
    ui::List* list_;
    QComboBox* about_;
    QPlainTextEdit* words_;
    QLabel* picture_;
    QPushButton* erase_;
    std::vector<Annotation> subjects_;  ///< One for each of `about_`, with only a time and a battle.
    Annotation inHand_;
};

}  // namespace

void askAlbum(Umpire& umpire, QWidget* parent) {
    (new AlbumDialog(umpire, parent))->open();
}

}  // namespace estafette
