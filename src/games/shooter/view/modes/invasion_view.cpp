#include "games/shooter/rules/horde/powers.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/models/mode_models.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/modes/siege_world.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr Colour night_purple = rgb(0x7A3CB8);
// With so few left, each is marked, so that nobody has to search for them.
constexpr int stragglers = 3;

class InvasionView final : public ModeView {
 public:
  InvasionView(Session& session, const Client& client) : ModeView(session, client) {
    banner_.show(ui_.tr("shooter.mode.invasion.name"),
                 ui_.tr("shooter.siege.goal", {{"n", std::to_string(Siege::last_wave)}}), night_purple, 4);
  }

  void notice(const Event& event) override {
    const std::string number = std::to_string(std::lround(event.power));
    if (event.is(News::wave_began)) {
      banner_.show(ui_.tr("shooter.siege.wave", {{"n", number}}), arrivals(siege().wave), night_purple);
      ui_.play(sounds::wave_bell);
    }
    if (event.is(News::wave_cleared) && !client_.newest().ended) {
      banner_.show(ui_.tr("shooter.siege.cleared", {{"n", number}}), ui_.tr("shooter.siege.fog_moves"),
                   palette::leaf);
      ui_.play(sounds::point_won);
    }
    if (event.is(News::boss_came)) {
      banner_.show(ui_.tr("shooter.creature.pumpkin.name"), ui_.tr("shooter.siege.boss"), rgb(0xF67A1C), 4);
      ui_.play(*sounds::voice_of(CreatureKind::pumpkin).call);
    }
    if (event.is(News::looted) && event.actor == client_.seat()) {
      taught_ = power_in(event);
      lesson_seconds_ = 4;
    }
    if (event.is(News::used_power) && power_in(event) == Power::resurrection && is_player(event.actor))
      banner_.show(ui_.tr("shooter.power.resurrection.name"), client_.profile(event.actor).name,
                   palette::leaf, 2);
  }

  void advance(MatchView& /*view*/, float seconds) override { lesson_seconds_ -= seconds; }
  const audio::Tune& tune() const override {
    return boss() != nullptr ? sounds::boss_tune : sounds::siege_tune;
  }
  Outfit outfit_of(Seat seat) const override {
    return {.beacon = palette::white, .ghostly = siege().survivors[seat].ghost_ticks > 0};
  }
  void draw_in_world(const MatchView& view) const override { draw_siege(session_.renderer, siege(), view); }

  Colour haze_at(Vec3 eye) const override {
    const float depth = clamp01(siege().safe.beyond(eye) / 3);
    if (depth == 0 && own().ghost_ticks > 0)
      return rgb(0xBCDCF0).faded(0.25f * clamp01(own().ghost_ticks / 30.f));
    return fog_colour.faded(depth * (waiting() ? 0.3f : 0.9f));
  }

  void draw_hud(const MatchView& view) override {
    if (siege().haven.beyond(own_feet()) > -2)
      draw_marker(session_, view, {siege().haven.centre + up(2), hud::good, "", &art::shield});
    for (const Creature& zombie : view.moment().creatures)
      if (zombie.present && siege().remaining <= stragglers)
        draw_marker(session_, view, {zombie.body.position + up(2.8f), hud::bad, "", &art::pumpkin});
    draw_top_figure(ui_, waiting() ? clock_text(siege().ticks_left) : std::to_string(siege().remaining),
                    waiting() ? hud::good : hud::cream,
                    ui_.tr(waiting() ? "shooter.siege.until" : "shooter.siege.remaining"));
    draw_wave_and_lives();
    draw_boss_bar();
    if (client_.newest().alive()) draw_powers();
  }

  float intermission_left() const override {
    return static_cast<float>(siege().ticks_left) / Siege::pause_ticks;
  }
  bool is_out() const override { return own().lives == 0; }

  std::string verdict() const override {
    const bool won = client_.newest().winner != nobody;
    return ui_.tr(won ? "shooter.siege.won" : "shooter.siege.lost", {{"n", std::to_string(siege().wave)}});
  }

  Json inspect() const override {
    Json held = Json::array();
    for (const Power power : std::span(own().powers).first(own().power_count()))
      held.push(power_ids[static_cast<std::size_t>(power)]);
    return Json::object({{"wave", siege().wave},
                         {"waiting", waiting()},
                         {"remaining", siege().remaining},
                         {"lives", own().lives},
                         {"powers", held},
                         {"boss", boss() != nullptr},
                         {"in_fog", siege().safe.beyond(own_feet()) > 0},
                         {"goal", describe(siege().haven.centre)}});
  }

 private:
  const Siege& siege() const { return objective<Siege>(); }
  const Survivor& own() const { return siege().survivors[client_.seat()]; }
  bool waiting() const { return siege().ticks_left > 0; }

  const Creature* boss() const {
    for (const Creature& creature : client_.newest().creatures)
      if (creature.present && creature.kind == CreatureKind::pumpkin) return &creature;
    return nullptr;
  }

