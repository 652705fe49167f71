#include "games/farm/view/art/upgrade_icons.hpp"

#include "games/farm/view/art/upgrade_pictures.hpp"

namespace qm::farm::art {
namespace {

// All the pictures are numbered in one run, which is the Art's variant. Null past the end.
const UpgradePicture* picture_at(std::size_t number) {
  for (const auto group : {tool_pictures(), provision_pictures(), seed_bank_pictures()}) {
    if (number < group.size()) return &group[number];
    number -= group.size();
  }
  return nullptr;
}

void draw_upgrade(Painter& painter, int number) { picture_at(number)->draw(Brush(painter, icon_outline)); }

}  // namespace

gfx::Art upgrade_icon(std::string_view id) {
  for (int number = 0; const UpgradePicture* picture = picture_at(number); ++number) {
    if (picture->id == id) return gfx::Art{draw_upgrade}.with(number);
  }
  return {};
}

}  // namespace qm::farm::art
