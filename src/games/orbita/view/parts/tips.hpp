#pragma once

#include <optional>

#include "games/orbita/view/parts/blurbs.hpp"
#include "ui/ui.hpp"

namespace qm::orbita {

// Tooltips with a picture and a name, which come sooner than a button's.
class Tips {
 public:
  // For things that a pointer or the focus passes over on its way to others.
  static constexpr float unhurried = 0.7f;

  // Whether the control's tip should show: the player dwells on it, or touched it last and it does nothing
  // else.
  bool wanted(ui::Ui& ui, std::string_view id, const ui::Interaction& state, float delay = 0.12f);
  void show(ui::Ui& ui, Rect area, Blurb blurb) { shown_ = {ui.canvas.to_screen(area), std::move(blurb)}; }
  // A control that is only there to be asked about. `describe` gives its blurb.
  void spot(ui::Ui& ui, std::string_view id, Rect area, const auto& describe) {
    if (interact(ui, id, area)) show(ui, area, describe());
  }
  // For a place too small, or too minor, to be a stop for the focus.
  bool pointed_at(ui::Ui& ui, std::string_view id, Rect area);
  void pin(std::string_view id) { pinned_ = id; }

  // Last of all in a frame.
  void draw(ui::Ui& ui);

 private:
  struct Shown {
    Rect area;
    Blurb blurb;
  };

  bool interact(ui::Ui& ui, std::string_view id, Rect area);

  std::optional<Shown> shown_;
  std::string pinned_;
  float age_ = 0;
};

}  // namespace qm::orbita
