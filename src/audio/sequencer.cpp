#include "audio/sequencer.hpp"

namespace qm::audio {

void Sequencer::add_to(Block& out) {
  if (position_ >= score_.seconds) {
    position_ -= score_.seconds;
    next_note_ = 0;
  }
  for (; next_note_ < score_.notes.size() && score_.notes[next_note_].touch.delay <= position_;
       ++next_note_) {
    auto [instrument, touch] = score_.notes[next_note_];
    touch.delay = 0;
    touch.gain *= 1 + 0.08f * unevenness_.next();
    synthesiser_.start(instrument->tones, touch);
  }
  synthesiser_.add_to(out);
  position_ += block_seconds;
}

}  // namespace qm::audio
