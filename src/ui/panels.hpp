#pragma once

#include <string_view>

#include "gfx/art.hpp"
#include "ui/ui.hpp"

namespace qm::ui {

// Paper in a wooden frame. Gives the area left for content.
Rect panel(Ui& ui, Rect area);
// A small sheet of paper, for figures that lie over a game. Gives the area left for content.
Rect card(Ui& ui, Rect area);
// A darker patch set into the paper. Gives the area left for content.
Rect well(Ui& ui, Rect area);
// A painted board with a title on it.
void signboard(Ui& ui, Rect area, std::string_view title, Colour paint);

void progress_bar(Ui& ui, Rect area, float share, Colour colour);
// A red dot with a count or a mark in it.
void badge(Ui& ui, Vec2 centre, std::string_view text);
void focus_ring(Ui& ui, const Interaction& state, Rect area, float radius = size::corner);

// A titled panel over everything drawn so far, which eases in and takes all input. It lasts for a scope.
class Dialog {
 public:
  struct Options {
    std::string_view title;
    // The most that it takes; it shrinks to fit the screen.
    Vec2 size{560, 420};
    // Has a close button, and closes on Back or a press outside.
    bool closable = true;
    // Where it sits in the height that is to spare: 0 at the top, 1 at the bottom.
    float place = 0.5f;
    bool dims = true;
    // Plays as it opens, in place of the usual sound.
    const audio::Effect* sound = nullptr;
    // It shrinks to stay clear of a phone's keyboard, so its content must scroll.
    bool above_keyboard = false;
  };

  // The height that the title and the frame take, and the width that the frame does.
  static constexpr Vec2 trim{48, 88};
  static float content_width(const Ui& ui, float dialog_width);

  Dialog(Ui& ui, std::string_view id, const Options& options);

  // The area left for content.
  Rect content;
  // Ask last, since whatever is inside may want Back first.
  bool closed();

 private:
  Ui& ui_;
  bool closable_;
  bool dismissed_ = false;
  std::optional<gfx::Canvas::Scope> slide_;
  std::optional<gfx::Canvas::Scope> fade_;
};

enum class Answer { none, yes, no };

struct Question {
  std::string title;
  std::string text;
  std::string yes;
  // Empty for a plain notice.
  std::string no;
  // Yes loses something, so it is red and the focus starts on No.
  bool dangerous = false;
};

Answer ask(Ui& ui, std::string_view id, const Question& question);

}  // namespace qm::ui
