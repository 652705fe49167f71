#pragma once

#include <span>
#include <string_view>

#include "games/orbita/rules/hooks.hpp"

// Special balls and engravings. Their hooks are called only for their own ball or cell.
namespace qm::orbita {

struct Finish {
  std::string_view id;
  int price = 0;
  Figures figures;
  Hooks hooks;
  // Called for each hand that leaves it in the tray.
  void (*on_wait)(const Cue&) = nullptr;
  // It is dealt before any other.
  bool leads = false;
};

struct Engraving {
  std::string_view id;
  int price = 0;
  Figures figures;
  Hooks hooks;
};

// The first is plain.
std::span<const Finish> finishes();
std::span<const Engraving> engravings();

}  // namespace qm::orbita
