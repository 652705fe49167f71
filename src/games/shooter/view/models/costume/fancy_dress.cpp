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

void toque(MeshKit& kit, const Finish& linen, const Finish& band) {
  const auto tilt = kit.placed(at({0, 0.26f, 0.02f}).pitched(0.16f).rolled(0.08f));
  const Finish starched = lit(linen.colour, 0.15f);
  kit.lathe({{0.26f, 0}, {0.245f, 0.22f}}, starched);
  add_frill(kit, {{0.24f, 0.2f, 0.2f}, {0.36f, 0.3f, 1}, {0.35f, 0.43f, 1}, {0, 0.52f, 0}}, 7, {0.03f, 0},
            starched);
  if (close_up(kit)) kit.lathe({{0.268f, 0.03f}, {0.264f, 0.08f}}, band);
}

// On his back, with breakfast still in it.
void frying_pan(MeshKit& kit, const Finish& iron, const Finish& handle) {
  const auto slung = kit.placed(at({0, 0.85f, 0.46f}).turned(pi).pitched(0.12f).rolled(0.75f));
  kit.box(up(0.52f), {0.08f, 0.5f, 0.05f}, handle);
  add_disc(kit, at({0.01f, 0, -0.02f}).scaled({1, 1.2f, 1}), 0.17f, lit(palette::white, 0.3f));
  add_bead(kit, {0.03f, 0.02f, -0.02f}, 0.075f, finish::orange);
  const auto flat = kit.placed(gfx::Transform{}.pitched(-pi / 2));
  kit.lathe({{0.24f, -0.03f}, {0.32f, 0.08f}, {0.26f, 0.01f}, {0, 0.01f}}, shiny(iron.colour));
}

// A bird stands on the origin.
void add_bird(MeshKit& kit, const Finish& body, const Finish& wings) {
  if (!shows_faces(kit)) return;
  add_pod(kit, {0, 0, 0.06f}, {0, 0.27f, -0.04f}, 0.105f, body);
  if (!close_up(kit)) return;
  add_bead(kit, {0, 0.29f, -0.05f}, 0.095f, body);
  add_pod(kit, {0, 0.3f, -0.1f}, {0, 0.23f, -0.25f}, 0.042f, finish::yellow);
  add_pod(kit, {0, 0.08f, 0.07f}, {0, -0.1f, 0.26f}, 0.06f, wings, 0.4f);
  for (const float side : both_sides) {
    add_pod(kit, {0.08f * side, 0.22f, -0.01f}, {0.1f * side, 0, 0.1f}, 0.05f, wings);
    const gfx::Transform eye = at({0, 0.3f, -0.05f}).turned(0.65f * side).pitched(0.2f);
    add_disc(kit, eye.moved({0, 0, -0.092f}), 0.04f, lit(palette::white, 0.4f));
    add_disc(kit, eye.moved({0, 0, -0.099f}), 0.02f, finish::hollow);
  }
}

void add_straw(MeshKit& kit, Vec2 root, Vec2 tip, int stalks, const Finish& straw) {
  if (close_up(kit))
    add_frill(kit, {{root.x - 0.03f, root.y - 0.03f, 0}, {tip.x, tip.y, 1}, {root.x, root.y, 0}}, stalks,
              (tip - root) * 0.4f, straw);
}

// The crow is not scared.
void crows_hat(MeshKit& kit, const Finish& felt, const Finish& straw) {
  const auto tilt = kit.placed(at({0, 0.27f, 0.02f}).pitched(0.18f));
  add_frill(kit, {{0, 0, 0}, {0.47f, 0, 1}, {0.25f, 0.06f, 0}, {0.14f, 0.3f, 0.4f}, {0, 0.33f, 0}}, 3,
            {0, 0.05f}, felt);
  add_straw(kit, {0.28f, 0}, {0.39f, -0.09f}, 12, straw);
  if (close_up(kit)) kit.box({0.06f, 0.16f, -0.2f}, {0.12f, 0.11f, 0.04f}, finish::orange);
  const auto perched = kit.placed(at({-0.3f, 0.05f, -0.16f}).turned(0.4f));
  add_bird(kit, matt(rgb(0x3A3552)), finish::rubber);
}

void straw_collar(MeshKit& kit, const Finish& straw, const Finish& /*trim*/) {
  add_straw(kit, {0.27f, 1.29f}, {0.43f, 1.12f}, 14, straw);
}

