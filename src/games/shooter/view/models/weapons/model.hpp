#pragma once

#include "games/shooter/rules/figure.hpp"
#include "games/shooter/view/models/motion.hpp"
#include "games/shooter/view/models/weapons/bench.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter::models {

// How the left trotter holds it.
struct Support {
  enum class Kind { none, cradle, fist };
  Kind kind = Kind::none;
  Spot at;
};

// The eye looks straight ahead through `rear` from `relief` centimetres behind it.
struct Sights {
  Spot rear;
  float relief = 24;
  float cant = 0;

  // On the line of sight.
  constexpr Spot at(float forward) const { return {forward, rear.up, rear.right}; }
};

// What is on Part::load, and how it is renewed.
struct Load {
  enum class Kind {
    none,
    // The old one is pulled out first.
    magazine,
    // It is itself the shot: a rocket, an arrow, an egg.
    round,
    // It goes in out of sight, one at a time.
    shell,
    // A round, laid in once the string has been cranked back.
    cranked,
  };
  Kind kind = Kind::none;
  // Where the trotter takes it, and the way out from there.
  Spot at;
  Spot way;
  // How the weapon is turned to show the work.
  Pose tilt{{-0.03f, 0.08f, -0.03f}, 0.3f, -0.35f, 0.5f};
};

// What is on Part::action.
struct Action {
  enum class Kind { none, slide, bolt, pump, lever };
  Kind kind = Kind::none;
  // A lever's pivot, or else where the trotter takes it.
  Spot at;
  float travel = 0;
};

// What is on Part::extra.
struct Extra {
  enum class Kind { none, lid, crank, chuck, turntable };
  Kind kind = Kind::none;
  Spot pivot;
};

// Two cords, from the tips to the nock, which a full draw takes `pull` centimetres back.
struct Strings {
  Spot tips[2];
  Spot nock;
  float pull = 0;
};

struct Kick {
  // Centimetres, radians, and how fast it springs back.
  float back = 0;
  float rise = 0;
  float stiffness = 30;
};

struct Flash {
  // In centimetres; 0 for none.
  float radius = 0;
  float length = 0;
  Colour colour = rgb(0xFFA52E);
  gfx::Blot shape = gfx::Blot::star;
};

enum class Blade { none, steel, light, twin_light };
// A sabre's beam starts here, on Part::action.
inline constexpr Spot beam_root{13};
// Where a second sabre is built, for its picture. It is on Part::extra, and its beam on Part::load.
gfx::Transform twin_rest();

struct WeaponModel {
  void (*build)(Bench& bench) = nullptr;
  // Of the right trotter's grip, in the camera's frame.
  Pose hip{{0.19f, -0.235f, -0.46f}, 0.02f, -0.04f};
  Support support;
  // Or a blade's tip.
  Spot muzzle;
  Sights sights;
  Load load;
  Action action;
  Extra extra;
  Strings strings;
  Kick kick;
  Flash flash;
  Blade blade = Blade::none;
  // Turns it from a plain side view, for its picture.
  Pose picture;
  gfx::Model dart;
  gfx::Model casing;

  bool glows() const { return blade == Blade::light || blade == Blade::twin_light; }
};

const WeaponModel& model_of(WeaponId weapon);
// In hand, and in its picture, it is rounder.
gfx::Model weapon_mesh(WeaponId weapon, bool in_hand, Camouflage camouflage = Camouflage::none);

extern const WeaponModel rifle, commando, smg, p90, burst, lmg;
extern const WeaponModel pump, semi_shotgun, sniper, cannon, carbine;
extern const WeaponModel bazooka, corn, disc;
extern const WeaponModel pistol, nailgun, crossbow, bow, slingshot;
extern const WeaponModel knife, saber, twin_sabers;

}  // namespace qm::shooter::models
