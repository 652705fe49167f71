#include "games/shooter/view/models/costume/garments.hpp"

namespace qm::shooter::models {
namespace {

using finish::lit;
using finish::matt;
using finish::shiny;
using gfx::at;
using gfx::Finish;
using gfx::MeshKit;
using gfx::pi;

void party_hat(MeshKit& kit, const Finish& card, const Finish& stripe) {
  const auto tilt = kit.placed(at({0.05f, 0.3f, -0.02f}).rolled(0.22f));
  if (!close_up(kit)) return kit.lathe({{0.21f, 0}, {0, 0.52f}}, card);
  for (int band = 0; band < 5; ++band)
    kit.lathe({{0.21f - 0.04f * band, 0.1f * band}, {0.17f - 0.04f * band, 0.1f * (band + 1)}},
              band % 2 == 0 ? card : stripe);
  add_frill(kit, {{0.2f, -0.05f, 0}, {0.24f, 0, 1}, {0.235f, 0.04f, 1}, {0.18f, 0.07f, 0}}, 8, {0.01f, 0},
            finish::cream);
  add_bead(kit, up(0.53f), 0.075f, finish::cream);
}

// It was not emptied first.
void cooking_pot(MeshKit& kit, const Finish& metal, const Finish& noodles) {
  const auto crown = on_the_crown(kit);
  const auto askew = kit.placed(at(up(0.03f)).rolled(-0.1f));
  const auto round = kit.magnified(close_up(kit) ? 0.8f : 0.3f);
  kit.lathe({{0.33f, 0}, {0.32f, 0.25f}, {0.28f, 0.29f}, {0, 0.29f}}, shiny(metal.colour));
  kit.box({0.56f, 0.07f, -0.1f}, {0.44f, 0.055f, 0.1f}, finish::rubber, 0.02f);
  add_rim(kit, finish::iron);
  const auto small = minor(kit);
  for (const float way : {-0.85f, -0.62f, 0.05f, 0.8f, 2.6f}) {
    const auto side = kit.placed(gfx::Transform{}.turned(way));
    const float drop = way == 0.05f ? 0.13f : 0.24f;
    add_cord(kit, {{0, 0, -0.33f}, {0.035f, -drop / 2, -0.385f}, {-0.02f, -drop, -0.39f}}, 0.02f, noodles);
  }
  add_bead(kit, {-0.1f, 0.33f, -0.1f}, 0.08f, matt(rgb(0x8A3B22)));
}

void cowboy_hat(MeshKit& kit, const Finish& felt, const Finish& band) {
  const auto tilt = kit.placed(at({0, 0.29f, 0}).pitched(0.16f).scaled({1, 1, 1.1f}));
  if (!close_up(kit))
    return kit.lathe({{0, 0}, {0.52f, 0.06f}, {0.24f, 0.07f}, {0.2f, 0.34f}, {0, 0.3f}}, felt);
  const auto round = kit.magnified(0.9f);
  add_frill(kit,
            {{0, -0.02f, 0}, {0.38f, 0, 0.25f}, {0.52f, 0.075f, 1}, {0.38f, 0.04f, 0.25f}, {0.2f, 0.03f, 0}},
            2, {0.02f, -0.085f}, felt);
  add_frill(kit, {{0.255f, 0.02f, 0}, {0.225f, 0.28f, 0.6f}, {0.16f, 0.36f, 1}, {0, 0.29f, 0}}, 2,
            {0, -0.035f}, felt);
  kit.lathe({{0.262f, 0.03f}, {0.252f, 0.11f}}, band);
  add_star(kit, at({0, 0.14f, -0.262f}).pitched(0.1f), 0.1f, lit(palette::corn, 0.3f));
}

void propeller_cap(MeshKit& kit, const Finish& peak, const Finish& blade) {
  const auto crown = on_the_crown(kit);
  if (close_up(kit)) {
    add_gores(kit, {{0.35f, -0.01f}, {0.315f, 0.11f}, {0.2f, 0.21f}, {0, 0.25f}}, 8);
    const auto flat = kit.placed(at({0, 0, -0.32f}).pitched(0.1f));
    kit.lathe({{0, -0.03f}, {0.22f, -0.01f}, {0.21f, 0.012f}, {0, 0.04f}}, peak);
  } else {
    add_skullcap(kit, peak);
  }
  add_cord(kit, {up(0.24f), up(0.42f)}, 0.02f, finish::tin);
  add_bead(kit, up(0.43f), 0.05f, finish::yellow);
  for (const float side : both_sides)
    add_pod(kit, up(0.42f), {0.42f * side, 0.42f + 0.05f * side, 0}, 0.09f, side > 0 ? blade : peak, 0.7f);
}

void fruit_turban(MeshKit& kit, const Finish& satin, const Finish& grapes) {
  const auto crown = on_the_crown(kit);
  const Finish rind{rgb(0xE9A827), gfx::Pattern::straw};
  add_frill(kit, {{0.32f, -0.02f, 0}, {0.39f, 0.08f, 1}, {0.32f, 0.2f, 0.5f}, {0, 0.24f, 0}}, 5,
            {0.015f, 0.03f}, satin);
  add_pod(kit, up(0.14f), up(0.56f), 0.155f, rind);
  if (!shows_faces(kit)) return;
  for (const float lean : {-0.7f, 0.f, 0.7f}) add_feather(kit, {0, 0.5f}, lean, 0.25f, 0.05f, finish::green);
  if (!close_up(kit)) return;
  const auto thin = kit.coarser(0.75f);
  for (const float z : {-0.17f, -0.06f})
    kit.tube({{0.12f, 0.2f, z}, {0.31f, 0.27f, z}, {0.4f + z / 2, 0.48f, z}}, 0.06f, 0.028f, finish::yellow);
  add_plate(kit, at({-0.27f, 0.36f, -0.08f}).rolled(0.8f),
            {{-0.2f, 0}, {-0.14f, -0.13f}, {0, -0.18f}, {0.14f, -0.13f}, {0.2f, 0}}, 0.05f, finish::green);
  add_plate(kit, at({-0.27f, 0.36f, -0.08f}).rolled(0.8f),
            {{-0.16f, 0.01f}, {-0.11f, -0.1f}, {0, -0.14f}, {0.11f, -0.1f}, {0.16f, 0.01f}}, 0.065f,
            shiny(rgb(0xFF5C6C)));
  kit.ball({0.05f, 0.23f, -0.24f}, 0.09f, finish::orange);
  for (const Vec2 grape : {Vec2{-0.19f, 0.19f}, Vec2{-0.1f, 0.19f}, Vec2{-0.16f, 0.11f}, Vec2{-0.2f, 0.03f}})
    add_bead(kit, {grape.x, grape.y, -0.37f + 0.3f * grape.y}, 0.058f, shiny(grapes.colour));
}

void crown(MeshKit& kit, const Finish& gold, const Finish& velvet) {
  constexpr int points = 6;
  const Finish metal{gold.colour, gfx::Pattern::none, 0.9f, 0.25f};
  const auto tilt = kit.placed(at({0, 0.27f, 0}).pitched(0.14f).rolled(-0.08f));
  add_frill(kit, {{0.26f, 0, 0}, {0.32f, 0.25f, 1}, {0.23f, 0.04f, 0}}, points, {0.025f, 0.09f}, metal);
  kit.lathe({{0.24f, 0.05f}, {0.2f, 0.24f}, {0, 0.32f}}, velvet);
  if (!close_up(kit)) return;
  kit.lathe({{0, -0.03f}, {0.3f, -0.03f}, {0.315f, 0.02f}, {0.27f, 0.07f}}, matt(palette::white));
  add_star(kit, at(up(0.41f)), 0.11f, metal);
  add_star(kit, at(up(0.41f)).turned(pi), 0.11f, metal);
  for (int point = 0; point < points; ++point) {
    const auto round = kit.placed(gfx::Transform{}.turned(round_by(point, points)));
    add_bead(kit, {0, 0.35f, -0.345f}, 0.038f, lit(palette::white, 0.3f));
    add_disc(kit, at({0, 0.15f, -0.305f}).pitched(-0.25f), 0.055f,
             point % 2 == 0 ? lit(velvet.colour, 0.5f) : finish::glass);
    add_disc(kit, gfx::Transform{}.turned(0.5f).moved({0, 0.01f, -0.315f}), 0.02f, finish::hollow);
  }
}

void clown_nose(MeshKit& kit, const Finish& rubber, const Finish& paint) {
  if (!shows_faces(kit)) return;
  const auto round = kit.magnified(0.7f);
  kit.ball({0, -0.04f, -0.48f}, 0.135f, {rubber.colour, gfx::Pattern::none, 1, 0.2f});
  for (const float side : both_sides)
    Cloth(kit, Form::head).over(0.042f).star({0.82f * side, -0.085f}, 0.075f, paint);
}

void eye_patch(MeshKit& kit, const Finish& leather, const Finish& bone) {
  if (!shows_faces(kit)) return;
  const gfx::Transform eye = at({0.15f, 0.118f, -0.315f}).turned(0.38f).pitched(0.3f);
  {
    const auto upright = kit.placed(eye.pitched(-pi / 2));
    kit.lathe({{0.125f, -0.03f}, {0.1f, 0.035f}, {0, 0.055f}}, leather);
  }
  if (!close_up(kit)) return;
  for (const float lean : both_sides) {
    const auto crossed = kit.placed(eye.rolled(0.7f * lean));
    kit.box({0, 0, -0.052f}, {0.13f, 0.024f, 0.012f}, bone);
  }
  const auto round = kit.magnified(1);
  const auto slant = kit.placed(gfx::Transform{}.rolled(0.5f));
  Cloth(kit, Form::head).hoop(0.15f, 0.19f, leather);
}

void heart_glasses(MeshKit& kit, const Finish& frame, const Finish& glass) {
  const auto heart = [](MeshKit& on, const Finish& rim, const Finish& lens) {
    for (const bool inner : {false, true}) {
      if (inner && !close_up(on)) continue;
      add_plate(on, at({0.01f, 0.005f, inner ? -0.02f : -0.01f}).scaled(inner ? 0.115f : 0.16f),
                {{0, -1},
                 {0.8f, -0.2f},
                 {1, 0.3f},
                 {0.8f, 0.75f},
                 {0.35f, 0.82f},
                 {0, 0.5f},
                 {-0.35f, 0.82f},
                 {-0.8f, 0.75f},
                 {-1, 0.3f},
                 {-0.8f, -0.2f}},
                0.2f, inner ? lens : rim);
    }
    add_disc(on, at({0.05f, 0.04f, -0.036f}), 0.02f, lit(palette::white));
  };
  if (shows_faces(kit)) add_spectacles(kit, shiny(frame.colour), heart, lit(glass.colour, 0.35f));
}

void carnival_mask(MeshKit& kit, const Finish& satin, const Finish& gold) {
  const auto half = [](MeshKit& on, const Finish& edge, const Finish& cloth) {
    add_plate(on, at({0, 0, 0.01f}), {{0.1f, -0.1f}, {0.22f, 0}, {0.31f, 0.2f}, {0.08f, 0.11f}}, 0.025f,
              cloth);
    const auto round = on.magnified(close_up(on) ? 0.8f : 0.3f);
    const auto upright = on.placed(gfx::Transform{}.pitched(-pi / 2));
    on.lathe({{0.165f, -0.03f}, {0.1f, 0.015f}}, cloth);
    if (close_up(on)) on.lathe({{0.108f, 0.014f}, {0.085f, 0.012f}}, edge);
  };
  if (!shows_faces(kit)) return;
  add_spectacles(kit, lit(gold.colour, 0.3f), half, shiny(satin.colour));
  if (!close_up(kit)) return;
  const Colour plumes[] = {rgb(0x17C5A0), rgb(0xF0439C), palette::corn, rgb(0x17C5A0)};
  for (int plume = 0; plume < 4; ++plume)
    add_feather(kit, {-0.27f, 0.2f}, 0.05f - 0.36f * plume, 0.46f - 0.03f * plume, 0.07f, matt(plumes[plume]),
                -0.3f + 0.008f * plume);
  add_bead(kit, {-0.27f, 0.22f, -0.32f}, 0.05f, gold);
}

constexpr Garment table[] = {
    {"party_hat", WearSlot::head, party_hat},         {"cooking_pot", WearSlot::head, cooking_pot},
    {"cowboy_hat", WearSlot::head, cowboy_hat},       {"propeller_cap", WearSlot::head, propeller_cap},
    {"fruit_turban", WearSlot::head, fruit_turban},   {"crown", WearSlot::head, crown},
    {"clown_nose", WearSlot::face, clown_nose},       {"eye_patch", WearSlot::face, eye_patch},
    {"heart_glasses", WearSlot::face, heart_glasses}, {"carnival_mask", WearSlot::face, carnival_mask},
};

}  // namespace

std::span<const Garment> shop_headwear() { return table; }

}  // namespace qm::shooter::models
