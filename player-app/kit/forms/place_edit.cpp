#include "player-app/kit/forms/place_edit.h"

#include <QCompleter>
#include <QStandardItemModel>

#include <QAbstractItemView>
#include "core/common/text/text.h"
#include "core/seat/knowledge/wording.h"
#include "player-app/kit/widgets/qt_text.h"

namespace estafette {
namespace {

/// Completes what follows the last comma.
class PlaceCompleter : public QCompleter {
public:
    PlaceCompleter(const Map& map, QLineEdit* edit) : QCompleter(edit), edit_(edit) {
        auto* places = new QStandardItemModel(this);
        for (const Place& place : map.places) {
            auto* item = new QStandardItem(qs(place.name));
            item->setData(qs(folded(place.name)), Qt::UserRole);
            places->appendRow(item);
        }
        places->setSortRole(Qt::UserRole);
        places->sort(0);
        setModel(places);
        setCompletionRole(Qt::UserRole);
    }

    [[nodiscard]] QStringList splitPath(const QString& path) const override {
        return {qs(folded(path.section(',', -1).toStdString()))};
    }

    [[nodiscard]] QString pathFromIndex(const QModelIndex& index) const override {
        const QString earlier = edit_->text().left(edit_->text().lastIndexOf(',') + 1);
        return (earlier + ' ' + index.data().toString()).trimmed();
    }

private:
    QLineEdit* edit_;
};

}  // namespace

PlaceEdit::PlaceEdit(const Map& map, Holds holds, const QString& whenEmpty) : map_(map), holds_(holds) {
    setPlaceholderText(whenEmpty);
    setClearButtonEnabled(true);
    setCompleter(new PlaceCompleter(map, this));
    connect(this, &QLineEdit::textChanged, this, [this] {
        if (!filling_) emit changed();
    });
    // An open list would take the next click.
    connect(
        this, &QLineEdit::textEdited, this,
        [this](const QString& typed) {
            if (completer()->completionCount() == 1 && map_.findPlace(typed.section(',', -1).trimmed().toStdString()))
                completer()->popup()->hide();
        },
        Qt::QueuedConnection);
}

std::vector<Target> PlaceEdit::targets() const {
    std::vector<Target> found;
    for (const QString& part : holds_ == Holds::one ? QStringList{text()} : text().split(',')) {
        const QString name = part.trimmed();
        if (points_.contains(name)) {
            found.push_back(points_.at(name));
        } else if (!name.isEmpty()) {
            const Place* place = map_.findPlace(name.toStdString());
            found.push_back(place ? Target{place->name, place->at} : Target{name.toStdString(), {}});
        }
    }
    return found;
}

std::optional<Target> PlaceEdit::target() const {
    const auto all = targets();
    return all.empty() ? std::nullopt : std::optional(all.front());
}

void PlaceEdit::setTargets(const std::vector<Target>& targets) {
    points_.clear();
    QStringList names;
    for (const Target& target : targets) {
        QString name = qs(describe(map_, target));
        if (target.place.empty()) {
            if (map_.findPlace(name.toStdString())) name = tr("near %1").arg(name);
            while (points_.contains(name)) name += u'′';
            points_[name] = target;
        }
        names.append(name);
    }
    filling_ = true;
    setText(names.join(", "));
    filling_ = false;
}

}  // namespace estafette