  // The kind that is new in a wave, if one is.
  std::string arrivals(int wave) const {
    const auto fresh = std::ranges::find(all_species(), wave, &Species::first_wave);
    return fresh == all_species().end() ? "" : ui_.tr.entry("shooter.creature", fresh->id, "text");
  }

  Advice advice() const override {
    if (siege().haven.beyond(own_feet()) > 0)
      return {ui_.tr(waiting() ? "shooter.siege.get_inside" : "shooter.siege.in_fog"),
              waiting() ? hud::own : hud::bad};
    if (lesson_seconds_ <= 0 || taught_ == Power::none) return {};
    const std::string_view id = power_ids[static_cast<std::size_t>(taught_)];
    return {ui_.tr.entry("shooter.power", id, "name") + "\n" + ui_.tr.entry("shooter.power", id, "text"),
            rgb(0xE4C0FF)};
  }

  void draw_wave_and_lives() const {
    const Rect middle = top_plate(ui_);
    const float width = ui_.low() ? 62 : 92;
    const Rect wave{middle.x - width - 4, middle.y, width, middle.h};
    const Rect lives = wave.moved({width + middle.w + 8, 0});
    const float caption = ui_.low() ? 11 : 13;
    ui_.canvas.box(wave,
                   {.fill = night_purple, .fill_bottom = palette::shade(night_purple, 0.4f), .radius = 12});
    hud::text(ui_, std::to_string(siege().wave), wave.at(0.5f, 0.36f), ui_.low() ? 24 : 30, Align::centre);
    ui::figure(ui_, Rect::around(wave.at(0.5f, 0.8f), {width - 8, 16}),
               ui_.tr("shooter.siege.of", {{"n", std::to_string(Siege::last_wave)}}), caption, hud::cream);
    hud::plate(ui_, lives);
    for (int life = 0; life < Survivor::most_lives; ++life)
      ui_.canvas.icon(art::heart,
                      Rect::around(lives.at(0.3f + 0.4f * life, 0.38f), Vec2{0.5f, 0.5f} * lives.h),
                      {.flash = life < own().lives ? palette::clear : rgb(0x5A4A58)});
    ui::figure(ui_, Rect::around(lives.at(0.5f, 0.8f), {width - 8, 16}), ui_.tr("shooter.siege.lives"),
               caption, hud::cream);
  }

  void draw_boss_bar() const {
    if (boss() == nullptr) return;
    const Rect bar = Rect::around(top_plate(ui_).at(0.5f, 1) + Vec2{0, ui_.low() ? 12.f : 20.f},
                                  ui_.low() ? Vec2{200, 13} : Vec2{380, 20});
    ui::progress_bar(ui_, bar, ui_.eased("boss", "health", boss()->health, 10), rgb(0xF67A1C));
    ui_.canvas.icon(art::pumpkin, Rect::around(bar.at(0, 0.5f), Vec2{1.9f, 1.9f} * bar.h));
  }

  // In a row at the foot of the screen, over the gauges where those meet in the middle.
  void draw_powers() const {
    const bool touch = hud::by_touch(ui_);
    const float side = ui_.low() ? 32 : 56;
    const float step = side + 6;
    const Vec2 first = ui_.screen().at(0.5f, 1) +
                       Vec2{touch ? -2 * step : -step, -side / 2 - (touch ? (ui_.low() ? 60 : 92)
                                                                    : ui_.screen().w < 1000 ? 66
                                                                                            : 16)};
    for (int i = 0; i < Survivor::most_powers; ++i) {
      const Rect slot = Rect::around(first + Vec2{step * i, 0}, {side, side});
      const bool filled = own().powers[i] != Power::none;
      const auto faint = ui_.canvas.faded(filled ? 1 : 0.45f);
      hud::plate(ui_, slot, filled && i == own().chosen);
      if (!filled) continue;
      hud::model_picture(session_, power_model(own().powers[i]), slot.inset(side / 9));
      const bool pad = ui_.input.device() == ui::Device::gamepad;
      // Between waves those buttons belong to the weapon panel.
      if (pad && waiting()) continue;
      if (i == own().chosen)
        hud::key_cap(ui_, slot.at(0.5f, -0.08f), pad ? actions::next_primary : actions::power);
      if (i != own().chosen && i == (own().chosen + 1) % own().power_count())
        hud::key_cap(ui_, slot.at(0.5f, -0.08f), pad ? actions::previous_primary : actions::next_power);
    }
    const int lasting = std::max(own().ghost_ticks, own().lantern_ticks);
    if (lasting > 0)
      ui::progress_bar(ui_, Rect::around(first + Vec2{step, -side / 2 - 24}, {3 * side, 10}),
                       static_cast<float>(lasting) / powers::ghost_ticks, rgb(0xD090FF));
  }

  Power taught_ = Power::none;
  float lesson_seconds_ = 0;
};

}  // namespace

std::unique_ptr<ModeView> view_invasion(Session& session, const Client& client) {
  return std::make_unique<InvasionView>(session, client);
}

}  // namespace qm::shooter
