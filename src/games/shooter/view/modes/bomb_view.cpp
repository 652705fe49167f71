#include <utility>

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/models/mode_models.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/team_look.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;
using gfx::Blot;
using Phase = Round::Phase;

constexpr std::array<std::string_view, Map::site_count> site_letters{"A", "B"};
// By Phase, and by Ending.
constexpr std::array<std::string_view, 4> phase_ids{"preparing", "live", "planted", "over"};
constexpr std::array<std::string_view, 4> ending_ids{"", "blew_up", "defused", "timed_out"};
constexpr float beep_carry = 18;
constexpr float ratchet_carry = 11;
constexpr float ratchet_seconds = 0.4f;

class BombView final : public ModeView {
 public:
  BombView(Session& session, const Client& client) : ModeView(session, client) { announce_round(); }

  void notice(const Event& event) override {
    if (event.is(News::round_began)) announce_round();
    if (event.is(News::round_live)) {
      banner_.show(ui_.tr("shooter.bomb.go"), "", palette::leaf, 1.2f);
      ui_.play(jingles::start);
    }
    if (event.is(News::planted)) {
      banner_.show(ui_.tr("shooter.bomb.planted", {{"site", planted_site()}}), "", palette::tomato, 2);
      ui_.play(sounds::bomb_alarm);
    }
    if (!event.is(News::round_over) || round().ending == Round::Ending::none) return;
    if (round().ending == Round::Ending::blew_up) blast_ = event.at + up();
    const bool won = round().winners() == client_.team();
    banner_.show(
        ui_.tr(won ? "shooter.bomb.won" : "shooter.bomb.lost"),
        ui_.tr.entry("shooter.bomb.ending", ending_ids[static_cast<std::size_t>(round().ending)], "text"),
        colour_of(round().winners()), Round::over_ticks * tick_seconds);
    if (!client_.newest().ended) ui_.play(won ? sounds::point_won : sounds::point_lost);
  }

  void advance(MatchView& view, float seconds) override {
    if (const std::optional<Vec3> at = std::exchange(blast_, std::nullopt))
      view.notice(
          {.kind = EventKind::exploded, .cause = Cause::bomb, .power = Round::blast_radius, .at = *at});
    since_beep_ += seconds;
    since_ratchet_ += seconds;
    if (round().phase == Phase::planted && since_beep_ >= seconds_between_beeps(round().ticks_left)) {
      since_beep_ = 0;
      view.sound().play_at(sounds::bomb_beep, round().bomb + up(0.6f), beep_carry);
    }
    const std::optional<Target> worker = view.moment().target_at(round().worker);
    if (!worker || since_ratchet_ < ratchet_seconds) return;
    since_ratchet_ = 0;
    view.sound().play_at(sounds::bomb_ratchet, worker->position + up(), ratchet_carry);
  }

  float intermission_left() const override {
    return static_cast<float>(round().ticks_left) / Round::preparing_ticks;
  }
  bool holds_players_still() const override { return true; }

  Outfit outfit_of(Seat seat) const override {
    Outfit outfit = ModeView::outfit_of(seat);
    outfit.carries_bomb = seat == round().carrier;
    return outfit;
  }

  void draw_in_world(const MatchView& /*view*/) const override {
    gfx::Renderer& renderer = session_.renderer;
    for (int site = 0; site < std::ssize(sites()); ++site) {
      const gfx::Transform floor = gfx::at(sites()[site] + up(0.03f));
      const gfx::ModelStyle paint{.dye = palette::corn, .level = 0};
      const float from_attack = angles_of(sites()[site] - client_.world().map().attack_spawns.front().at).yaw;
      renderer.draw(ring_model(), floor.scaled(Map::site_radius), paint);
      renderer.draw(letter_model(site),
                    floor.turned(std::round(from_attack / (gfx::pi / 2)) * gfx::pi / 2).scaled(4), paint);
    }
    if (!round().lying) return;
    const Vec3 bomb = round().bomb;
    const float blink = round().phase == Phase::planted ? clamp01(1 - since_beep_ * 7) : 0;
    renderer.draw(bomb_model(), gfx::at(bomb).turned(bomb.x).scaled(1.25f),
                  {.flash = palette::tomato.faded(0.6f * blink), .outlined = true, .beacon = palette::corn});
    draw_shadow(renderer, client_.world(), bomb, 0.6f);
    renderer.billboard(bomb + up(1), 0.7f * blink, {Blot::soft, palette::tomato, 0, 0.8f});
    renderer.light(bomb + up(1), 5 * blink, palette::tomato.faded(0.5f));
  }

