#pragma once

#include <span>
#include <string_view>

#include "lab/screens/rig.hpp"

namespace qm::lab {

inline constexpr int film_rate = 30;

// One shot of the trailer.
struct Take {
  // Its caption, if it has one, is the text "film.<id>.text".
  std::string_view id;
  float seconds = 0;
  // Off camera.
  void (*stage)(Rig&) = nullptr;
  // It may end early, and is cut short if it runs over. It aims by the game's state and never by its texts,
  // so that every language plays alike.
  void (*act)(Rig&) = nullptr;

  enum class Title { none, caption, closing };
  Title title = Title::none;
  // The game whose name heads the caption.
  std::string_view game;
};

std::span<const Take> takes();

}  // namespace qm::lab
