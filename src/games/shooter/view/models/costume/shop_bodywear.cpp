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

// A place on a loop that hangs round the neck and dips on the chest.
Vec3 on_loop(MeshKit& kit, float radians, float dip) {
  const float front = (1 + std::cos(radians)) / 2;
  return Cloth(kit, Form::trunk).over(0.045f).point({radians, 1.25f - dip * front * front});
}

void cowbell(MeshKit& kit, const Finish& brass, const Finish& strap) {
  if (!shows_faces(kit)) return;
  kit.lathe({{0.35f, 1.15f}, {0.3f, 1.26f}}, strap);
  const auto hung = kit.placed(at({0, 0.9f, -0.48f}).pitched(0.3f).scaled({1, 1, 0.7f}));
  kit.lathe({{0.16f, 0}, {0.125f, 0.06f}, {0.1f, 0.22f}, {0, 0.28f}}, shiny(brass.colour));
  kit.lathe({{0, 0.03f}, {0.16f, 0}}, finish::hollow);
  add_bead(kit, up(-0.02f), 0.05f, finish::iron);
}

void sausage_string(MeshKit& kit, const Finish& meat, const Finish& /*trim*/) {
  constexpr int links = 9;
  if (!close_up(kit)) return kit.lathe({{0.39f, 1.12f}, {0.28f, 1.28f}}, meat);
  for (int link = 0; link < links; ++link)
    add_pod(kit, on_loop(kit, round_by(link, links), 0.22f), on_loop(kit, round_by(link + 1, links), 0.22f),
            0.068f, shiny(meat.colour));
  add_pod(kit, on_loop(kit, 0, 0.22f), {0.05f, 0.76f, -0.5f}, 0.068f, shiny(meat.colour));
}

void feather_boa(MeshKit& kit, const Finish& down, const Finish& tips) {
  if (!close_up(kit)) return kit.lathe({{0.42f, 1.12f}, {0.28f, 1.3f}}, down);
  add_frill(kit, {{0.33f, 1.1f, 0}, {0.43f, 1.15f, 1}, {0.42f, 1.25f, -1}, {0.27f, 1.32f, 0}}, 11,
            {0.04f, 0.015f}, down);
  for (const float side : both_sides) {
    for (int tuft = 0; tuft < 4; ++tuft) {
      const Vec3 place =
          Cloth(kit, Form::trunk).over(0.04f).point({(0.6f - 0.04f * tuft) * side, 1.07f - 0.115f * tuft});
      const auto fluffed = kit.placed(at(place).turned(tuft).rolled(0.2f * side * (tuft % 2)));
      add_frill(kit, {{0, -0.09f, 0}, {0.08f, -0.045f, 1}, {0.08f, 0.04f, -1}, {0, 0.09f, 0}}, 4, {0.018f, 0},
                tuft % 2 == 0 ? tips : down);
    }
  }
}

void gold_medal(MeshKit& kit, const Finish& gold, const Finish& ribbon) {
  if (!shows_faces(kit)) return;
  const Cloth chest = Cloth(kit, Form::trunk).over(0.03f);
  for (const float side : both_sides) {
    chest.over(0.002f * side).stroke({{1.1f * side, 1.27f}, {0, 1}}, 0.11f, ribbon);
    if (close_up(kit)) chest.over(0.007f).stroke({{1.1f * side, 1.27f}, {0, 1}}, 0.035f, finish::yellow);
  }
  const auto hung = kit.placed(at({0, 0.86f, -0.47f}).pitched(0.16f));
  const Finish metal{gold.colour, gfx::Pattern::none, 0.9f, 0.25f};
  const auto round = kit.magnified(1);
  kit.cylinder({0, 0, 0.02f}, {0, 0, -0.02f}, 0.18f, metal);
  if (!close_up(kit)) return;
  add_disc(kit, at({0, 0, -0.021f}).scaled({1, 1, 0.1f}), 0.14f, shiny(rgb(0xD98A14)));
  add_plate(kit, at({0, 0, -0.025f}).scaled({-0.01f, 0.01f, 0.01f}),
            {{-2, -10}, {3.5f, -10}, {3.5f, 10}, {-1, 10}, {-7, 5}, {-5, 2}, {-2, 4}}, 2,
            lit(palette::paper, 0.4f));
}

