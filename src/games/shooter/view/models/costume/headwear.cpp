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
  const auto small = slender(kit);
  kit.ball({0.19f, 0.45f, 0.15f}, 0.04f, gold);
}

void add_peaked_cap(MeshKit& kit, const Finish& cloth, const Finish& peak) {
  add_skullcap(kit, cloth);
  if (close_up(kit)) kit.ball({0, 0.25f, 0}, 0.035f, peak);
  const auto flat = kit.placed(at({0, 0, -0.33f}).pitched(-0.12f));
  kit.lathe({{0, -0.03f}, {0.25f, -0.01f}, {0.24f, 0.012f}, {0, 0.04f}}, peak);
}

void cap(MeshKit& kit, const Finish& cloth, const Finish& peak) {
  const auto crown = on_the_crown(kit);
  add_peaked_cap(kit, cloth, peak);
  if (close_up(kit)) add_emblem(kit, at({0, 0.125f, -0.315f}).pitched(0.6f), 0.17f, peak, finish::yellow);
}

void sideways_cap(MeshKit& kit, const Finish& cloth, const Finish& peak) {
  const auto crown = on_the_crown(kit);
  const auto askew = kit.placed(gfx::Transform{}.turned(-0.75f).pitched(0.1f));
  add_peaked_cap(kit, cloth, peak);
  if (close_up(kit)) add_star(kit, at({0, 0.12f, -0.315f}).pitched(0.6f), 0.08f, peak);
}

void fedora(MeshKit& kit, const Finish& felt, const Finish& band) {
  const auto tilt = kit.placed(at({0, 0.28f, -0.02f}).pitched(0.08f).rolled(-0.14f).scaled({1, 1, 1.1f}));
  kit.lathe({{0, 0}, {0.42f, 0.01f}, {0.25f, 0.04f}, {0.22f, 0.24f}, {0.12f, 0.27f}, {0, 0.22f}}, felt);
  if (shows_faces(kit)) kit.lathe({{0.275f, 0.035f}, {0.257f, 0.12f}}, band);
}

void top_hat(MeshKit& kit, const Finish& silk, const Finish& band) {
  const auto tilt = kit.placed(at({0.03f, 0.31f, 0.02f}).pitched(0.12f).rolled(0.16f));
  kit.lathe({{0, 0}, {0.31f, 0.02f}, {0.17f, 0.04f}, {0.21f, 0.36f}, {0, 0.37f}}, silk);
  if (!close_up(kit)) return;
  kit.lathe({{0.186f, 0.04f}, {0.196f, 0.13f}}, band);
  kit.ball({-0.11f, 0.1f, -0.17f}, 0.06f, finish::orange);
}

void straw_hat(MeshKit& kit, const Finish& straw, const Finish& ribbon) {
  const auto tilt = kit.placed(at({0, 0.27f, 0.02f}).pitched(0.14f).rolled(-0.06f));
  const Finish woven{straw.colour, gfx::Pattern::straw};
  kit.lathe({{0, 0}, {0.5f, 0.02f}, {0.25f, 0.05f}, {0.19f, 0.23f}, {0, 0.27f}}, woven);
  if (!close_up(kit)) return;
  kit.lathe({{0.268f, 0.045f}, {0.24f, 0.12f}}, ribbon);
  constexpr int frays = 22;
  for (int fray = 0; fray < frays; ++fray) {
    const auto round = kit.placed(gfx::Transform{}.turned(round_by(fray, frays)));
    const Vec3 tip{0.02f, 0.03f * (fray % 3), -0.58f - 0.04f * (fray % 2)};
    for (const float side : both_sides)
      kit.face({{0.05f * side, 0.02f, -0.46f}, tip, {-0.05f * side, 0.02f, -0.46f}}, straw);
  }
}

