#include "games/orbita/rules/shop.hpp"

#include <set>

#include "games/orbita/rules/wandering.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

Stage offering(Offer offer, const Ids& held = {}) {
  Stage stage(held);
  stage.shop(100).state.shop.offers[0] = offer;
  return stage;
}

TEST(Shop, EachWareIsPaidForOnceAndDelivered) {
  const int sieve = row(amulets(), "sieve");
  const int ruby = row(finishes(), "ruby");
  const int gem = row(engravings(), "gem");
  for (const Offer offer : {Offer{Ware::amulet, sieve}, Offer{Ware::level, 1}, Offer{Ware::ball, ruby, 17},
                            Offer{Ware::engraving, gem}}) {
    Stage stage = offering(offer);
    const Action buy = Action::buy(0, offer.ware == Ware::engraving ? 3 : none);
    const int price = price_of(offer, stage.laws());
    EXPECT_EQ(stage.coins(price - 1).refusal(buy), Refusal::too_dear);

    State expected = stage.coins(0).state;
    expected.shop.offers[0].sold = true;
    if (offer.ware == Ware::amulet) expected.amulets.push({sieve});
    if (offer.ware == Ware::level) expected.levels[1] = 2;
    if (offer.ware == Ware::ball) expected.balls.insert_sorted(special(17, "ruby"));
    if (offer.ware == Ware::engraving) expected.engravings[3] = static_cast<std::int16_t>(gem);
    stage.coins(price).act(buy);
    EXPECT_EQ(resume(stage.state), resume(expected));
    EXPECT_EQ(stage.coins(100).refusal(buy), Refusal::sold_out);
  }
}

TEST(Shop, RefusesWhatThereIsNoRoomFor) {
  Stage amulet = offering({Ware::amulet, 0}, {"owl", "sloth", "yarn", "moon", "kite"});
  EXPECT_EQ(amulet.refusal(Action::buy(0)), Refusal::no_slot);
  amulet.act(Action::sell(0));
  EXPECT_EQ(amulet.refusal(Action::buy(0)), std::nullopt);

  EXPECT_EQ(offering({Ware::level, 0}).level(Pattern::duque, max_level).refusal(Action::buy(0)),
            Refusal::top_level);
  Stage ball = offering({Ware::ball, 1, 17});
  while (!ball.state.balls.full()) ball.state.balls.insert_sorted(StagedBall(1));
  EXPECT_EQ(ball.refusal(Action::buy(0)), Refusal::globe_full);
}

TEST(Shop, AnEngravingNeedsANumberedCellAndReplacesADifferentOne) {
  const int gem = row(engravings(), "gem");
  Stage stage = offering({Ware::engraving, gem}).engrave(1, "gem").engrave(2, "coin");
  for (const int place : {none, sun_cell, cell_count, cell(1)})
    EXPECT_EQ(stage.refusal(Action::buy(0, place)), Refusal::no_such_thing);
  stage.act(Action::buy(0, cell(2)));
  EXPECT_EQ(stage.next_stop().state.engravings[cell(2)], gem);
}

TEST(Shop, RefusesWhatIsNotThere) {
  const Stage stage = offering({Ware::level, 0}, {"owl"});
  for (const Action& action :
       {Action::buy(none), Action::buy(7), Action::buy(0, 3), Action::sell(1), Action::sell(none),
        Action::move(0, 0), Action::move(0, 1), Action::remove(40), Action::remove(none)})
    EXPECT_EQ(stage.refusal(action), Refusal::no_such_thing) << action.to_json().dump();
  for (const Kind kind : {Kind::play, Kind::swap, Kind::collect, Kind::go_on})
    EXPECT_EQ(stage.refusal({kind, 1}), Refusal::wrong_phase);
}

