#include "games/shooter/view/models/costume/prints.hpp"

#include "games/shooter/view/models/costume/blocks.hpp"

namespace qm::shooter::models {
namespace {

using finish::matt;
using gfx::Finish;
using gfx::pi;

constexpr float hem = 0.62f;
constexpr float collar = 1.24f;
constexpr float front_and_back[] = {0, pi};

// The first is just clear of the front, which is left for the emblem.
void add_stripes(const Cloth& cloth, int count, float width, float low, float high, const Finish& finish) {
  for (int stripe = 0; stripe < count; ++stripe) {
    const float middle = round_by(stripe + 0.5f, count);
    cloth.band({middle - width / 2, low}, {middle + width / 2, high}, finish);
  }
}

// Gingham: two sets of half-tone bands, in the full colour where they cross.
void add_chequers(const Cloth& cloth, const Skin& skin, int count, float low, float high, float side) {
  const Finish half = matt(mix(skin.shirt, skin.trim, 0.45f));
  const float width = pi / count;
  if (close_up(cloth.kit())) add_stripes(cloth, count, width, low, high, half);
  for (int row = 0; low + (2 * row + 1.5f) * side < high; ++row) {
    const float from = low + (2 * row + 0.5f) * side;
    if (shows_faces(cloth.kit())) cloth.over(0.001f).hoop(from, from + side, half);
    if (close_up(cloth.kit())) add_stripes(cloth.over(), count, width, from, from + side, matt(skin.trim));
  }
}

void add_zigzag(const Cloth& cloth, int teeth, float low, float height, const Finish& finish) {
  for (int edge = 0; edge < 2 * teeth; ++edge) {
    const Vec2 from{round_by(edge, 2 * teeth), low + height * (edge % 2)};
    const Vec2 to{round_by(edge + 1, 2 * teeth), low + height * (1 - edge % 2)};
    cloth.patch(from, to, to + Vec2{0, height}, from + Vec2{0, height}, finish);
  }
}

void add_bones(const Cloth& cloth, const Finish& bone) {
  for (const float way : front_and_back) {
    cloth.over(0.001f).stroke({{way, hem}, {way, collar}}, 0.06f, bone);
    for (int rib = 0; rib < 4; ++rib) {
      const float y = 0.79f + 0.115f * rib;
      const float reach = 0.75f + 0.1f * rib;
      if (!close_up(cloth.kit())) {
        if (rib % 2 == 0) cloth.band({way - 1.2f, y - 0.04f}, {way + 1.2f, y + 0.06f}, bone);
        continue;
      }
      for (const float side : both_sides) {
        const Vec2 tip{way + reach * side, y - 0.01f};
        cloth.stroke({{way, y + 0.02f}, {way + reach * side / 2, y - 0.025f}, tip}, 0.056f, bone);
        if (within_reach(cloth.kit())) cloth.over(0.001f).spot(tip, {0.03f, 0.03f}, bone);
      }
    }
    for (const float side : both_sides)
      if (close_up(cloth.kit())) cloth.spot({way + 0.3f * side, 0.66f}, {0.11f, 0.055f}, bone);
  }
}

// Bars across the chest with a button at each end, as wide as this at the hem and at the collar.
void add_fastenings(const Cloth& cloth, float lower, float upper, const Finish& cord) {
  cloth.stroke({{0, hem}, {0, collar}}, 0.03f, cord);
  for (int bar = 0; bar < 4 && shows_faces(cloth.kit()); ++bar) {
    const Vec2 end{mix(lower, upper, bar / 3.f), 0.77f + 0.115f * bar};
    cloth.over(0.001f).stroke({{-end.x, end.y}, end}, 0.036f, cord);
    for (const float side : both_sides)
      if (close_up(cloth.kit())) cloth.over().spot({end.x * side, end.y}, {0.032f, 0.032f}, cord);
  }
}

// In staggered rows.
void add_stars(const Cloth& cloth, int count, float low, float high, float radius, const Finish& finish) {
  for (int row = 0; low + row * 2.3f * radius < high && close_up(cloth.kit()); ++row) {
    for (int star = 0; star < count; ++star)
      cloth.star({round_by(star + 0.5f * row, count), low + row * 2.3f * radius},
                 radius * ((star + row) % 2 == 0 ? 1 : 0.7f), finish);
  }
}

void add_football_strip(const Cloth& cloth, const Finish& trim) {
  cloth.over(0.002f).patch({-1.4f, hem}, {1.4f, 1.05f}, {1.4f, collar}, {-1.4f, 0.8f}, trim);
  if (!shows_faces(cloth.kit())) return;
  cloth.stroke({{pi - 0.33f, 0.76f}, {pi - 0.37f, 1.1f}}, 0.07f, trim);
  cloth.spot({pi + 0.19f, 0.93f}, {0.12f, 0.175f}, trim);
}

void add_wrap(const Cloth& cloth, const Finish& trim) {
  cloth.stroke({{0.75f, collar}, {0, 0.98f}, {-0.5f, hem + 0.03f}}, 0.085f, trim);
  cloth.over(0.001f).stroke({{-0.75f, collar}, {0, 0.98f}}, 0.085f, trim);
}

void add_buttons(const Cloth& cloth, const Finish& trim) {
  if (!close_up(cloth.kit())) return;
  cloth.band({0.4f, 0.86f}, {0.78f, 1}, trim);
  cloth.over().stroke({{0.5f, 0.95f}, {0.5f, 1.05f}}, 0.025f, finish::red);
  for (const float y : {0.74f, 0.88f, 1.02f, 1.16f}) cloth.spot({0, y}, {0.022f, 0.022f}, trim);
}

}  // namespace

void add_shirt_print(gfx::MeshKit& kit, const Skin& skin, float lowest) {
  const Cloth cloth(kit, Form::trunk, lowest);
  const Finish trim = matt(skin.trim);
  switch (skin.weave) {
    case Weave::stripes: return add_stripes(cloth, 6, 0.3f, hem, collar, trim);
    case Weave::chequers: return add_chequers(cloth, skin, 8, hem, collar, 0.11f);
    case Weave::bones: return add_bones(cloth, finish::lit(skin.trim, 0.4f));
    case Weave::zigzag: return add_zigzag(cloth, close_up(kit) ? 8 : 4, 0.76f, 0.11f, trim);
    case Weave::braid: return add_fastenings(cloth, 0.3f, 0.72f, finish::shiny(skin.trim));
    case Weave::toggles: return add_fastenings(cloth, 0.2f, 0.24f, trim);
    case Weave::stars: return add_stars(cloth, 7, 0.79f, 1.15f, 0.07f, finish::lit(skin.trim, 0.4f));
    case Weave::football:
      add_football_strip(cloth, trim);
      if (shows_faces(kit)) cloth.over().spot({pi + 0.19f, 0.93f}, {0.05f, 0.105f}, matt(skin.shirt));
      return;
    case Weave::bolt:
      for (const float way : front_and_back) cloth.bolt({way, 0.93f}, 0.44f, trim);
      return;
    case Weave::wrap: return add_wrap(cloth, trim);
    case Weave::buttons: return add_buttons(cloth, trim);
    case Weave::kernels: {
      const auto below = std::ranges::count_if(shirt_profile, [=](Vec2 band) { return band.y < lowest; });
      return add_kernels(kit, std::span(shirt_profile).first(7).subspan(below), 15, finish::shiny(skin.trim));
    }
    case Weave::belly: return cloth.spot({0, 0.88f}, {0.26f, 0.25f}, trim);
    // Hoops are bands of the shirt itself.
    case Weave::hoops:
    case Weave::plain: return;
  }
}

void add_sleeve_print(gfx::MeshKit& kit, const Skin& skin, float from, float to) {
  const Cloth cloth(kit, Form::sleeve);
  const Finish trim = matt(skin.trim);
  // No more than this much of an arm is ever in the picture.
  const float seen = std::min(to, 0.8f);
  switch (skin.weave) {
    case Weave::stripes: return add_stripes(cloth, 5, 0.4f, from, to, trim);
    case Weave::chequers: return add_chequers(cloth, skin, 5, from, seen, 0.075f);
    case Weave::bones: return add_stripes(cloth, 4, 0.5f, from + 0.02f, to, finish::lit(skin.trim, 0.4f));
    case Weave::zigzag: return add_zigzag(cloth, 5, from + 0.09f, 0.055f, trim);
    case Weave::stars: return add_stars(cloth, 4, from + 0.05f, seen, 0.045f, trim);
    case Weave::hoops:
    case Weave::braid:
      for (int hoop = 0; hoop < 4; ++hoop) {
        const float width = skin.weave == Weave::hoops ? 0.09f : 0.022f;
        const float low = from + width * (2 * hoop + 1);
        if (low + width < seen) cloth.hoop(low, low + width, trim);
      }
      return;
    default: return;
  }
}

void add_face_paint(gfx::MeshKit& kit, const Skin& skin) {
  const Finish paint = matt(skin.paint_colour);
  // It is cut as finely as the head, or it would be lifted over the eyes.
  const auto round = kept_round(kit, 1.7f);
  const Cloth face(kit, Form::head);
  if (skin.paint == FacePaint::skull) {
    face.spot({0, 0.07f}, {0.4f, 0.25f}, paint);
    if (shows_faces(kit)) face.over(0.0025f).band({-0.62f, -0.31f}, {0.62f, -0.13f}, paint);
  }
  if (!shows_faces(kit)) return;
  for (const float side : both_sides) {
    const auto half = kit.placed(mirrored(side));
    if (skin.paint == FacePaint::skull || skin.paint == FacePaint::rings)
      face.over(0.002f).spot({0.43f, 0.108f}, {0.118f, 0.13f},
                             skin.paint == FacePaint::rings ? paint : finish::hollow);
    if (!close_up(kit)) continue;
    if (skin.paint == FacePaint::skull) {
      face.over(0.006f).stroke({{0, -0.235f}, {0.3f, -0.225f}, {0.55f, -0.185f}}, 0.02f, finish::hollow);
      for (const float tooth : {0.09f, 0.27f, 0.45f})
        face.over(0.006f).stroke({{tooth, 0.08f * tooth - 0.27f}, {tooth, 0.08f * tooth - 0.2f}}, 0.014f,
                                 finish::hollow);
    }
    // What goes on a cheek must clear its swell.
    const Cloth cheek = face.over(0.036f);

    if (skin.paint == FacePaint::bolts) cheek.bolt({0.79f, -0.09f}, 0.17f, paint);
    for (int mark = 0; mark < 3; ++mark) {
      if (skin.paint == FacePaint::freckles)
        cheek.spot({0.69f + 0.1f * mark, mark == 1 ? -0.115f : -0.07f}, {0.014f, 0.014f}, paint);
      if (skin.paint == FacePaint::stripes && mark < 2)
        cheek.stroke({{0.6f, -0.06f - 0.055f * mark}, {0.98f, -0.055f - 0.055f * mark}}, 0.03f, paint);
    }
  }
}

}  // namespace qm::shooter::models
