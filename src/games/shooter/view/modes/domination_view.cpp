#include <utility>

#include "audio/mixer.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/models/mode_models.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/team_look.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;

constexpr float beam_height = 45;

class DominationView final : public ModeView {
 public:
  DominationView(Session& session, const Client& client) : ModeView(session, client) {
    banner_.show(ui_.tr("shooter.team.yours", {{"team", team_name(ui_.tr, client.team())}}),
                 ui_.tr("shooter.zone.goal"), colour_of(client.team()), 4);
  }

  void notice(const Event& event) override {
    if (!event.is(News::zone_taken)) return;
    const Team team = event.power == static_cast<int>(Team::red) ? Team::red : Team::blue;
    banner_.show(ui_.tr("shooter.zone.taken", {{"team", team_name(ui_.tr, team)}}),
                 ui_.tr("shooter.zone.moved"), colour_of(team));
    ui_.play(team == client_.team() ? sounds::point_won : sounds::point_lost);
  }

  // It ticks for those inside, higher as it fills.
  void advance(MatchView& /*view*/, float /*seconds*/) override {
    constexpr int steps = 25;
    const int step = static_cast<int>(zone().progress * steps);
    if (std::exchange(step_, step) != step && is_inside())
      ui_.mixer.play(sounds::zone_tick, {.pitch = 1 + zone().progress});
  }

  void draw_in_world(const MatchView& view) const override {
    constexpr int posts = 24;
    gfx::Renderer& renderer = session_.renderer;
    const Vec3 at = zone().at;
    renderer.draw(ring_model(), gfx::at(at + up(0.02f)).scaled(Zone::radius), {.dye = colour(), .level = 0});
    renderer.decal(at, up(), Zone::radius * zone().progress,
                   {Blot::disc, colour_of(zone().holder).faded(0.4f), 0, 0.2f});
    // From inside, the beam would only be in the way.
    const float away = clamp01(length(level(view.rig().eye() - at)) / Zone::radius - 1);
    renderer.streak(at + up(beam_height), at - up(2), 2.6f,
                    {.colour = colour().faded(0.45f * away), .glow = 0.6f});
    for (int post = 0; post < posts; ++post) {
      const Vec3 foot = at + direction_of({post * gfx::full_turn / posts, 0}) * Zone::radius;
      const bool lit = post < zone().progress * posts;
      renderer.streak(foot + up((lit ? 2.2f : 1.1f) + 0.2f * std::sin(view.clock() * 3 + post)), foot,
                      lit ? 0.22f : 0.12f,
                      {.colour = (lit ? colour_of(zone().holder) : colour()).faded(0.8f), .glow = 0.4f});
    }
  }

  void draw_hud(const MatchView& view) override {
    const int left = client_.newest().ticks_left;
    if (!is_inside())
      draw_marker(session_, view, {zone().at + up(2.4f), colour(), "", &art::flag, zone().progress});
    draw_top_figure(ui_, clock_text(std::max(0, left)), clock_colour(left),
                    ui_.tr("shooter.zone.first_to", {{"n", std::to_string(Zone::captures_to_win)}}));
    draw_team_scores(ui_, client_,
                     {team_name(ui_.tr, client_.team()), team_name(ui_.tr, rival_of(client_.team()))});

    const Rect top = top_plate(ui_);
    const Rect bar = Rect::around(top.at(0.5f, 1) + Vec2{0, ui_.low() ? 11.f : 16.f},
                                  {top.w + 50, ui_.low() ? 12.f : 16.f});
    ui::progress_bar(ui_, bar, zone().progress, colour_of(zone().holder));
    // How many of each team are inside.
    for (const float side : {-1.f, 1.f}) {
      const Team team = side < 0 ? client_.team() : rival_of(client_.team());
      for (int i = 0; i < std::min(zone().inside[team], max_players); ++i)
        ui_.canvas.icon(emblem_of(team),
                        Rect::around(bar.centre() + Vec2{side * (bar.w / 2 + 12 + i * bar.h), 0},
                                     {bar.h + 2, bar.h + 2}));
    }
  }

  Json inspect() const override {
    return Json::object({{"goal", describe(zone().at)},
                         {"progress", zone().progress},
                         {"inside", is_inside()},
                         {"contested", zone().contested()},
                         {"holder", team_ids[static_cast<std::size_t>(zone().holder)]}});
  }

 private:
  const Zone& zone() const { return objective<Zone>(); }
  bool is_inside() const { return client_.newest().alive() && zone().contains(own_feet()); }
  Colour colour() const { return zone().contested() ? palette::corn : colour_of(zone().holder); }

  Advice advice() const override {
    const bool theirs = zone().holder == rival_of(client_.team());
    if (zone().contested()) return {ui_.tr("shooter.zone.contested"), hud::own};
    if (is_inside())
      return {ui_.tr(theirs ? "shooter.zone.neutralising" : "shooter.zone.capturing"), hud::good};
    if (zone().inside[rival_of(client_.team())] > 0) return {ui_.tr("shooter.zone.losing"), hud::bad};
    return {};
  }

  int step_ = 0;
};

}  // namespace

std::unique_ptr<ModeView> view_domination(Session& session, const Client& client) {
  return std::make_unique<DominationView>(session, client);
}

}  // namespace qm::shooter