  void draw_hud(const MatchView& view) override {
    draw_markers(view);
    const bool planted = round().phase == Phase::planted;
    const int left = round().phase == Phase::over ? 0 : round().ticks_left;
    draw_top_figure(ui_, clock_text(left),
                    planted || (round().phase == Phase::live && left < ticks(20)) ? hud::bad : hud::cream,
                    planted ? ui_.tr("shooter.bomb.site", {{"site", planted_site()}})
                            : ui_.tr("shooter.bomb.round", {{"n", std::to_string(round().number)}}));
    draw_team_scores(ui_, client_, {side_name(attacking()), side_name(!attacking())});
    draw_whereabouts();
    draw_work();
  }

  Json inspect() const override {
    const auto nearest =
        std::ranges::min_element(sites(), {}, [&](Vec3 site) { return distance(site, own_feet()); });
    return Json::object(
        {{"phase", phase_ids[static_cast<std::size_t>(round().phase)]},
         {"round", round().number},
         {"attacking", attacking()},
         {"carrying", carrying()},
         {"work", round().work_ticks},
         {"advice", advice().text},
         {"goal", describe(round().lying || nearest == sites().end() ? round().bomb : *nearest)}});
  }

 private:
  const Round& round() const { return objective<Round>(); }
  std::span<const Vec3> sites() const { return client_.world().map().sites; }
  bool attacking() const { return client_.team() == round().attackers; }
  bool carrying() const { return round().carrier == client_.seat(); }
  std::string planted_site() const { return std::string(site_letters[std::max(0, round().site)]); }
  std::string side_name(bool attack) const {
    return ui_.tr(attack ? "shooter.bomb.attack" : "shooter.bomb.defence");
  }

  void announce_round() {
    const bool swapped = round().number == Round::rounds_in_a_half + 1;
    const std::string title = swapped ? ui_.tr("shooter.bomb.swap")
                                      : ui_.tr("shooter.bomb.round", {{"n", std::to_string(round().number)}});
    banner_.show(title + " • " + side_name(attacking()),
                 ui_.tr(attacking() ? "shooter.bomb.attack.goal" : "shooter.bomb.defence.goal"),
                 colour_of(client_.team()), 6);
  }

  void draw_markers(const MatchView& view) const {
    const bool planted = round().phase == Phase::planted;
    std::optional<Vec2> last;
    for (int site = 0; site < std::ssize(sites()) && round().phase <= Phase::live; ++site)
      if (site != site_at(client_.world().map(), own_feet()))
        last =
            draw_marker(session_, view, {sites()[site] + up(2.4f), palette::corn, site_letters[site]}, last);
    // The defence is not told where one has been dropped.
    if (planted || (round().phase == Phase::live && round().lying && attacking()))
      draw_marker(session_, view,
                  {round().bomb + up(1.5f), planted ? hud::bad : hud::cream, "", &art::cylinder});
  }

  void draw_whereabouts() const {
    if (round().carrier == nobody) return;
    const float size = ui_.low() ? 11 : 14;
    const std::string name =
        carrying() ? ui_.tr("shooter.bomb.yours") : client_.profile(round().carrier).name;
    Rect area = Rect::around(top_plate(ui_).at(0.5f, 1) + Vec2{0, size + 3},
                             {hud::text_width(ui_, name, size) + 3 * size, 2 * size});
    hud::plate(ui_, area, carrying());
    ui_.canvas.icon(art::cylinder, area.cut_left(2.2f * size).inset(3));
    hud::text(ui_, name, area.at(0, 0.5f), size, Align::left, carrying() ? hud::own : hud::cream);
  }

