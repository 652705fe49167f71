#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "games/orbita/rules/wandering.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

// Adds the steps up as a player would who watched them.
void expect_steps_add_up(const Outcome& outcome) {
  double chips = 0;
  double mult = 1;
  for (const Step& step : outcome.steps) {
    chips += step.gain.chips;
    mult += step.gain.mult;
    if (step.gain.times != 1) mult = std::min(max_factor, tenths(mult * step.gain.times));
    ASSERT_TRUE(step.chips == chips && step.mult == mult) << outcome;
  }
  ASSERT_TRUE(outcome.chips == chips && outcome.mult == mult) << outcome;
  ASSERT_TRUE(chips >= 0 && mult >= 0 && outcome.score >= 0 && outcome.score <= max_score) << outcome;
  // Beyond this a double no longer holds every whole number.
  if (chips * mult < 1e14) {
    ASSERT_EQ(outcome, Scores(chips, tenths(mult)));
  } else {
    ASSERT_NEAR(outcome.score / (chips * mult), 1, 1e-12);
  }
}

void expect_true_preview(const Run& run, const Action& action, std::uint64_t other_dice) {
  const Run before = run;
  const Applied foreseen = run.preview(action);
  ASSERT_EQ(run, before);
  ASSERT_EQ(run.with_dice(other_dice).preview(action), foreseen) << run;

  Run after = run;
  const Applied result = after.apply(action);
  ASSERT_TRUE(result) << run;
  ASSERT_EQ(result, foreseen) << run;
  if (action.kind != Kind::play) return;

  expect_steps_add_up(*result);
  const State& state = after.state();
  int coins = run.state().coins;
  for (const Step& step : result->steps) coins += step.gain.coins;
  ASSERT_EQ(state.coins, coins) << run;
  ASSERT_EQ(state.now.score, run.state().now.score + result->score) << run;
  ASSERT_EQ(result->passes, state.phase == Phase::payout || state.phase == Phase::won) << run;
  ASSERT_EQ(result->loses, state.phase == Phase::lost) << run;
  ASSERT_EQ(result->missing, result->passes ? 0 : state.now.target - state.now.score) << run;
  ASSERT_EQ(result->new_marks & (run.state().marked() | bit(sun_cell)), 0U) << run;
  ASSERT_EQ(size_of(state.marked()), state.now.marks.size()) << run;
}

// Every hand and some swaps of a stop, with coins in hand and a target that is not met too soon.
void expect_true_previews_of_a_stop(const Setup& setup, std::uint64_t seed) {
  State state = Run(setup).state();
  state.coins = 9;
  state.now.target = setup.guardian == none ? 1e12 : 3000;
  Run run(state);
  Random random(seed, 0);
  while (run.state().phase == Phase::stop && !testing::Test::HasFailure()) {
    const Action action = wander(run, random);
    expect_true_preview(run, action, random.next());
    ASSERT_TRUE(run.apply(action));
  }
  if (run.state().phase == Phase::payout) expect_true_preview(run, {Kind::collect}, seed);
}

TEST(Preview, IsTheResultAndLeavesTheHashAloneThroughWholeRuns) {
  std::set<Kind> kinds;
  int deepest = 0;
  for (int index = 0; index < sweep(30, 300); ++index) {
    const auto run = start(varied_setup(index));
    wander_through(index % 3 == 0 ? run : boosted(run), index, [&](const auto& now, const Action& action) {
      const std::uint64_t hash = now.hash();
      expect_true_preview(now, action, hash);
      ASSERT_EQ(now.hash(), hash);
      kinds.insert(action.kind);
      deepest = std::max(deepest, now.state().stop);
    });
  }
  EXPECT_EQ(kinds.size(), 10U);
  EXPECT_GT(deepest, final_stop);
}

TEST(Preview, IsTheResultForEveryPairOfAmuletsInBothOrders) {
  int stops = 0;
  for (int round = 0; round < sweep(1, 10); ++round) {
    for (int left = 0; left < std::ssize(amulets()); ++left) {
      for (int right = 0; right < std::ssize(amulets()); ++right) {
        if (left == right) continue;
        ++stops;
        expect_true_previews_of_a_stop({.seed = std::to_string(stops), .amulets = {left, right}}, stops);
      }
    }
  }
  EXPECT_EQ(stops, 2 * 2926 * sweep(1, 10));
}

TEST(Preview, IsTheResultForEveryAmuletUnderEveryGuardian) {
  int stops = 0;
  for (int round = 0; round < sweep(1, 20); ++round) {
    for (int amulet = 0; amulet < std::ssize(amulets()); ++amulet) {
      for (int guardian = 0; guardian < std::ssize(guardians()); ++guardian) {
        ++stops;
        expect_true_previews_of_a_stop(
            {.seed = std::to_string(stops), .amulets = {amulet}, .guardian = guardian}, stops);
      }
    }
  }
}

TEST(Preview, OtherDiceChangeTheNextDrawAndNothingInSight) {
  auto run = start({.seed = "A"});
  auto imagined = run.with_dice(1);
  EXPECT_EQ(imagined.with_dice(run.state().seed), run);
  ASSERT_TRUE(run.apply(Action::swap(0b1111)) && imagined.apply(Action::swap(0b1111)));
  EXPECT_NE(imagined.state().now.tray, run.state().now.tray);
}

