#include "ui/save_dialogs.hpp"

#include "platform/platform.hpp"
#include "ui/icons.hpp"

namespace qm::ui {
namespace {

using Kind = SaveNotice::Kind;
using Problem = platform::FileOpened::Problem;

constexpr std::string_view notice_ids[] = {"restored", "lost", "newer", "unwritable", "overtaken"};

}  // namespace

void SaveDialogs::export_all() { ui_.platform.export_file(Saves::export_file_name, saves_.export_all()); }

void SaveDialogs::handle(const platform::FileOpened& file) {
  const Translator& tr = ui_.tr;
  if (file.problem == Problem::no_dialog) {
    problem_ = {tr("save.import"), tr("save.import.no_dialog"), tr("common.ok")};
    return;
  }
  auto checked =
      file.problem == Problem::none
          ? saves_.check_import(file.bytes)
          : std::unexpected(SaveRefusal{file.problem == Problem::too_large ? SaveFault::too_large
                                                                           : SaveFault::unreadable});
  if (checked) {
    import_ = *std::move(checked);
    return;
  }
  std::string text =
      tr("save.import.refused", {{"fault", tr.entry("save.fault", fault_id(checked.error().fault), "text")}});
  if (!checked.error().detail.empty()) text += "\n(" + checked.error().detail + ")";
  problem_ = {tr("save.import.refused_title"), text, tr("common.ok")};
}

void SaveDialogs::handle(const platform::FileExported& file) {
  if (file.written) return toasts_.show(ui_.tr("save.export.done", {{"place", file.place}}), icons::check);
  problem_ = {ui_.tr("save.export"), ui_.tr("save.export.failed"), ui_.tr("common.ok")};
}

void SaveDialogs::draw() {
  showing_.clear();
  if (problem_) {
    if (ask("problem", *problem_) != Answer::none) problem_.reset();
  } else if (!saves_.notices.empty()) {
    draw_notice();
  } else if (import_) {
    draw_import();
  } else if (!starting_over_.empty()) {
    draw_start_over();
  }
}

Answer SaveDialogs::ask(std::string_view id, const Question& question) {
  showing_ = question.text;
  return ui::ask(ui_, std::string("save.").append(id), question);
}

std::string SaveDialogs::save_title(std::string_view name) const {
  return ui_.tr.entry("game", name, "name");
}

void SaveDialogs::draw_notice() {
  const Translator& tr = ui_.tr;
  const SaveNotice& notice = saves_.notices.front();
  const std::string_view id = notice_ids[static_cast<std::size_t>(notice.kind)];
  std::string text = tr.entry(
      "save.notice", id, "text",
      {{"save", save_title(notice.save)}, {"fault", tr.entry("save.fault", fault_id(notice.fault), "text")}});
  if (notice.kind == Kind::overtaken) {
    toasts_.show(text, icons::info);
    return saves_.notices.pop_front();
  }
  if (!notice.kept_as.empty()) text += "\n" + tr("save.notice.kept_as", {{"file", notice.kept_as}});
  const bool offers_export = notice.kind == Kind::unwritable;
  const Answer answer =
      ask(id, {tr.entry("save.notice", id, "title"), text, tr(offers_export ? "save.export" : "common.ok"),
               offers_export ? tr("common.not_now") : ""});
  if (answer == Answer::yes && offers_export) export_all();
  if (answer != Answer::none) saves_.notices.pop_front();
}

void SaveDialogs::draw_import() {
  const Translator& tr = ui_.tr;
  std::string list;
  for (const auto& [name, checked, replaces] : *import_) {
    list += "\n" + (checked.summary.empty()
                        ? save_title(name)
                        : tr("save.import.item",
                             {{"save", save_title(name)}, {"new", checked.summary}, {"old", replaces}}));
  }
  const Answer answer = ask("import", {tr("save.import"), tr("save.import.confirm") + "\n" + list,
                                       tr("save.import.replace"), tr("common.cancel"), true});
  if (answer == Answer::yes && saves_.import(*import_)) toasts_.show(tr("save.import.done"), icons::check);
  if (answer != Answer::none) import_.reset();
}

void SaveDialogs::draw_start_over() {
  const Translator& tr = ui_.tr;
  const std::string text = tr("save.start_over.confirm", {{"game", save_title(starting_over_)}});
  const Answer answer = ask(
      "start_over", {tr("save.start_over"), text, tr("save.start_over.erase"), tr("common.cancel"), true});
  if (answer == Answer::yes) saves_.start_over(starting_over_);
  if (answer != Answer::none) starting_over_.clear();
}

}  // namespace qm::ui