  // Only the worker's own side sees how far it has got.
  void draw_work() const {
    const bool defusing = round().phase == Phase::planted;
    const bool saved = defusing && round().work_ticks > 0 &&
                       round().within_reach(client_.prediction().fighter().eye(), client_.world());
    if (defusing == attacking() || (round().worker == nobody && !saved)) return;
    const int whole = defusing ? Round::defusing_ticks : Round::planting_ticks;
    const Rect bar = Rect::around(ui_.screen().at(0.5f, 0.62f), ui_.low() ? Vec2{180, 16} : Vec2{300, 24});
    ui::progress_bar(ui_, bar, static_cast<float>(round().work_ticks) / whole,
                     defusing ? palette::leaf : palette::corn);
    if (defusing) ui_.canvas.line(bar.at(0.5f, -0.2f), bar.at(0.5f, 1.2f), 3, hud::cream);
    hud::text(
        ui_,
        ui_.tr("shooter.unit.seconds", {{"n", ui_.tr.tenths((whole - round().work_ticks) * tick_seconds)}}),
        bar.at(1, 0.5f) + Vec2{8, 0}, ui_.low() ? 13 : 18);
  }

  Advice hold_to(std::string_view deed) const {
    const ui::Action& action = ui_.input.device() == ui::Device::gamepad ? actions::reload : actions::use;
    return {ui_.tr.entry("shooter.bomb", deed, hud::by_touch(ui_) ? "touch" : "keys",
                         {{"control", ui::action_label(ui_, action)}}),
            hud::own};
  }

  Advice advice_to_attack() const {
    if (round().phase == Phase::planted) return {ui_.tr("shooter.bomb.guard_it", {{"site", planted_site()}})};
    if (round().carrier == nobody) return {ui_.tr("shooter.bomb.fetch"), hud::own};
    if (!carrying())
      return {ui_.tr("shooter.bomb.escort", {{"name", client_.profile(round().carrier).name}})};
    if (round().worker != nobody) return {ui_.tr("shooter.bomb.planting"), hud::good};
    if (site_at(client_.world().map(), own_feet()) >= 0) return hold_to("plant");
    std::string text = ui_.tr("shooter.bomb.carry");
    for (int site = 0; site < std::ssize(sites()); ++site)
      text.append(site == 0 ? "\n" : " • ")
          .append(site_letters[site])
          .append(": ")
          .append(metres_text(ui_.tr, length(level(sites()[site] - own_feet()))));
    return {text};
  }

  Advice advice() const override {
    if (round().phase != Phase::live && round().phase != Phase::planted) return {};
    if (attacking()) return advice_to_attack();
    // It is said at the start, and then leaves the view clear.
    if (round().phase == Phase::live)
      return {round().ticks_left > Round::live_ticks - ticks(12) ? ui_.tr("shooter.bomb.guard_sites") : ""};
    if (round().worker == client_.seat()) return {ui_.tr("shooter.bomb.defusing"), hud::good};
    if (round().worker != nobody)
      return {ui_.tr("shooter.bomb.cover", {{"name", client_.profile(round().worker).name}})};
    if (round().within_reach(client_.prediction().fighter().eye(), client_.world())) return hold_to("defuse");
    return {ui_.tr("shooter.bomb.hurry", {{"site", planted_site()}}), hud::bad};
  }

  std::optional<Vec3> blast_;
  float since_beep_ = 0;
  float since_ratchet_ = 0;
};

}  // namespace

float seconds_between_beeps(int ticks_left) {
  return mix(0.11f, 1.1f, clamp01(static_cast<float>(ticks_left) / Round::fuse_ticks));
}

std::unique_ptr<ModeView> view_bomb(Session& session, const Client& client) {
  return std::make_unique<BombView>(session, client);
}

}  // namespace qm::shooter
