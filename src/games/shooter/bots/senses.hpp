#pragma once

#include <array>
#include <optional>

#include "games/shooter/bots/self.hpp"
#include "games/shooter/rules/bullets.hpp"

namespace qm::shooter {

// What a bot believes about one enemy.
struct Foe {
  // As it was at `known_at`.
  Target pig;
  Vec3 velocity;
  int known_at = 0;
  // Until then it has not yet reacted.
  int noticed_at = 0;
  std::optional<int> hurt_me_at;
  bool visible = false;
  // Only the head shows.
  bool peeping = false;
};

bool hears_defusing(const Round& round, const Self& self);

// The only part of a bot that reads about other players and things, and it takes in only what is in its field
// of view and not behind a wall, smoke or egg, and what it hears or feels.
class Senses {
 public:
  explicit Senses(Self& self) : self_(self) {}

  void glance();
  void listen(const Event& event);
  void forget(Seat seat) { foes_[seat].reset(); }
  void forget_all() { foes_ = {}; }

  // The one that matters most, of those that it has had time to react to.
  const Foe* foe() const { return chosen_ != nobody && foes_[chosen_] ? &*foes_[chosen_] : nullptr; }
  // A cup, a stake or a coming blow that it is too close to.
  std::optional<Vec3> danger() const { return danger_; }
  // One that it has made up its mind to shoot at, for now.
  const Craft* aircraft() const;
  std::optional<Vec3> bacon() const { return bacon_; }
  // The zombies and targets that it knows of. Most are empty.
  std::span<const std::optional<Foe>> creatures() const { return std::span(foes_).subspan(max_players); }
  int creatures_within(float reach) const;
  // Unless it has seen the place empty lately.
  bool expects_pickup(int index) const { return self_.now() >= pickups_back_at_[index]; }

 private:
  bool faces(Vec3 point) const;
  bool sees(Vec3 point) const;
  Foe& learn(Seat seat, Vec3 feet);
  Foe& suspect(Seat seat, Vec3 eye);
  void feel(const Event& hurt);
  void look_for(Seat seat);
  void look_for_creatures();
  void look_at_things();
  void look_at_pickups();
  void look_at_sky();
  void look_at_minimap();
  void listen_for_defusing();
  void choose_foe();

  Self& self_;
  Vec3 facing_;
  float sight_ = 0;
  std::array<std::optional<Foe>, max_seats> foes_;
  Seat chosen_ = nobody;
  Seat defuser_ = nobody;
  int aircraft_id_ = 0;
  int volley_ends_at_ = 0;
  int strafed_until_ = 0;
  std::optional<Vec3> danger_;
  std::optional<Vec3> bacon_;
  std::array<int, Map::max_pickups> pickups_back_at_{};
};

}  // namespace qm::shooter
