#pragma once

#include "games/farm/view/session.hpp"

namespace qm::farm {

// Status, How to play and Settings, over the field or the shed.
class PauseMenu {
 public:
  enum class Request { none, resume, end_day, letters, leave };

  explicit PauseMenu(Session& session) : session_(session) {}

  Request frame();

 private:
  void draw_status(Rect area);
  void draw_how_to_play(Rect area);

  Session& session_;
  int page_ = 0;
};

}  // namespace qm::farm