void straw_cuffs(MeshKit& kit, const Finish& straw, const Finish& twine) {
  add_straw(kit, {0.11f, 0.05f}, {0.17f, -0.05f}, 7, straw);
  add_cuff(kit, 0.04f, 0.08f, 0.125f, twine);
}

void cross_pole(MeshKit& kit, const Finish& timber, const Finish& patch) {
  kit.box({0, 0.9f, 0.46f}, {0.09f, 1.05f, 0.07f}, timber);
  kit.box({0, 1.2f, 0.4f}, {1.5f, 0.09f, 0.07f}, timber);
  if (!close_up(kit)) return;
  Cloth(kit, Form::trunk)
      .over(0.022f)
      .patch({0.1f, 0.75f}, {0.6f, 0.72f}, {0.68f, 0.93f}, {0.15f, 0.96f}, patch);
  // Tins on strings, to rattle.
  for (const float side : both_sides) {
    add_cord(kit, {{0.69f * side, 1.2f, 0.4f}, {0.69f * side, 1, 0.4f}}, 0.01f, finish::rope);
    kit.cylinder({0.69f * side, 0.87f, 0.4f}, {0.69f * side, 1.02f, 0.4f}, 0.06f, finish::tin);
  }
}

void cob_tip(MeshKit& kit, const Finish& kernels, const Finish& silk) {
  constexpr Vec2 profile[] = {{0.345f, 0}, {0.325f, 0.12f}, {0.285f, 0.24f}, {0.22f, 0.35f}, {0.13f, 0.44f}};
  const auto crown = on_the_crown(kit);
  if (!close_up(kit)) return kit.lathe({profile[0], profile[3], {0, 0.5f}}, kernels);
  kit.lathe(profile, matt(palette::shade(kernels.colour, 0.2f)));
  add_kernels(kit, profile, 12, shiny(kernels.colour));
  add_frill(kit, {{0.13f, 0.43f, 0}, {0.06f, 0.5f, 0}, {0.16f, 0.6f, 1}, {0, 0.56f, 0}}, 6, {0.07f, 0.02f},
            silk);
}

void husk(MeshKit& kit, const Finish& leaf, const Finish& paler) {
  constexpr int leaves = 7;
  if (!close_up(kit)) return kit.lathe({{0.4f, 0.35f}, {0.52f, 0.8f}}, leaf);
  for (int each = 0; each < leaves; ++each) {
    const auto round = kit.placed(
        gfx::Transform{}.turned(round_by(each + 0.5f, leaves)).moved({0, 0.22f, -0.34f}).pitched(-0.34f));
    add_pod(kit, {}, up(each == 0 || each == leaves - 1 ? 0.58f : 0.74f), 0.2f, each % 2 == 0 ? leaf : paler,
            0.22f);
  }
}

void pirate_hat(MeshKit& kit, const Finish& felt, const Finish& bone) {
  const auto crown = on_the_crown(kit);
  add_skullcap(kit, felt);
  const gfx::Transform brim = at({0, 0, -0.31f}).pitched(-0.05f).scaled(0.01f);
  const auto add_brim = [&kit](const gfx::Transform& frame, float thickness, const Finish& finish) {
    add_plate(kit, frame,
              {{0, 0},
               {30, -3},
               {54, 3},
               {50, 17},
               {30, 21},
               {17, 38},
               {-17, 38},
               {-30, 21},
               {-50, 17},
               {-54, 3},
               {-30, -3}},
              thickness, finish);
  };
  if (!shows_faces(kit)) return kit.box({0, 0.14f, -0.3f}, {0.9f, 0.3f, 0.08f}, felt);
  add_brim(brim, 9, felt);
  add_disc(kit, brim.moved({0, 22, -6}), 9, lit(bone.colour, 0.3f));
  if (!close_up(kit)) return;
  add_brim(brim.scaled({1.06f, 1.09f, 1}), 5, finish::brass);
  for (const float side : both_sides) {
    add_disc(kit, brim.moved({3.6f * side, 22, -7.2f}), 2.4f, finish::hollow);
    const auto crossed = kit.placed(brim.moved({0, 11, -4.6f}).rolled(0.4f * side));
    kit.box({}, {30, 3.4f, 1}, lit(bone.colour, 0.3f));
  }
}

