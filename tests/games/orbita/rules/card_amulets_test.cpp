#include "games/orbita/rules/staging.hpp"

// The amulets of numbers, geometry, marks and strays. Each sum is worked from the amulet's text.
namespace qm::orbita {
namespace {

TEST_F(EachAmulet, sieve) {
  EXPECT_EQ(fresh().play({2, 7, 8}), Scores(10 + 3 + 3, 1 + 2 * a));
  for (const int not_prime : {1, 4, 49}) EXPECT_EQ(fresh().play({not_prime}), Scores(10, 1));
}

TEST_F(EachAmulet, ladder) {
  EXPECT_EQ(fresh().play({1, 2}), Scores(20 + 10, times(1 + 1, a)));
  EXPECT_EQ(fresh().play({6, 7, 8}), Scores(9, times(1, a, 2)));
  EXPECT_EQ(fresh().play({6, 8}), Scores(6, 1));
}

TEST_F(EachAmulet, ducklings) {
  EXPECT_EQ(fresh().play({11, 12, 22}), Scores(9 + 2 * a, 1 + 2 * b));
  EXPECT_EQ(fresh().play({1, 21}), Scores(13, 1));
}

TEST_F(EachAmulet, abacus) {
  EXPECT_EQ(fresh().play({1, 75}), Scores(10 + 3 + 75, 1));
  EXPECT_EQ(fresh().play({6}, {75}), Scores(3 + 6, 1));
}

TEST_F(EachAmulet, scales) {
  EXPECT_EQ(fresh().play({6, 7}), Scores(6, times(1, a)));
  EXPECT_EQ(fresh().play({6, 7, 8, 9}), Scores(12, times(1, a)));
  EXPECT_EQ(fresh().play({6, 7, 8}), Scores(9, 1));
  EXPECT_EQ(fresh().play({7, 9}), Scores(6, 1));
}

TEST_F(EachAmulet, odd_sock) {
  EXPECT_EQ(fresh().play({1, 7, 8}), Scores(16 + 2 * a, 1));
  EXPECT_EQ(fresh().play({2}, {7}), Scores(10, 1));
}

TEST_F(EachAmulet, viola) {
  EXPECT_EQ(fresh().play({6, 26}), Scores(6, 1 + a));
  EXPECT_EQ(fresh().play({6, 7, 26, 27}), Scores(12, 1 + a));
  EXPECT_EQ(fresh().play({21, 22}), Scores(6, 1));
}

TEST_F(EachAmulet, starfish) {
  int partner = 66;
  while (std::fmod(6 + partner, b) != 0) ++partner;
  EXPECT_EQ(fresh().play({6, partner}), Scores(6, times(1, a)));
  EXPECT_EQ(fresh().play({7, partner}), Scores(6, 1));
}

TEST_F(EachAmulet, prism) {
  EXPECT_EQ(fresh().play({1, 21, 45, 75}), Scores(19, 1 + 4 * a));
  EXPECT_EQ(fresh().play({6, 7, 15}), Scores(9, 1 + a));
}

TEST_F(EachAmulet, calipers) {
  // One ball alone makes no pattern, whether or not it is on the card.
  const auto chips = [this](int number) { return stage.state.is_stray(StagedBall(number)) ? 3 : 10; };
  const int edge = 6 + static_cast<int>(b);
  EXPECT_EQ(fresh().play({6, 7, edge}), Scores(6 + chips(edge), times(1, a)));
  EXPECT_EQ(fresh().play({6, 7, edge + 1}), Scores(6 + chips(edge + 1), 1));
  EXPECT_EQ(fresh().play({6, 7}), Scores(6, 1));
}

TEST_F(EachAmulet, seven_keys) {
  EXPECT_EQ(stage.play({14, 21}), Scores(6, 1));
  EXPECT_EQ(stage.state.coins, 0);
  EXPECT_EQ(stage.play({7, 17, 70}), Scores(16, 1));
  EXPECT_EQ(stage.state.coins, 3 * a);
}

TEST_F(EachAmulet, signpost) {
  EXPECT_EQ(fresh().play({1, 2, 16}), Scores(30 + 2 * 10, times(1 + 2, a)));
  EXPECT_EQ(fresh().play({16, 17, 31, 32}), Scores(40 + 4 * 10, times(1 + 4, a, 4)));
  // These two lines cross at 1, which is not marked.
  EXPECT_EQ(fresh().play({2, 3, 16, 31}), Scores(40 + 2 * 10, 1 + 2));
}

TEST_F(EachAmulet, broken_mirror) {
  EXPECT_EQ(Stage().play({2, 16}), Scores(20, 1));
  EXPECT_EQ(fresh().play({2, 16}), Scores(20 + 10, 1 + 1));
  EXPECT_EQ(fresh().play({5, 16}), Scores(20 + 10, 1 + 1));
  EXPECT_EQ(fresh().marks({2, 16, 49, 63}).play({35}), Scores(10 + 30, 1 + 3));
  EXPECT_EQ(fresh().play({1, 32}), Scores(20, 1));
}

TEST_F(EachAmulet, spirit_level) {
  EXPECT_EQ(fresh().play({1, 16}), Scores(20 + 2 * 10, 1 + 2 * 1));
  EXPECT_EQ(fresh().play({3, 18, 48, 63}), Scores(40 + 2 * (60 + 30), 1 + 2 * (6 + 3)));
  EXPECT_EQ(fresh().play({1, 2}), Scores(20 + 10, 1 + 1));
}

TEST_F(EachAmulet, plumb_bob) {
  EXPECT_EQ(fresh().marks(from(1, b)).marks(from(16, b)).play({6}), Scores(3, 1 + 2 * a));
  EXPECT_EQ(fresh().marks(from(1, b - 1)).play({6}), Scores(3, 1));
}

TEST_F(EachAmulet, kite) {
  EXPECT_EQ(fresh().play({5, 19}), Scores(20 + 10, 1 + 1 + a));
  EXPECT_EQ(fresh().marks({1, 17}).play({49, 65}), Scores(20 + 10 + 30, 1 + 1 + 3 + 2 * a));
  EXPECT_EQ(fresh().play({1, 16}), Scores(20 + 10, 1 + 1));
}

TEST_F(EachAmulet, quilt) {
  EXPECT_EQ(stage.marks({1, 2, 16, 31, 32}).play({17}), Scores(10 + 2 * a, 1 + 2 * b));
  EXPECT_EQ(stage.play({64}), Scores(10, 1));
  EXPECT_EQ(fresh().marks({17, 32}).play({18}), Scores(10 + a, 1 + b));
  // A square does not wrap round the edge.
  EXPECT_EQ(fresh().marks({61, 62, 2}).play({3}), Scores(10, 1));
}

TEST_F(EachAmulet, hobby_horse) {
  EXPECT_EQ(fresh().play({1, 18, 32}), Scores(30, 1 + 2 * a));
  EXPECT_EQ(fresh().play({2, 31}), Scores(20, 1 + a));
  EXPECT_EQ(fresh().play({1, 47}), Scores(20, 1));
  EXPECT_EQ(fresh().marks({1}).play({32}), Scores(10, 1));
}

TEST_F(EachAmulet, butterfly) {
  EXPECT_EQ(fresh().play({1, 61}), Scores(20 + 10, times(1 + 1, a)));
  EXPECT_EQ(fresh().play({1, 16, 46, 61}), Scores(40 + 60, times(1 + 6, a, 2)));
  EXPECT_EQ(fresh().play({1, 5}), Scores(20 + 10, 1 + 1));
  EXPECT_EQ(fresh().marks({1}).play({61}), Scores(10, 1));
}

TEST_F(EachAmulet, sundial) {
  EXPECT_EQ(fresh().play({17, 48}), Scores(20, 1 + 2 * a));
  EXPECT_EQ(fresh().play({1}), Scores(10, 1));
  EXPECT_EQ(fresh().marks({17}).play({17}), Scores(3, 1));
}

TEST_F(EachAmulet, accordion) {
  EXPECT_EQ(fresh().play({1, 16}), Scores(20 + 30, 1 + 3));
  EXPECT_EQ(fresh().level(Pattern::duque, 5).play({1, 16}), Scores(20 + 30, 1 + 3));
  EXPECT_EQ(fresh().play({1, 16, 31}), Scores(30 + 30, 1 + 3));
}

TEST_F(EachAmulet, telescope) {
  const Points star = type_of(Pattern::constellation).base;
  EXPECT_EQ(stage.marks(other_stars()).play({last_star}),
            Scores(10 + 5 * star.chips, times(1 + 5 * star.mult, a)));
  EXPECT_EQ(stage.play({1}), Scores(10, 1));
}

TEST_F(EachAmulet, chapel_bell) {
  EXPECT_EQ(stage.marks({2, 3, 4, 5, 16, 31, 46, 61}).play({1}), Scores(10 + 2 * 30, times(1 + 2 * 3, a, 2)));
  EXPECT_EQ(stage.play({17}), Scores(10, 1));
}

TEST_F(EachAmulet, picture_frame) {
  EXPECT_EQ(fresh().marks({1, 17}).play({62}), Scores(10 + 2 * a, 1));
  EXPECT_EQ(fresh().play({17}), Scores(10, 1));
}

TEST_F(EachAmulet, boomerang) {
  EXPECT_EQ(stage.play({5}), Scores(10 + 10, 1 + 1));
  EXPECT_EQ(stage.state.marked(), cells({5, 61}));
  EXPECT_EQ(fresh().play({16}).new_marks, cells({16}));
}

TEST_F(EachAmulet, amber) {
  const Numbers made{65, 1, 18, 47, 35, 63, 4, 31};
  EXPECT_EQ(stage.state.marked(), 0U);
  EXPECT_EQ(stage.marks(made).next_stop().state.marked(),
            cells({made.end() - static_cast<int>(a), made.end()}));
  EXPECT_EQ(fresh().marks({1}).next_stop().state.marked(), cells({1}));
}

TEST_F(EachAmulet, comet) {
  EXPECT_EQ(stage.play({1, 4}), Scores(20 + 2 * 10, 1 + 2));
  EXPECT_EQ(stage.state.marked(), cells({1, 16, 4}));
  EXPECT_EQ(fresh().play({6, 16}).new_marks, cells({16, 31}));
  EXPECT_EQ(fresh().play({61}).new_marks, cells({61}));
  EXPECT_EQ(fresh().play({18}).new_marks, cells({18}));
}

TEST_F(EachAmulet, needle) {
  EXPECT_EQ(fresh().marks({1, 16, 31}).play({46}), Scores(10 + 10 + 30, 1 + 1 + 3));
  EXPECT_EQ(fresh().marks({2, 3, 4, 16, 31, 46}).play({1}).new_marks, cells({1, 61}));
  EXPECT_EQ(fresh().marks({1, 16}).play({46}), Scores(10, 1));
  EXPECT_EQ(fresh().marks({1, 16, 31, 46}).play({18}), Scores(10, 1));
}

TEST_F(EachAmulet, beans) {
  // The Sun is a mark too.
  EXPECT_EQ(fresh().marks({1, 2, 16, 17, 47, 50, 63, 64}).play({34}), Scores(10, 1 + a * std::floor(10 / b)));
  EXPECT_EQ(fresh().marks(from(1, b - 2)).play({6}), Scores(3, b > 1 ? 1 : 1 + a));
}

TEST_F(EachAmulet, rooster) {
  EXPECT_EQ(stage.state.marked(), cells({32, 34}));
  EXPECT_EQ(stage.play({31, 35}), Scores(20 + 10 + 30, 1 + 1 + 3));
  EXPECT_EQ(stage.next_stop().state.marked(), cells({32, 34}));
  EXPECT_EQ(stage.play({1}), Scores(10, 1));
}

TEST_F(EachAmulet, hermit_crab) {
  EXPECT_EQ(fresh().marks({17}).play({1, 64}), Scores(20 + 2 * a, 1));
  EXPECT_EQ(fresh().marks({61}).play({2}), Scores(10 + a, 1));
  EXPECT_EQ(fresh().marks({2}).play({1}), Scores(10, 1));
  EXPECT_EQ(fresh().play({32}), Scores(10, 1));
}

TEST_F(EachAmulet, bonfire) {
  EXPECT_EQ(fresh().marks({2, 16}).play({1}), Scores(10, 1 + 2 * a));
  EXPECT_EQ(fresh().play({31, 32}), Scores(20 + 10, 1 + 1 + (1 + 2) * a));
  EXPECT_EQ(fresh().marks({17}).play({1}), Scores(10, 1));
}

TEST_F(EachAmulet, gramophone) {
  EXPECT_EQ(stage.marks({16, 31, 46, 61}).play({1}), Scores(10 + 30, 1 + 3));
  const Outcome later = stage.play({6});
  EXPECT_EQ(later, Scores(3 + 30, 1 + 3));
  EXPECT_EQ(later.bingos, 0);
  EXPECT_EQ(stage.next_stop().play({6}), Scores(3, 1));
}

TEST_F(EachAmulet, magnet) {
  EXPECT_EQ(stage.play({6, 21}), Scores(10 + 3, 1));
  EXPECT_EQ(stage.state.marked(), cells({5}));
  EXPECT_EQ(stage.play({7}).new_marks, cells({4}));
  EXPECT_EQ(fresh().marks(from(1, 5)).play({15}), Scores(3, 1));
}

TEST_F(EachAmulet, caramel_dog) {
  EXPECT_EQ(fresh().play({1}, {2, 6, 7}), Scores(10, 1 + 2 * a));
  EXPECT_EQ(fresh().play({6}, {2}), Scores(3, 1));
}

TEST_F(EachAmulet, meteorite) {
  EXPECT_EQ(fresh().play({1, 6, 7}), Scores(16 + 2 * a, 1));
  EXPECT_EQ(fresh().marks({1}).play({1}, {6}), Scores(3, 1));
}

TEST_F(EachAmulet, black_hole) {
  EXPECT_EQ(stage.play({1, 6, 7}), Scores(16, 1));
  stage.swap({8});
  EXPECT_EQ(stage.state.coins, 2 * a);
  EXPECT_EQ(stage.next_stop().state.balls.size(), 40 - 2);
  EXPECT_EQ(stage.state.balls.count_if([](Ball ball) { return ball.number == 6 || ball.number == 7; }), 0);
}

TEST_F(EachAmulet, broom) {
  stage.swap({1, 6, 7});
  stage.swap({8});
  EXPECT_EQ(stage.play({2}), Scores(10, 1 + 3 * a));
  EXPECT_EQ(stage.play({16}), Scores(10, 1));
}

TEST_F(EachAmulet, black_sheep) {
  EXPECT_EQ(fresh().play({1, 6, 16}), Scores(23 + 10, times(1 + 1, a)));
  EXPECT_EQ(fresh().play({6, 7}), Scores(6, 1));
  EXPECT_EQ(fresh().play({1}, {6}), Scores(10, 1));
}

TEST_F(EachAmulet, firefly_jar) {
  EXPECT_EQ(fresh().play({6}, {7}), Scores(3 + (16 - 2) * a, 1));
  const Picks picks = stage.deal({1}, {6});
  stage.state.now.globe.erase_if([this](Ball ball) { return stage.state.is_stray(ball); });
  EXPECT_EQ(stage.act(Action::play(picks)), Scores(10, 1));
}

TEST_F(EachAmulet, fishing_rod) {
  stage.swap(plain(from(6, a)));
  EXPECT_EQ(stage.state.now.swaps, 3);
  stage.swap({1, 11, 12, 13});
  EXPECT_EQ(stage.state.now.swaps, 2);
  stage.state.now.swaps = 0;
  EXPECT_EQ(stage.refusal(Action::swap(stage.deal(plain(from(21, a - 1))))), Refusal::no_swaps);
  stage.swap({21, 22, 23, 24});
  EXPECT_EQ(stage.state.now.swaps, 0);
}

}  // namespace
}  // namespace qm::orbita
