#include "player-app/desk/writing_dialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTimer>

#include "player-app/kit/help/manual.h"
#include "player-app/kit/widgets/page.h"
#include "player-app/kit/widgets/understood.h"
#include "player-app/kit/widgets/widgets.h"

namespace estafette {
namespace {

constexpr const char* writtenKey = "written";

class WritingDialog : public QDialog {
public:
    WritingDialog(Connection& connection, QWidget* parent) : QDialog(parent), connection_(connection) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(QObject::tr("Write orders"));
        text_->setPlaceholderText(qs(msg("post.how-to-write")));
        text_->setTabChangesFocus(true);
        text_->setPlainText(qs(connection.drafts()[writtenKey].text));
        send_->setEnabled(false);
        setLayout(
            ui::column({ui::boxed(ui::row({text_, reading_})),
                        ui::boxed(ui::row({new QLabel(QObject::tr("F1 shows all that you can write.")), nullptr, send_,
                                           ui::button(QObject::tr("Close"), "cancel", [this] { reject(); })}))}));
        typing_.setSingleShot(true);
        typing_.setInterval(350);
        connect(&typing_, &QTimer::timeout, this, &WritingDialog::read);
        connect(&connection, &Connection::viewChanged, &typing_, qOverload<>(&QTimer::start));
        connect(text_, &QPlainTextEdit::textChanged, this, [this] {
            connection_.keepDraft(writtenKey, written());
            send_->setEnabled(false);
            typing_.start();
        });
        resize(980, 480);
        read();
    }

private:
    [[nodiscard]] std::string written() const { return text_->toPlainText().toStdString(); }

    void read() {
        connection_.ask(Node::table({{"do", "read"}, {"text", written()}}), this,
                        [this, asked = written()](const Node& answer) {
                            if (asked == written()) showReading(answer);
                        });
    }

    void showReading(const Node& answer) {
        std::vector<ui::Page::Paragraph> text;
        if (!answer["ok"].isTrue()) text.push_back({{}, qs(refusalIn(answer)), theme::warning});
        for (const Node& one : answer["problems"].items)
            text.push_back({QObject::tr("Line %1 is not understood.").arg(one["line"].number), qs(one["error"].text),
                            theme::warning});
        for (const Node& one : answer["understood"].items)
            text.push_back({qs(one["text"].text), '\n' + particularsOf(one).join(' ')});
        reading_->write(text);
        send_->setEnabled(answer["problems"].items.empty() && !answer["understood"].items.empty());
    }

    void send() {
        send_->setEnabled(false);
        connection_.ask(Node::table({{"do", "write"}, {"text", written()}}), this, [this](const Node& answer) {
            if (!answer["ok"].isTrue()) return showReading(answer);
            connection_.keepDraft(writtenKey, {});
            accept();
        });
    }

    Connection& connection_;
    QTimer typing_;
    QPlainTextEdit* text_ = ui::named(new QPlainTextEdit, "written-orders");
    ui::Page* reading_ = ui::named(
        new ui::Page(
            QObject::tr("What is understood is shown here, with its route and hours, before you send anything.")),
        "understood");
    QPushButton* send_ = ui::mainButton(QObject::tr("&Send them"), "send-written", [this] { send(); });
};

}  // namespace

void askWrittenOrders(Connection& connection, QWidget* parent) {
    help::Manual::covers("writing", new WritingDialog(connection, parent))->open();
}

}  // namespace estafette