void barbecue_apron(MeshKit& kit, const Finish& linen, const Finish& edge) {
  const auto round = kit.magnified(close_up(kit) ? 1 : 0.3f);
  const Cloth chest = Cloth(kit, Form::trunk).over(0.008f);
  chest.patch({-1.1f, 0.6f}, {1.1f, 0.6f}, {0.65f, 1.14f}, {-0.65f, 1.14f}, linen);
  {
    const auto in_front = kit.placed(gfx::Transform{}.turned(pi));
    add_drape(kit, {{0.47f, 0.27f, 2.1f}, {0.442f, 0.61f, 2.04f}}, linen, {.lining = edge});
  }
  if (!close_up(kit)) return;
  const Cloth print = chest.over();
  print.hoop(0.6f, 0.66f, edge);
  for (const float side : both_sides) chest.stroke({{0.56f * side, 1.13f}, {1 * side, 1.28f}}, 0.05f, edge);
  // A rasher, and a skewer of what else he has grilled.
  for (int streak = 0; streak < 3; ++streak) {
    const float y = 0.86f + 0.05f * streak;
    print.stroke({{-0.5f, y}, {-0.25f, y + 0.05f}, {0, y}, {0.25f, y + 0.05f}, {0.5f, y}}, 0.05f,
                 streak == 1 ? matt(rgb(0xFFC2A6)) : matt(rgb(0xB5372B)));
  }
  kit.box({0, 0.43f, -0.46f}, {0.3f, 0.18f, 0.03f}, edge);
  add_cord(kit, {{0.06f, 0.45f, -0.48f}, {0.2f, 0.84f, -0.47f}}, 0.012f, finish::tin);
  for (int bite = 0; bite < 3; ++bite)
    kit.box({0.11f + 0.03f * bite, 0.59f + 0.083f * bite, -0.48f}, {0.085f, 0.068f, 0.07f},
            bite == 1 ? finish::green : matt(rgb(0x8A3B22)));
}

// For one who has spent it all.
void barrel(MeshKit& kit, const Finish& staves, const Finish& hoops) {
  if (!close_up(kit))
    return kit.lathe({{0.48f, 0.28f}, {0.57f, 0.62f}, {0.5f, 0.95f}, {0.3f, 0.93f}}, staves);
  add_frill(kit, {{0.46f, 0.28f, 1}, {0.53f, 0.5f, 1}, {0.535f, 0.73f, 1}, {0.48f, 0.95f, 1}}, 12,
            {0.008f, 0}, {staves.colour, gfx::Pattern::grain});
  const auto round = kit.magnified(1);
  kit.lathe({{0.49f, 0.95f}, {0.44f, 0.95f}, {0.36f, 0.85f}}, finish::dark_wood);
  kit.lathe({{0.512f, 0.37f}, {0.538f, 0.45f}}, shiny(hoops.colour));
  kit.lathe({{0.543f, 0.78f}, {0.523f, 0.86f}}, shiny(hoops.colour));
  kit.box({0, 0.6f, -0.58f}, {0.06f, 0.06f, 0.14f}, finish::brass);
  kit.box({0, 0.6f, -0.63f}, {0.045f, 0.17f, 0.045f}, finish::brass);
  for (const float way : {-0.55f, 0.55f, pi - 0.55f, pi + 0.55f})
    Cloth(kit, Form::trunk).over(0.02f).stroke({{way, 0.9f}, {way, 1.3f}}, 0.07f, finish::red);
}

