#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "games/farm/bots/challenges.hpp"
#include "games/farm/rules/replay.hpp"

namespace qm::farm {
namespace {

constexpr Date wednesday{2026, 6, 24};

// The least that counts as playing.
void drop_in(DailyBook& book, Date date) {
  book.begin(date);
  book.step({});
  book.finish();
}

DailyBook played_on(Date first, int days) {
  DailyBook book;
  for (int day = 0; day < days; ++day) drop_in(book, first.plus_days(day));
  return book;
}

TEST(Challenge, LastsFortySecondsOrFiftyOnTheWeekendsLargeBoard) {
  for (int day = 0; day < 7; ++day) {
    const Date date = wednesday.plus_days(day);
    const bool weekend = day == 3 || day == 4;
    Attempt attempt(date);
    int infested = 0;
    while (!attempt.over()) {
      if (std::ranges::count(attempt.step({}), DayEvent::Kind::infestation_began, &DayEvent::kind) > 0)
        infested = attempt.day().state().tick;
    }
    EXPECT_EQ(infested, 15 * 60);
    EXPECT_EQ(attempt.day().state().tick, (weekend ? 50 : 40) * 60);
    EXPECT_EQ(attempt.challenge().setup.grid, weekend ? 9 : 7);
  }
}

TEST(Challenge, HasStageTwentysEquipmentWithMoreGoldenLuck) {
  const Stats daily = plan_challenge(wednesday).setup.stats;
  const Stats stage = plan_stage(20).setup.stats;
  EXPECT_GT(daily.golden_chance, stage.golden_chance);
  for (const Upgrade& upgrade : all_upgrades()) {
    for (const Effect& effect : upgrade.effects) {
      const auto member = effect.stat->member;
      if (member == &Stats::golden_chance || member == &Stats::stamina) continue;
      EXPECT_EQ(daily.*member, stage.*member) << effect.stat->id;
    }
  }
}

TEST(Challenge, IsAnotherOnEachDateOfTheCalendar) {
  std::set<std::uint64_t> boards{Attempt({1, 1, 1}).day().hash(), Attempt({9999, 12, 31}).day().hash()};
  std::set<int> fields;
  std::set<PlantKind> bosses;
  for (int day = 0; day < 60; ++day) {
    const Attempt attempt(wednesday.plus_days(day));
    boards.insert(attempt.day().hash());
    fields.insert(attempt.challenge().field.biome);
    bosses.insert(attempt.challenge().setup.infestation->kind);
  }
  EXPECT_TRUE(boards.size() == 62 && fields.size() == 5 && bosses.size() == 6);
}

TEST(Challenge, HasThreeRisingMedalsThatTheirScoresEarn) {
  for (int day = 0; day < 365; ++day) {
    const Challenge challenge = plan_challenge(wednesday.plus_days(day));
    for (int medal = 0; medal < 3; ++medal) {
      ASSERT_EQ(challenge.medals_for(challenge.medals[medal] - 1), medal);
      ASSERT_EQ(challenge.medals_for(challenge.medals[medal]), medal + 1);
    }
  }
}

TEST(DailyReplay, VerifiesAndNoAlteredOneDoes) {
  const Recording honest = Recording::of(play_attempt(wednesday, skill::good));
  const auto verifies = [](const Recording& recording) {
    const Replay replay = Replay::parse(recording.to_replay().dump()).value();
    return replay_rules.rerun(replay) == replay.recorded;
  };
  EXPECT_TRUE(verifies(honest) && honest.result.score > 500);
  for (const auto alter : std::initializer_list<void (*)(Recording&)>{
           [](Recording& it) { it.result.score += 1; }, [](Recording& it) { it.commands.pop_back(); },
           [](Recording& it) { it.commands.resize(1200); }, [](Recording& it) { it.commands.clear(); },
           [](Recording& it) { it.commands.emplace_back(); }, [](Recording& it) { it.date.day += 1; },
           [](Recording& it) { it.rules_version += 1; }}) {
    Recording altered = honest;
    alter(altered);
    EXPECT_FALSE(verifies(altered));
    EXPECT_FALSE(altered.is_true());
  }
}

TEST(DailyReplay, AMalformedOneIsRefusedWithItsCause) {
  const Replay honest = Recording::of(play_attempt(wednesday, skill::idle)).to_replay();
  for (const char* seed : {"", "daily", "daily-2026-02-30", "DAILY-2026-06-24", "daily-2026-06-24 "}) {
    Replay replay = honest;
    replay.seed = seed;
    EXPECT_TRUE(replay_rules.rerun(replay).error_or("").contains("seed")) << seed;
  }
  for (const char* commands : {R"([7])", R"([{"do":"day"}])", R"([{"do":"day","input":"?"}])",
                               R"([{"do":"day","input":""},{"do":"day","input":""}])"}) {
    Replay replay = honest;
    replay.commands = Json::parse(commands).value();
    EXPECT_FALSE(replay_rules.rerun(replay).has_value()) << commands;
  }
}

RC_GTEST_PROP(DailyReplay, OfAnyHandStoppedAnywhereIsTrueAndCanBeSoughtThrough, ()) {
  Attempt attempt(wednesday.plus_days(*rc::gen::inRange(0, 7)));
  Random hand(*rc::gen::arbitrary<std::uint64_t>(), 1);
  const int length = *rc::gen::inRange(2, 300);
  std::uint64_t halfway = 0;
  for (int tick = 1; tick <= length; ++tick) {
    const float x = hand.range(-50, 600);
    const float y = hand.range(-50, 600);
    attempt.step(Command::at({x, y}, hand.chance(0.5)));
    if (tick == length / 2) halfway = attempt.day().hash();
  }
  attempt.stop();
  const Recording recording = Recording::of(attempt);
  RC_ASSERT(recording.is_true());
  RC_ASSERT(Recording::from_replay(recording.to_replay()).value() == recording);
  RC_ASSERT(recording.at(length / 2).day().hash() == halfway);
}

TEST(DailyBook, CountsEveryAttemptAndKeepsTheBest) {
  DailyBook book;
  book.begin(wednesday);
  EXPECT_FALSE(book.finish());
  EXPECT_TRUE(book.records().empty());
  for (const Skill& player : {skill::casual, skill::good, skill::idle})
    enter_attempt(book, wednesday, player);
  const DailyRecord& record = *book.record(wednesday);
  EXPECT_EQ(record.attempts, 3);
  EXPECT_EQ(record.recording, Recording::of(play_attempt(wednesday, skill::good)));
  EXPECT_EQ(record.best, record.recording->result.score);

  book.begin(wednesday);
  book.step({});
  book.begin(wednesday);
  EXPECT_EQ(book.record(wednesday)->attempts, 4) << "starting again counts the one given up";
}

TEST(DailyBook, KeepsReplaysOfTheLatestDaysAndOfTheBest) {
  DailyBook book;
  enter_attempt(book, wednesday, skill::good);
  for (int day = 1; day <= DailyBook::most_records + 5; ++day) drop_in(book, wednesday.plus_days(day));
  const auto records = book.records();
  EXPECT_EQ(std::ssize(records), DailyBook::most_records);
  EXPECT_EQ(book.best_ever()->date, wednesday);
  for (std::size_t i = 0; i < records.size(); ++i)
    ASSERT_EQ(records[i].recording.has_value(), i == 0 || i + 7 >= records.size()) << i;
  EXPECT_EQ(book.streak(records.back().date), DailyBook::most_records + 6);
}

TEST(Streak, RunsAcrossMonthEndsLeapDaysAndNewYears) {
  for (const auto& [first, last] :
       std::initializer_list<std::pair<Date, Date>>{{{2026, 1, 30}, {2026, 2, 2}},
                                                    {{2026, 4, 29}, {2026, 5, 2}},
                                                    {{2027, 2, 27}, {2027, 3, 2}},
                                                    {{2028, 2, 27}, {2028, 3, 1}},
                                                    {{2100, 2, 27}, {2100, 3, 2}},
                                                    {{2026, 12, 30}, {2027, 1, 2}}}) {
    const DailyBook book = played_on(first, 4);
    EXPECT_EQ(book.records().back().date, last);
    EXPECT_EQ(book.streak(last), 4);
  }
  DailyBook skipped_the_leap_day = played_on({2028, 2, 27}, 2);
  drop_in(skipped_the_leap_day, {2028, 3, 1});
  EXPECT_EQ(skipped_the_leap_day.streak({2028, 3, 1}), 1);
}

TEST(Streak, StandsUntilAWholeDayIsMissed) {
  DailyBook book = played_on(wednesday, 3);
  drop_in(book, wednesday.plus_days(2));
  EXPECT_EQ(book.streak(wednesday.plus_days(3)), 3);
  EXPECT_EQ(book.streak(wednesday.plus_days(4)), 0);
  drop_in(book, wednesday.plus_days(4));
  EXPECT_EQ(book.streak(wednesday.plus_days(4)), 1);
  EXPECT_EQ(book.longest_streak(), 3);
}

TEST(Streak, NeitherGainsNorLosesByAClockSetBack) {
  const Date today = wednesday.plus_days(4);
  for (const int back : {1, 3, 5, 6, 30, 400, 20'000}) {
    DailyBook book = played_on(wednesday, 5);
    const Date then = today.plus_days(-back);
    EXPECT_EQ(book.streak(then), 5) << back;
    drop_in(book, then);
    EXPECT_EQ(book.streak(then), 5) << back;
    EXPECT_EQ(book.streak(today), 5) << back;
    drop_in(book, today.plus_days(1));
    EXPECT_EQ(book.streak(today.plus_days(1)), 6) << back;
  }
}

TEST(Streak, LosesNothingToADayPlayedWithTheClockAhead) {
  for (const int ahead : {1, 2, 3, 30, 365}) {
    DailyBook book = played_on(wednesday, 10);
    drop_in(book, wednesday.plus_days(9 + ahead));
    for (int day = 10; day < 12 + ahead; ++day) {
      drop_in(book, wednesday.plus_days(day));
      ASSERT_EQ(book.streak(wednesday.plus_days(day)), day + 1) << ahead;
    }
  }
}

}  // namespace
}  // namespace qm::farm