// Every action that can be written down, with a margin of those that name what is not there.
std::vector<Action> candidates(const State& state) {
  std::vector<Action> all{{Kind::collect}, {Kind::reroll}, {Kind::leave}, {Kind::go_on}};
  for (const Kind kind : {Kind::play, Kind::swap})
    for (Picks picks = 0; picks <= bit(state.now.tray.size()) + 1; ++picks) all.push_back({kind, picks});
  for (int index = -2; index <= state.balls.size(); ++index) all.push_back(Action::remove(index));
  for (int index = -2; index < 9; ++index) {
    all.push_back(Action::sell(index));
    for (int to = -2; to < 8; ++to) all.push_back(Action::move(index, to));
    for (int to = -2; to <= cell_count; ++to) all.push_back(Action::buy(index, to));
  }
  return all;
}

void expect_listed_actions_are_those_accepted(const Run& run) {
  std::vector<Action> listed = run.actions();
  ASSERT_FALSE(listed.empty()) << run;
  for (const Action& action : candidates(run.state())) {
    Run tried = run;
    const Applied applied = tried.apply(action);
    if (applied) {
      const auto found = std::ranges::find(listed, action);
      ASSERT_NE(found, listed.end()) << action.to_json().dump() << run;
      listed.erase(found);
    } else {
      ASSERT_EQ(run.refusal(action), applied.error());
      ASSERT_EQ(tried, run);
    }
  }
  ASSERT_TRUE(listed.empty()) << run;
}

TEST(Actions, ThoseListedAreExactlyThoseAcceptedAndARefusalChangesNothing) {
  for (int index = 0; index < sweep(4, 42); ++index) {
    wander_through(boosted(start(varied_setup(index))), index, [](const auto& run, const Action& /*next*/) {
      expect_listed_actions_are_those_accepted(run);
    });
  }
}

RC_GTEST_PROP(Actions, AnyAtAllIsPlayedOrRefusedAndLeavesARunThatLoads, (std::uint64_t seed)) {
  auto run = boosted(start(varied_setup(*rc::gen::inRange(0, 42))));
  Random random(seed, 0);
  for (int steps = *rc::gen::inRange(0, 60); steps > 0 && run.state().phase != Phase::lost; --steps)
    RC_ASSERT(run.apply(wander(run, random)).has_value());
  const auto before = run;
  const Action wild{static_cast<Kind>(random.below(10)), *rc::gen::arbitrary<Picks>(),
                    *rc::gen::arbitrary<int>(), *rc::gen::arbitrary<int>()};
  RC_ASSERT(run.apply(wild).has_value() || run == before);
  RC_ASSERT((reloaded(run) == run));
}

// Everything at its ceiling: levels, counts, coins, crystal balls and engravings.
Run mightiest(const Ids& build, int index) {
  Setup setup{.seed = std::to_string(index)};
  for (const std::string_view id : build) setup.amulets.push_back(row(amulets(), id));
  State state = boosted(Run(setup), max_level).state();
  state.coins = max_coins;
  for (Held& held : state.amulets) held.count = max_count;
  for (Ball& ball : state.balls) ball = special(ball.number, "crystal");
  for (const int place : Members(numbered_cells))
    state.engravings[place] = static_cast<std::int16_t>(row(engravings(), place % 2 == 0 ? "ring" : "flame"));
  return Run(state);
}

TEST(Endless, TheMightiestBuildsKeepSoundScoresThroughReloadsAndStillLose) {
  const std::vector<Ids> builds{{"trophy", "star_atlas", "greasy_pole", "house_of_cards", "receipt"},
                                {"parrot", "parrot", "parrot", "parrot", "trophy"},
                                {"glove", "broken_mirror", "parrot", "parrot", "signpost"},
                                {"owl", "yarn", "sloth", "piggy_bank", "cash_register"}};
  int deepest = 0;
  for (int index = 0; index < sweep(4, 40); ++index) {
    auto run = mightiest(builds[index % builds.size()], index);
    Random random(index, 0);
    while (run.state().phase != Phase::lost) {
      const Action action = run.state().phase == Phase::shop ? Action{Kind::leave} : wander(run, random);
      ASSERT_NO_FATAL_FAILURE(expect_true_preview(run, action, index));
      ASSERT_TRUE(run.apply(action));
      ASSERT_EQ(reloaded(run), run);
      ASSERT_LT(run.state().stop, 400);
    }
    deepest = std::max(deepest, run.state().stop);
  }
  EXPECT_GT(deepest, 50);
}

TEST(Endless, ARunEndsEvenIfItsScoreIsAtTheCeiling) {
  Stage stage({"trophy"});
  stage.state.amulets[0].count = max_count;
  stage.state.tallies.total = max_score;
  while (stage.state.phase != Phase::lost) {
    ASSERT_LT(stage.state.stop, 1000);
    stage.state.now.score = max_score;
    stage.act(Action::play(1));
    ASSERT_EQ(reloaded(resume(stage.state)), resume(stage.state));
    if (stage.state.phase == Phase::stop || stage.state.phase == Phase::lost) continue;
    stage.collect();
    stage.act({Kind::leave});
  }
  EXPECT_EQ(stage.state.now.target, max_score);
}

}  // namespace
}  // namespace qm::orbita
