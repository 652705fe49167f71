#pragma once

#include <array>
#include <string_view>

namespace qm::shooter {

// What a room lets players wear. The first stands in for any other.
inline constexpr std::array<std::string_view, 17> skin_ids{
    "classic", "fisherman", "wizard",   "club",   "pop_king", "rapper", "kung_fu", "rocker", "sparky",
    "staff",   "ghost",     "skeleton", "knight", "nomad",    "ox",     "bumpkin", "outlaw"};

}  // namespace qm::shooter
