#include "games/shooter/view/models/costume/garments.hpp"

namespace qm::shooter::models {
namespace {

using finish::lit;
using finish::shiny;
using gfx::at;
using gfx::Finish;
using gfx::MeshKit;

void gloves(MeshKit& kit, const Finish& /*palm*/, const Finish& cuff) {
  add_cuff(kit, -0.02f, 0.05f, 0.115f, cuff);
}

void gauntlets(MeshKit& kit, const Finish& plate, const Finish& edge) {
  if (!close_up(kit)) return;
  kit.lathe({{0.07f, -0.04f}, {0.118f, -0.02f}, {0.15f, 0.13f}}, shiny(plate.colour));
  add_cuff(kit, 0.12f, 0.16f, 0.157f, lit(edge.colour, 0.45f));
}

void wristbands(MeshKit& kit, const Finish& towel, const Finish& stripe) {
  add_cuff(kit, -0.01f, 0.1f, 0.112f, towel);
  if (close_up(kit)) kit.lathe({{0.115f, 0.03f}, {0.115f, 0.06f}}, stripe);
}

void spiked_cuffs(MeshKit& kit, const Finish& leather, const Finish& steel) {
  add_cuff(kit, -0.01f, 0.1f, 0.112f, leather);
  constexpr int spikes = 6;
  const auto pointed = kit.coarser(0.4f);
  for (int spike = 0; spike < spikes && close_up(kit); ++spike) {
    const auto round = kit.placed(at(up(0.045f)).turned(round_by(spike, spikes)).rolled(gfx::pi / 2));
    kit.lathe({{0.03f, 0.1f}, {0, 0.17f}}, shiny(steel.colour));
  }
}

void wraps(MeshKit& kit, const Finish& linen, const Finish& under) {
  for (int turn = 0; turn < 3 && close_up(kit); ++turn) {
    const auto wound = kit.placed(at(up(0.045f * turn)).rolled(turn == 1 ? -0.15f : 0.15f));
    kit.lathe({{0.112f + 0.004f * turn, -0.03f}, {0.118f + 0.004f * turn, 0.03f}}, turn == 1 ? under : linen);
  }
}

void add_sock(MeshKit& kit, const Finish& wool) {
  if (close_up(kit)) kit.lathe({{0.125f, 0.1f}, {0.128f, 0.2f}, {0.1f, 0.23f}}, wool);
}

void wellies(MeshKit& kit, const Finish& gum, const Finish& rim) {
  const Finish boot = finish::shiny(gum.colour);
  kit.ellipsoid({0, 0.08f, -0.07f}, {0.14f, 0.1f, 0.2f}, boot);
  kit.cone({0, 0.02f, 0}, {0, 0.2f, 0}, 0.135f, 0.148f, boot);
  if (close_up(kit)) kit.lathe({{0.149f, 0.16f}, {0.153f, 0.205f}}, rim);
}

void slippers(MeshKit& kit, const Finish& silk, const Finish& bell) {
  kit.tube({{0, 0.1f, 0.07f}, {0, 0.08f, -0.16f}, {0, 0.2f, -0.31f}}, 0.14f, 0.02f, silk);
  if (close_up(kit)) kit.ball({0, 0.22f, -0.31f}, 0.035f, bell);
}

void trainers(MeshKit& kit, const Finish& upper, const Finish& sole) {
  const auto chunky = kit.placed(gfx::Transform{}.scaled(1.1f));
  add_shoe(kit, upper, sole);
  add_sock(kit, upper);
  if (close_up(kit)) kit.box({0, 0.15f, -0.17f}, {0.13f, 0.04f, 0.07f}, sole);
}

void shoes(MeshKit& kit, const Finish& leather, const Finish& sock) {
  add_shoe(kit, shiny(leather.colour), finish::rubber);
  add_sock(kit, sock);
}

void boots(MeshKit& kit, const Finish& leather, const Finish& top) {
  add_shoe(kit, shiny(leather.colour), finish::rubber);
  add_cuff(kit, 0.13f, 0.2f, 0.15f, top);
}

void sandals(MeshKit& kit, const Finish& strap, const Finish& sole) {
  add_hoof(kit);
  if (!close_up(kit)) return;
  add_cuff(kit, 0.12f, 0.17f, 0.13f, strap);
  const auto last = kit.placed(at({0, 0, -0.04f}).scaled({0.78f, 1, 1}));
  kit.lathe({{0, -0.005f}, {0.215f, -0.005f}, {0.215f, 0.03f}, {0, 0.03f}}, sole);
}

constexpr Garment table[] = {
    {"gloves", WearSlot::hands, gloves, true},
    {"gauntlets", WearSlot::hands, gauntlets, true},
    {"wristbands", WearSlot::hands, wristbands},
    {"spiked_cuffs", WearSlot::hands, spiked_cuffs},
    {"wraps", WearSlot::hands, wraps},
    {"wellies", WearSlot::feet, wellies},
    {"slippers", WearSlot::feet, slippers},
    {"trainers", WearSlot::feet, trainers},
    {"shoes", WearSlot::feet, shoes},
    {"boots", WearSlot::feet, boots},
    {"sandals", WearSlot::feet, sandals},
};

}  // namespace

std::span<const Garment> limbwear() { return table; }

void add_hoof(MeshKit& kit) {
  if (!close_up(kit)) return kit.cone({0, 0, -0.03f}, up(0.14f), 0.16f, 0.12f, finish::hoof);
  for (const float toe : both_sides) {
    const auto half = kit.placed(at({0.058f * toe, 0, -0.035f}).turned(0.14f * toe).scaled({0.52f, 1, 1}));
    kit.lathe({{0, 0}, {0.17f, 0}, {0.16f, 0.07f}, {0.11f, 0.13f}, {0, 0.15f}}, finish::hoof);
  }
}

}  // namespace qm::shooter::models
