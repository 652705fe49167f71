#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/farm/rules/day_state.hpp"
#include "games/farm/view/day/day_layout.hpp"
#include "gfx/particles.hpp"

namespace qm::farm {

// What the day's events look and sound like.
class DayEffects {
 public:
  explicit DayEffects(ui::Ui& ui) : ui_(ui) {}

  void react(const DayState& day, std::span<const DayEvent> events);
  void announce(std::string text, Colour colour = palette::paper);
  // With confetti and a flourish.
  void celebrate(std::string text);
  void advance(float seconds, const DayLayout& layout);

  // In board units: under the plants, and over them.
  void draw_ground() const;
  void draw_air() const;
  // In the screen's units. Collected coins fly to `purse`, if there is one.
  void draw_overlay(const DayLayout& layout, std::optional<Vec2> purse) const;

  Vec2 shake() const { return shake_.offset() * ui_.motion(); }
  float purse_pulse() const { return purse_pulse_.remaining(); }
  float coffee_pulse() const { return coffee_pulse_.remaining(); }

 private:
  struct Mark {
    Vec2 position;
    float age = 0;
  };
  // Sounds that follow closely climb in pitch.
  struct Chain {
    int links = 0;
    float idle = 0;
    float next_pitch();
  };

  void sound(const audio::Effect& effect, Vec2 at, float volume = 1, float pitch = 1);
  void shout(Vec2 at, std::string text, Colour colour, float size = 22);
  void dust(Vec2 at, int count, float speed);
  void confetti(Vec2 at, int count);

  void react_to_work(const DayState& day, const DayEvent& event);
  void react_to_helpers(const DayEvent& event);
  void react_to_bosses(const DayState& day, const DayEvent& event);
  void on_stomp(const DayState& day, const DayEvent& event);
  void on_hit(const DayEvent& event);
  void proclaim_critical(const DayEvent& event);
  void on_pulled(const DayState& day, const DayEvent& event);
  void on_coin(const DayEvent& event);

  ui::Ui& ui_;
  // Dust stays under the plants, where it hides nothing.
  gfx::Particles ground_particles_;
  gfx::Particles particles_;
  gfx::Shake shake_;
  gfx::Jitter jitter_;
  std::vector<Mark> footprints_;
  std::vector<Mark> flying_coins_;
  Chain pulls_;
  Chain coins_;
  // Coins are announced in handfuls, not one by one.
  double handful_ = 0;
  Mark handful_at_;
  std::string banner_;
  Colour banner_colour_;
  gfx::Tween banner_life_{1.5f};
  gfx::Tween purse_pulse_{0.15f};
  gfx::Tween coffee_pulse_{0.4f};
  // A wide circle lands many critical hits at once, and their labels would bury the board.
  gfx::Tween critical_shown_{0.15f};
  float lettering_ = 1;
};

}  // namespace qm::farm
