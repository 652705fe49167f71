#pragma once

#include "games/farm/rules/daily_replay.hpp"
#include "ui/game.hpp"

namespace qm::farm {

void export_replay(ui::Ui& ui, const Recording& recording);

// The ways to pass an attempt on, beside the picture that is one of them.
class ShareDialog {
 public:
  ShareDialog(const ui::Shell& shell, const Recording& recording);

  // False once it is closed.
  bool frame();

 private:
  struct Way;

  int medal() const { return highlight_.challenge().medals_for(recording_.result.score); }
  std::string message() const;
  void paint(Painter& painter, float scale) const;
  void draw_preview(Rect area) const;
  void send_by_whatsapp() const;
  void post_on_x() const;
  void copy_text() const;
  void save_picture() const;
  void save_replay() const { export_replay(shell_.ui, recording_); }

  ui::Shell shell_;
  Recording recording_;
  // The moment in the picture.
  Attempt highlight_;
};

}  // namespace qm::farm
