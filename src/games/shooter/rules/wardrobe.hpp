#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "games/shooter/rules/dances.hpp"

namespace qm::shooter {

// What everybody may wear. The first stands in for any other.
inline constexpr std::array<std::string_view, 17> skin_ids{
    "classic", "fisherman", "wizard",   "club",   "pop_king", "rapper", "kung_fu", "rocker", "sparky",
    "staff",   "ghost",     "skeleton", "knight", "nomad",    "ox",     "bumpkin", "outlaw"};

enum class WearSlot { head, face, neck, body, waist, hands, feet };
inline constexpr int wear_slot_count = 7;
inline constexpr std::array<std::string_view, wear_slot_count> wear_slot_ids{"head",  "face",  "neck", "body",
                                                                             "waist", "hands", "feet"};

// For each slot, the number of a piece of the shop's, or 0 for what the skin itself has there.
using Pieces = std::array<std::uint8_t, wear_slot_count>;

struct Attire {
  // A free skin, or a costume.
  std::string skin{skin_ids.front()};
  Pieces pieces{};
  std::string dance{dances.front().id};

  bool operator==(const Attire&) const = default;
};

// The look less whatever does not exist, is in the wrong slot, or is for sale and not among `owned`.
Attire wearable(const Attire& wanted, std::span<const std::string> owned);

}  // namespace qm::shooter
