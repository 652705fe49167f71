#pragma once

#include "games/orbita/view/art/scenery_parts.hpp"

namespace qm::orbita::art::scenery {

enum class Mood { wondering, resolute, joyful };

// Luzia is 270 tall, with her origin between her feet. Limbs are SVG lines that end at a hand or a foot.
struct Pose {
  const char* free_arm = "M22-146Q44-128 44-98";
  const char* legs[2] = {"M-13-66L-15-10", "M13-66L16-10"};
  // Without the cage, that arm mirrors the other.
  bool carries_cage = true;
  bool points = false;
  Mood mood = Mood::wondering;
  Vec2 glance;
  float head_tilt = 0;
  // How far her plaits fly out behind her, in radians.
  float breeze = 0;
};

void draw_luzia(const Brush& brush, const Pose& pose);
// About the middle of her face, which is 84 wide.
void draw_luzia_head(const Brush& brush, const Pose& pose);
// Grandmother's bingo cage, 100 across at scale 1.
void draw_cage(const Brush& brush, Vec2 centre, float scale);

// The dust imps that live in the observatory, 70 across at scale 1.
void draw_imp(const Brush& brush, Vec2 foot, float scale, const Colour& colour, Mood mood);
void draw_peeping_eyes(const Brush& brush, Vec2 centre, Vec2 glance);

}  // namespace qm::orbita::art::scenery
