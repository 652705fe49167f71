// Puts a skin, pieces and a team's colours together. A look's number has a digit for each of them, in
// whatever base that takes.
#include <algorithm>

#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/models/costume/garments.hpp"
#include "games/shooter/view/team_look.hpp"

namespace qm::shooter {
namespace {

using palette::clear;
using palette::shade;

constexpr int team_count = std::size(team_ids);

Skin redyed(Skin skin, Team team) {
  if (team == Team::none) return skin;
  const auto dye = [team](Colour& cloth) {
    const bool red = cloth.r > 2 * std::max(cloth.g, cloth.b);
    const bool blue = cloth.b > std::max(1.5f * cloth.r, 1.f * cloth.g);
    if (team == Team::red ? blue : red) cloth = shade(colour_of(team), 0.2f);
  };
  skin.shirt = colour_of(team);
  skin.sleeve = clear;
  for (Colour* cloth : {&skin.trim, &skin.shorts, &skin.emblem, &skin.paint_colour}) dye(*cloth);
  for (Worn& worn : skin.wears) {
    for (Colour* cloth : {&worn.colour, &worn.trim}) dye(*cloth);
    if (&worn == &skin.worn(WearSlot::body) && skin.covered(WearSlot::body)) worn.colour = colour_of(team);
  }
  return skin;
}

// The skins and then the costumes, with each garment moved to its slot's place.
std::span<const Skin> bases() {
  static const std::vector<Skin> all = [] {
    std::vector<Skin> sorted;
    for (const auto table : {models::skin_table(), models::costume_table()}) {
      for (Skin skin : table) {
        for (const Worn& worn : std::exchange(skin.wears, {}))
          if (const Garment* garment = find_garment(worn.piece))
            skin.wears[std::to_underlying(garment->slot)] = worn;
        skin.number = std::ssize(sorted);
        sorted.push_back(skin);
      }
    }
    return sorted;
  }();
  return all;
}

// The numbers of a slot's pieces, after the 0 that leaves it to the skin.
std::span<const int> rail_of(int slot) {
  static const auto rails = [] {
    std::array<std::vector<int>, wear_slot_count> all;
    all.fill({0});
    for (int number = 1; const Item* piece = piece_numbered(number); ++number)
      all[std::to_underlying(piece->slot)].push_back(number);
    return all;
  }();
  return rails[slot];
}

int next_digit(int& number, int base) { return std::exchange(number, number / base) % base; }

}  // namespace

bool Skin::covered(WearSlot slot) const {
  const Garment* garment = find_garment(worn(slot).piece);
  return garment != nullptr && garment->covers;
}

std::span<const Skin> skins() { return bases().first(skin_ids.size()); }
std::span<const Skin> costumes() { return bases().subspan(skin_ids.size()); }

Skin skin_at(int index) {
  int digits = index;
  Skin skin = bases()[next_digit(digits, std::ssize(bases()))];
  const auto team = static_cast<Team>(next_digit(digits, team_count));
  for (int slot = 0; slot < wear_slot_count; ++slot) {
    const int piece = rail_of(slot)[next_digit(digits, std::ssize(rail_of(slot)))];
    if (piece > 0) skin.wears[slot] = models::piece_table()[piece - 1];
  }
  skin.number = index;
  return redyed(skin, team);
}

Skin dressed(const Attire& look) {
  const auto place = [](auto all, auto found) {
    return static_cast<int>((found - all.begin()) % std::ssize(all));
  };
  int number = 0;
  for (int slot = wear_slot_count - 1; slot >= 0; --slot) {
    const std::span<const int> rail = rail_of(slot);
    number = number * static_cast<int>(rail.size()) + place(rail, std::ranges::find(rail, look.pieces[slot]));
  }
  return skin_at(number * team_count * static_cast<int>(bases().size()) +
                 place(bases(), std::ranges::find(bases(), look.skin, &Skin::id)));
}

Skin kit_of(const Skin& skin, Team team) {
  const int count = std::ssize(bases());
  return skin_at(skin.number + count * (static_cast<int>(team) - skin.number / count % team_count));
}

}  // namespace qm::shooter
