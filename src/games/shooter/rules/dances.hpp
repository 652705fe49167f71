#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace qm::shooter {

struct Dance {
  // Its name is the text "shooter.dance.<id>.name".
  std::string_view id;
  // In Docoins; 0 for one that everybody has.
  int price = 0;
};

inline constexpr float dance_seconds = 3;

// The free ones come first, and the very first stands in for any other.
inline constexpr auto dances = std::to_array<Dance>({{"moonwalk"},
                                                     {"mewing"},
                                                     {"six_seven"},
                                                     {"floss", 400},
                                                     {"robot", 400},
                                                     {"chicken", 300},
                                                     {"sneeze", 300},
                                                     {"wiggle", 350},
                                                     {"helicopter", 450},
                                                     {"passinho", 500},
                                                     {"macarena", 500}});
inline constexpr int free_dance_count = std::ranges::count(dances, 0, &Dance::price);

// 0 for an id that there is none for.
constexpr int dance_index(std::string_view id) {
  const auto found = std::ranges::find(dances, id, &Dance::id);
  return found == dances.end() ? 0 : static_cast<int>(found - dances.begin());
}

constexpr std::string_view free_dance_or_first(std::string_view id) {
  return dances[dance_index(id) < free_dance_count ? dance_index(id) : 0].id;
}

}  // namespace qm::shooter
