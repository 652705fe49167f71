#include "games/orbita/rules/shop.hpp"
#include "games/orbita/rules/staging.hpp"

// The amulets of the hand, growth, money, company and bargains. Each sum is worked from the amulet's text.
namespace qm::orbita {
namespace {

TEST_F(EachAmulet, glove) {
  // Five new marks on a line are a Quadra, and its Bingo.
  EXPECT_EQ(fresh().play({1, 2, 3, 4, 5}), Scores(50 + 60 + 30, 1 + 6 + 3));
  EXPECT_EQ(stage.refusal(Action::play(stage.deal(plain(from(6, 4 + a))))), std::nullopt);
  EXPECT_EQ(stage.refusal(Action::play(stage.deal(plain(from(6, 5 + a))))), Refusal::too_many_balls);
  EXPECT_EQ(stage.refusal(Action::swap(stage.deal(plain(from(6, 5))))), Refusal::too_many_balls);
}

TEST_F(EachAmulet, maned_wolf) {
  EXPECT_EQ(fresh().marks({2, 3, 4, 5}).play({1}), Scores(10 + 30 + a, times(1 + 3, b)));
  EXPECT_EQ(fresh().play({1, 6}), Scores(13, 1));
}

TEST_F(EachAmulet, basket) {
  EXPECT_EQ(stage.state.now.tray.size(), 8 + a);
  EXPECT_EQ(stage.play({1}), Scores(10, 1));
  EXPECT_EQ(stage.state.now.tray.size(), 8 + a);
}

TEST_F(EachAmulet, hourglass) {
  EXPECT_EQ(stage.state.now.hands, 4 + a);
  EXPECT_EQ(stage.next_stop().state.now.hands, 4 + a);
  EXPECT_EQ(stage.state.now.swaps, 3);
}

TEST_F(EachAmulet, spinning_top) {
  EXPECT_EQ(stage.state.now.swaps, 3 + a);
  EXPECT_EQ(stage.next_stop().state.now.swaps, 3 + a);
  EXPECT_EQ(stage.state.now.hands, 4);
}

TEST_F(EachAmulet, firecracker) {
  stage.swap({7});
  EXPECT_EQ(stage.play({1, 16}), Scores(30, times(2, a)));
  EXPECT_EQ(stage.play({6}), Scores(3, 1));
  EXPECT_EQ(stage.next_stop().play({6}), Scores(3, times(1, a)));
}

TEST_F(EachAmulet, skyrocket) {
  for (const int stray : {6, 7, 8}) EXPECT_EQ(stage.play({stray}), Scores(3, 1));
  EXPECT_EQ(stage.play({1, 16}), Scores(30, times(2, a)));
}

TEST_F(EachAmulet, clothes_peg) {
  EXPECT_EQ(stage.play({1}), Scores(10, 1 + 3 * a));
  for (const int stray : {6, 7, 8}) stage.swap({stray});
  EXPECT_EQ(stage.play({2}), Scores(10, 1));
}

TEST_F(EachAmulet, nest) {
  EXPECT_EQ(fresh().play({1, 16}, {2, 3, 6}), Scores(30, times(2, a, 2)));
  EXPECT_EQ(fresh().marks({2}).play({1}, {2, 6}), Scores(10, 1));
}

TEST_F(EachAmulet, corn_stalk) {
  EXPECT_EQ(stage.play({17}), Scores(10, 1));
  EXPECT_EQ(stage.marks({2, 3, 4, 5, 16, 31, 46, 61}).play({1}), Scores(10 + 2 * 30, 1 + 2 * 3 + 2 * a));
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10, 1 + 2 * a));
}

TEST_F(EachAmulet, house_of_cards) {
  EXPECT_EQ(stage.play({1}), Scores(10, tenths(1 + a)));
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10, tenths(1 + 2 * a)));
  stage.swap({6});
  EXPECT_EQ(stage.play({2}), Scores(10, tenths(1 + a)));
}

TEST_F(EachAmulet, yarn) {
  EXPECT_EQ(stage.play({7}), Scores(3, 1));
  EXPECT_EQ(stage.play({1, 6, 32}), Scores(23 + 2 * a, 1));
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10 + 3 * a, 1));
}

TEST_F(EachAmulet, star_atlas) {
  const Points star = type_of(Pattern::constellation).base;
  EXPECT_EQ(stage.marks(other_stars()).play({1}), Scores(10, 1));
  EXPECT_EQ(stage.play({last_star}), Scores(10 + 5 * star.chips, times(1 + 5 * star.mult, 1 + a)));
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10, tenths(1 + a)));
}

