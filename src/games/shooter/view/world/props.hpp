#pragma once

#include "games/shooter/rules/map.hpp"
#include "gfx/brush.hpp"
#include "gfx/scene/renderer.hpp"

// What props look like. A builder stands its prop at the origin, facing −Z.
namespace qm::shooter::props {

using gfx::at;
using gfx::Finish;
using gfx::full_turn;
using gfx::MeshKit;
using gfx::Pattern;
using gfx::pi;
using gfx::Transform;

struct Look {
  Colour colour;
  Pattern pattern = Pattern::none;
  Vec3 size;
  Transform frame;
  // Seeded by where the prop stands, so that no two are quite alike.
  gfx::Scatter luck;

  // Of a prop that spans two points.
  Vec3 far_end() const { return {0, size.y, -size.z}; }
};

enum class Sizing : std::uint8_t {
  // Built at its natural size, and multiplied by the prop's.
  scaled,
  // Built to the prop's size in metres.
  measured,
  // The same, but in the world's frame, so that its pattern runs on into its neighbours'.
  unplaced,
};

struct Kind {
  std::string_view name;
  void (*build)(MeshKit& kit, Look& look) = nullptr;
  Sizing sizing = Sizing::scaled;
};

// One table to a file.
std::span<const Kind> building_kinds();
std::span<const Kind> sign_kinds();
std::span<const Kind> fair_kinds();
std::span<const Kind> farm_kinds();
std::span<const Kind> home_kinds();
std::span<const Kind> plant_kinds();
std::span<const Kind> vehicle_kinds();
std::span<const Kind> scrap_kinds();
std::span<const Kind> landmark_kinds();
std::span<const Kind> town_kinds();
std::span<const Kind> range_kinds();
std::span<const Kind> works_kinds();
std::span<const Kind> campus_kinds();
std::span<const Kind> bar_kinds();
std::span<const Kind> grill_kinds();
std::span<const Kind> spooky_kinds();

// Null for an unknown name.
const Kind* find_kind(std::string_view name);
// Whether it has a part that moves. Some props have no other.
bool lives(std::string_view name);
void build(MeshKit& kit, const Prop& prop);
Pattern pattern_of(Stuff stuff);

inline constexpr Finish whitewash{rgb(0xF8F2E4)};
inline constexpr Finish pale_wood{rgb(0xC9A578), Pattern::grain};
inline constexpr Finish dark_wood{rgb(0x86624A), Pattern::grain};
inline constexpr Finish iron{rgb(0x4A4E5A), Pattern::none, 0.3f};
inline constexpr Finish chrome{rgb(0xD0D6DE), Pattern::none, 0.8f};
inline constexpr Finish rubber{rgb(0x3A3842)};
inline constexpr Finish glass{rgb(0x46688C), Pattern::none, 1};
inline constexpr Finish water{rgb(0x6CC4EC), Pattern::none, 1};
// Anything that glows as much as this lights what is round it.
inline constexpr Finish bulb{rgb(0xFFF2B8), Pattern::none, 0, 1};
inline constexpr Finish lit_window{rgb(0xFFE6A0), Pattern::none, 0, 0.7f};
inline constexpr std::array<Colour, 6> party_colours{rgb(0xE8484C), rgb(0xFFD84A), rgb(0x3C9CE8),
                                                     rgb(0x54BC5C), rgb(0xF484BC), rgb(0xFFFFFF)};
inline constexpr std::array<float, 2> both_sides{-1, 1};

// Where a windmill's sails and a big wheel turn.
inline constexpr Vec3 windmill_hub{0, 13, -0.9f};
inline constexpr Vec3 big_wheel_hub{0, 14, 0};

// False on the low preset, which leaves out small parts.
inline bool fine(const MeshKit& kit) { return kit.detail() > 0.3f; }
inline Finish glossy(Colour colour) { return {colour, Pattern::none, 0.6f}; }
inline Finish darker(Colour colour, float amount = 0.25f) { return {palette::shade(colour, amount)}; }
// On a level circle.
inline Vec3 around(float turns, float radius) {
  return Vec3{std::cos(turns * full_turn), 0, std::sin(turns * full_turn)} * radius;
}

// A box, given the middle of its underside.
void stand(MeshKit& kit, Vec3 foot, Vec3 size, const Finish& finish, float bevel = 0);
// A box from one point to another.
void beam(MeshKit& kit, Vec3 from, Vec3 to, Vec2 section, const Finish& finish);
// Four, at the corners of a rectangle.
void legs(MeshKit& kit, Vec2 spread, float height, float width, const Finish& finish);
// A face that shows from both sides.
void cloth(MeshKit& kit, std::initializer_list<Vec3> corners, const Finish& finish);
// Upright, facing −Z.
void panel(MeshKit& kit, Vec3 centre, Vec2 size, const Finish& finish);
void disc(MeshKit& kit, Vec3 centre, Vec2 radii, const Finish& finish);
// A hoop lying against something round.
void band(MeshKit& kit, float radius, float bottom, float top, const Finish& finish);
// On an axle along X.
void wheel(MeshKit& kit, Vec3 centre, float radius, float width, Colour hub);
void cartwheel(MeshKit& kit, float radius, Colour colour);
// With its ridge along X, over a rectangle whose middle is `eaves`.
void little_roof(MeshKit& kit, Vec3 eaves, Vec3 size, const Finish& covering);
// Striped cloth that falls forward from a rail at the origin, with a scalloped edge.
void canopy(MeshKit& kit, Vec3 size, Colour colour);

}  // namespace qm::shooter::props
