#pragma once

#include <bit>
#include <numbers>
#include <type_traits>

#include "core/maths.hpp"
#include "games/shooter/net/delta.hpp"
#include "games/shooter/net/messages.hpp"

// Each record's fields on the wire, declared once: `describe` is given a Packer to flatten the record, or an
// Unpacker to fill it in.
namespace qm::shooter::wire {

// What real numbers are rounded to.
inline constexpr float length_step = 1.f / 128;
inline constexpr float speed_step = 1.f / 16;
inline constexpr float angle_step = 2 * std::numbers::pi_v<float> / 4096;
inline constexpr float share_step = 1.f / 64;
inline constexpr float fine_step = 1.f / 4096;
// There are many creatures, so they are coarser.
inline constexpr float creature_length_step = 1.f / 64;
inline constexpr float creature_angle_step = 2 * std::numbers::pi_v<float> / 128;
// Far enough from the ends of an int that sums and differences of what is received cannot overflow.
inline constexpr int most = 1 << 29;

class Packer {
 public:
  template <typename Whole>
  void whole(const Whole& value, int /*low*/ = 0, int /*high*/ = most) {
    words.push_back(static_cast<std::uint32_t>(value));
  }
  void real(float value, float step) { whole(maths::round_to_int(value / step)); }
  template <typename Field>
  void exact(const Field& value) {
    if constexpr (std::is_same_v<Field, float>) return whole(std::bit_cast<std::uint32_t>(value));
    whole(value);
  }
  // These two give what to describe next.
  template <typename Item>
  Item present(const std::optional<Item>& item) {
    whole(item.has_value());
    return item.value_or(Item{});
  }
  template <typename Item>
  std::span<const Item> list(const std::vector<Item>& items, int /*longest*/) {
    whole(items.size());
    return items;
  }
  void kind_of(const Objective& objective) { whole(objective.index()); }

  Words words;
};

class Unpacker {
 public:
  explicit Unpacker(Words words) : words_(std::move(words)) {}

  template <typename Whole>
  void whole(Whole& value, int low = 0, int high = most) {
    const auto word = static_cast<std::int32_t>(next());
    sound_ &= word >= low && word <= high;
    value = static_cast<Whole>(std::clamp(word, low, high));
  }
  void real(float& value, float step) {
    int steps = 0;
    whole(steps, -most, most);
    value = steps * step;
  }
  template <typename Field>
  void exact(Field& value) {
    if constexpr (std::is_same_v<Field, float>) {
      value = std::bit_cast<float>(next());
    } else {
      value = static_cast<Field>(next());
    }
  }
  // An absent item still takes its place, so that the words after it keep theirs.
  Figure& present(std::optional<Figure>& item) { return next() != 0 ? item.emplace() : absent_; }
  template <typename Item>
  std::vector<Item>& list(std::vector<Item>& items, int longest) {
    int count = 0;
    whole(count, 0, longest);
    items.resize(count);
    return items;
  }
  void kind_of(Objective& objective) {
    static const std::array<Objective, std::variant_size_v<Objective>> blanks{std::monostate{}, Zone{},
                                                                              Round{}, Siege{}};
    int index = 0;
    whole(index, 0, blanks.size() - 1);
    objective = blanks[index];
  }

  // Every word was used, and was in its range.
  bool sound() const { return sound_ && used_ == words_.size(); }

 private:
  std::uint32_t next() { return used_++ < words_.size() ? words_[used_ - 1] : 0; }

