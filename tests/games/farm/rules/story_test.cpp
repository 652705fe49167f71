#include "games/farm/bots/playthrough.hpp"
#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

std::string read_all_letters(Story& story) {
  std::string ids;
  for (const Letter* letter = story.pending_letter(); story.read_letter(); letter = story.pending_letter())
    ids.append(letter->id).append(" ");
  return ids;
}

TEST(Shed, SaysWhyANodeCannotBeBoughtAndChangesNothing) {
  Story story = story_with(R"("coins":20,"upgrades":{"sharp_hoe":9})");
  const std::uint64_t before = story.hash();
  EXPECT_EQ(story.buy(upgrade("sharp_hoe")).error(), Refusal::at_top_level);
  EXPECT_EQ(story.buy(upgrade("hens")).error(), Refusal::needs_parent);
  EXPECT_EQ(story.buy(upgrade("steel_hoe")).error(), Refusal::needs_fields);
  EXPECT_EQ(story.buy(upgrade("goat")).error(), Refusal::too_dear);
  EXPECT_EQ(story.claim_goal(PlantKind::weed).error(), Refusal::goal_not_met);
  EXPECT_EQ(story.replant().error(), Refusal::replant_locked);
  EXPECT_EQ(story.end_day().error(), Refusal::no_day);
  EXPECT_EQ(story.hash(), before);
  EXPECT_TRUE(story.begin_day());
  EXPECT_EQ(story.buy(upgrade("rhythm")).error(), Refusal::day_in_progress);
  EXPECT_EQ(story.begin_day().error(), Refusal::day_in_progress);
}

TEST(Shed, APurchaseCostsAndDoesWhatItsPreviewSaid) {
  Story story = story_with(R"("coins":1e12,"seeds":1000,"harvest_fields":3)");
  for (const Upgrade& each : all_upgrades()) {
    const auto funds = [&] { return story.state().coins + story.state().seeds; };
    const double left = funds() - story.cost(each);
    const std::vector<StatChange> changes = story.preview(each);
    ASSERT_TRUE(story.buy(each)) << each.id;
    EXPECT_EQ(funds(), left);
    for (const StatChange& change : changes) {
      EXPECT_NE(change.before, change.after) << each.id;
      EXPECT_EQ(story.stats().*change.stat->member, change.after) << each.id;
    }
  }
}

TEST(Shed, AnnouncesANewTier) {
  Story story = story_with(R"("coins":1000,"upgrades":{"sharp_hoe":1})");
  EXPECT_EQ(story.buy(upgrade("sharp_hoe"))->back().kind, StoryEvent::Kind::bought);
  EXPECT_EQ(story.buy(upgrade("sharp_hoe"))->back().kind, StoryEvent::Kind::tier_reached);
}

TEST(Shed, HagglingLowersOnlyPricesInCoins) {
  const Story story = story_with(R"("seed_bank":{"haggling":1})");
  EXPECT_EQ(story.cost(upgrade("gold_hoe")), upgrade("gold_hoe").base_cost * 0.92);
  EXPECT_EQ(story.cost(upgrade("firecracker")), upgrade("firecracker").base_cost);
}

TEST(Goals, AreClaimedOneMilestoneAtATime) {
  Story story = story_with(R"("lifetime":{"pulled":{"weed":45,"burr":1}})");
  EXPECT_TRUE(story.goal(PlantKind::burr).visible());
  EXPECT_FALSE(story.goal(PlantKind::stump).visible());
  EXPECT_EQ(story.goals_ready(), 1);
  EXPECT_EQ(story.claim_goal(PlantKind::weed)->front().amount, 6);
  EXPECT_EQ(story.claim_goal(PlantKind::weed)->front().amount, 12);
  EXPECT_EQ(story.goals_ready(), 0);
  EXPECT_EQ(story.state().coins, 18);
}

TEST(Story, ProgressCarriesOverDaysAndSurplusOverFields) {
  Story story = story_with(R"("progress":270)");
  play_day(story, skill::casual);
  const int first = story.last_day()->state().summary.pulled.total();
  EXPECT_EQ(story.state().progress, 270 + first);
  while (story.state().place.field == 0) play_day(story, skill::good);
  EXPECT_EQ(story.state().progress, story.state().lifetime.pulled.total() - 30);
}