TEST_F(EachAmulet, candle) {
  stage.state.now.hands = 100;
  for (int hand = 0; a - hand * b > 0; ++hand) {
    ASSERT_EQ(stage.state.amulets.size(), 1);
    EXPECT_EQ(stage.play({6}), Scores(3, 1 + a - hand * b));
  }
  EXPECT_TRUE(stage.state.amulets.empty());
  EXPECT_EQ(stage.play({6}), Scores(3, 1));
}

TEST_F(EachAmulet, trophy) {
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10, 1));
  Stage guarded({id}, "moth");
  EXPECT_EQ(guarded.play({1}), Scores(10, 1));
  EXPECT_EQ(guarded.next_stop().play({1, 16}), Scores(30, times(2, 1 + a)));
}

TEST_F(EachAmulet, piglet) {
  stage.swap({2});
  EXPECT_EQ(stage.play({8}), Scores(3, 1));
  stage.swap({1, 6, 7});
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10 + 2 * a, 1));
}

TEST_F(EachAmulet, sloth) {
  EXPECT_EQ(stage.play({1}), Scores(10, 1));
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10, 1 + 3 * a));
  stage.state.now.hands = 0;
  EXPECT_EQ(stage.next_stop().play({1}), Scores(10, 1 + 3 * a));
}

TEST_F(EachAmulet, moon) {
  stage.state.now.hands = 100;
  for (int hand = 0; 1 + hand * a < b + 1e-9; ++hand)
    EXPECT_EQ(stage.play({6}), Scores(3, tenths(1 + hand * a)));
  EXPECT_EQ(stage.play({6}), Scores(3, 1));
  EXPECT_EQ(stage.play({6}), Scores(3, tenths(1 + a)));
}

TEST_F(EachAmulet, greasy_pole) {
  EXPECT_EQ(stage.play({6}), Scores(3, 1));
  EXPECT_EQ(stage.play({7}), Scores(3, 1));
  EXPECT_EQ(stage.play({1}), Scores(10, 1));
  EXPECT_EQ(stage.next_stop().play({1, 16}), Scores(30, times(2, 1 + a)));
  EXPECT_EQ(stage.play({2}), Scores(10, tenths(1 + a)));
}

TEST_F(EachAmulet, owl) {
  auto levels = stage.state.levels;
  stage.play({1});
  EXPECT_EQ(stage.next_stop().state.levels, levels);
  stage.play({1, 2, 16});
  stage.play({20, 35, 50});
  ++levels[static_cast<int>(Pattern::duque)];
  EXPECT_EQ(stage.next_stop().state.levels, levels);
}

TEST_F(EachAmulet, piggy_bank) {
  EXPECT_EQ(fresh().coins(static_cast<int>(4 * b - 1)).play({1}), Scores(10, 1 + 3 * a));
  EXPECT_EQ(fresh().coins(static_cast<int>(b - 1)).play({1}), Scores(10, 1));
}

TEST_F(EachAmulet, coin_purse) {
  stage.swap({6});
  EXPECT_EQ(stage.collect(), Stage().collect() + 2 * a);
  Stage spent = fresh();
  spent.state.now.swaps = 0;
  EXPECT_EQ(spent.collect(), Stage().collect());
}

TEST_F(EachAmulet, golden_hen) {
  EXPECT_EQ(fresh().collect(), Stage().collect() + a);
  stage.play({1});
  EXPECT_EQ(stage.state.coins, 0);
}

TEST_F(EachAmulet, raffle_ticket) {
  for (int shop = 0; shop < 2; ++shop) {
    stage.shop(0);
    for (int reroll = 0; reroll < a; ++reroll) stage.act({Action::Kind::reroll});
    EXPECT_EQ(stage.refusal({Action::Kind::reroll}), Refusal::too_dear);
    stage.next_stop();
  }
}

TEST_F(EachAmulet, price_tag) {
  Stage usual;
  usual.shop(100);
  stage.shop(100);
  for (const Offer& offer : stage.state.shop.offers)
    EXPECT_EQ(price_of(offer, stage.laws()), std::max(1.0, price_of(offer, usual.laws()) - a));
  EXPECT_EQ(reroll_price(stage.state, stage.laws()), reroll_price(usual.state, usual.laws()));
  EXPECT_EQ(removal_price(stage.state), removal_price(usual.state));
}

TEST_F(EachAmulet, cash_register) {
  stage.play({2, 3, 4, 5});
  EXPECT_EQ(stage.state.coins, 0);
  EXPECT_EQ(stage.marks({16, 31, 46, 61}).play({1}), Scores(10 + 2 * 30, 1 + 2 * 3));
  EXPECT_EQ(stage.state.coins, 2 * a);
}