  Words words_;
  std::size_t used_ = 0;
  bool sound_ = true;
  Figure absent_;
};

// Const for a Packer, and not for an Unpacker.
template <typename Given, typename Record>
concept A = std::is_same_v<std::remove_cvref_t<Given>, Record>;

void describe(auto& wire, A<Vec3> auto&& point, float step) {
  wire.real(point.x, step);
  wire.real(point.z, step);
  wire.real(point.y, step);
}

void flags(auto& wire, auto&... each) { (wire.whole(each, 0, 1), ...); }
void seat(auto& wire, auto& value) { wire.whole(value, nobody, max_players - 1); }
void any_seat(auto& wire, auto& value) { wire.whole(value, nobody, max_seats - 1); }
void up_to(auto& wire, auto& value, auto last) { wire.whole(value, 0, static_cast<int>(last)); }

void describe(auto& wire, A<Loadout> auto&& loadout) {
  for (auto& kind : loadout.weapons) up_to(wire, kind, weapon_count - 1);
  up_to(wire, loadout.saber_colour, saber_colour_ids.size() - 1);
}

void describe(auto& wire, A<Permits> auto&& permits) {
  up_to(wire, permits.weapons, Permits::all_weapons);
  up_to(wire, permits.power_ups, Permits::all_power_ups);
}

// Without its map and mode, which are text.
void describe(auto& wire, A<RoomSettings> auto&& settings) {
  for (auto* count : {&settings.max_players, &settings.bots, &settings.minutes}) wire.whole(*count);
  up_to(wire, settings.difficulty, Difficulty::tusker);
  describe(wire, settings.permits);
  flags(wire, settings.chat, settings.listed, settings.auto_start);
}

// Without its settings and profiles.
void describe(auto& wire, A<Lobby> auto&& lobby) {
  for (auto& member : lobby.members) {
    wire.whole(member.id);
    flags(wire, member.away);
    up_to(wire, member.team, Team::blue);
  }
  seat(wire, lobby.host);
  wire.whole(lobby.match);
  flags(wire, lobby.playing);
  wire.whole(lobby.starts_in_ms);
}

void describe(auto& wire, A<Order> auto&& order) {
  up_to(wire, order.kind, Order::Kind::make_host);
  wire.whole(order.member);
}

void describe(auto& wire, A<Ping> auto&& ping) {
  wire.whole(ping.number);
  up_to(wire, ping.round_trip_ms, longest_ping_ms);
}

void describe(auto& wire, A<Pong> auto&& pong) {
  wire.whole(pong.number);
  for (auto& round_trip : pong.round_trips_ms) up_to(wire, round_trip, longest_ping_ms);
}

void describe(auto& wire, A<NumberedCommand> auto&& numbered) {
  auto& command = numbered.command;
  wire.whole(command.yaw, 0, UINT16_MAX);
  wire.whole(command.pitch, INT16_MIN, INT16_MAX);
  wire.whole(command.forward, INT8_MIN, INT8_MAX);
  wire.whole(command.right, INT8_MIN, INT8_MAX);
  wire.exact(command.buttons);
  wire.whole(command.draw, 0, UINT8_MAX);
  wire.whole(command.seen, -most, most);
  wire.whole(numbered.sequence);
}

// What changes most comes first and together, which keeps the runs between changes short.
void describe(auto& wire, A<Figure> auto&& figure) {
  wire.real(figure.angles.yaw, angle_step);
  wire.real(figure.angles.pitch, angle_step);
  describe(wire, figure.position, length_step);
  wire.real(figure.progress, share_step);
  up_to(wire, figure.activity, Activity::dancing);
  wire.real(figure.aim, share_step);
  wire.real(figure.crouch, share_step);
  flags(wire, figure.grounded, figure.loaded, figure.backhand, figure.shocked, figure.shielded);
  up_to(wire, figure.weapon, weapon_count - 1);
  up_to(wire, figure.saber_colour, saber_colour_ids.size() - 1);
  up_to(wire, figure.camouflage, Camouflage::gold);
}

void describe(auto& wire, A<Standing> auto&& standing) {
  describe(wire, wire.present(standing.figure));
  flags(wire, standing.present);
  up_to(wire, standing.team, Team::blue);
  auto& score = standing.score;
  for (auto* count : {&score.points, &score.kills, &score.deaths, &score.head_kills, &score.objectives})
    wire.whole(*count, -most, most);
}

void describe(auto& wire, A<Creature> auto&& creature) {
  describe(wire, creature.body.position, creature_length_step);
  wire.real(creature.yaw, creature_angle_step);
  wire.whole(creature.act_ticks, 0, ticks(60));
  up_to(wire, creature.act, Act::charging);
  wire.real(creature.health, share_step);
  wire.real(creature.stoop, share_step);
  wire.whole(creature.shock_ticks);
  flags(wire, creature.present);
  wire.whole(creature.id);
  up_to(wire, creature.kind, creature_kind_count - 1);
}

void describe(auto& wire, A<Thing> auto&& thing) {
  describe(wire, thing.position, length_step);
  describe(wire, thing.velocity, speed_step);
  wire.whole(thing.age);
  wire.whole(thing.id);
  up_to(wire, thing.kind, thing_kind_count - 1);
  any_seat(wire, thing.owner);
  flags(wire, thing.resting);
}

void describe(auto& wire, A<Craft> auto&& craft) {
  describe(wire, craft.position, length_step);
  for (auto* angle : {&craft.yaw, &craft.aim.yaw, &craft.aim.pitch}) wire.real(*angle, angle_step);
  for (auto* count : {&craft.age, &craft.ticks_left, &craft.id}) wire.whole(*count);
  for (auto& wait : craft.waits) wire.whole(wait);
  wire.real(craft.heat, share_step);
  wire.real(craft.health, 1);
  flags(wire, craft.piloted, craft.jammed, craft.boosted);
  up_to(wire, craft.passage, Passage::falling);
  wire.whole(craft.kind, static_cast<int>(Streak::missile), static_cast<int>(Streak::grill));
  up_to(wire, craft.gun, std::max(0, rule_of(craft.kind).gun_count - 1));
  seat(wire, craft.owner);
}

// Every place has its word, so that a prize moves none of those after it.
void describe(auto& wire, A<Prizes> auto&& prizes) {
  up_to(wire, prizes.run, streak_rules().back().kills - 1);
  wire.whole(prizes.eye_ticks);
  auto&& held = wire.list(prizes.held, Prizes::most_held);
  Streak unused{};
  for (std::size_t i = 0; i < Prizes::most_held; ++i)
    up_to(wire, i < held.size() ? held[i] : unused, streak_count - 1);
}

// Without its tick, which goes as its age in the snapshot that carries it.
void describe(auto& wire, A<Event> auto&& event) {
  up_to(wire, event.kind, event_kind_count - 1);
  any_seat(wire, event.actor);
  up_to(wire, event.weapon, weapon_count - 1);
  describe(wire, event.at, length_step);
  describe(wire, event.toward, event.kind == EventKind::fired ? fine_step : length_step);
  wire.exact(event.amount);
  wire.real(event.power, share_step);
  wire.real(event.spread, fine_step);
  any_seat(wire, event.target);
  up_to(wire, event.marks, UINT8_MAX);
  up_to(wire, event.cause, cause_count - 1);
  up_to(wire, event.creature, creature_kind_count - 1);
  up_to(wire, event.rewound, max_rewind_ticks * Command::parts_of_a_tick);
}

// Without its events, which are not sent as differences.
void describe(auto& wire, A<Snapshot> auto&& snapshot) {
  wire.whole(snapshot.tick, 0, most / Command::parts_of_a_tick);
  wire.whole(snapshot.acknowledged);
  wire.whole(snapshot.ticks_left, -1);
  wire.whole(snapshot.countdown);
  flags(wire, snapshot.ended, snapshot.crowded, snapshot.vitals.regenerating, snapshot.vitals.intermission);
  seat(wire, snapshot.winner);
  auto& vitals = snapshot.vitals;
  for (auto* count : {&vitals.health, &vitals.egg_ticks, &vitals.respawn_ticks, &vitals.change_ticks})
    wire.whole(*count);
  flags(wire, vitals.aboard);
  for (auto& kills : vitals.kills_with) wire.whole(kills);
  describe(wire, snapshot.prizes);
  seat(wire, snapshot.doom.caller);
  up_to(wire, snapshot.doom.ticks_left, rule_of(Streak::nuke).ticks);
  wire.exact(snapshot.pickups);
  each_field(snapshot.own, [&wire](auto& field) { wire.exact(field); });
  wire.whole(snapshot.own.frozen_ticks, 0, Round::preparing_ticks);
  for (auto& standing : snapshot.standings) describe(wire, standing);
  for (auto* score : {&snapshot.team_scores.red, &snapshot.team_scores.blue}) wire.whole(*score);
  wire.kind_of(snapshot.objective);
  std::visit([&wire](auto& kind) { each_objective_field(kind, [&wire](auto& field) { wire.exact(field); }); },
             snapshot.objective);
  for (auto& craft : wire.list(snapshot.crafts, max_crafts)) describe(wire, craft);
  for (auto& creature : wire.list(snapshot.creatures, max_creatures)) describe(wire, creature);
  for (auto& thing : wire.list(snapshot.things, max_things)) describe(wire, thing);
}

}  // namespace qm::shooter::wire