// The backlands' leather hat, whose brim is turned up like half a moon.
void half_moon_hat(MeshKit& kit, const Finish& leather, const Finish& silver) {
  const auto crown = on_the_crown(kit);
  add_skullcap(kit, leather);
  const auto brim = kit.placed(at({0, 0.02f, -0.3f}).pitched(-0.12f));
  {
    const auto across = kit.placed(gfx::Transform{}.turned(pi / 2));
    const int arcs = close_up(kit) ? 12 : 4;
    std::vector<Vec2> moon{{0, 0.03f}};
    for (int arc = 0; arc <= arcs; ++arc)
      moon.push_back(gfx::direction(pi * arc / arcs) * Vec2{0.5f, 0.45f} - Vec2{0, 0.06f});
    kit.slab(moon, 0.06f, leather);
    for (int arc = 1; arc < arcs && close_up(kit); ++arc) {
      const Vec2 stud = moon[arc + 1] * 0.91f;
      const auto sewn = kit.placed(at({-0.032f, stud.y, -stud.x}));
      kit.face({{0, 0.02f, 0}, {0, 0, -0.02f}, {0, -0.02f, 0}, {0, 0, 0.02f}}, silver);
    }
  }
  if (!shows_faces(kit)) return;
  add_star(kit, at({0, 0.19f, -0.034f}), 0.125f, lit(silver.colour, 0.4f));
  if (!close_up(kit)) return;
  for (const float side : both_sides) add_star(kit, at({0.27f * side, 0.1f, -0.034f}), 0.08f, finish::yellow);
}

void plaited_cap(MeshKit& kit, const Finish& silk, const Finish& trim) {
  if (shows_faces(kit))
    kit.tube({{0, 0.1f, 0.34f}, {0, -0.14f, 0.45f}, {0.04f, -0.45f, 0.5f}}, 0.07f, 0.03f, finish::rubber);
  if (close_up(kit)) kit.cone({0.05f, -0.6f, 0.51f}, {0.04f, -0.44f, 0.5f}, 0.06f, 0.03f, trim);
  const auto crown = on_the_crown(kit);
  add_skullcap(kit, shiny(silk.colour));
  add_rim(kit, trim);
  if (close_up(kit)) kit.ball({0, 0.29f, 0}, 0.06f, trim);
}

void mohawk(MeshKit& kit, const Finish& hair, const Finish& band) {
  kit.slab({{0.25f, 0.24f},
            {0.36f, 0.48f},
            {0.2f, 0.44f},
            {0.16f, 0.6f},
            {0.02f, 0.49f},
            {-0.1f, 0.58f},
            {-0.16f, 0.43f},
            {-0.33f, 0.44f},
            {-0.3f, 0.18f}},
           0.11f, hair, 0.025f);
  const auto crown = kit.placed(at({0, 0.215f, 0.05f}).pitched(0.3f).scaled({0.9f, 1, 0.87f}));
  add_rim(kit, band);
}

void long_hair(MeshKit& kit, const Finish& hair, const Finish& band) {
  add_cowl(kit, {0.5f, -0.56f, 1.1f}, {hair.colour, gfx::Pattern::grain, 0.3f}, {.scallop = 0.14f});
  const auto crown = kit.placed(at({0, 0.235f, 0.05f}).pitched(0.26f).scaled({1.1f, 1, 1.05f}));
  add_rim(kit, band);
}

void hood(MeshKit& kit, const Finish& cloth, const Finish& edge) {
  const Finish pale = lit(cloth.colour, 0.15f);
  add_cowl(kit, {0.3f, -0.36f, 0.35f}, pale, {.piping = edge});
  if (shows_faces(kit))
    kit.tube({{0, 0.36f, 0}, {0.01f, 0.5f, 0.04f}, {0.17f, 0.58f, 0.1f}}, 0.17f, 0.015f, pale);
}

void space_helmet(MeshKit& kit, const Finish& shell, const Finish& light) {
  add_cowl(kit, {0.33f, -0.33f, 0.6f}, shiny(shell.colour), {.piping = finish::iron});
  kit.slab({{0.3f, 0.3f}, {0.22f, 0.52f}, {-0.3f, 0.64f}, {-0.36f, 0.2f}}, 0.06f, lit(light.colour, 0.45f),
           0.015f);
  if (!close_up(kit)) return;
  for (const float side : both_sides)
    kit.cone({0.4f * side, -0.02f, 0.03f}, {0.48f * side, -0.02f, 0.03f}, 0.14f, 0.1f,
             lit(light.colour, 0.45f));
}

