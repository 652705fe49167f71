#include "games/farm/view/day/day_effects.hpp"

#include <utility>

#include "audio/mixer.hpp"
#include "games/farm/rules/day.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/text.hpp"

namespace qm::farm {
namespace {

using Kind = DayEvent::Kind;

constexpr float footprint_seconds = 1.2f;
constexpr float boot_seconds = 0.26f;
constexpr float flight_seconds = 0.45f;
constexpr std::size_t most_flying_coins = 20;
constexpr float shout_seconds = 0.6f;
// Nearly as long as a shout lasts, so that one sum is not written over another.
constexpr float handful_seconds = 0.5f;
constexpr float chain_seconds = 0.7f;
constexpr Colour dust_colour = rgb(0xE8CFA0);
constexpr Colour alarm_colour = rgb(0xFF8A70);
// Semitones of a pentatonic scale, so that any run of them is a tune.
constexpr int chain_notes[] = {0, 2, 4, 7, 9, 12, 14};

}  // namespace

float DayEffects::Chain::next_pitch() {
  // Several in the same instant are one link.
  if (idle > 0) links = idle > chain_seconds ? 0 : links + 1;
  idle = 0;
  return std::exp2(chain_notes[std::min<std::size_t>(links / 2, std::size(chain_notes) - 1)] / 12.f);
}

void DayEffects::sound(const audio::Effect& effect, Vec2 at, float volume, float pitch) {
  ui_.mixer.play(effect, {.volume = volume, .pitch = pitch, .pan = at.x / board_size - 0.5f});
}

void DayEffects::shout(Vec2 at, std::string text, Colour colour, float size) {
  particles_.label(board_area.inset(36, 24).clamp(at), std::move(text),
                   {size * lettering_, Face::display, colour, palette::ink, gfx::Align::centre},
                   shout_seconds);
}

void DayEffects::dust(Vec2 at, int count, float speed) {
  ground_particles_.burst(at, {.art = art::dust_puff,
                               .colour = dust_colour.faded(0.85f),
                               .count = count,
                               .size = 0.3f,
                               .speed = speed,
                               .lift = 10,
                               .gravity = 0,
                               .seconds = 0.35f});
}

void DayEffects::confetti(Vec2 at, int count) {
  for (const Colour colour : {palette::corn, palette::tomato, palette::lake, palette::paper}) {
    particles_.burst(at, {.art = art::spark,
                          .colour = colour,
                          .count = count / 4,
                          .size = 0.3f,
                          .speed = 380,
                          .lift = 160,
                          .seconds = 1.1f});
  }
}

void DayEffects::announce(std::string text, Colour colour) {
  banner_ = std::move(text);
  banner_colour_ = colour;
  banner_life_.start();
}

void DayEffects::celebrate(std::string text) {
  ui_.play(sounds::field_cleared);
  announce(std::move(text), palette::corn);
  confetti(board_area.at(0.5f, 0.3f), 48);
}

void DayEffects::react(const DayState& day, std::span<const DayEvent> events) {
  for (const DayEvent& event : events) {
    react_to_work(day, event);
    react_to_helpers(event);
    react_to_bosses(day, event);
  }
}

void DayEffects::react_to_work(const DayState& day, const DayEvent& event) {
  const Vec2 at = event.position;
  switch (event.kind) {
    case Kind::strike:
      sound(sounds::swing, at, event.amount > 0 ? 0.8f : 0.4f);
      particles_.ripple(at,
                        {palette::white.faded(0.7f), 6, static_cast<float>(day.setup.stats.radius), 5, 0.2f});
      break;
    case Kind::stomp: on_stomp(day, event); break;
    case Kind::hit: on_hit(event); break;
    case Kind::pulled: on_pulled(day, event); break;
    case Kind::coin_collected: on_coin(event); break;
    case Kind::spawned:
      sound(sounds::sprout, at, 0.35f);
      dust(at + Vec2{0, 18}, 1, 40);
      break;
    case Kind::crowded_out: dust(at, 2, 60); break;
    case Kind::coffee:
      sound(sounds::coffee, at, 0.4f);
      coffee_pulse_.start();
      break;
    case Kind::goal_reached: celebrate(ui_.tr("farm.day.goal_reached")); break;
    default: break;
  }
}

void DayEffects::react_to_helpers(const DayEvent& event) {
  const Vec2 at = event.position;
  switch (event.kind) {
    case Kind::burst:
      sound(sounds::firecracker, at, 0.7f);
      particles_.ripple(at, {palette::pig, 8, static_cast<float>(event.amount), 7, 0.25f});
      particles_.burst(at, {.art = art::spark,
                            .colour = palette::corn,
                            .count = 3,
                            .size = 0.2f,
                            .speed = 260,
                            .seconds = 0.3f});
      break;
    case Kind::coin_snatched: sound(sounds::steal, at, 0.5f); break;
    case Kind::coin_stolen: shout(at, "−" + ui_.tr.amount(std::ceil(event.amount)), alarm_colour, 18); break;
    case Kind::ant_routed: dust(at, 2, 60); break;
    case Kind::rain_began: ui_.play(sounds::rain); break;
    case Kind::goat_arrived: sound(sounds::bleat, at); break;
    case Kind::goat_charged: dust(at, 6, 120); break;
    default: break;
  }
}

void DayEffects::react_to_bosses(const DayState& day, const DayEvent& event) {
  const Vec2 at = event.position;
  switch (event.kind) {
    case Kind::infestation_warning:
      ui_.play(sounds::alarm);
      announce(ui_.tr(day.setup.infestation->king ? "farm.day.king_coming" : "farm.day.infestation"),
               alarm_colour);
      break;
    case Kind::infestation_began:
    case Kind::boss_landed:
      sound(sounds::stomp, at, 1, 0.6f);
      shake_.kick(10);
      ground_particles_.ripple(at, {dust_colour, 30, 220, 14, 0.5f});
      dust(at, 12, 320);
      break;
    case Kind::boss_hit:
      if (event.by == Actor::plague) break;
      sound(sounds::boss_hit, at, 0.8f);
      // To either side, clear of the face.
      shout(
          at + Vec2{std::copysign(jitter_.between(64, 96), jitter_.between(-1, 1)), jitter_.between(-70, 0)},
          ui_.tr.decimal(event.amount, 0), event.critical ? palette::corn : palette::white,
          event.critical ? 28 : 20);
      proclaim_critical(event);
      break;
    case Kind::boss_blocked: sound(sounds::tick, at, 0.5f, 1.6f); break;
    case Kind::boss_leapt: sound(sounds::swing, at, 1, 0.5f); break;
    case Kind::boss_defeated:
      ui_.play(sounds::boss_down);
      announce(
          event.amount > 0 ? ui_.tr.plural("farm.day.seeds_won", event.amount) : ui_.tr("farm.day.boss_down"),
          palette::corn);
      shake_.kick(14);
      particles_.ripple(at, {palette::corn, 30, 320, 18, 0.6f});
      confetti(at, 40);
      particles_.burst(at, {.art = art::crown,
                            .count = 1,
                            .size = 2.2f,
                            .speed = 80,
                            .lift = 420,
                            .gravity = 700,
                            .seconds = 1.5f});
      particles_.burst(at, {.art = art::rare_seed,
                            .count = static_cast<int>(std::min(event.amount, 8.0)),
                            .size = 0.6f,
                            .lift = 320,
                            .seconds = 1.4f});
      break;
    default: break;
  }
}

void DayEffects::on_stomp(const DayState& day, const DayEvent& event) {
  const float reach = day.setup.stats.stomp_radius();
  sound(sounds::stomp, event.position, event.amount > 0 ? 0.9f : 0.5f);
  shake_.kick(event.amount > 0 ? 3.5f : 1.5f);
  particles_.ripple(event.position, {palette::paper, reach * 0.4f, reach, 11, 0.28f});
  dust(event.position, 5, reach * 3);
  footprints_.push_back({event.position});
}

void DayEffects::on_hit(const DayEvent& event) {
  const art::PlantArt look = art::plant(type_of(event.plant).id);
  particles_.burst(event.position, {.art = look.debris, .colour = look.debris_colour, .count = 1});
  sound(event.by == Actor::hen ? sounds::cluck : sounds::hit, event.position,
        event.by == Actor::hen ? 0.35f : 0.7f);
  proclaim_critical(event);
}

void DayEffects::proclaim_critical(const DayEvent& event) {
  if (!event.critical || critical_shown_.running()) return;
  critical_shown_.start();
  sound(sounds::critical, event.position, 0.7f);
  shout(event.position - Vec2{0, 24}, "×" + ui_.tr.amount(critical_factor) + "!", alarm_colour);
}

void DayEffects::on_pulled(const DayState& day, const DayEvent& event) {
  const std::string_view id = type_of(event.plant).id;
  const art::PlantArt look = art::plant(id);
  const float scale = static_cast<float>(usual_grid) / day.setup.grid;
  sound(sounds::pull, event.position, 0.8f, pulls_.next_pitch());
  particles_.burst(event.position, {.art = look.debris,
                                    .colour = look.debris_colour,
                                    .count = 4,
                                    .size = 1.2f,
                                    .speed = 190,
                                    .lift = 110});
  particles_.burst(event.position + Vec2{0, 16}, {.art = art::plant_portrait(id),
                                                  .count = 1,
                                                  .size = scale,
                                                  .speed = 60,
                                                  .lift = 300,
                                                  .gravity = 900,
                                                  .seconds = 0.38f});
  if (event.plant != PlantKind::golden) return;
  sound(sounds::golden, event.position);
  particles_.burst(
      event.position,
      {.art = art::spark, .colour = palette::corn, .count = 8, .size = 0.3f, .speed = 220, .gravity = 100});
}

void DayEffects::on_coin(const DayEvent& event) {
  sound(sounds::coin, event.position, 0.6f, coins_.next_pitch());
  if (event.by == Actor::crow && jitter_.between(0, 1) < 0.12f) sound(sounds::caw, event.position, 0.4f);
  if (flying_coins_.size() < most_flying_coins && ui_.motion() > 0) flying_coins_.push_back({event.position});
  handful_at_.position = event.position;
  handful_ += event.amount;
}

void DayEffects::advance(float seconds, const DayLayout& layout) {
  lettering_ = layout.lettering;
  particles_.advance(seconds);
  ground_particles_.advance(seconds);
  shake_.advance(seconds);
  for (gfx::Tween* tween : {&banner_life_, &purse_pulse_, &coffee_pulse_, &critical_shown_})
    tween->advance(seconds);
  for (Chain* chain : {&pulls_, &coins_}) chain->idle += seconds;
  for (auto* marks : {&footprints_, &flying_coins_}) {
    for (Mark& mark : *marks) mark.age += seconds;
  }
  std::erase_if(footprints_, [](const Mark& mark) { return mark.age > footprint_seconds; });
  if (std::erase_if(flying_coins_, [](const Mark& mark) { return mark.age > flight_seconds; }) > 0)
    purse_pulse_.start();
  handful_at_.age += seconds;
  if (handful_ > 0 && handful_at_.age > handful_seconds) {
    shout(handful_at_.position - Vec2{0, 20}, "+" + ui_.tr.amount(std::round(std::exchange(handful_, 0))),
          palette::corn);
    handful_at_.age = 0;
  }
}

void DayEffects::draw_ground() const {
  ground_particles_.draw(ui_.canvas);
  for (const auto& [position, age] : footprints_) {
    ui_.canvas.sprite(art::boot_print, position,
                      {.scale = 0.5f,
                       .rotation = 0.3f * std::sin(position.x),
                       .tint = palette::ink.faded(0.3f * (1 - age / footprint_seconds))});
  }
}

void DayEffects::draw_air() const {
  if (!footprints_.empty() && footprints_.back().age < boot_seconds) {
    const auto [position, age] = footprints_.back();
    const float lifted = gfx::ease_in(age / boot_seconds);
    const float squash = 0.2f * gfx::wobble(age / boot_seconds) * ui_.motion();
    ui_.canvas.sprite(
        art::boot, position + Vec2{0, 14 - 40 * lifted * ui_.motion()},
        {.scale = 0.62f, .stretch = {1 + squash, 1 - squash}, .tint = palette::white.faded(1 - lifted)});
  }
  particles_.draw(ui_.canvas);
}

void DayEffects::draw_overlay(const DayLayout& layout, std::optional<Vec2> purse) const {
  for (const auto& [position, age] : flying_coins_) {
    if (!purse) break;
    const float flown = age / flight_seconds;
    ui_.canvas.sprite(
        art::coin,
        mix(layout.to_screen(position), *purse, gfx::ease_in(flown)) - Vec2{0, 36 * gfx::hop(flown)},
        {.scale = 0.22f});
  }
  if (!banner_life_.running()) return;
  const Rect area = Rect::around(layout.board.at(0.5f, 0.17f), {layout.board.w, 112});
  const float swell =
      gfx::overshoot(banner_life_.progress() * 7) * gfx::ease_out(banner_life_.remaining() * 8);
  const auto popped = ui_.canvas.zoomed(area.centre(), mix(1.f, swell, ui_.motion()));
  ui::label(ui_, area, banner_,
            {.size = layout.board.w > 480 ? ui::size::huge_text : 34,
             .colour = banner_colour_,
             .outlined = true,
             .align = ui::Align::centre});
}

}  // namespace qm::farm
