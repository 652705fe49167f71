#pragma once

#include <optional>

#include "account/daily_board.hpp"
#include "games/farm/view/daily/replay_screen.hpp"
#include "games/farm/view/daily/share_dialog.hpp"
#include "games/farm/view/session.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

// What can be done with a recorded attempt, from whichever screen: watching it, ranking it and passing it on.
class Screening {
 public:
  explicit Screening(const Session& session);

  account::DailyBoard board;
  // Sends a finished attempt to that board.
  void enter(const Recording& recording) const;

  // A recording that cannot be played again is explained instead.
  void watch(const Recording& recording);
  void share(const Recording& recording);
  // False if the file is no replay of the farm's.
  bool open(const platform::FileOpened& file);

  // A replay takes the whole screen.
  bool watching() const { return replay_.has_value(); }
  void draw_replay();
  void draw_dialogs();
  void describe(Json& state) const;

 private:
  bool check(const Recording& recording);
  void refuse(std::string text);

  ui::Shell shell_;
  std::optional<ReplayScreen> replay_;
  std::optional<ShareDialog> share_;
  std::optional<ui::Question> notice_;
  // What the notice offers to export.
  std::optional<Recording> outdated_;
};

}  // namespace qm::farm