void turban(MeshKit& kit, const Finish& cloth, const Finish& cord) {
  if (shows_faces(kit))
    add_drape(kit, {{0.47f, -0.42f, 1.6f}, {0.43f, -0.05f, 1.4f}, {0.36f, 0.2f, 1.3f}}, cloth,
              {.scallop = 0.05f, .lining = cord});
  const auto crown = on_the_crown(kit);
  kit.lathe({{0.3f, -0.02f}, {0.39f, 0.07f}, {0.33f, 0.22f}, {0, 0.32f}}, cloth);
  if (!close_up(kit)) return;
  for (const float side : both_sides) {
    const auto wound = kit.placed(at(up(0.11f)).rolled(0.22f * side));
    kit.lathe({{0.36f, -0.04f}, {0.405f, 0}, {0.35f, 0.04f}},
              side > 0 ? cord : matt(palette::shade(cloth.colour, 0.12f)));
  }
}

// A hard hat with a light bulb for a bobble.
void bulb_helmet(MeshKit& kit, const Finish& shell, const Finish& rim) {
  const auto crown = on_the_crown(kit);
  add_skullcap(kit, shiny(shell.colour));
  add_rim(kit, rim);
  if (close_up(kit)) kit.cylinder(up(0.22f), up(0.33f), 0.07f, finish::iron);
  const Finish glass{rgb(0xFFF9C4), gfx::Pattern::none, 1, 0.49f};
  if (!close_up(kit)) return kit.lathe({{0.055f, 0.24f}, {0.14f, 0.45f}, {0, 0.58f}}, glass);
  kit.lathe({{0.06f, 0.33f}, {0.12f, 0.41f}, {0.135f, 0.48f}, {0.11f, 0.55f}, {0.06f, 0.59f}, {0, 0.6f}},
            glass);
  add_star(kit, at({0, 0.47f, -0.138f}), 0.065f, lit(rgb(0xFF9A1F)));
}

void ox_horns(MeshKit& kit, const Finish& velvet, const Finish& star) {
  const auto crown = on_the_crown(kit);
  add_skullcap(kit, velvet);
  add_rim(kit, star);
  if (shows_faces(kit))
    add_star(kit, at({0, 0.16f, -0.33f}).pitched(0.1f), 0.14f, lit(palette::light(star.colour), 0.6f));
  for (const float side : both_sides)
    kit.tube({{0.18f * side, 0.12f, -0.12f}, {0.43f * side, 0.2f, -0.22f}, {0.44f * side, 0.44f, -0.3f}},
             0.085f, 0.015f, finish::cream);
}