void accordion(MeshKit& kit, const Finish& lacquer, const Finish& pleat) {
  const auto slung = kit.placed(at({0, 0.76f, -0.54f}).pitched(0.1f));
  if (!close_up(kit)) return kit.box({}, {0.7f, 0.38f, 0.22f}, lacquer);
  for (int fold = -3; fold <= 3; ++fold) {
    const auto fanned = kit.placed(at(up(-0.9f)).rolled(0.062f * fold).moved(up(0.9f)));
    kit.box({}, fold % 2 == 0 ? Vec3{0.07f, 0.33f, 0.17f} : Vec3{0.05f, 0.4f, 0.24f},
            fold % 2 == 0 ? finish::rubber : pleat);
  }
  for (const float side : both_sides) {
    const auto end = kit.placed(at(up(-0.9f)).rolled(0.31f * side).moved(up(0.9f)));
    kit.box({}, {0.18f, 0.45f, 0.26f}, shiny(lacquer.colour), 0.025f);
    if (side > 0) kit.box({0.015f, 0, -0.13f}, {0.12f, 0.38f, 0.02f}, lit(palette::white, 0.3f));
    for (int key = -2; key <= 2; ++key) {
      if (side > 0) kit.box({-0.01f, 0.07f * key, -0.14f}, {0.07f, 0.03f, 0.02f}, finish::hollow);
      if (side < 0)
        add_disc(kit, at({key % 2 == 0 ? 0.03f : -0.03f, 0.07f * key, -0.132f}), 0.026f, finish::cream);
    }
  }
}

void angel_wings(MeshKit& kit, const Finish& down, const Finish& tips) {
  const Finish pale = lit(down.colour, 0.3f);
  for (const float side : both_sides) {
    const auto spread = kit.placed(mirrored(side).moved({0.1f, 1, 0.42f}).turned(0.3f));
    if (!close_up(kit)) {
      add_feather(kit, {}, 0.95f, 0.8f, 0.22f, pale);
      continue;
    }
    for (int quill = 0; quill < 5; ++quill)
      add_feather(kit, {0.26f - 0.05f * quill, 0.26f - 0.065f * quill}, 0.72f + 0.3f * quill,
                  0.62f - 0.035f * quill, 0.09f, quill % 2 == 0 ? pale : lit(tips.colour, 0.3f),
                  0.01f * (quill % 2));
    add_pod(kit, {-0.05f, -0.1f, 0}, {0.42f, 0.42f, 0}, 0.085f, pale);
  }
}

void tool_belt(MeshKit& kit, const Finish& leather, const Finish& handle) {
  add_girdle(kit, 0.05f, leather);
  if (!close_up(kit)) return;
  const auto small = minor(kit);
  kit.box({0, 0.65f, -0.45f}, {0.13f, 0.11f, 0.03f}, finish::tin);
  for (const float side : both_sides) {
    const auto hip = kit.placed(gfx::Transform{}.turned(0.62f * side).moved({0, 0.56f, -0.48f}));
    kit.box({}, {0.23f, 0.22f, 0.09f}, leather, 0.02f);
    if (side > 0) {
      kit.box({0, 0.06f, -0.06f}, {0.045f, 0.42f, 0.04f}, finish::pale_wood);
      add_plate(kit, at({0, 0.27f, -0.06f}),
                {{-0.1f, -0.045f}, {0.04f, -0.03f}, {0.14f, -0.07f}, {0.08f, 0.04f}, {-0.1f, 0.045f}}, 0.07f,
                finish::iron);
    } else {
      add_pod(kit, {0.06f, 0.08f, 0}, {0.08f, 0.3f, -0.01f}, 0.04f, handle);
      add_plate(kit, at({-0.05f, 0.1f, -0.02f}).rolled(-0.2f).scaled(0.01f),
                {{-2, 0}, {2, 0}, {2, 12}, {7, 17}, {4, 25}, {3, 18}, {-3, 18}, {-4, 25}, {-7, 17}, {-2, 12}},
                3, finish::tin);
    }
  }
}

void tutu(MeshKit& kit, const Finish& tulle, const Finish& under) {
  if (!close_up(kit)) return kit.lathe({{0.4f, 0.5f}, {0.7f, 0.56f}, {0.42f, 0.68f}}, tulle);
  add_frill(kit, {{0.4f, 0.5f, 0}, {0.7f, 0.5f, -1}, {0.42f, 0.6f, 0}}, 14, {0.02f, 0.035f},
            lit(under.colour, 0.2f));
  add_frill(kit, {{0.4f, 0.56f, 0}, {0.66f, 0.6f, 1}, {0.42f, 0.68f, 0}}, 14, {0.02f, 0.035f},
            lit(tulle.colour, 0.2f));
  kit.lathe({{0.45f, 0.65f}, {0.435f, 0.73f}}, shiny(under.colour));
}

