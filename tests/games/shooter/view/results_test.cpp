#include "games/shooter/view/match/results.hpp"

#include "games/shooter/net/party.hpp"

namespace qm::shooter {
namespace {

using Results = Party;

TEST_F(Results, GoByTheScoreThoughTheLeadersHaveAllLeft) {
  open_lobby({.mode = "domination", .bots = 0, .minutes = 1});
  Visitor& ana = connect("Ana");
  Visitor& bia = connect("Bia");
  start(ana);
  const_cast<MatchState&>(state()).team_scores[player(bia).team] = 4;
  bia.connection.reset();
  run(ticks(61));
  ASSERT_TRUE(ana.client().newest().ended);
  ASSERT_EQ(ana.client().newest().winner, nobody);
  EXPECT_EQ(outcome_of(ana.client()), Outcome::defeat);
}

}  // namespace
}  // namespace qm::shooter
