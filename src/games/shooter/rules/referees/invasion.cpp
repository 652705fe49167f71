#include <limits>
#include <ranges>

#include "games/shooter/rules/horde/horde.hpp"
#include "games/shooter/rules/horde/powers.hpp"
#include "games/shooter/rules/referees/referee.hpp"

namespace qm::shooter {
namespace {

constexpr int first_pause_ticks = ticks(10);
// The fog comes to rest this long before a wave.
constexpr int settled_ticks = ticks(5);
constexpr int fog_pulse = ticks(0.5);
constexpr float fog_damage = 3;
// How far the safe area's middle goes between waves, if it can.
constexpr float shortest_move = 10;
constexpr float longest_move = 35;

class Invasion final : public Referee {
 public:
  explicit Invasion(Levers levers)
      : Referee(levers),
        state_(levers.state()),
        siege_(state_.objective.emplace<Siege>()),
        horde_(levers),
        spoils_(levers) {
    siege_.safe.centre = level(match_.world().map().bounds.centre());
    await_wave(match_->setup().first_wave, first_pause_ticks);
    siege_.safe = siege_.haven;
  }

  void tick() override {
    state_.intermission ? wait() : besiege();
    spoils_.tick();
    rouse_the_last();
    siege_.remaining = to_come_ + boss_to_come_ + horde_.size();
    if (state_.intermission || siege_.remaining > 0) return;
    ++state_.objectives;
    match_.announce(News::wave_cleared, siege_.wave);
    won_ = siege_.wave == Siege::last_wave && !match_->setup().endless;
    if (!won_) await_wave(siege_.wave + 1, Siege::pause_ticks);
  }

  std::optional<Seat> verdict() const override {
    if (won_) return best_of(Team::red);
    const auto has_lives = [](const Survivor& survivor) { return survivor.lives > 0; };
    if (state_.team_sizes().red > 0 && std::ranges::none_of(siege_.survivors, has_lives)) return nobody;
    return std::nullopt;
  }

  float cost_of(const Spawn& spawn) const override {
    const float beyond = siege_.haven.beyond(spawn.at);
    // Before the first wave, everyone starts together.
    if (!begun_) return 2 * beyond;
    return beyond > 0 ? 60 + beyond : 0;
  }

  bool may_return(Seat seat) const override { return siege_.survivors[seat].lives > 0; }

  // Leaving and coming back is worth no more than one life.
  void joined(Seat seat) override { siege_.survivors[seat] = {.lives = begun_ ? 1 : Survivor::most_lives}; }
  void leaving(Seat seat) override { siege_.survivors[seat] = {}; }

  void fell(const Event& death) override {
    if (is_creature(death.target)) {
      horde_.fell(death);
      spoils_.drop_from(death);
    } else if (!match_->setup().endless) {
      --siege_.survivors[death.target].lives;
    }
  }

  void pressed(Seat seat, const Command& buttons) override {
    if (buttons.held(Button::next_power)) spoils_.choose_next_power(seat);
    if (buttons.held(Button::power)) spoils_.use_power(seat);
  }

 private:
  // Round an ammunition box, so that there is always one in reach.
  Vec3 next_haven() const {
    Vec3 best = siege_.safe.centre;
    float least = std::numeric_limits<float>::infinity();
    for (const PickupSpot& spot : match_->pickups()) {
      if (spot.kind != PickupKind::ammo) continue;
      const float gap = length(level(spot.at - siege_.safe.centre));
      const float amiss = begun_ ? std::abs(gap - std::clamp(gap, shortest_move, longest_move)) : gap / 3;
      const float fault = amiss + 3 * spot.at.y + match_.random().range(0, 5);
      if (fault >= least) continue;
      best = spot.at;
      least = fault;
    }
    return best;
  }

  void await_wave(int wave, int ticks_long) {
    siege_.wave = wave;
    siege_.ticks_left = ticks_long;
    siege_.haven = {next_haven(), safe_radius(wave, match_.world().map())};
    state_.intermission = true;
    for (Seat seat = 0; seat < max_players; ++seat)
      if (state_.players[seat].alive) match_.rearm(seat);
  }

  void wait() {
    const float share = 1.f / std::max(1, siege_.ticks_left - settled_ticks);
    const Circle& from = siege_.safe;
    siege_.safe = share == 1 ? siege_.haven
                             : Circle{mix(from.centre, siege_.haven.centre, share),
                                      mix(from.radius, siege_.haven.radius, share)};
    if (--siege_.ticks_left > 0) return;
    const int players = state_.team_sizes().red;
    begun_ = true;
    state_.intermission = false;
    to_come_ = zombies_in(siege_.wave, players);
    boss_to_come_ = has_boss(siege_.wave);
    boss_at_ = to_come_ * 2 / 3;
    pace_ = pace_of(siege_.wave, players);
    left_in_pack_ = 0;
    horde_.begin_wave(siege_.wave);
    match_.announce(News::wave_began, siege_.wave);
  }

  // Those who are out have nothing to watch, and no end to wait for, while the last with a life lies idle.
  void rouse_the_last() {
    const auto is_out = [&](Seat seat) { return state_.players[seat].present && !may_return(seat); };
    const auto seats = std::views::iota(Seat{0}, Seat{max_players});
    if (std::ranges::any_of(state_.players, &Player::alive) || std::ranges::none_of(seats, is_out)) return;
    for (const Seat seat : seats)
      if (may_return(seat) && match_->vitals(seat).respawn_ticks == 0) match_.spawn(seat);
  }

  void send_zombie() {
    if (boss_to_come_ && to_come_ <= boss_at_) {
      const std::optional<Seat> boss = horde_.summon(CreatureKind::pumpkin);
      boss_to_come_ = !boss;
      if (boss) match_.announce(News::boss_came, 0, nobody, match_.creature(*boss).body.position);
    } else if (to_come_ > 0 && horde_.summon(draw_zombie(siege_.wave, match_.random()))) {
      --to_come_;
      --left_in_pack_;
    }
  }

  void besiege() {
    if (left_in_pack_ == 0 && (state_.tick >= next_pack_at_ || horde_.size() <= pace_.stragglers)) {
      left_in_pack_ = pace_.pack;
      next_pack_at_ = state_.tick + pace_.pack_ticks;
    }
    if (left_in_pack_ > 0 && state_.tick % pace_.ticks_apart == 0) send_zombie();
    horde_.tick();
    for (Seat seat = 0; seat < max_players && state_.tick % fog_pulse == 0; ++seat) {
      const Vec3 feet = state_.players[seat].fighter.body.position;
      if (siege_.safe.beyond(feet) > 0)
        match_.inflict({.news = {.target = seat, .cause = Cause::fog, .at = feet, .toward = feet},
                        .damage = fog_damage});
    }
  }

  MatchState& state_;
  Siege& siege_;
  Horde horde_;
  Spoils spoils_;
  int to_come_ = 0;
  bool boss_to_come_ = false;
  // The boss comes when there are so many others still to come.
  int boss_at_ = 0;
  Pace pace_;
  int left_in_pack_ = 0;
  int next_pack_at_ = 0;
  bool begun_ = false;
  bool won_ = false;
};

}  // namespace

std::unique_ptr<Referee> referee_invasion(Levers levers) { return std::make_unique<Invasion>(levers); }

}  // namespace qm::shooter
