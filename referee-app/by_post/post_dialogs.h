#pragma once

#include "referee-app/by_post/postman.h"

namespace estafette::post {

/// Who plays by post, at what address, and how many days he has.
void askPlayers(Umpire& umpire, Postman& postman, QWidget* parent);
/// It is kept only if both servers take it. `then` follows that.
void askAccount(Umpire& umpire, Postman& postman, QWidget* parent, const std::function<void()>& then = {});
/// A reply that came by some other way. It starts with that seat and that text.
void askPasted(Umpire& umpire, Postman& postman, QWidget* parent, const GeneralId& seat, const QString& text = {},
               const std::function<void()>& then = {});
/// Writes the turn into a folder beside the campaign, and opens that. With `byHandOnly`, it is for those who have no
/// address.
void writeTurnFolder(Umpire& umpire, Postman& postman, QWidget* parent, bool byHandOnly = false, bool again = true);

}  // namespace estafette::post