void moustache(MeshKit& kit, const Finish& hair, const Finish& /*trim*/) {
  const auto thin = kit.coarser(0.75f);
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

void glasses(MeshKit& kit, const Finish& frame, const Finish& trim) {
  const auto ring = [](MeshKit& on, const Finish& rim, const Finish& /*glass*/) {
    const auto round = on.magnified(0.8f);
    const auto upright = on.placed(gfx::Transform{}.pitched(-pi / 2));
    on.lathe({{0.125f, -0.02f}, {0.112f, 0.015f}, {0.095f, -0.01f}}, rim);
  };
  if (shows_faces(kit)) add_spectacles(kit, frame, ring, trim);
}

void goggles(MeshKit& kit, const Finish& brass, const Finish& strap) {
  const auto cup = [](MeshKit& on, const Finish& rim, const Finish& /*glass*/) {
    const auto upright = on.placed(gfx::Transform{}.pitched(-pi / 2));
    on.lathe({{0.14f, -0.08f}, {0.135f, 0.02f}, {0.105f, 0.025f}, {0.1f, -0.06f}}, rim);
  };
  if (!close_up(kit)) return;
  add_spectacles(kit, shiny(brass.colour), cup, strap);
  Cloth(kit, Form::head).band({0.8f, 0.08f}, {gfx::full_turn - 0.8f, 0.16f}, strap);
}

void shades(MeshKit& kit, const Finish& frame, const Finish& glass) {
  const auto slat = [](MeshKit& on, const Finish& rim, const Finish& dark) {
    on.box({0, -0.005f, -0.005f}, {0.25f, 0.17f, 0.035f}, dark, 0.017f);
    if (!close_up(on)) return;
    on.box({0, 0.085f, -0.005f}, {0.28f, 0.04f, 0.05f}, rim);
    on.face({{0.05f, -0.05f, -0.025f},
             {0.02f, -0.05f, -0.025f},
             {0.06f, 0.05f, -0.025f},
             {0.09f, 0.05f, -0.025f}},
            lit(palette::white, 0.5f));
  };
  add_spectacles(kit, shiny(frame.colour), slat, shiny(glass.colour));
}

void star_glasses(MeshKit& kit, const Finish& frame, const Finish& glass) {
  const auto star = [](MeshKit& on, const Finish& rim, const Finish& dark) {
    add_star(on, at({0.01f, 0, -0.012f}).rolled(0.2f), 0.21f, rim);
    add_star(on, at({0.01f, 0, -0.016f}).rolled(0.2f), 0.145f, dark);
  };
  if (shows_faces(kit)) add_spectacles(kit, lit(frame.colour, 0.4f), star, shiny(glass.colour));
}

void nose_ring(MeshKit& kit, const Finish& gold, const Finish& /*trim*/) {
  if (close_up(kit)) kit.torus({0, -0.15f, -0.43f}, {0, -0.5f, 1}, 0.075f, 0.013f, shiny(gold.colour));
}

void wheat_stalk(MeshKit& kit, const Finish& stalk, const Finish& ear) {
  if (!close_up(kit)) return;
  const auto thin = slender(kit);
  kit.tube({{0.07f, -0.19f, -0.29f}, {0.24f, -0.17f, -0.42f}, {0.38f, -0.2f, -0.47f}}, 0.012f, 0.01f, stalk);
  kit.tube({{0.36f, -0.19f, -0.465f}, {0.5f, -0.28f, -0.5f}}, 0.035f, 0.012f, ear);
}

constexpr Garment table[] = {
    {"forelock", WearSlot::head, forelock},
    {"bucket_hat", WearSlot::head, bucket_hat},
    {"pointed_hat", WearSlot::head, pointed_hat},
    {"cap", WearSlot::head, cap},
    {"sideways_cap", WearSlot::head, sideways_cap},
    {"fedora", WearSlot::head, fedora},
    {"top_hat", WearSlot::head, top_hat},
    {"straw_hat", WearSlot::head, straw_hat},
    {"half_moon_hat", WearSlot::head, half_moon_hat},
    {"plaited_cap", WearSlot::head, plaited_cap},
    {"mohawk", WearSlot::head, mohawk},
    {"long_hair", WearSlot::head, long_hair},
    {"hood", WearSlot::head, hood},
    {"space_helmet", WearSlot::head, space_helmet},
    {"turban", WearSlot::head, turban},
    {"bulb_helmet", WearSlot::head, bulb_helmet},
    {"ox_horns", WearSlot::head, ox_horns},
    {"moustache", WearSlot::face, moustache},
    {"beard", WearSlot::face, beard},
    {"glasses", WearSlot::face, glasses},
    {"goggles", WearSlot::face, goggles},
    {"shades", WearSlot::face, shades},
    {"star_glasses", WearSlot::face, star_glasses},
    {"nose_ring", WearSlot::face, nose_ring},
    {"wheat_stalk", WearSlot::face, wheat_stalk},
};

}  // namespace

std::span<const Garment> headwear() { return table; }

}  // namespace qm::shooter::models
