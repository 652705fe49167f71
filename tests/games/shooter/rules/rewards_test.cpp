#include <gtest/gtest.h>

#include <set>

#include "games/shooter/rules/rewards/challenges.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/rules/staging.hpp"

namespace qm::shooter {
namespace {

Deeds deeds(std::initializer_list<std::pair<Deed, int>> counts) {
  Deeds all;
  for (const auto& [deed, count] : counts) all[deed] = count;
  return all;
}

// Seat 0 as a room would watch it, with seats 0 and 1 people and the rest bots.
struct Watched : Staging {
  using Staging::Staging;

  const Deeds& seen() {
    witness.watch(match, {true, true});
    match.clear_events();
    return witness.deeds();
  }
  void kill(Event news) {
    levers.inflict({.news = news, .damage = 1e5f, .certain = true});
    levers.spawn(news.target);
  }
  void play_until(const auto& done) {
    ASSERT_GE(run_until([&] { return seen(), done(); }), 0);
  }

  Witness witness{match, 0};
};

TEST(Earnings, AreTheBriefs) {
  using enum Deed;
  const Mode& deathmatch = *find_mode("deathmatch");
  const Mode& invasion = *find_mode("invasion");
  EXPECT_EQ(coins_for(deeds({{kills, 1}, {person_kills, 1}}), deathmatch), 2);
  EXPECT_EQ(coins_for(deeds({{kills, 1}}), deathmatch), 1);
  EXPECT_EQ(coins_for(deeds({{matches, 1}}), deathmatch), 10);
  EXPECT_EQ(coins_for(deeds({{matches, 1}, {wins, 1}}), deathmatch), 25);
  EXPECT_EQ(coins_for(deeds({{zombie_kills, 7}, {waves, 2}}), invasion), 13);
  EXPECT_EQ(coins_for(deeds({{matches, 1}, {wins, 1}}), invasion), 35);
  EXPECT_EQ(coins_for(deeds({{kills, 9}}), *find_mode("training")), 0);
  EXPECT_EQ(within_caps(100, 0, 0), 80);
  EXPECT_EQ(within_caps(100, 70, 70), 10);
  EXPECT_EQ(within_caps(50, 0, 395), 5);
  EXPECT_EQ(within_caps(50, 0, 500), 0);
}

TEST(Witness, TellsKillsApartByVictimAndMeans) {
  using enum Deed;
  Watched stage("deathmatch", 3);
  stage.kill({.actor = 0, .target = 1, .weapon = WeaponId::sniper, .marks = 1 << int(Mark::head)});
  stage.kill({.actor = 0, .target = 2, .weapon = WeaponId::knife, .marks = 1 << int(Mark::backstab)});
  stage.kill({.actor = 0, .target = 2, .cause = Cause::cup});
  stage.kill({.actor = 0, .target = 0, .cause = Cause::cup});
  stage.kill({.actor = 1, .target = 2});
  EXPECT_EQ(stage.seen(), deeds({{kills, 3},
                                 {person_kills, 1},
                                 {head_kills, 1},
                                 {precision_kills, 1},
                                 {blade_kills, 1},
                                 {backstabs, 1},
                                 {cup_kills, 1},
                                 {deaths, 1}}));
  for (std::size_t family = 0; family < family_ids.size(); ++family)
    EXPECT_EQ(deed_ids[std::to_underlying(automatic_kills) + family],
              std::string(family_ids[family]) + "_kills");
}

TEST(Witness, AWinNeedsAnOpponentAndSomeTimeInTheMatch) {
  Watched alone("deathmatch", 1, {.seconds = 2});
  alone.play_until([&] { return alone.state().ended; });
  EXPECT_EQ(alone.seen(), deeds({{Deed::matches, 1}}));

  for (const int joined : {ticks(5), ticks(15)}) {
    Watched stage("deathmatch", 2, {.seconds = 40});
    stage.run(joined);
    stage.witness = {stage.match, 0};
    stage.kill({.actor = 0, .target = 1});
    stage.play_until([&] { return stage.state().ended; });
    EXPECT_EQ(stage.seen()[Deed::wins], joined == ticks(5));
    EXPECT_EQ(stage.seen()[Deed::matches], joined == ticks(5));
  }
}

TEST(Witness, AZoneIsTheirsWhoStoodInItAndTheWinTheWholeTeams) {
  for (const Seat taker : {0, 2, 1}) {
    Watched stage("domination", 4, {.seconds = 30});
    for (Seat seat = 0; seat < 4; ++seat) stage.put(seat, Staging::corner);
    stage.put(taker, std::get<Zone>(stage.state().objective).at);
    stage.play_until([&] { return stage.state().ended; });
    EXPECT_EQ(stage.seen()[Deed::zones], taker == 0);
    EXPECT_EQ(stage.seen()[Deed::wins], taker != 1);
  }
}

TEST(Witness, CountsRoundsAndWaves) {
  for (const Seat seat : {0, 1}) {
    Watched stage("bomb", 2);
    stage.witness = {stage.match, seat};
    stage.play_until([&] { return !stage.state().intermission; });
    stage.put(0, Staging::site_a);
    stage.commands[0].hold(Button::use);
    stage.play_until([&] { return std::get<Round>(stage.state().objective).site >= 0; });
    stage.put(1, Staging::site_a);
    stage.commands[1].hold(Button::use);
    stage.play_until([&] { return stage.state().team_scores != Tally{}; });
    EXPECT_EQ(stage.seen(),
              seat == 0 ? deeds({{Deed::plants, 1}}) : deeds({{Deed::defusals, 1}, {Deed::rounds_won, 1}}));
  }

  Watched siege("invasion", 1, {.first_wave = 5});
  siege.play_until([&] {
    for (std::size_t i = 0; i < siege.state().creatures.size(); ++i)
      if (siege.state().creatures[i].present) siege.fell(seat_of_creature(i), 0);
    return siege.witness.deeds()[Deed::waves] == 1;
  });
  EXPECT_EQ(siege.seen()[Deed::bosses], 1);
  EXPECT_EQ(siege.seen()[Deed::kills], 0);
  EXPECT_EQ(ranked_kills(siege.seen()), siege.state().players[0].score.kills);
  EXPECT_GT(ranked_kills(siege.seen()), 18);
}

TEST(Shop, HasItsCostumesPiecesAndDancesAtTheirPrices) {
  const std::pair<int, int> prices[] = {{550, 1500}, {40, 300}, {300, 500}};
  std::array<int, 3> counts{};
  std::set<std::string_view> ids(skin_ids.begin(), skin_ids.end());
  std::set<WearSlot> slots;
  for (const Item& item : shop_items()) {
    const auto [least, most] = prices[std::to_underlying(item.kind)];
    EXPECT_TRUE(item.price >= least && item.price <= most) << item.id;
    EXPECT_TRUE(ids.insert(item.id).second) << item.id;
    ++counts[std::to_underlying(item.kind)];
    if (item.kind == ItemKind::piece) slots.insert(item.slot);
  }
  EXPECT_EQ(counts[0], 8);
  EXPECT_GE(counts[1], 28);
  EXPECT_EQ(counts[2], 8);
  EXPECT_EQ(slots.size(), 7);
}

TEST(Shop, EachItemIsWornByItsOwnerAloneAndOnlyInItsPlace) {
  for (const Item& item : shop_items()) {
    const std::string owned[] = {std::string(item.id)};
    Attire look;
    if (item.kind == ItemKind::costume) look.skin = item.id;
    if (item.kind == ItemKind::dance) look.dance = item.id;
    if (item.kind == ItemKind::piece) look.pieces[std::to_underlying(item.slot)] = number_of(item);
    EXPECT_EQ(wearable(look, owned), look);
    EXPECT_EQ(wearable(look, {}), Attire{});
    EXPECT_EQ(look_from_json(look_to_json(look)), look);
    Attire everywhere{.skin = owned[0], .dance = owned[0]};
    everywhere.pieces.fill(number_of(item));
    EXPECT_EQ(wearable(everywhere, owned), look);
  }
}

TEST(Challenges, SixtyCoverEveryRewardedModeAndAllComeRound) {
  std::set<std::string_view> ids;
  std::set<std::string_view> covered;
  for (const Challenge& challenge : challenges()) {
    ids.insert(challenge.id);
    covered.insert(challenge.mode);
  }
  EXPECT_EQ(ids.size(), 60);
  EXPECT_EQ(covered, (std::set<std::string_view>{"", "bomb", "deathmatch", "domination", "invasion"}));
  for (int day = 0; day < 40; ++day) {
    const auto three = challenges_of(Date{2027, 1, 1}.plus_days(day));
    for (int tier = 0; tier < 3; ++tier) {
      EXPECT_EQ(three[tier]->tier, Tier(tier));
      ids.erase(three[tier]->id);
    }
  }
  EXPECT_TRUE(ids.empty());
}

TEST(Challenges, AddUpOverADayUnlessTheyAreForOneMatch) {
  const Mode& deathmatch = *find_mode("deathmatch");
  const Deeds eight = deeds({{Deed::kills, 8}});
  EXPECT_EQ(find_challenge("pigs_15")->progress_after(5, eight, deathmatch), 13);
  EXPECT_EQ(find_challenge("pigs_15")->progress_after(13, eight, deathmatch), 15);
  EXPECT_EQ(find_challenge("pigs_15")->progress_after(5, eight, *find_mode("training")), 5);
  EXPECT_EQ(find_challenge("deathmatch_10")->progress_after(5, eight, *find_mode("bomb")), 5);
  EXPECT_EQ(find_challenge("deathmatch_spree")->progress_after(5, eight, deathmatch), 8);
  EXPECT_EQ(find_challenge("deathmatch_spree")->progress_after(9, eight, deathmatch), 9);
}

}  // namespace
}  // namespace qm::shooter