TEST_F(EachAmulet, receipt) {
  EXPECT_EQ(stage.play({1}), Scores(10, 1));
  stage.shop(100).act({Action::Kind::reroll});
  stage.act(Action::remove(0));
  stage.state.shop.offers[0] = {Ware::level, static_cast<int>(Pattern::full)};
  stage.act(Action::buy(0));
  const int spent = 100 - stage.state.coins;
  EXPECT_EQ(stage.next_stop().play({3, 18, 48, 63}), Scores(40 + 60 + 30, times(1 + 6 + 3, 1 + spent * a)));
}

TEST_F(EachAmulet, parrot) {
  const double prime = figures_of("sieve").a;
  EXPECT_EQ(Stage({id, "sieve"}).play({2}), Scores(10, 1 + 2 * prime));
  EXPECT_EQ(Stage({id, id, "sieve"}).play({2}), Scores(10, 1 + 3 * prime));
  EXPECT_EQ(Stage({id, "spirit_level"}).play({1, 16}), Scores(20 + 3 * 10, 1 + 3));
  // The model grows once, and the copy is worth as much.
  EXPECT_EQ(Stage({id, "yarn"}).play({1}), Scores(10 + 2 * figures_of("yarn").a, 1));
  EXPECT_EQ(Stage({"sieve", id}).play({2}), Scores(10, 1 + prime));
  EXPECT_EQ(Stage({id, "hourglass"}).state.now.hands, 4 + figures_of("hourglass").a);
}

TEST_F(EachAmulet, conch) {
  EXPECT_EQ(fresh().play({1, 6}), Scores(10 * (1 + a) + 3, 1));
  EXPECT_EQ(fresh().play({1, 16}), Scores(10 * (1 + a) + 10 + 10, 1 + 1));
  EXPECT_EQ(Stage({id, "sieve"}).play({2, 7}),
            Scores(10 * (1 + a) + 3, 1 + (1 + a + 1) * figures_of("sieve").a));
}

TEST_F(EachAmulet, bunting) {
  EXPECT_EQ(fresh().play({1}), Scores(10, 1 + a));
  EXPECT_EQ(Stage({"golden_hen", id, "price_tag"}).play({1}), Scores(10, 1 + 3 * a));
}

TEST_F(EachAmulet, bell_jar) {
  EXPECT_EQ(Stage({id, "golden_hen", "price_tag", "owl"}).play({1, 16}), Scores(30, times(2, a * a)));
  EXPECT_EQ(Stage({id, "golden_hen", "price_tag", "owl", "sloth"}).play({1, 16}), Scores(30, times(2, a)));
}

TEST_F(EachAmulet, loupe) {
  const Ids idle{id, "golden_hen", "coin_purse", "raffle_ticket", "owl"};
  for (int count = 1; count <= 5; ++count) {
    const Ids held(idle.begin(), idle.begin() + count);
    double factor = 1;
    for (const std::string_view each : held)
      if (amulets()[row(amulets(), each)].rarity == Rarity::common) factor *= a;
    EXPECT_EQ(Stage(held).play({1, 16}), Scores(30, times(2, factor)));
  }
}

TEST_F(EachAmulet, eclipse) {
  EXPECT_EQ(fresh().play({3, 18, 48, 63}), Scores(40 + 60, times(1 + 6, a)));
  EXPECT_EQ(fresh().marks({2, 3, 4, 5}).play({1}), Scores(10 + 30, times(1 + 3, a)));
}

TEST_F(EachAmulet, monkey_paw) {
  EXPECT_EQ(stage.state.now.hands, 4 - b);
  EXPECT_EQ(stage.play({1, 16}), Scores(30, times(2, a)));
}

TEST_F(EachAmulet, loan_shark) {
  EXPECT_EQ(stage.coins(static_cast<int>(2 * b - 1)).play({1}), Scores(10, 1 + a));
  EXPECT_EQ(stage.state.coins, b - 1);
  EXPECT_EQ(stage.play({2}), Scores(10, 1));
  EXPECT_EQ(stage.state.coins, b - 1);
}

TEST_F(EachAmulet, anvil) {
  EXPECT_EQ(stage.state.now.tray.size(), 8 - b);
  EXPECT_EQ(stage.play({1, 16}), Scores(30 + a, 2));
  EXPECT_EQ(stage.state.now.tray.size(), 8 - b);
}

}  // namespace
}  // namespace qm::orbita
