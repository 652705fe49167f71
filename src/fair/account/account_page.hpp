#pragma once

#include "account/cloud_saves.hpp"
#include "ui/game.hpp"

namespace qm::fair {

struct PageRequest {
  enum class Kind { none, close, password, sign_out, erase, choose, other_copy };

  Kind kind = Kind::none;
  // For the last two.
  std::string game;
};

// Who is signed in, how each game's save stands, and what can be done with the account.
PageRequest account_page(const ui::Shell& shell, const account::CloudSaves& cloud);

enum class Pick { none, later, here, there };

// Two saves of one game side by side. `reason` picks the text "account.choice.<reason>.text".
Pick save_choice(ui::Ui& ui, std::string_view game, std::string_view reason,
                 const account::CloudSaves::Choice& choice);

}  // namespace qm::fair
