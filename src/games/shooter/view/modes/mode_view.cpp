#include "games/shooter/view/modes/mode_view.hpp"

#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/team_look.hpp"
#include "games/shooter/view/wording.hpp"

namespace qm::shooter {
namespace {

class DeathmatchView final : public ModeView {
 public:
  using ModeView::ModeView;
  void draw_hud(const MatchView& /*view*/) override { draw_clock(ui_, client_); }
};

}  // namespace

const audio::Tune& ModeView::tune() const { return jingles::match_tune; }

Outfit ModeView::outfit_of(Seat seat) const {
  const Team team = client_.newest().standings[seat].team;
  return team == Team::none ? Outfit{} : Outfit{team, colour_of(team)};
}

bool ModeView::draw_advice(float seconds) {
  if (banner_.draw(ui_, seconds)) return true;
  const auto [text, colour] = client_.newest().alive() ? advice() : Advice{};
  // With teams, news of killstreaks is a line lower too.
  const float drop = client_.mode().lineup != Lineup::two_teams ? 0 : ui_.low() ? 12 : 30;
  if (!text.empty()) hud::notice(ui_, text, headline_place(ui_) + Vec2{0, drop}, ui_.low() ? 14 : 20, colour);
  return !text.empty();
}

std::string ModeView::verdict() const {
  const Snapshot& last = client_.newest();
  if (last.doom.has_fallen())
    return ui_.tr("shooter.results.nuked", {{"name", client_.profile(last.doom.caller).name}});
  if (const Team leader = last.team_scores.leader(); leader != Team::none)
    return ui_.tr("shooter.results.team", {{"team", team_name(ui_.tr, leader)},
                                           {"won", std::to_string(last.team_scores[leader])},
                                           {"lost", std::to_string(last.team_scores[rival_of(leader)])}});
  if (last.winner == nobody) return ui_.tr("shooter.results.tied");
  return ui_.tr.plural("shooter.results.winner", last.standings[last.winner].score.kills,
                       {{"name", client_.profile(last.winner).name}});
}

std::unique_ptr<ModeView> make_mode_view(Session& session, const Client& client) {
  constexpr std::pair<std::string_view, decltype(&view_bomb)> views[] = {{"domination", view_domination},
                                                                         {"bomb", view_bomb},
                                                                         {"invasion", view_invasion},
                                                                         {"training", view_training}};
  for (const auto& [id, make] : views)
    if (id == client.mode().id) return make(session, client);
  return std::make_unique<DeathmatchView>(session, client);
}

}  // namespace qm::shooter
