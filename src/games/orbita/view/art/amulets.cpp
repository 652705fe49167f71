#include "games/orbita/view/art/amulet_kit.hpp"
#include "games/orbita/view/art/pictures.hpp"

namespace qm::orbita::art {
namespace {

using namespace amulet_kit;

constexpr float outline = 3.2f;

// All the drawings are numbered in one run, which is the Art's variant. Null past the end.
const Drawing* drawing_at(std::size_t number) {
  for (const auto family :
       {number_drawings(), geometry_drawings(), mark_drawings(), stray_drawings(), hand_drawings(),
        growth_drawings(), money_drawings(), company_drawings(), bargain_drawings()}) {
    if (number < family.size()) return &family[number];
    number -= family.size();
  }
  return nullptr;
}

void paint_amulet(Painter& painter, int number) {
  const Drawing& drawing = *drawing_at(number);
  const Placed framed(painter, -drawing.middle * drawing.zoom, drawing.zoom);
  drawing.draw(Brush(painter, outline / drawing.zoom));
}

}  // namespace

gfx::Art amulet(std::string_view id) {
  for (int number = 0; const Drawing* drawing = drawing_at(number); ++number) {
    if (drawing->id == id) return gfx::Art{paint_amulet}.with(number);
  }
  return {};
}

}  // namespace qm::orbita::art
