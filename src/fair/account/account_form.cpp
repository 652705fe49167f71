#include "fair/account/account_form.hpp"

#include "fair/account/pieces.hpp"
#include "platform/address.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;
using Purpose = platform::TextPurpose;

constexpr float poster_width = 310;

// In Task's order.
constexpr struct {
  // Of its layer, "account.<id>", and of its texts.
  std::string_view id;
  std::string_view method;
  std::string_view path;
  // The body's keys, for the fields in turn.
  std::string_view keys[2];
} tasks[] = {
    {"sign_in", "POST", "/api/auth/login", {"nick", "password"}},
    {"sign_up", "POST", "/api/auth/register", {"nick", "password"}},
    {"password", "PUT", "/api/me/password", {"password", "new_password"}},
    {"erase", "DELETE", "/api/me", {"password"}},
};

bool can_be_overheard(const std::string& server) {
  const std::optional<platform::Address> address = platform::parse_address(server);
  return address && !address->secure && !address->loopback();
}

}  // namespace

void AccountForm::open(Task task) {
  task_ = task;
  showing_ = true;
  generation_ = account_.generation();
  call_ = {};
  form_ = {};
  set_fields();
  form_.offer(ui_, 0);
}

// What was typed does not outlive the dialog.
void AccountForm::close() {
  showing_ = false;
  problem_.clear();
  form_ = {};
}

void AccountForm::set_fields() {
  std::vector<Form::Field>& fields = form_.fields;
  const std::vector<Form::Field> before = std::exchange(fields, {});
  const Form::Field fresh{guest() ? "password" : "new_password", Purpose::new_password,
                          "account.hint.password"};
  if (guest())
    fields.push_back({"nick", Purpose::nickname, task_ == Task::sign_up ? "account.hint.nick" : ""});
  if (task_ != Task::sign_up)
    fields.push_back({task_ == Task::password ? "old_password" : "password", Purpose::password});
  if (task_ == Task::sign_up || task_ == Task::password) fields.push_back(fresh);
  for (std::size_t index = 0; index < before.size(); ++index) fields[index].text = before[index].text;
  problem_.clear();
}

void AccountForm::attend() {
  // What was meant for one server or account must not go to another.
  if (generation_ != account_.generation()) {
    call_ = {};
    close();
  }
  if (const std::optional<account::Answer> answer = call_.take())
    *answer ? succeed(**answer) : fail(answer->error());
}

void AccountForm::submit() {
  const auto& task = tasks[static_cast<int>(task_)];
  form_.stop();
  Json body = Json::object();
  for (int index = 0; index < std::ssize(form_.fields); ++index) {
    const Form::Field& field = form_.fields[index];
    if (field.text.empty()) {
      problem_ = ui_.tr(field.purpose == Purpose::nickname ? "account.needs_nick" : "account.needs_password");
      ui_.play(ui::sounds::refuse);
      return form_.offer(ui_, index);
    }
    body.set(task.keys[index], field.text);
  }
  problem_.clear();
  call_ = account_.call(task.method, task.path, body);
}

void AccountForm::succeed(const Json& reply) {
  if (guest() && !account_.sign_in(reply)) return fail({"not_a_server", 200});
  const std::string nick = account_.nick();
  if (task_ == Task::erase) account_.sign_out();
  toasts_.show(ui_.tr.entry("account.task", tasks[static_cast<int>(task_)].id, "done", {{"nick", nick}}),
               guest() ? ui::icons::person : ui::icons::check);
  close();
}

void AccountForm::fail(const account::Error& error) {
  const std::string text = account::error_text(ui_.tr, error);
  if (!showing_) return toasts_.show(text, ui::icons::warning);
  problem_ = text;
  ui_.play(ui::sounds::refuse);
  ui_.reveal("submit");
  const bool in_the_last = error.code == "wrong_credentials" || error.code == "bad_password";
  if (!error.passing()) form_.offer(ui_, in_the_last ? 1 : 0);
}

