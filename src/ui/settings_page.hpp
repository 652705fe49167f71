#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/save_dialogs.hpp"
#include "ui/ui.hpp"

namespace qm::ui {

class Languages;

// The settings, as a list that the hub and each game's pause menu show inside a dialog of their own.
class SettingsPage {
 public:
  SettingsPage(Ui& ui, Saves& saves, SaveDialogs& dialogs, Languages& languages)
      : ui_(ui), saves_(saves), dialogs_(dialogs), languages_(languages) {}

  void add_actions(std::string_view game, std::span<const Action> actions) {
    groups_.push_back({game, actions});
  }

  // The game being played, whose controls are listed first.
  void lead_with(std::string_view game) { leading_ = game; }

  // Rows that another part of the fair cuts from the column, under the heading for the account.
  std::function<void(Rect& column)> account_rows;

  void draw(Rect area);
  // The prompt for a new key, and the credits, which must come after every other layer.
  void draw_prompt();

 private:
  struct ActionGroup {
    std::string_view game;
    std::span<const Action> actions;
  };
  struct Rebinding {
    ActionGroup group;
    Action action;
    std::size_t slot = 0;
  };

  void heading(Rect& column, const gfx::Art& icon, std::string_view text);
  void slider_row(Rect& column, std::string_view id, float& value, Range range);
  bool toggle_row(Rect& column, std::string_view id, bool& value);

  void language_section(Rect& column);
  void sound_section(Rect& column);
  void display_section(Rect& column);
  void controls_section(Rect& column);
  void binding_rows(Rect& column, const ActionGroup& group);
  void saves_section(Rect& column);

  Ui& ui_;
  Saves& saves_;
  SaveDialogs& dialogs_;
  Languages& languages_;
  std::vector<ActionGroup> groups_;
  std::string_view leading_;
  std::optional<Rebinding> rebinding_;
  float units_per_point_ = 1;
  bool resizing_ = false;
  bool credits_open_ = false;
};

}  // namespace qm::ui
