#pragma once

#include <vector>

#include "games/orbita/view/parts/blurbs.hpp"
#include "gfx/particles.hpp"
#include "ui/ui.hpp"

namespace qm::orbita {

// Sparks, sounds, flying things and banners. None of it holds the player up.
class Fanfare {
 public:
  // The step's sound, higher the later it comes, and its figures over `at`.
  void step(ui::Ui& ui, const Step& step, int index, Vec2 at);
  void sparks(ui::Ui& ui, Vec2 at, Colour colour, int count);
  void ripple(Vec2 at, float radius, Colour colour) {
    particles_.ripple(at, {colour, radius * 0.4f, radius});
  }
  void fly(const gfx::Art& art, Vec2 from, Vec2 to, float side, float seconds);
  // Letters that drop in one by one over the middle of `area`, in a shower of stars.
  void proclaim(ui::Ui& ui, Rect area, std::string text, bool grand);
  void shake(float strength) { shake_.kick(strength); }

  void advance(float seconds);
  void draw(ui::Ui& ui) const;
  Vec2 offset(const ui::Ui& ui) const { return shake_.offset() * ui.motion(); }
  bool proclaiming() const { return banner_.running(); }
  bool busy() const {
    return particles_.count() > 0 || !flights_.empty() || !callouts_.empty() || banner_.running();
  }

 private:
  struct Flight {
    gfx::Art art;
    Vec2 from, to;
    float side = 0;
    gfx::Tween time;
  };

  // A step's figures on a plate of their own. Each new one hurries the last away.
  struct Callout {
    std::string name;
    Gain gain;
    Vec2 at;
    float age = 0;
    bool replaced = false;
  };

  static void draw_callout(ui::Ui& ui, const Callout& callout);
  void draw_banner(ui::Ui& ui) const;

  gfx::Particles particles_;
  gfx::Shake shake_;
  std::vector<Flight> flights_;
  std::vector<Callout> callouts_;
  gfx::Tween banner_{1.15f};
  std::string banner_text_;
  Rect banner_area_;
  bool grand_ = false;
};

}  // namespace qm::orbita