void AccountForm::ask_about_server() {
  const ui::Answer answer =
      ui::ask(ui_, "account.server",
              {ui_.tr("account.server.title"),
               ui_.tr("account.server.text", {{"server", server_name(account_.server())}}),
               ui_.tr("account.server.trust"), ui_.tr("common.cancel"), true});
  if (answer == ui::Answer::yes) trusted_server_ = account_.server();
  if (answer == ui::Answer::no) close();
}

void AccountForm::draw() {
  if (!showing_) return;
  if (guest() && account_.server_came_by_link() && trusted_server_ != account_.server())
    return ask_about_server();
  if (!draw_dialog()) return close();
  form_.draw_keys(ui_);
}

bool AccountForm::draw_dialog() {
  const std::string_view id = tasks[static_cast<int>(task_)].id;
  const std::string title = guest() ? ui_.tr("account.title") : ui_.tr.entry("account.task", id, "title");
  // It is as tall as its content was in the last frame.
  float& needed = ui_.remembered("account.form", "height", 340);
  const bool wide = guest() && ui::Dialog::content_width(ui_, 800) > 680 && !ui_.low();
  const float height = std::max(needed, wide ? std::max(420.f, poster_height(ui_, poster_width)) : 0);
  ui::Dialog dialog(ui_, guest() ? "account.sign_in" : "account." + std::string(id),
                    {.title = title,
                     .size = {wide ? 800.f : 500.f, ui::Dialog::trim.y + height + 1},
                     .above_keyboard = true});
  if (wide) draw_poster(ui_, dialog.content.cut_left(poster_width, 24));
  {
    ui::Scroll scroll(ui_, "form", dialog.content);
    Rect& column = scroll.column;
    if (guest() && !wide && !ui_.low()) draw_banner(ui_, column);
    if (guest()) draw_tabs(column);
    draw_fields(column);
    if (guest() && ui_.low()) draw_banner(ui_, column);
    needed = scroll.used();
  }
  return !dialog.closed();
}

void AccountForm::draw_tabs(Rect& column) {
  const ui::Tab both[] = {{"sign_in", ui_.tr("account.sign_in")},
                          {"sign_up", ui_.tr("account.task.sign_up.action")}};
  int chosen = static_cast<int>(task_);
  if (!ui::tabs(ui_, column.cut_top(size::control, 14), both, chosen) || call_.waiting()) return;
  task_ = static_cast<Task>(chosen);
  set_fields();
  if (ui_.input.device() == ui::Device::mouse) form_.offer(ui_, 0);
}

void AccountForm::draw_fields(Rect& column) {
  const std::string_view id = tasks[static_cast<int>(task_)].id;
  const ui::Translator& tr = ui_.tr;
  const bool erasing = task_ == Task::erase;
  const std::string about = tr.entry("account.task", id, "text", {{"nick", account_.nick()}});
  if (erasing) draw_note(ui_, column, ui::icons::warning, about, ui_.theme.danger);
  if (can_be_overheard(account_.server()))
    draw_note(ui_, column, ui::icons::lock, tr("account.plain_http"), palette::pig);
  const bool entered = form_.draw(ui_, column);
  if (!problem_.empty()) draw_note(ui_, column, ui::icons::warning, problem_, ui_.theme.danger);

  const ui::Button send{
      .text = call_.waiting() ? tr("account.waiting") : tr.entry("account.task", id, "action"),
      .look = erasing ? ui::Look::danger : ui::Look::primary,
      .enabled = !call_.waiting()};
  if (ui::button(ui_, "submit", column.cut_top(size::control + size::gap, 12), send) ||
      (entered && send.enabled))
    submit();
  const ui::Label small{.size = size::small_text, .colour = ui_.theme.soft_ink, .align = ui::Align::centre};
  if (task_ == Task::sign_up) {
    draw_note(ui_, column, ui::icons::key, about, palette::lake);
  } else if (!erasing) {
    ui::flow_text(ui_, column, about, small);
  }
  if (guest())
    ui::flow_text(ui_, column, tr("account.at_server", {{"server", server_name(account_.server())}}), small);
}

}  // namespace qm::fair
