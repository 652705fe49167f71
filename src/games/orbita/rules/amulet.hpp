#pragma once

#include <span>
#include <string_view>

#include "games/orbita/rules/hooks.hpp"

namespace qm::orbita {

enum class Family { numbers, geometry, marks, strays, hand, growth, money, company, bargains };
inline constexpr auto family_ids = std::to_array<std::string_view>(
    {"numbers", "geometry", "marks", "strays", "hand", "growth", "money", "company", "bargains"});

enum class Rarity { common, uncommon, rare };
inline constexpr auto rarity_ids = std::to_array<std::string_view>({"common", "uncommon", "rare"});

inline constexpr int shelf_count = 3;

struct Amulet {
  std::string_view id;
  Rarity rarity = Rarity::common;
  int price = 0;
  Figures figures;
  Hooks hooks;
  // 0 is in the shop from the start. The others are unlocked by passing that many rooms.
  int shelf = 0;
  // It scores as the amulet to its right does.
  bool copies = false;
  // Set from the table that it is in.
  Family family = Family::numbers;

  int resale() const { return std::max(1, price / 3); }
};

std::span<const Amulet> amulets();
inline const Amulet& type_of(Held held) { return amulets()[held.amulet]; }

// The slot whose scoring this one does: its own, or the one that it copies, or none.
int scoring_slot(const Amulets& held, int slot);

}  // namespace qm::orbita
