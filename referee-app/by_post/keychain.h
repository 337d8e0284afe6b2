#pragma once

#include <QObject>

#include "referee-app/post/mail_server.h"

/// The mail account belongs to this computer, and never to a campaign. Its password is in the system's keychain alone.
namespace estafette::post {

/// Without its password.
[[nodiscard]] Account rememberedAccount();
/// `done` is told whether the keychain has taken the password.
void rememberAccount(const Account& account, QObject* asker, const std::function<void(bool)>& done);
/// `done` is given nothing if the keychain does not have it.
void recallPassword(const Account& account, QObject* asker, const std::function<void(std::string)>& done);

}  // namespace estafette::post
