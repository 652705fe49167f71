#include "games/shooter/view/governor.hpp"

#include <algorithm>
#include <utility>

namespace qm::shooter {
namespace {

constexpr Governor::Rung ladder[] = {{gfx::Quality::high, 1},
                                     {gfx::Quality::medium, 1},
                                     {gfx::Quality::low, 1},
                                     {gfx::Quality::low, 0.75f},
                                     {gfx::Quality::low, 0.5f}};
constexpr int bottom = std::ssize(ladder) - 1;

// Frames this slow skip a rung.
constexpr float hopeless_frame = 1.f / 15;
constexpr float seconds_to_watch = 1.5f;
constexpr std::size_t frames_to_watch = 7;
constexpr float worthwhile_gain = 0.85f;

}  // namespace

Governor::Rung Governor::rung() const { return ladder[rung_]; }

// The median, since loading a map or painting a picture makes single frames slow on any machine.
void Governor::note_frame(float seconds) {
  frames_.push_back(seconds);
  watched_seconds_ += seconds;
  if (watched_seconds_ < seconds_to_watch || frames_.size() < frames_to_watch) return;
  const auto middle = frames_.begin() + std::ssize(frames_) / 2;
  std::ranges::nth_element(frames_, middle);
  judge(*middle);
  frames_.clear();
  watched_seconds_ = 0;
}

void Governor::judge(float typical_seconds) {
  smooth_ = typical_seconds <= slow_frame_;
  if (smooth_) return;
  if (rung_ == 0) seconds_at_top_ = typical_seconds;
  if (rung_ < bottom) {
    rung_ = std::min(bottom, rung_ + (typical_seconds > hopeless_frame ? 2 : 1));
  } else if (typical_seconds > seconds_at_top_ * worthwhile_gain && typical_seconds < hopeless_frame) {
    // Nothing helped, so it is the display or a battery saver that sets the pace.
    slow_frame_ = typical_seconds / worthwhile_gain;
    rung_ = 0;
  }
}

void Governor::try_better() {
  if (std::exchange(smooth_, false)) rung_ = std::max(0, rung_ - 1);
}

}  // namespace qm::shooter