void rodeo_buckle(MeshKit& kit, const Finish& leather, const Finish& silver) {
  add_girdle(kit, 0.06f, leather);
  const auto small = minor(kit);
  const gfx::Transform front = at({0, 0.65f, -0.48f});
  if (!close_up(kit)) return add_disc(kit, front, 0.18f, silver);
  kit.torus({-0.42f, 0.5f, -0.24f}, {0.8f, 0, 0.6f}, 0.15f, 0.035f, finish::rope);
  {
    const auto oval = kit.placed(front.scaled({1.4f, 1, 1}).pitched(-pi / 2));
    add_frill(kit, {{0.12f, -0.05f, 0}, {0.175f, 0, 1}, {0.14f, 0.02f, 0}}, 10, {0.012f, 0},
              shiny(silver.colour));
    kit.lathe({{0.15f, 0.021f}, {0, 0.025f}}, {palette::corn, gfx::Pattern::none, 0.9f, 0.25f});
  }
  // A longhorn's head.
  add_plate(kit, front.moved({0, 0, -0.03f}).scaled(0.01f),
            {{-3, -10},
             {3, -10},
             {6, 1},
             {13, 3},
             {16, 10},
             {11, 6},
             {0, 5},
             {-11, 6},
             {-16, 10},
             {-13, 3},
             {-6, 1}},
            2, leather);
}

void duck_float(MeshKit& kit, const Finish& rubber, const Finish& beak) {
  const Finish glossy = shiny(rubber.colour);
  const auto small = minor(kit);
  if (!close_up(kit)) {
    kit.lathe({{0.42f, 0.42f}, {0.68f, 0.55f}, {0.42f, 0.68f}}, glossy);
    return add_pod(kit, {0, 0.55f, -0.55f}, {0, 1, -0.68f}, 0.15f, glossy);
  }
  {
    const auto round = kit.magnified(0.5f);
    kit.lathe({{0.4f, 0.44f}, {0.54f, 0.42f}, {0.63f, 0.49f}, {0.63f, 0.59f}, {0.54f, 0.67f}, {0.4f, 0.66f}},
              glossy);
  }
  kit.cone({0, 0.56f, -0.54f}, {0, 0.8f, -0.58f}, 0.11f, 0.08f, glossy);
  kit.ball({0, 0.86f, -0.6f}, 0.145f, glossy);
  add_pod(kit, {0, 0.82f, -0.65f}, {0, 0.83f, -0.86f}, 0.095f, beak, 0.45f);
  add_pod(kit, {0, 0.56f, 0.52f}, {0, 0.82f, 0.67f}, 0.12f, glossy, 0.5f);
  for (const float side : both_sides) {
    const gfx::Transform eye = at({0, 0.86f, -0.6f}).turned(0.55f * side).pitched(0.35f);
    add_disc(kit, eye.moved({0, 0, -0.143f}), 0.048f, lit(palette::white, 0.4f));
    add_disc(kit, eye.moved({0, 0, -0.151f}), 0.026f, finish::hollow);
  }
}

constexpr Garment table[] = {
    {"cowbell", WearSlot::neck, cowbell},
    {"sausage_string", WearSlot::neck, sausage_string},
    {"feather_boa", WearSlot::neck, feather_boa},
    {"gold_medal", WearSlot::neck, gold_medal},
    {"barbecue_apron", WearSlot::body, barbecue_apron},
    {"barrel", WearSlot::body, barrel, true},
    {"accordion", WearSlot::body, accordion, true},
    {"angel_wings", WearSlot::body, angel_wings},
    {"tool_belt", WearSlot::waist, tool_belt},
    {"tutu", WearSlot::waist, tutu},
    {"rodeo_buckle", WearSlot::waist, rodeo_buckle},
    {"duck_float", WearSlot::waist, duck_float},
};

}  // namespace

std::span<const Garment> shop_bodywear() { return table; }

}  // namespace qm::shooter::models