TEST(Story, LeavingEarlyKeepsWhatWasEarned) {
  Story story(1);
  EXPECT_TRUE(story.begin_day());
  Bot bot(skill::good, 1);
  for (int i = 0; i < ticks(5); ++i) story.step(bot.next(*story.day()));
  const double earned = story.day()->state().summary.coins;
  EXPECT_TRUE(story.end_day());
  EXPECT_GT(earned, 0);
  EXPECT_GE(story.state().coins, earned);
  EXPECT_EQ(story.day_number(), 2);
}

TEST(Story, TheKingReturnsEachDayUntilHeFalls) {
  Story story =
      story_with(R"("harvest_fields":4,"progress":1731,"upgrades":{"sharp_hoe":9,"stomp":3,"lunchbox":6})");
  play_day(story, skill::good);
  ASSERT_TRUE(story.state().king_awaits());
  EXPECT_TRUE(read_all_letters(story).contains("kings_warning"));
  play_day(story, skill::idle);
  EXPECT_TRUE(story.state().king_awaits());
  EXPECT_EQ(plan_day(story.state()).grid, largest_grid);
  EXPECT_FALSE(story.state().ending_pending);

  Json stronger = story.to_json();
  stronger.set("seed_bank", Json::object({{"strong_root", 12}}));
  story = Story::from_json(stronger).value();
  play_day(story, skill::good);
  EXPECT_EQ(story.state().place.field, kings_field + 1);
  EXPECT_TRUE(story.state().ending_pending);
  EXPECT_TRUE(story.continue_after_ending());
  EXPECT_FALSE(story.continue_after_ending());
}

TEST(Story, EveryLetterArrivesOnceAndInOrder) {
  Story story(3);
  std::string arrived;
  for (int harvest = 0; harvest < 2; ++harvest) {
    while (story.state().place.field <= kings_field) {
      arrived += read_all_letters(story);
      visit_shed(story, skill::good);
      play_day(story, skill::good);
    }
    EXPECT_EQ(story.state().ending_pending, harvest == 0);
    EXPECT_TRUE(story.replant());
  }
  EXPECT_EQ(arrived,
            "welcome first_infestation cleared_backyard cleared_pasture replanting cleared_orchard "
            "cleared_swamp kings_warning ending first_replant ");
}

TEST(Replanting, UnlocksWithABadge) {
  Story story = story_with(R"("harvest_fields":1,"progress":464)");
  EXPECT_FALSE(story.preview_replant());
  play_day(story, skill::good);
  EXPECT_TRUE(story.can_replant() && story.state().seed_bank_unseen);
  EXPECT_TRUE(story.visit_seed_bank());
  EXPECT_FALSE(story.state().seed_bank_unseen);
}

TEST(Replanting, LosesKeepsAndGainsWhatItsPreviewSaid) {
  Story story =
      story_with(R"("harvest_fields":4,"progress":9,"coins":77,"seeds":2,"upgrades":{"sharp_hoe":3,"width":1},
      "seed_bank":{"nest_egg":1},"goals_claimed":{"weed":2},"lifetime":{"pulled":{"weed":50}})");
  const ReplantPreview preview = story.preview_replant().value();
  EXPECT_TRUE(preview.coins_lost == 77 && preview.levels_lost == 4 && preview.fields_lost == 4);
  EXPECT_TRUE(preview.seeds_kept == 2 && preview.bank_levels_kept == 1);
  EXPECT_TRUE(preview.seeds_gained == 9 && preview.starting_coins == 200);
  EXPECT_TRUE(preview.health_factor == 1.6 && preview.coin_factor == 1.5);

  ASSERT_TRUE(story.replant());
  const StoryState& after = story.state();
  EXPECT_EQ(after.place, (Place{.field = 0, .harvest = 1}));
  EXPECT_TRUE(after.progress == 0 && after.coins == 200 && after.seeds == 11);
  EXPECT_TRUE(story.level(upgrade("sharp_hoe")) == 0 && story.level(upgrade("nest_egg")) == 1);
  EXPECT_TRUE(story.goal(PlantKind::weed).pulled == 50 && story.goal(PlantKind::weed).claimed == 2);
}

}  // namespace
}  // namespace qm::farm
