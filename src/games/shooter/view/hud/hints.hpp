#pragma once

#include "games/shooter/rules/figure.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// Teaches the controls to a newcomer, one at a time. Each goes once it is followed or has been waited out.
class Hints {
 public:
  // False if there is none to show.
  bool draw(Session& session, const Figure& figure, const Mode& mode, float seconds);

 private:
  float age_ = 0;
  bool followed_ = false;
};

// The sentence for a hint's id, in the words of the device in use.
std::string hint_text(ui::Ui& ui, std::string_view id, const ui::Action& action);

}  // namespace qm::shooter
