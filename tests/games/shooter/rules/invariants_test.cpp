#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "games/shooter/rules/journal.hpp"
#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

Random any_random() { return {*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()), 1}; }

Vec3 any_point(Random& random, float reach) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.range(-reach, reach);
  return point;
}

Loadout any_loadout(Random& random) {
  Loadout loadout;
  for (int i = 0; i < 6; ++i) {
    const Weapon& arm = weapons()[random.below(weapon_count)];
    loadout[arm.slot] = arm.kind;
  }
  return loadout;
}

// Worked out apart from the world's own sums: by the point's height against the slope.
bool is_within(const Solid& solid, Vec3 point, float margin) {
  if (!solid.box.grown({-margin, -margin, -margin}).contains(point) || margin * 2 > solid.box.size().x ||
      margin * 2 > solid.box.size().y || margin * 2 > solid.box.size().z)
    return false;
  const Vec3 along = point - solid.box.low;
  const Vec3 size = solid.box.size();
  const std::array share{1.f, along.x / size.x, 1 - along.x / size.x, along.z / size.z, 1 - along.z / size.z};
  return along.y < share[static_cast<std::size_t>(solid.slope)] * size.y - margin;
}

bool is_buried(const Map& map, Vec3 point) {
  return std::ranges::any_of(map.solids, [&](const Solid& solid) { return is_within(solid, point, 0.001f); });
}

bool is_clear(const Map& map, const Body& body) {
  const Box box = body_box(body.position, body.crouch);
  return map.bounds.contains(body.position) &&
         std::ranges::none_of(map.solids, [&](const Solid& solid) { return overlaps(solid, box); }) &&
         !is_buried(map, box.low) && !is_buried(map, {box.high.x, box.low.y, box.high.z});
}

void brawl(Match& match, Random& random, int count, const auto& after_tick) {
  std::array<Command, 4> commands;
  for (std::size_t i = 0; i < commands.size(); ++i) match.join(any_loadout(random));
  for (int tick = 0; tick < count; ++tick) {
    for (Seat seat = 0; Command& command : commands) match.act(seat++, command = flail(random, command));
    const Seat seat = random.below(max_players);
    if (random.chance(0.01)) match.choose(seat, any_loadout(random), tick % 2 == 0);
    if (random.chance(0.004)) match.leave(seat);
    if (random.chance(0.002)) match.join(any_loadout(random));
    match.step();
    after_tick();
    match.clear_events();
  }
}

RC_GTEST_PROP(AnyWorld, NeverHasABodyInsideOrThroughASolid, ()) {
  Random random = any_random();
  const World world(junkyard(random));
  Fighter fighter{.body = {.position = up(8)}, .hands = fresh_hands(any_loadout(random))};
  Command command;
  Events events;
  for (int tick = 0; tick < 400; ++tick) {
    if (random.chance(0.03)) shove(fighter.body, any_point(random, random.chance(0.3) ? 60 : 8));
    const Vec3 before = fighter.body.position + up(0.65f);
    step(fighter, command = flail(random, command), world, events);
    RC_ASSERT(is_clear(world.map(), fighter.body));
    // At greater speeds a body may go round a corner within one tick.
    const Vec3 after = fighter.body.position + up(0.65f);
    RC_ASSERT(distance(before, after) > build::radius || world.clear_between(before, after));
    RC_ASSERT(is_sound(fighter));
  }
}

RC_GTEST_PROP(AnyWorld, TracesToTheFirstSurfaceAndNoFurther, ()) {
  Random random = any_random();
  const World world(junkyard(random));
  for (int ray = 0; ray < 10; ++ray) {
    const Vec3 from = any_point(random, 14) * Vec3{1, 0.2f, 1} + up(3);
    Vec3 toward = any_point(random, 1);
    if (ray % 3 == 0) toward[random.below(3)] = 0;
    const Vec3 direction = normalised(toward);
    const auto contact = world.trace(from, direction, 25);
    const float open = contact ? contact->distance : 25;
    for (int i = 1; i < 40 && open > 0; ++i)
      RC_ASSERT(!is_buried(world.map(), from + direction * (open * i / 40)));
    RC_ASSERT(world.clear_between(from, from + direction * 25) == !contact);
    if (!contact) continue;
    RC_ASSERT(is_within(*contact->solid, contact->point + direction * (contact->depth / 2), -0.001f));
    RC_ASSERT(dot(contact->normal, direction) <= 0);
  }
}

