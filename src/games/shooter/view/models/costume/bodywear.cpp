#include "games/shooter/view/models/costume/garments.hpp"

namespace qm::shooter::models {
namespace {

using finish::lit;
using finish::shiny;
using gfx::at;
using gfx::Finish;
using gfx::MeshKit;
using gfx::pi;

void neckerchief(MeshKit& kit, const Finish& cloth, const Finish& /*trim*/) {
  kit.lathe({{0.29f, 1.21f}, {0.315f, 1.25f}, {0.29f, 1.31f}, {0.2f, 1.34f}}, cloth);
  if (!close_up(kit)) return;
  for (const float side : both_sides)
    Cloth(kit, Form::trunk)
        .over(0.014f)
        .patch({0, 1.05f}, {0.7f * side, 1.21f}, {0.7f * side, 1.24f}, {0, 1.24f}, cloth);
  kit.ball({0, 1.25f, 0.32f}, 0.05f, cloth);
  for (const float side : both_sides)
    kit.cone({0.1f * side, 1.13f, 0.38f}, {0, 1.25f, 0.33f}, 0.05f, 0.02f, cloth);
}

void collar(MeshKit& kit, const Finish& cloth, const Finish& edge) {
  if (shows_faces(kit))
    add_drape(kit, {{0.315f, 1.19f, 0.1f}, {0.31f, 1.27f, 0.3f}, {0.38f, 1.37f, 0.75f}}, cloth,
              {.lining = edge});
}

void necktie(MeshKit& kit, const Finish& silk, const Finish& linen) {
  const Cloth chest = Cloth(kit, Form::trunk).over(0.006f);
  chest.patch({0, 0.85f}, {0.19f, 0.94f}, {0, 1.24f}, {-0.19f, 0.94f}, silk);
  if (!close_up(kit)) return;
  kit.lathe({{0.305f, 1.21f}, {0.29f, 1.28f}, {0.2f, 1.33f}}, linen);
  kit.ball(chest.point({0, 1.17f}), 0.048f, silk);
  for (const float side : both_sides)
    chest.over().patch({0.05f * side, 1.22f}, {0.33f * side, 1.1f}, {0.7f * side, 1.22f},
                       {0.3f * side, 1.24f}, linen);
}

void bow_tie(MeshKit& kit, const Finish& silk, const Finish& knot) {
  if (!close_up(kit)) return;
  const auto chin = kit.placed(at({0, 1.2f, -0.33f}).pitched(0.3f).scaled({1, 1, 0.5f}));
  for (const float side : both_sides) kit.cone({0.19f * side, 0, 0}, {}, 0.095f, 0.025f, silk);
  kit.ball({0, 0, -0.02f}, 0.05f, knot);
}

void chain(MeshKit& kit, const Finish& gold, const Finish& gem) {
  if (!shows_faces(kit)) return;
  const Cloth chest = Cloth(kit, Form::trunk).over(0.02f);
  const Finish metal = shiny(gold.colour);
  for (const float side : both_sides) {
    if (const auto thin = kit.coarser(0.75f); close_up(kit))
      kit.tube(
          {chest.point({0.9f * side, 1.26f}), chest.point({0.42f * side, 1.1f}), chest.point({0, 0.97f})},
          0.028f, 0.028f, metal);
  }
  const gfx::Transform medal = chest.frame({0, 0.87f});
  kit.cylinder(medal.origin, medal.point({0, 0, -0.025f}), 0.115f, metal);
  add_star(kit, medal.moved({0, 0, -0.028f}), 0.085f, gem);
}

void scarf(MeshKit& kit, const Finish& wool, const Finish& fringe) {
  kit.lathe({{0.32f, 1.14f}, {0.39f, 1.21f}, {0.35f, 1.3f}, {0.2f, 1.34f}}, wool);
  if (!close_up(kit)) return;
  const Cloth chest = Cloth(kit, Form::trunk).over(0.03f);
  chest.patch({-0.8f, 1.17f}, {0, 0.96f}, {0.8f, 1.17f}, {0, 1.2f}, wool);
  chest.over(0.008f).stroke({{-0.55f, 1.14f}, {0, 1.02f}, {0.55f, 1.14f}}, 0.022f, fringe);
}

void headphones(MeshKit& kit, const Finish& shell, const Finish& pad) {
  if (!close_up(kit)) return;
  add_drape(kit, {{0.33f, 1.22f, 0.9f}, {0.31f, 1.29f, 0.9f}}, pad);
  for (const float side : both_sides) {
    const Vec3 cup{0.22f * side, 1.2f, -0.24f};
    const Vec3 out{0.05f * side, 0.012f, -0.04f};
    kit.cylinder(cup - out * 0.5f, cup + out * 0.5f, 0.105f, pad);
    kit.cone(cup + out * 0.5f, cup + out * 1.2f, 0.095f, 0.065f, shiny(shell.colour));
  }
}

void garland(MeshKit& kit, const Finish& petals, const Finish& others) {
  if (!close_up(kit)) return kit.lathe({{0.37f, 1.16f}, {0.25f, 1.32f}}, petals);
  constexpr int blooms = 10;
  const Cloth chest = Cloth(kit, Form::trunk).over(0.02f);
  const auto lumpy = kit.coarser(0.8f);
  for (int bloom = 0; bloom < blooms; ++bloom) {
    const float round = round_by(bloom, blooms);
    const gfx::Transform stalk = chest.frame({round, 1.2f - 0.04f * std::cos(round)});
    add_star(kit, stalk.moved({0, 0, -0.042f}), 0.045f, finish::yellow);
    const auto open = kit.placed(stalk.pitched(-pi / 2));
    kit.lathe({{0.04f, -0.03f}, {0.1f, 0.02f}, {0, 0.04f}}, bloom % 2 == 0 ? others : petals);
  }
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
  const auto round = kit.magnified(1);
  add_drape(kit, {{0.55f, 0.67f, 1.75f}, {0.49f, 0.9f, 1.85f}, {0.39f, 1.19f, 1.8f}, {0.22f, 1.33f, 0.9f}},
            cloth, {.scallop = 0.05f, .lining = gold});
  if (shows_faces(kit)) add_star(kit, at({0, 0.94f, 0.5f}).turned(pi).pitched(0.29f), 0.15f, gold);
}

void epaulettes(MeshKit& kit, const Finish& gold, const Finish& boss) {
  for (const float side : both_sides) {
    const auto shoulder = kit.placed(at({0.36f * side, 1.2f, 0}).rolled(0.3f * side));
    kit.lathe({{0.17f, -0.09f}, {0.165f, 0.02f}, {0, 0.06f}}, {gold.colour, gfx::Pattern::straw, 0.6f});
    if (close_up(kit)) kit.ball(up(0.05f), 0.05f, boss);
  }
}

void puffer(MeshKit& kit, const Finish& nylon, const Finish& zip) {
  const Finish glossy = shiny(nylon.colour);
  const auto round = kit.magnified(0.7f);
  if (!close_up(kit))
    return add_drape(kit, {{0.5f, 0.6f, 0.6f}, {0.48f, 1, 0.6f}, {0.3f, 1.3f, 0.8f}}, glossy);
  // From the hem up, each roll of quilting by its radius.
  for (float low = 0.6f; const float radius : {0.465f, 0.46f, 0.425f, 0.36f}) {
    add_drape(kit,
              {{radius - 0.01f, low, 0.58f},
               {radius + 0.04f, low + 0.05f, 0.55f},
               {radius + 0.025f, low + 0.13f, 0.55f},
               {radius - 0.05f, low + 0.18f, 0.58f}},
              glossy);
    low += 0.17f;
  }
  for (const float side : both_sides)
    Cloth(kit, Form::trunk).over(0.02f).stroke({{0.55f * side, 0.62f}, {0.55f * side, 1.24f}}, 0.07f, zip);
}

void sheet(MeshKit& kit, const Finish& linen, const Finish& patch) {
  const auto round = kit.magnified(1);
  add_drape(kit, {{0.54f, 0.12f}, {0.48f, 0.5f}, {0.44f, 0.95f}, {0.3f, 1.27f}}, lit(linen.colour, 0.15f),
            {.scallop = 0.13f});
  if (!close_up(kit)) return;
  for (const Vec2 place : {Vec2{0.6f, 0.5f}, Vec2{pi - 0.7f, 0.46f}}) {
    const auto sewn = kit.placed(Cloth(kit, Form::trunk).over(0.055f).frame(place).rolled(0.3f));
    kit.box({}, {0.15f, 0.15f, 0.02f}, patch);
  }
}

void robe(MeshKit& kit, const Finish& wool, const Finish& edge) {
  const auto round = kit.magnified(0.8f);
  add_drape(kit, {{0.52f, 0.27f, 0.75f}, {0.475f, 0.7f, 0.6f}, {0.42f, 1.03f, 0.62f}, {0.29f, 1.28f, 0.8f}},
            wool, {.scallop = 0.04f, .piping = edge});
}

// Shoulder plates, a breastplate and a pair of rockets.
void armour(MeshKit& kit, const Finish& plate, const Finish& light) {
  const Finish metal = shiny(plate.colour);
  const Finish glow = lit(light.colour, 0.8f);
  for (const float side : both_sides) {
    if (shows_faces(kit)) {
      const auto shoulder = kit.placed(at({0.37f * side, 1.12f, 0}).rolled(0.6f * side));
      kit.lathe({{0.2f, 0}, {0.16f, 0.11f}, {0, 0.17f}}, metal);
    }
    if (!close_up(kit)) continue;
    const auto rocket = kit.placed(at({0.15f * side, 0.74f, 0.5f}).pitched(-0.12f));
    kit.lathe({{0.07f, 0}, {0.12f, 0.08f}, {0.12f, 0.33f}, {0, 0.48f}}, metal);
    kit.lathe({{0, -0.14f}, {0.07f, 0}}, glow);
  }
  const Cloth chest = Cloth(kit, Form::trunk).over(0.012f);
  chest.patch({-0.45f, 0.76f}, {0.45f, 0.76f}, {1, 1.18f}, {-1, 1.18f}, metal);
  if (!close_up(kit)) return;
  chest.over().spot({0, 0.95f}, {0.115f, 0.115f}, finish::iron);
  chest.over(0.012f).star({0, 0.95f}, 0.1f, glow);
}

void bandoliers(MeshKit& kit, const Finish& leather, const Finish& brass) {
  const Cloth chest = Cloth(kit, Form::trunk).over(0.006f);
  for (const float way : {0.f, pi}) {
    for (const float side : both_sides) {
      const Vec2 low{way - 1.15f * side, 0.67f};
      const Vec2 high{way + 0.95f * side, 1.21f};
      const Cloth strap = chest.over(0.002f * side);
      if (way == 0 || shows_faces(kit)) strap.stroke({low, high}, 0.11f, leather);
      for (int round = 0; round < 8 && close_up(kit); ++round) {
        const Vec2 place = mix(low, high, 0.1f + 0.11f * round);
        const Vec2 across{-0.05f * side, 0.036f};
        strap.over().stroke({place - across, place + across}, 0.035f, shiny(brass.colour));
      }
    }
  }
}

void dungarees(MeshKit& kit, const Finish& denim, const Finish& patch) {
  const Cloth chest = Cloth(kit, Form::trunk).over(0.006f);
  chest.patch({-0.62f, 0.6f}, {0.62f, 0.6f}, {0.52f, 0.98f}, {-0.52f, 0.98f}, denim);
  if (!close_up(kit)) return;
  chest.over(0.008f).patch({-0.22f, 0.73f}, {0.18f, 0.7f}, {0.23f, 0.87f}, {-0.18f, 0.9f}, patch);
  for (const float side : both_sides) {
    chest.stroke({{0.43f * side, 0.97f}, {0.75f * side, 1.27f}}, 0.075f, denim);
    chest.over(0.001f * side).stroke({{pi + 0.5f * side, 0.6f}, {pi - 0.7f * side, 1.27f}}, 0.075f, denim);
    chest.over().spot({0.41f * side, 0.94f}, {0.03f, 0.03f}, finish::brass);
  }
}

void guitar(MeshKit& kit, const Finish& lacquer, const Finish& plate) {
  const auto slung = kit.placed(at({0.08f, 0.72f, 0.52f}).rolled(-0.6f).turned(pi / 2));
  kit.slab({{-0.26f, -0.3f}, {0, -0.12f}, {0.26f, -0.3f}, {0.07f, 0.26f}, {-0.07f, 0.26f}}, 0.07f,
           shiny(lacquer.colour), 0.015f);
  if (!shows_faces(kit)) return;
  kit.box({0, 0.42f, 0}, {0.085f, 0.66f, 0.07f}, finish::pale_wood);
  if (!close_up(kit)) return;
  kit.box({0, 0.8f, 0}, {0.06f, 0.16f, 0.13f}, shiny(lacquer.colour));
  kit.box({0, 0, 0}, {0.09f, 0.12f, 0.16f}, plate);
}

void battery(MeshKit& kit, const Finish& can, const Finish& top) {
  const auto back = kit.placed(at({0, 0.78f, 0.52f}).pitched(-0.14f));
  kit.lathe({{0, 0}, {0.17f, 0}, {0.17f, 0.28f}}, shiny(can.colour));
  kit.lathe({{0.17f, 0.28f}, {0.17f, 0.42f}, {0, 0.42f}}, shiny(top.colour));
  if (close_up(kit)) kit.cylinder(up(0.42f), up(0.48f), 0.06f, finish::tin);
}

void belt(MeshKit& kit, const Finish& strap, const Finish& buckle) {
  add_girdle(kit, 0.05f, strap);
  if (close_up(kit)) kit.box({0, 0.65f, -0.44f}, {0.15f, 0.12f, 0.04f}, shiny(buckle.colour), 0.015f);
}

void studded_belt(MeshKit& kit, const Finish& strap, const Finish& steel) {
  belt(kit, strap, steel);
  constexpr int studs = 14;
  for (int stud = 1; stud < studs && close_up(kit); ++stud)
    Cloth(kit, Form::trunk).over(0.02f).star({round_by(stud, studs), 0.65f}, 0.036f, lit(steel.colour, 0.4f));
}

void sash(MeshKit& kit, const Finish& silk, const Finish& tip) {
  add_girdle(kit, 0.07f, silk);
  if (!close_up(kit)) return;
  const auto small = minor(kit);
  kit.ball({-0.2f, 0.65f, -0.41f}, 0.065f, silk);
  for (const float side : both_sides) {
    const auto end = kit.placed(at({-0.2f, 0.63f, -0.42f}).turned(-0.45f).rolled(0.28f * side));
    kit.box(up(-0.12f), {0.09f, 0.24f, 0.025f}, silk);
    kit.box(up(-0.26f), {0.09f, 0.04f, 0.025f}, tip);
  }
}

void bum_bag(MeshKit& kit, const Finish& canvas, const Finish& strap) {
  add_girdle(kit, 0.03f, strap);
  const auto small = minor(kit);
  if (close_up(kit)) kit.capsule({-0.11f, 0.6f, -0.43f}, {0.11f, 0.6f, -0.43f}, 0.085f, canvas);
}

void ribbon_skirt(MeshKit& kit, const Finish& satin, const Finish& other) {
  add_drape(kit, {{0.54f, 0.27f}, {0.432f, 0.62f}}, satin, {.scallop = 0.06f});
  if (!close_up(kit)) return;
  add_girdle(kit, 0.04f, finish::brass);
  constexpr int ribbons = 11;
  for (int ribbon = 0; ribbon < ribbons; ++ribbon) {
    const auto round = kit.placed(gfx::Transform{}.turned(round_by(ribbon, ribbons)));
    kit.face({{0.05f, 0.26f, -0.562f},
              {-0.05f, 0.26f, -0.562f},
              {-0.035f, 0.62f, -0.46f},
              {0.035f, 0.62f, -0.46f}},
             ribbon % 3 == 1 ? finish::yellow : other);
  }
}

// A flex trails from it, and ends in a plug.
void plug_belt(MeshKit& kit, const Finish& flex, const Finish& plug) {
  belt(kit, flex, plug);
  if (!close_up(kit)) return;
  const auto small = minor(kit);
  const auto thin = kit.coarser(0.75f);
  kit.tube({{0.3f, 0.64f, 0.3f}, {0.42f, 0.42f, 0.46f}, {0.52f, 0.5f, 0.6f}, {0.54f, 0.68f, 0.63f}}, 0.025f,
           0.025f, flex);
  kit.box({0.54f, 0.73f, 0.63f}, {0.15f, 0.13f, 0.08f}, plug, 0.02f);
  for (const float side : both_sides)
    kit.box({0.54f + 0.04f * side, 0.83f, 0.63f}, {0.022f, 0.09f, 0.022f}, finish::tin);
}

constexpr Garment table[] = {
    {"neckerchief", WearSlot::neck, neckerchief},
    {"collar", WearSlot::neck, collar},
    {"necktie", WearSlot::neck, necktie},
    {"bow_tie", WearSlot::neck, bow_tie},
    {"chain", WearSlot::neck, chain},
    {"scarf", WearSlot::neck, scarf},
    {"headphones", WearSlot::neck, headphones},
    {"garland", WearSlot::neck, garland},
    {"creel", WearSlot::body, creel},
    {"cape", WearSlot::body, cape, true},
    {"epaulettes", WearSlot::body, epaulettes},
    {"puffer", WearSlot::body, puffer, true},
    {"sheet", WearSlot::body, sheet, true},
    {"robe", WearSlot::body, robe, true},
    {"armour", WearSlot::body, armour},
    {"bandoliers", WearSlot::body, bandoliers},
    {"dungarees", WearSlot::body, dungarees},
    {"guitar", WearSlot::body, guitar},
    {"battery", WearSlot::body, battery},
    {"belt", WearSlot::waist, belt},
    {"studded_belt", WearSlot::waist, studded_belt},
    {"sash", WearSlot::waist, sash},
    {"bum_bag", WearSlot::waist, bum_bag},
    {"ribbon_skirt", WearSlot::waist, ribbon_skirt},
    {"plug_belt", WearSlot::waist, plug_belt},
};

}  // namespace

std::span<const Garment> bodywear() { return table; }

}  // namespace qm::shooter::models
