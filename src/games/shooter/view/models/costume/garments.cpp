#include <algorithm>

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

using namespace models;

namespace {

using gfx::at;
using gfx::Finish;
using gfx::MeshKit;

void forelock(MeshKit& kit, const Finish& hair, const Finish& /*trim*/) {
  if (!close_up(kit)) return;
  kit.tube({{0, 0.32f, -0.06f}, {0.01f, 0.42f, -0.1f}, {0.04f, 0.44f, -0.19f}}, 0.045f, 0.01f, hair);
  kit.tube({{-0.04f, 0.32f, -0.04f}, {-0.09f, 0.42f, -0.06f}}, 0.035f, 0.008f, hair);
}

void bucket_hat(MeshKit& kit, const Finish& cloth, const Finish& band) {
  const auto tilt = kit.placed(at({0, 0.25f, 0.02f}).pitched(0.2f).rolled(0.06f));
  kit.lathe({{0, 0}, {0.39f, -0.04f}, {0.39f, -0.02f}, {0.26f, 0.05f}, {0.22f, 0.21f}, {0, 0.23f}}, cloth);
  if (!close_up(kit)) return;
  kit.lathe({{0.272f, 0.04f}, {0.255f, 0.11f}}, band);
  kit.ball({0.17f, 0.11f, -0.2f}, 0.04f, finish::cream);
  kit.cone({0.17f, 0.12f, -0.2f}, {0.22f, 0.27f, -0.19f}, 0.035f, 0.005f, finish::yellow);
}

void pointed_hat(MeshKit& kit, const Finish& felt, const Finish& gold) {
  const auto tilt = kit.placed(at({0, 0.26f, 0.02f}).pitched(0.2f));
  kit.lathe({{0, 0}, {0.43f, -0.01f}, {0.43f, 0.015f}, {0.25f, 0.04f}, {0.13f, 0.3f}}, felt);
  kit.tube({{0, 0.28f, 0}, {0.02f, 0.42f, 0.04f}, {0.17f, 0.47f, 0.14f}}, 0.138f, 0.015f, felt);
  if (!close_up(kit)) return;
  kit.lathe({{0.262f, 0.035f}, {0.23f, 0.1f}}, gold);
  add_star(kit, at({0, 0.19f, -0.19f}).pitched(0.43f), 0.07f, gold);
  kit.ball({0.19f, 0.45f, 0.15f}, 0.04f, gold);
}

void moustache(MeshKit& kit, const Finish& hair, const Finish& /*trim*/) {
  if (!close_up(kit)) return;
  for (const float side : both_sides)
    kit.tube(
        {{0.02f * side, -0.165f, -0.37f}, {0.14f * side, -0.18f, -0.335f}, {0.25f * side, -0.12f, -0.3f}},
        0.045f, 0.012f, hair);
}

void beard(MeshKit& kit, const Finish& hair, const Finish& trim) {
  kit.tube({{0, -0.27f, -0.17f}, {0, -0.38f, -0.31f}, {0.02f, -0.56f, -0.38f}}, 0.17f, 0.02f, hair);
  moustache(kit, hair, trim);
}

void neckerchief(MeshKit& kit, const Finish& cloth, const Finish& /*trim*/) {
  kit.lathe({{0.29f, 1.21f}, {0.315f, 1.25f}, {0.29f, 1.31f}, {0.2f, 1.34f}}, cloth);
  if (!close_up(kit)) return;
  kit.ball({0, 1.25f, 0.32f}, 0.05f, cloth);
  for (const float side : both_sides)
    kit.cone({0.1f * side, 1.13f, 0.38f}, {0, 1.25f, 0.33f}, 0.05f, 0.02f, cloth);
}

// A basket on the back, with the day's catch looking out.
void creel(MeshKit& kit, const Finish& wicker, const Finish& scales) {
  const auto back = kit.placed(at({0, 0.76f, 0.47f}).pitched(-0.15f));
  kit.lathe({{0, 0}, {0.16f, 0}, {0.21f, 0.28f}, {0.23f, 0.33f}, {0, 0.31f}},
            {wicker.colour, gfx::Pattern::straw});
  if (!close_up(kit)) return;
  kit.ellipsoid({0.06f, 0.4f, 0.04f}, {0.085f, 0.19f, 0.05f}, finish::shiny(scales.colour));
  kit.cylinder({0.08f, 0.5f, -0.01f}, {0.08f, 0.5f, 0.09f}, 0.02f, finish::hollow);
  kit.cone({-0.08f, 0.3f, 0.04f}, {-0.15f, 0.5f, 0.05f}, 0.02f, 0.07f, finish::orange);
}

void cape(MeshKit& kit, const Finish& cloth, const Finish& gold) {
  {
    const auto back = kit.placed(at({0, 0, 0.19f}).pitched(-0.05f).scaled({1, 1, 0.72f}));
    kit.lathe({{0, 0.66f}, {0.47f, 0.6f}, {0.42f, 0.9f}, {0.33f, 1.17f}, {0.16f, 1.32f}}, cloth);
  }
  if (!close_up(kit)) return;
  add_star(kit, at({0, 0.96f, 0.445f}).turned(gfx::pi).pitched(0.24f), 0.13f, gold);
  add_star(kit, at({0, 0.87f, -0.42f}).pitched(0.17f), 0.09f, gold);
}

void belt(MeshKit& kit, const Finish& strap, const Finish& buckle) {
  kit.lathe({{0.42f, 0.6f}, {0.44f, 0.61f}, {0.44f, 0.69f}, {0.42f, 0.7f}}, strap);
  if (close_up(kit)) kit.box({0, 0.65f, -0.44f}, {0.15f, 0.12f, 0.04f}, finish::shiny(buckle.colour), 0.015f);
}

void gloves(MeshKit& kit, const Finish& cloth, const Finish& /*trim*/) {
  kit.ball({0.02f, 0, 0.02f}, 0.105f, cloth);
}

void wellies(MeshKit& kit, const Finish& gum, const Finish& rim) {
  const Finish boot = finish::shiny(gum.colour);
  kit.ellipsoid({0, 0.08f, -0.07f}, {0.14f, 0.1f, 0.2f}, boot);
  kit.cone({0, 0.02f, 0}, {0, 0.25f, 0}, 0.135f, 0.15f, boot);
  if (close_up(kit)) kit.lathe({{0.155f, 0.21f}, {0.158f, 0.255f}}, rim);
}

void slippers(MeshKit& kit, const Finish& silk, const Finish& bell) {
  kit.tube({{0, 0.1f, 0.07f}, {0, 0.08f, -0.16f}, {0, 0.2f, -0.31f}}, 0.14f, 0.02f, silk);
  if (close_up(kit)) kit.ball({0, 0.22f, -0.31f}, 0.035f, bell);
}

constexpr Garment table[] = {
    {"forelock", WearSlot::head, forelock},
    {"bucket_hat", WearSlot::head, bucket_hat},
    {"pointed_hat", WearSlot::head, pointed_hat},
    {"moustache", WearSlot::face, moustache},
    {"beard", WearSlot::face, beard},
    {"neckerchief", WearSlot::neck, neckerchief},
    {"creel", WearSlot::body, creel},
    {"cape", WearSlot::body, cape},
    {"belt", WearSlot::waist, belt},
    {"gloves", WearSlot::hands, gloves},
    {"wellies", WearSlot::feet, wellies},
    {"slippers", WearSlot::feet, slippers},
};

}  // namespace

std::span<const Garment> garments() { return table; }

const Garment* find_garment(std::string_view id) {
  const Garment* found = std::ranges::find(table, id, &Garment::id);
  return found == std::end(table) ? nullptr : found;
}

}  // namespace qm::shooter
