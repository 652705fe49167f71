#pragma once

#include "games/orbita/view/art/motifs.hpp"

namespace qm::orbita::art::motifs {

// Half the side of a portrait's bounds, and of one in the grand frame.
inline constexpr float portrait_reach = 54;
inline constexpr float grand_portrait_reach = 60;

// Paints a round frame and its backdrop, and is then the brush for the bust. Below its middle the bust is cut
// off by the frame; above, ears and hats may stand out over it.
class Portrait : public Brush {
 public:
  enum Mood { watchful, blinking, dazed };

  // A frame with `jewels` is the grand one, which is spiked.
  Portrait(Painter& painter, int mood, const Colour& backdrop, const Colour& jewels = palette::clear);
  // Stars circle the head of a beaten sitter.
  ~Portrait();

  bool beaten() const { return mood_ == dazed; }
  Brush fine() const { return with_outline(1.2f); }

  struct Eye {
    Vec2 centre;
    float radius = 5;
    // The colour of the lid.
    Colour skin;
    Colour iris = rgb(0x7A4420);
    // How far the lid has come down, from 0 to 1, and how much lower it is on the left.
    float droop = 0;
    float frown = 0;
    Vec2 glance{-0.3f, 0.1f};
    Colour ball = white;
  };
  // Open, shut or spinning, by the mood.
  void look(const Eye& one) const;
  // The right-hand eye and its mirror image.
  void eyes(const Eye& right) const;
  // A person's pair, which are softer, and wince rather than spin.
  void human_eyes(Vec2 right_centre, float radius, const Colour& iris) const;
  // A closed mouth, which wobbles once beaten.
  void smile(Vec2 centre, float half_width, float curve = 0.6f) const;
  // An open mouth with teeth, which gapes once beaten.
  void grin(Vec2 centre, float half_width) const;

 private:
  Placed scope_;
  int mood_;
};

}  // namespace qm::orbita::art::motifs
