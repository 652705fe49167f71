#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/buttons.hpp"
#include "ui/game.hpp"

namespace qm::farm {

// Status, How to play and Settings, over the field or the shed.
class PauseMenu {
 public:
  enum class Request { none, resume, leave, other };
  enum class Lessons { story, arcade, daily };

  // What differs between the modes.
  struct Contents {
    std::string title;
    // Cuts the first page from the top of a column.
    std::function<void(Rect& column)> status;
    // A row for one control, which stays put under that page. It may be empty.
    std::function<void(Rect row)> option;
    Lessons lessons = Lessons::story;
    ui::Button leave;
    std::string_view other_id;
    ui::Button other;
  };

  explicit PauseMenu(const ui::Shell& shell) : shell_(shell) {}

  Request frame(const Contents& contents);

 private:
  ui::Shell shell_;
  int page_ = 0;
};

}  // namespace qm::farm