RC_GTEST_PROP(AnyPig, IsHitWhereARayFirstTouchesIt, ()) {
  Random random = any_random();
  const Target pig{.seat = 1, .crouch = random.unit()};
  const auto gap = [&](Vec3 point) {
    return std::min(nearest_on_head(pig, point).distance, nearest_on_trunk(pig, point).distance);
  };
  for (int ray = 0; ray < 20; ++ray) {
    const Vec3 from = any_point(random, 3);
    const Vec3 direction = normalised(any_point(random, 0.7f) + up(1) - from);
    const auto hit = hit_on(pig, from, direction, 8);
    const float open = hit ? hit->distance - 0.02f : 8;
    for (int i = 0; i < 60 && open > 0; ++i) RC_ASSERT(gap(from + direction * (open * i / 60)) > 0);
    if (hit) RC_ASSERT(gap(hit->point) < 0.001f);
  }
}

RC_GTEST_PROP(AnyMatch, StaysSoundAndPlaysAgainFromItsJournal, ()) {
  Random random = any_random();
  const World world(junkyard(random));
  const MatchSetup setup{.world = &world,
                         .mode = find_mode(random.chance(0.5) ? "deathmatch" : "explore"),
                         .seed = random.next()};
  Match match(setup);
  Journal journal;
  match.record_in(journal);
  brawl(match, random, 250, [&] {
    for (Seat seat = 0; const Player& player : match.state().players) {
      const int health = match.vitals(seat++).health;
      RC_ASSERT((health > 0) == player.alive && health <= full_health);
      if (player.alive)
        RC_ASSERT(world.fits(body_box(player.fighter.body.position, player.fighter.body.crouch)));
    }
    for (const Thing& thing : match.state().things) RC_ASSERT(world.fits({thing.position, thing.position}));
    RC_ASSERT(std::ranges::is_sorted(match.state().things, {}, &Thing::id));
  });
  Match again(setup);
  RC_ASSERT(play_journal(journal.bytes(), again, 250).has_value());
  RC_ASSERT(again.hash() == match.hash());
}

TEST(Journal, ThatIsDamagedIsRefusedOrGivesAnotherResult) {
  Random random(1, 1);
  const World world(junkyard(random));
  const MatchSetup setup{.world = &world, .mode = find_mode("deathmatch")};
  Match match(setup);
  Journal journal;
  match.record_in(journal);
  brawl(match, random, 40, [] {});
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes = journal.bytes();
    const int at = random.below(static_cast<int>(bytes.size()));
    bytes[at] = static_cast<char>(random.next());
    bytes.pop_back();
    Match again(setup);
    const bool played = play_journal(bytes, again, 40).has_value();
    refused += played ? 0 : 1;
    EXPECT_TRUE(!played || again.hash() != match.hash());
  }
  EXPECT_GT(refused, 100);
  Match again(setup);
  EXPECT_EQ(play_journal(journal.bytes(), again, 39).error(), "the match is too long");
}

// A field that `each_field` left out would be lost on the way, and the copy would drift.
RC_GTEST_PROP(AnyFighter, GoesOnAlikeFromItsListedFields, ()) {
  Random random = any_random();
  const World world(field());
  Fighter fighter{.hands = fresh_hands(any_loadout(random))};
  const auto fields_of = [](const Fighter& source) {
    std::vector<double> fields;
    each_field(source, [&](auto field) { fields.push_back(static_cast<double>(field)); });
    return fields;
  };
  Command command;
  for (int tick = 0; tick < 100; ++tick) {
    Fighter copy;
    const std::vector<double> sent = fields_of(fighter);
    auto next = sent.begin();
    each_field(copy, [&]<typename Field>(Field& field) { field = static_cast<Field>(*next++); });
    Events events;
    Events predicted;
    step(fighter, command = flail(random, command), world, events);
    step(copy, command, world, predicted);
    RC_ASSERT(fields_of(copy) == fields_of(fighter) && predicted == events);
  }
}

}  // namespace
}  // namespace qm::shooter
