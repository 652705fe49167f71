#include "games/shooter/rules/bullets.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"
#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {
namespace {

constexpr double golden_angle = 2.399963229728653;
// The share of its damage that a bullet loses to the thickest wall that it can pass.
constexpr float lost_to_walls = 0.6f;
// So that a wall or a pig at exactly a weapon's limit is within it.
constexpr float slack = 0.002f;

class Bullet {
 public:
  Bullet(const Event& fired, Vec3 direction, const World& world, std::span<const Target> targets,
         Collateral collateral)
      : gun_(weapon(fired.weapon)),
        collateral_(collateral),
        from_(fired.at),
        direction_(direction),
        world_(world) {
    for (const Target& target : targets) {
      if (target.seat == fired.actor) continue;
      if (const auto hit = hit_on(target, from_, direction_, gun_.range + slack))
        pigs_.insert(std::ranges::upper_bound(pigs_, hit->distance, {}, &Hit::distance), *hit);
    }
  }

  BulletPath fly() && {
    float flown = 0;
    while (true) {
      const auto wall = world_.trace(from_ + direction_ * flown, direction_, gun_.range - flown);
      const float open_until = wall ? flown + wall->distance : gun_.range + slack;
      if (!pass_pigs(open_until)) break;
      path_.end = wall ? wall->point : from_ + direction_ * gun_.range;
      if (!wall || !pass_wall(*wall)) break;
      flown = open_until + wall->depth + slack;
    }
    return std::move(path_);
  }

 private:
  bool pass_pigs(float until) {
    for (; pigs_passed_ < static_cast<int>(pigs_.size()) && pigs_[pigs_passed_].distance <= until;
         ++pigs_passed_) {
      const Hit& hit = pigs_[pigs_passed_];
      const float after_walls = thickness_ > 0 ? 1 - lost_to_walls * thickness_ / gun_.pierces : 1;
      path_.strikes.push_back({.kind = hit.head ? Strike::Kind::head : Strike::Kind::body,
                               .point = hit.point,
                               .normal = hit.normal,
                               .seat = hit.seat,
                               .share = gun_.falloff.at(hit.distance) * after_walls * after_pigs_});
      path_.end = hit.point;
      if (pigs_passed_ == collateral_.bodies) return false;
      after_pigs_ *= collateral_.keeps;
    }
    return true;
  }

  bool pass_wall(const Contact& wall) {
    // Solids that touch are one wall, with no holes between them.
    auto& strikes = path_.strikes;
    if (wall.distance == 0 && !strikes.empty() && strikes.back().kind == Strike::Kind::exit)
      strikes.pop_back();
    else
      strikes.push_back({Strike::Kind::entry, wall.point, wall.normal, wall.solid});
    thickness_ += wall.depth;
    if (wall.solid->stops == Stops::everything || gun_.pierces == 0 || thickness_ > gun_.pierces + slack)
      return false;
    strikes.push_back(
        {Strike::Kind::exit, wall.point + direction_ * wall.depth, wall.exit_normal, wall.solid});
    return true;
  }

  const Weapon& gun_;
  Collateral collateral_;
  Vec3 from_;
  Vec3 direction_;
  const World& world_;
  // Nearest first.
  std::vector<Hit> pigs_;
  int pigs_passed_ = 0;
  float after_pigs_ = 1;
  float thickness_ = 0;
  BulletPath path_;
};

}  // namespace

// Pellets lie like a sunflower's seeds, turned at random, so that luck moves a shot but never empties its
// middle.
Vec3 pellet_direction(const Event& fired, int pellet) {
  if (fired.spread == 0) return fired.toward;
  Random random = Random::named(static_cast<std::uint32_t>(fired.amount), "pellets");
  const double angle = random.unit() * 2 * maths::pi + pellet * golden_angle;
  const float ring = (pellet + random.unit()) / weapon(fired.weapon).pellets;
  const float off = fired.spread * std::sqrt(ring);
  const Vec3 right = normalised(cross(fired.toward, up()));
  const Vec3 above = cross(right, fired.toward);
  return normalised(fired.toward + right * static_cast<float>(off * maths::cos(angle)) +
                    above * static_cast<float>(off * maths::sin(angle)));
}

std::vector<BulletPath> bullet_paths(const Event& fired, const World& world, std::span<const Target> targets,
                                     std::optional<Collateral> collateral) {
  const Weapon& gun = weapon(fired.weapon);
  std::vector<BulletPath> paths(gun.pellets);
  for (int pellet = 0; BulletPath& path : paths)
    path =
        Bullet(fired, pellet_direction(fired, pellet++), world, targets, collateral.value_or(gun.collateral))
            .fly();
  return paths;
}

}  // namespace qm::shooter
