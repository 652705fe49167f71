#pragma once

#include <vector>

#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// Finds the best looks that this machine draws smoothly, by stepping down a ladder while frames are slow.
class Governor {
 public:
  struct Rung {
    gfx::Quality quality;
    float scale;
  };

  // Give it the length of every frame that draws a scene.
  void note_frame(float seconds);
  // Between matches: one rung up if frames have been smooth, since a slow spell may have passed.
  void try_better();
  Rung rung() const;

 private:
  void judge(float typical_seconds);

  std::vector<float> frames_;
  float watched_seconds_ = 0;
  int rung_ = 0;
  float seconds_at_top_ = 0;
  float slow_frame_ = 1.f / 45;
  bool smooth_ = false;
};

}  // namespace qm::shooter