TEST(Shop, AmuletsMoveWithWhatTheyHaveGrownAndSellForAThird) {
  Stage stage({"yarn", "owl", "kite"});
  stage.play({1});
  const Amulets before = stage.state.amulets;
  stage.shop(0).act(Action::move(0, 2));
  EXPECT_TRUE(std::ranges::equal(stage.state.amulets, std::array{before[1], before[2], before[0]}));
  stage.act(Action::sell(1));
  EXPECT_TRUE(std::ranges::equal(stage.state.amulets, std::array{before[1], before[0]}));
  EXPECT_EQ(stage.state.coins, type_of(before[2]).price / 3);
}

TEST(Shop, RerollsAndRemovalsCostOneMoreEachTimeUntilTheNextShop) {
  for (const Action& action : {Action{Kind::reroll}, Action::remove(0)}) {
    Stage stage;
    const auto cost = [&] {
      stage.coins(100).act(action);
      return 100 - stage.state.coins;
    };
    EXPECT_EQ(stage.shop(0).refusal(action), Refusal::too_dear);
    const int first = cost();
    EXPECT_EQ(cost(), first + 1);
    EXPECT_EQ(cost(), first + 2);
    stage.next_stop().collect();
    EXPECT_EQ(cost(), first);
  }
}

TEST(Shop, RemovesTheBallNamedUntilTheGlobeIsAtItsSmallest) {
  Stage stage;
  stage.shop(1000).act(Action::remove(1));
  EXPECT_EQ(stage.state.balls[0].number, 1);
  EXPECT_EQ(stage.state.balls[1].number, 3);
  while (stage.state.balls.size() > 24) stage.act(Action::remove(0));
  EXPECT_EQ(stage.refusal(Action::remove(0)), Refusal::globe_too_small);
  EXPECT_EQ(stage.next_stop().state.now.globe.size(), 24 - 8);
}

TEST(Shop, StocksEveryUnlockedAmuletThatIsNotHeldAndNothingTwice) {
  for (int shelves = 0; shelves <= shelf_count; ++shelves) {
    Stage stage({"sieve"});
    stage.state.shelves = shelves;
    stage.collect();
    std::set<std::string_view> seen;
    for (int reroll = 0; reroll < 2000; ++reroll) {
      stage.coins(max_coins).act({Kind::reroll});
      std::set<std::pair<Ware, int>> shown;
      for (const Offer& offer : stage.state.shop.offers) {
        ASSERT_TRUE(shown.emplace(offer.ware, offer.what).second);
        ASSERT_TRUE(offer.ware != Ware::ball ||
                    (offer.what != 0 && !stage.state.is_stray(StagedBall(offer.number))));
        if (offer.ware == Ware::amulet) seen.insert(id_of(offer));
      }
    }
    for (const Amulet& amulet : amulets())
      EXPECT_EQ(seen.contains(amulet.id), amulet.shelf <= shelves && amulet.id != "sieve") << amulet.id;
  }
}

TEST(Shop, BuyingAndRerollingLeaveTheDrawsOfAnUnchangedGlobeAlone) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Stage thrifty;
    thrifty.state.seed = seed;
    Stage lavish = thrifty.shop(100);
    lavish.act({Kind::reroll});
    lavish.state.shop.offers[0] = {Ware::amulet, row(amulets(), "sieve")};
    lavish.state.shop.offers[1] = {Ware::level, 0};
    lavish.state.shop.offers[2] = {Ware::engraving, row(engravings(), "gem")};
    for (const Action& action : {Action::buy(0), Action::buy(1), Action::buy(2, 0)}) lavish.act(action);
    for (int stop = 0; stop < 2; ++stop) {
      thrifty.next_stop();
      lavish.next_stop();
      for (const Action& action :
           {Action::swap(0b1011), Action::play(0b110), Action::play(0b1111), Action::swap(1)}) {
        thrifty.act(action);
        lavish.act(action);
        EXPECT_EQ(lavish.state.now.tray, thrifty.state.now.tray);
      }
    }
  }
}

}  // namespace
}  // namespace qm::orbita
