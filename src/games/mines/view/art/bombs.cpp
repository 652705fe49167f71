#include "games/mines/view/art/bombs.hpp"

#include <algorithm>

#include "games/mines/view/art/bomb_parts.hpp"
#include "games/mines/view/sounds.hpp"

namespace qm::mines {

std::span<const Bomb> bombs() {
  using namespace bomb_parts;
  static const Bomb table[] = {
      {"gas", gas_picture, draw_gas_blast, gas_stain, &sounds::gas_blast},
      {"cup", cup_picture, draw_cup_blast, cup_stain, &sounds::cup_blast},
      {"grenade", grenade_picture, draw_grenade_blast, grenade_stain, &sounds::grenade_blast},
      {"shock", shock_picture, draw_shock_blast, shock_stain, &sounds::shock_blast},
      {"egg", egg_picture, draw_egg_blast, egg_stain, &sounds::egg_blast},
  };
  return table;
}

const Bomb& find_bomb(std::string_view id) {
  const auto all = bombs();
  const auto found = std::ranges::find(all, id, &Bomb::id);
  return found == all.end() ? all.front() : *found;
}

}  // namespace qm::mines