void parrots_coat(MeshKit& kit, const Finish& cloth, const Finish& braid) {
  add_drape(kit, {{0.53f, 0.3f, 0.9f}, {0.47f, 0.72f, 0.55f}, {0.42f, 1.03f, 0.6f}, {0.29f, 1.28f, 0.8f}},
            cloth, {.piping = braid});
  const auto perched = kit.placed(at({-0.5f, 1.2f, -0.02f}).turned(0.15f));
  add_bird(kit, finish::green, finish::yellow);
}

void frevo_umbrella(MeshKit& kit, const Finish& band, const Finish& stick) {
  const auto crown = on_the_crown(kit);
  add_rim(kit, band);
  const auto jaunty = kit.placed(gfx::Transform{}.rolled(0.2f).pitched(-0.45f));
  add_cord(kit, {up(0.1f), up(0.67f)}, 0.022f, stick);
  if (!close_up(kit)) return add_gores(kit, {{0, 0.4f}, {0.48f, 0.32f}, {0, 0.55f}}, 8);
  add_gores(kit, {{0, 0.3f}, {0.47f, 0.31f}, {0.42f, 0.43f}, {0.24f, 0.55f}, {0, 0.6f}}, 8);
}

void ruff(MeshKit& kit, const Finish& satin, const Finish& /*trim*/) {
  if (shows_faces(kit))
    add_frill(kit, {{0.3f, 1.14f, 0}, {0.45f, 1.19f, 1}, {0.25f, 1.3f, 0}}, 12, {0, 0.04f}, satin);
}

void frevo_skirt(MeshKit& kit, const Finish& belt, const Finish& /*trim*/) {
  if (!close_up(kit)) return add_gores(kit, {{0.62f, 0.36f}, {0.44f, 0.68f}}, 8);
  add_gores(kit, {{0.4f, 0.45f}, {0.62f, 0.4f, -0.09f}, {0.43f, 0.66f}}, 12);
  add_girdle(kit, 0.04f, shiny(belt.colour));
}

// It has never been troubled by anything, not even the orange.
void capybara_hood(MeshKit& kit, const Finish& fur, const Finish& nose) {
  add_cowl(kit, {0.33f, -0.34f, 0.45f}, fur, {});
  const auto head = kit.placed(at({0, 0.42f, -0.2f}).pitched(-0.05f));
  kit.box({}, {0.42f, 0.3f, 0.62f}, fur, 0.11f);
  if (!close_up(kit)) return;
  kit.box({0, 0.01f, -0.27f}, {0.3f, 0.23f, 0.14f}, nose, 0.06f);
  kit.box({0, -0.15f, -0.29f}, {0.1f, 0.09f, 0.025f}, finish::cream);
  kit.ball({0, 0.24f, 0.04f}, 0.105f, finish::orange);
  add_pod(kit, {0, 0.33f, 0.04f}, {0.12f, 0.39f, 0.04f}, 0.04f, finish::green, 0.4f);
  for (const float side : both_sides) {
    add_bead(kit, {0.18f * side, 0.17f, 0.17f}, 0.068f, nose);
    kit.box({0.19f * side, 0.075f, -0.1f}, {0.06f, 0.028f, 0.12f}, finish::hollow);
    add_disc(kit, at({0.06f * side, 0.04f, -0.341f}).scaled({0.7f, 1, 1}), 0.032f, finish::hollow);
  }
}

void paws(MeshKit& kit, const Finish& fur, const Finish& toes) {
  add_shoe(kit, fur, toes);
  for (const float toe : {-0.08f, 0.f, 0.08f})
    add_bead(kit, {toe, 0.05f, -0.26f + std::abs(toe) / 3}, 0.05f, toes);
}

void tin_lid(MeshKit& kit, const Finish& tin, const Finish& lamp) {
  const auto tilt = kit.placed(at({0, 0.36f, 0.02f}).pitched(0.12f));
  kit.box({}, {0.56f, 0.22f, 0.54f}, shiny(tin.colour), 0.04f);
  if (!close_up(kit)) return;
  for (int bulb = -1; bulb <= 1; ++bulb)
    add_disc(kit, at({0.15f * bulb, 0, -0.272f}), 0.05f,
             lit(bulb == 0  ? lamp.colour
                 : bulb < 0 ? palette::corn
                            : palette::leaf,
                 0.8f));
  for (const float side : both_sides) {
    add_cord(kit, {{0.08f * side, 0.1f, 0}, {0.2f * side, 0.36f, 0}}, 0.016f, finish::iron);
    add_bead(kit, {0.2f * side, 0.38f, 0}, 0.055f, lit(lamp.colour, 0.8f));
    kit.cylinder({0.35f * side, -0.38f, 0}, {0.45f * side, -0.38f, 0}, 0.1f, finish::brass);
  }
}

