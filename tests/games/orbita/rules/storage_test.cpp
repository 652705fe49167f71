#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <functional>

#include "core/hash.hpp"
#include "games/orbita/rules/replay.hpp"
#include "games/orbita/rules/wandering.hpp"

namespace qm::orbita {
namespace {

constexpr Date today{2026, 6, 24};

TEST(Saving, ARunReloadedAfterEveryActionIsTheUnbrokenRun) {
  for (int index = 0; index < sweep(4, 70); ++index) {
    auto broken = boosted(start(varied_setup(index)));
    wander_through(broken, index, [&broken](auto unbroken, const Action& action) {
      ASSERT_EQ(broken.apply(reloaded(action).value()), unbroken.apply(action));
      const auto loaded = reloaded(broken);
      ASSERT_TRUE(loaded) << loaded.error();
      broken = *loaded;
      ASSERT_EQ(broken, unbroken);
      ASSERT_EQ(broken.hash(), unbroken.hash());
    });
  }
}

TEST(Saving, ACareerReloadedAfterEveryActionIsTheUnbrokenCareer) {
  Career unbroken;
  Career broken;
  for (int index = 0; index < sweep(2, 12); ++index) {
    const auto run = boosted(start(varied_setup(index)));
    for (Career* career : {&unbroken, &broken}) {
      career->begin(varied_setup(index), static_cast<Origin>(index % 3), today.plus_days(index));
      *career = with_run(*career, run);
    }
    wander_through(run, index, [&](const auto& /*run*/, const Action& action) {
      ASSERT_EQ(broken.apply(action), unbroken.apply(action));
      const auto loaded = reloaded(broken);
      ASSERT_TRUE(loaded) << loaded.error();
      broken = *loaded;
      ASSERT_TRUE(broken == unbroken);
    });
  }
}

TEST(Saving, EveryBitOfThePreferencesIsKept) {
  for (int place = 0; place < 31; ++place) {
    Career career;
    career.preferences = {
        .speed = 3, .lessons = 1 << place, .pages = 1 << place, .globe = 2, .difficulty = 6};
    EXPECT_TRUE(reloaded(career) == career) << place;
  }
}

// The same sum as a save's own, so that damage can get past the hash to the checks behind it.
std::uint64_t fingerprint(const Json& json) {
  Hasher hasher;
  hasher.add(json.number().value_or(json.boolean().value_or(false)), json.text().value_or(""));
  for (const Json& item : json.items()) hasher.add(fingerprint(item));
  std::uint64_t members = 0;
  for (const auto& [key, value] : json.members())
    if (key != "hash") members += Hasher().add(std::string_view(key), fingerprint(value)).value();
  return hasher.add(members).value();
}

Json rehashed(Json json) {
  if (json.is_object()) json.set("hash", to_hex(fingerprint(json)));
  return json;
}

using Visit = std::function<void(const Json&)>;

// The same object or list with one member replaced, or left out if there is no replacement.
Json with_member(const Json& parent, std::size_t place, const Json* replacement) {
  Json changed = parent.is_array() ? Json::array() : Json::object();
  for (std::size_t at = 0; at < parent.items().size() + parent.members().size(); ++at) {
    if (at == place && replacement == nullptr) continue;
    if (parent.is_array()) changed.push(at == place ? *replacement : parent.items()[at]);
    if (parent.is_object())
      changed.set(parent.members()[at].key, at == place ? *replacement : parent.members()[at].value);
  }
  return changed;
}

// Visits each copy that has one value, at any depth, missing or wrong. Of a list, the first stands for all.
void each_damaged(const Json& json, const Visit& visit) {
  static const std::vector<Json> wrong{
      Json(), true, -1, 0, 1, 12, 0.5, 75, 1000, max_count, 1e300, "x", Json::array(), Json::object()};
  for (const Json& value : wrong) visit(value);
  if (json.text())
    for (const std::string_view phase : phase_ids) visit(phase);
  if (!json.items().empty()) {
    Json longer = json;
    for (int more = 1; more <= 80; ++more) {
      longer.push(json.items().front());
      if (more <= 4 || more == 80) visit(longer);
    }
  }
  const std::size_t count =
      json.is_array() ? std::min<std::size_t>(1, json.items().size()) : json.members().size();
  for (std::size_t place = 0; place < count; ++place) {
    visit(with_member(json, place, nullptr));
    // A career's run has tests of its own.
    if (json.is_object() && json.members()[place].key == "run") continue;
    each_damaged(json.is_array() ? json.items()[place] : json.members()[place].value,
                 [&](const Json& damaged) { visit(with_member(json, place, &damaged)); });
  }
}

// A run with something in every field, in the middle of a guardian's stop or in the shop after it.
Run furnished(Phase phase) {
  Stage stage({"yarn", "parrot", "candle", "sloth"}, "tortoise");
  stage.engrave(1, "bolt").state.balls.insert_sorted(special(1, "ruby"));
  stage.play({2, 3}, {special(1, "ruby"), 4, 5, 6});
  if (phase == Phase::shop) stage.shop(50);
  return Run(stage.state);
}

void expect_playable(Run run) {
  Random random(run.hash(), 0);
  for (int step = 0; step < sweep(3, 12) && run.state().phase != Phase::lost; ++step) {
    const Applied applied = run.apply(wander(run, random));
    ASSERT_TRUE(applied && applied->score >= 0 && applied->score <= max_score) << run;
    const Result<Run> again = reloaded(run);
    ASSERT_TRUE(again) << again.error();
  }
}

TEST(DamagedSaves, AreCaughtByTheHashOrElseAreTheSameRun) {
  const auto run = furnished(Phase::shop);
  each_damaged(run.to_json(), [&run](const Json& damaged) {
    const auto loaded = orbita::Run::from_json(damaged);
    EXPECT_TRUE(loaded ? *loaded == run : !loaded.error().empty()) << damaged.dump();
  });
}

TEST(DamagedSaves, WithTheHashMadeGoodAreRefusedOrCanBePlayedOnAndSavedAgain) {
  for (const Phase phase : {Phase::stop, Phase::shop}) {
    const Json json = furnished(phase).to_json();
    ASSERT_EQ(rehashed(json), json);
    int refused = 0;
    int played = 0;
    each_damaged(json, [&](const Json& damaged) {
      const auto loaded = orbita::Run::from_json(rehashed(damaged));
      ++(loaded ? played : refused);
      if (loaded) expect_playable(*loaded);
    });
    EXPECT_GT(refused, 500);
    EXPECT_GT(played, 100);
  }
}

TEST(DamagedSaves, WithCountersAtTheirCeilingsCanStillBeSavedAfterAnyAction) {
  for (const Phase phase : {Phase::stop, Phase::payout, Phase::shop}) {
    State state = furnished(phase).state();
    state.phase = phase;
    state.stop = max_stop;
    state.coins = max_coins;
    state.levels.fill(max_level);
    state.now.times_scored.fill(max_count);
    state.tallies = {max_score, max_score, max_count, max_count, max_count};
    for (int* counter : {&state.now.hands, &state.now.swaps, &state.now.hands_played, &state.now.draws,
                         &state.shop.rerolls, &state.shop.removals})
      *counter = max_count;
    for (Held& held : state.amulets) held.count = max_count;
    for (const Action& action : resume(state).actions()) {
      auto run = resume(state);
      ASSERT_TRUE(run.apply(action));
      ASSERT_EQ(reloaded(run), run);
    }
  }
}

Career seasoned() {
  Career career;
  for (int day = 0; day < 2; ++day) {
    career.begin(daily_setup(today.plus_days(day)), Origin::daily, today.plus_days(day));
    EXPECT_TRUE(career.apply(Action::play(0b11)));
  }
  return career;
}

TEST(DamagedSaves, OfACareerAreRefusedOrCanBePlayedOnAndSavedAgain) {
  each_damaged(seasoned().to_json(), [](const Json& damaged) {
    Result<Career> career = Career::from_json(damaged);
    if (!career) return;
    Random random(1, 0);
    while (career->journey() != nullptr && career->journey()->run.state().phase == Phase::stop)
      ASSERT_TRUE(career->apply(wander(career->journey()->run, random)));
    career->begin(career->free_setup("A", 1, 6), Origin::free, today);
    EXPECT_TRUE(reloaded(*career) == *career) << damaged.dump();
  });
}

TEST(DamagedSaves, CutShortAreRefused) {
  const std::string text = seasoned().to_json().dump();
  for (std::size_t length = 0; length < text.size(); length += sweep(7, 1))
    EXPECT_FALSE(Json::parse(text.substr(0, length)).and_then(Career::from_json)) << length;
}

Replay recorded(int index) {
  Setup setup = varied_setup(index);
  // Strong enough to reach some shops.
  for (const std::string_view id : {"anvil", "candle"}) setup.amulets.push_back(row(amulets(), id));
  Career career;
  career.begin(setup, Origin::seeded, today);
  wander_through(Run(setup), index,
                 [&](const Run& /*run*/, const Action& action) { ASSERT_TRUE(career.apply(action)); });
  return make_replay(setup, career.journey()->log, career.journey()->run);
}

bool verifies(const Replay& replay) { return replay_rules.rerun(replay) == replay.recorded; }

TEST(Replays, SurviveTheirTextAndPlayOutAsRecorded) {
  bool shopped = false;
  for (int index = 0; index < sweep(20, 300); ++index) {
    const Replay replay = recorded(index);
    EXPECT_TRUE(Replay::parse(replay.dump()) == replay);
    EXPECT_TRUE(verifies(replay));
    shopped |= replay.dump().contains("\"buy\"");
  }
  EXPECT_TRUE(shopped);
}

TEST(Replays, DoNotVerifyOnceTamperedWith) {
  const Replay honest = recorded(0);
  const auto passes_after = [&honest](const auto& tamper) {
    Replay replay = honest;
    tamper(replay);
    return verifies(replay);
  };
  EXPECT_FALSE(passes_after([](Replay& replay) { replay.recorded.score += 1; }));
  EXPECT_FALSE(passes_after([](Replay& replay) { replay.recorded.hash ^= 1; }));
  EXPECT_FALSE(passes_after([](Replay& replay) { replay.seed += "!"; }));
  EXPECT_FALSE(passes_after([](Replay& replay) { ++replay.rules_version; }));
  EXPECT_FALSE(passes_after([](Replay& replay) { replay.setup.set("difficulty", 2); }));
  EXPECT_FALSE(passes_after([](Replay& replay) { replay.setup.set("globe", "tin"); }));
  EXPECT_FALSE(passes_after([](Replay& replay) { replay.commands.push(Action::play(1).to_json()); }));
  // Not every change can be caught: without an early swap, say, a run may be legal and end just the same.
  const std::vector<Json>& commands = honest.commands.items();
  const auto passes_with = [&](std::size_t place, const Json* command) {
    return passes_after(
        [&](Replay& replay) { replay.commands = with_member(honest.commands, place, command); });
  };
  for (std::size_t place = 0; place < commands.size(); ++place)
    EXPECT_FALSE(commands[place]["kind"].text() == "play" && passes_with(place, nullptr)) << place;
  each_damaged(commands.back(), [&](const Json& damaged) {
    EXPECT_EQ(passes_with(commands.size() - 1, &damaged), damaged == commands.back()) << damaged.dump();
  });

  Replay endless = honest;
  while (std::ssize(endless.commands.items()) <= max_replay_actions) endless.commands.push(Json());
  EXPECT_TRUE(replay_rules.rerun(endless).error().contains("more than"));
}

TEST(RunCodes, GiveBackEverySetupThatAPlayerCanChoose) {
  for (const std::string& seed : {seed_text(12345), std::string("SÃO JOÃO"), std::string("A#213"),
                                  std::string("#"), std::string(orbita::Setup::max_seed_bytes, 'A')}) {
    for (int index = 0; index < 7 * 6 * 4; ++index) {
      const orbita::Setup setup{seed, index % 7, 1 + index / 7 % 6, index / 42};
      EXPECT_TRUE(parse_run_code(run_code(setup)) == setup) << run_code(setup);
    }
  }
}

TEST(RunCodes, IgnoreCaseAndOuterSpacesAndRefuseBlankOrOverlongText) {
  EXPECT_TRUE(parse_run_code("  festa#213 ") == (orbita::Setup{"FESTA", 1, 1, 3}));
  EXPECT_EQ(parse_run_code("festa#993").value().seed, "FESTA#993");
  for (const std::string& typed : {std::string(), std::string(" \t\n"), std::string(65, 'A')})
    EXPECT_FALSE(parse_run_code(typed));
}

RC_GTEST_PROP(RunCodes, AnyTextIsRefusedOrNamesARunThatCanBeSharedAndSaved,
              (const std::string& text, bool suffix)) {
  const auto setup = parse_run_code(suffix ? text + "#231" : text);
  if (!setup) return;
  RC_ASSERT((parse_run_code(run_code(*setup)) == *setup));
  Career career;
  career.begin(*setup, Origin::seeded, today);
  RC_ASSERT((reloaded(career) == career));
}

}  // namespace
}  // namespace qm::orbita
