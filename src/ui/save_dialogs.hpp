#pragma once

#include <optional>
#include <string>

#include "platform/event.hpp"
#include "ui/panels.hpp"
#include "ui/saves.hpp"
#include "ui/toasts.hpp"

namespace qm::ui {

// All that the player is told and asked about saves. These come up over any screen.
class SaveDialogs {
 public:
  SaveDialogs(Ui& ui, Saves& saves, Toasts& toasts) : ui_(ui), saves_(saves), toasts_(toasts) {}

  void export_all();
  void ask_to_start_over(std::string name) { starting_over_ = std::move(name); }
  void ask_to_bring_back(std::string_view name) {
    handle(platform::FileOpened{.bytes = saves_.replaced(name)});
  }
  void handle(const platform::FileOpened& file);
  void handle(const platform::FileExported& file);

  void draw();
  // The text of the dialog last drawn, if any.
  const std::string& showing() const { return showing_; }

 private:
  Answer ask(std::string_view id, const Question& question);
  std::string save_title(std::string_view name) const;
  void draw_notice();
  void draw_import();
  void draw_start_over();

  Ui& ui_;
  Saves& saves_;
  Toasts& toasts_;
  std::optional<Question> problem_;
  std::optional<Saves::Import> import_;
  std::string starting_over_;
  std::string showing_;
};

}  // namespace qm::ui