// A gauge in front, and a key behind to wind him by.
void clockwork(MeshKit& kit, const Finish& tin, const Finish& needle) {
  kit.box({0, 0.88f, -0.36f}, {0.52f, 0.4f, 0.22f}, shiny(tin.colour), 0.03f);
  if (!shows_faces(kit)) return;
  kit.box({0, 0.95f, 0.5f}, {0.07f, 0.07f, 0.3f}, finish::brass);
  for (const float side : both_sides)
    kit.torus({0.15f * side, 0.95f, 0.66f}, {0, 0, 1}, 0.12f, 0.04f, finish::brass);
  if (!close_up(kit)) return;
  add_disc(kit, at({0.1f, 0.89f, -0.472f}).scaled({1, 1, 0.1f}), 0.125f, lit(palette::paper, 0.4f));
  add_plate(kit, at({0.1f, 0.86f, -0.478f}).rolled(-0.7f), {{-0.02f, 0}, {0.02f, 0}, {0, 0.13f}}, 0.01f,
            needle);
  for (int slat = 0; slat < 3; ++slat)
    kit.box({-0.14f, 0.8f + 0.085f * slat, -0.47f}, {0.14f, 0.05f, 0.02f},
            slat == 1 ? lit(needle.colour, 0.6f) : finish::spark);
}

void tin_boots(MeshKit& kit, const Finish& tin, const Finish& tread) {
  kit.box({0, 0.1f, -0.06f}, {0.31f, 0.16f, 0.42f}, shiny(tin.colour), 0.04f);
  if (close_up(kit)) kit.box({0, 0.02f, -0.06f}, {0.33f, 0.05f, 0.44f}, tread);
}

void laurels(MeshKit& kit, const Finish& leaf, const Finish& halo) {
  const auto crown = on_the_crown(kit);
  {
    const auto round = kit.magnified(close_up(kit) ? 0.8f : 0.3f);
    const auto above = kit.placed(at(up(0.4f)).pitched(-0.05f));
    kit.lathe({{0.22f, 0}, {0.28f, -0.025f}, {0.28f, 0.025f}, {0.22f, 0}}, lit(halo.colour));
  }
  for (int each = 0; each < 10 && close_up(kit); ++each) {
    const int place = each / 2;
    const auto round =
        kit.placed(mirrored(both_sides[each % 2]).turned(0.62f + 0.48f * place).moved({0, 0.03f, -0.31f}));
    add_feather(kit, {}, -1, 0.22f, 0.06f, shiny(leaf.colour));
  }
}

void winged_heels(MeshKit& kit, const Finish& down, const Finish& /*trim*/) {
  add_hoof(kit);
  const auto heel = kit.placed(at({0.12f, 0.12f, 0.02f}).turned(0.5f));
  for (int quill = 0; quill < 3 && close_up(kit); ++quill)
    add_feather(kit, {}, 0.7f + 0.4f * quill, 0.28f - 0.04f * quill, 0.05f, lit(down.colour, 0.4f));
}

constexpr Garment table[] = {
    {"toque", WearSlot::head, toque},
    {"frying_pan", WearSlot::body, frying_pan},
    {"crows_hat", WearSlot::head, crows_hat},
    {"straw_collar", WearSlot::neck, straw_collar},
    {"straw_cuffs", WearSlot::hands, straw_cuffs},
    {"cross_pole", WearSlot::body, cross_pole},
    {"cob_tip", WearSlot::head, cob_tip},
    {"husk", WearSlot::waist, husk},
    {"pirate_hat", WearSlot::head, pirate_hat},
    {"parrots_coat", WearSlot::body, parrots_coat, true},
    {"frevo_umbrella", WearSlot::head, frevo_umbrella},
    {"ruff", WearSlot::neck, ruff},
    {"frevo_skirt", WearSlot::waist, frevo_skirt},
    {"capybara_hood", WearSlot::head, capybara_hood},
    {"paws", WearSlot::feet, paws},
    {"tin_lid", WearSlot::head, tin_lid},
    {"clockwork", WearSlot::body, clockwork, true},
    {"tin_boots", WearSlot::feet, tin_boots},
    {"laurels", WearSlot::head, laurels},
    {"winged_heels", WearSlot::feet, winged_heels},
};

}  // namespace

std::span<const Garment> fancy_dress() { return table; }

}  // namespace qm::shooter::models
