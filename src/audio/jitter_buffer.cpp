#include "audio/jitter_buffer.hpp"

#include <algorithm>
#include <cmath>

namespace qm::audio {
namespace {

constexpr int frame_samples = std::tuple_size_v<SpeechFrame>;
// Voices from 67 to 400 Hz. A higher one repeats at a multiple of its period.
constexpr int shortest_period = sample_rate / 400;
constexpr int longest_period = frame_samples * 3 / 4;
constexpr int seam_samples = sample_rate / 200;

}  // namespace

void JitterBuffer::push(std::uint16_t number, const SpeechFrame& frame) {
  const int missing = static_cast<std::uint16_t>(number - expected_);
  expected_ = number + 1;
  if (starved_for_ > 0 && waiting_.empty()) {
    const bool late = missing == 0 && starved_for_ <= most_delay;
    if (late) delay_ = std::min(most_delay, delay_ + starved_for_);
    // A late frame has done its waiting.
    held_for_ = late ? 0 : delay_;
  } else if (missing > 0) {
    waiting_.resize(waiting_.size() + std::min(missing, longest_concealment));
  }
  starved_for_ = 0;
  relax();
  waiting_.emplace_back(frame);
  if (std::ssize(waiting_) > most_waiting) skip(std::ssize(waiting_) - delay_);
}

// This also makes up for a speaker whose clock runs fast.
void JitterBuffer::relax() {
  least_spare_ = std::min(least_spare_, static_cast<int>(waiting_.size()) + held_for_);
  if (++frames_watched_ < frames_to_relax) return;
  if (const int excess = least_spare_ - least_delay; excess > 0) {
    delay_ = std::max(least_delay, delay_ - excess);
    skip(std::min(excess, static_cast<int>(waiting_.size())));
  }
  frames_watched_ = 0;
  least_spare_ = most_waiting;
}

void JitterBuffer::skip(int frames) {
  waiting_.erase(waiting_.begin(), waiting_.begin() + frames);
  seam_ = true;
}

SpeechFrame JitterBuffer::pull() {
  std::optional<SpeechFrame> next;
  if (held_for_ > 0) {
    --held_for_;
  } else if (waiting_.empty()) {
    starved_for_ = std::min(most_waiting, starved_for_ + 1);
  } else {
    next = waiting_.front();
    waiting_.pop_front();
  }
  SpeechFrame out{};
  if (!next) {
    seam_ = true;
    if (echo_gain_ > 0) std::ranges::generate(out, [this] { return next_echo(); });
    return out;
  }
  out = *next;
  for (int i = 0; seam_ && i < seam_samples; ++i)
    out[i] = std::lerp(next_echo(), out[i], static_cast<float>(i) / seam_samples);
  last_ = out;
  seam_ = false;
  period_ = echo_at_ = 0;
  echo_gain_ = 1;
  return out;
}

// The lag at which the end of the last frame is most like what came before it.
void JitterBuffer::find_period() {
  float least = INFINITY;
  period_ = shortest_period;
  for (int lag = shortest_period; lag <= longest_period; ++lag) {
    float difference = 0;
    for (int i = longest_period; i < frame_samples; i += 2) difference += std::abs(last_[i] - last_[i - lag]);
    if (difference >= least) continue;
    least = difference;
    period_ = lag;
  }
}

float JitterBuffer::next_echo() {
  if (echo_gain_ == 0) return 0;
  if (period_ == 0) find_period();
  echo_gain_ = std::max(0.f, echo_gain_ - 1.f / (longest_concealment * frame_samples));
  return echo_gain_ * last_[frame_samples - period_ + echo_at_++ % period_];
}

}  // namespace qm::audio
