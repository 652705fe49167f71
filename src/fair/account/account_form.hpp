#pragma once

#include "account/account.hpp"
#include "fair/account/form.hpp"
#include "ui/toasts.hpp"

namespace qm::fair {

// Every dialog that asks for a password, and the request that it makes.
class AccountForm {
 public:
  enum class Task { sign_in, sign_up, password, erase };

  AccountForm(ui::Ui& ui, ui::Toasts& toasts, account::Account& account)
      : ui_(ui), toasts_(toasts), account_(account) {}

  void open(Task task);
  bool showing() const { return showing_; }
  // A request goes on after its dialog is closed, so that an account that has been made is not missed.
  void attend();
  void draw();
  const std::string& problem() const { return problem_; }

 private:
  bool guest() const { return task_ <= Task::sign_up; }
  void close();
  void set_fields();
  void ask_about_server();
  bool draw_dialog();
  void draw_tabs(Rect& column);
  void draw_fields(Rect& column);
  void submit();
  void succeed(const Json& reply);
  void fail(const account::Error& error);

  ui::Ui& ui_;
  ui::Toasts& toasts_;
  account::Account& account_;
  Task task_ = Task::sign_in;
  bool showing_ = false;
  // The account's, when the dialog opened.
  int generation_ = 0;
  // One that a link chose, and that the player has agreed to.
  std::string trusted_server_;
  Form form_;
  account::Call call_;
  std::string problem_;
};

}  // namespace qm::fair
