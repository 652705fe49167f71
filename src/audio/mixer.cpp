#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "audio/jitter_buffer.hpp"
#include "audio/mastering.hpp"
#include "audio/sequencer.hpp"

namespace qm::audio {
namespace {

constexpr std::size_t bus_count = 3;
constexpr float fade_in_seconds = 0.35f;
constexpr float fade_out_seconds = 0.7f;
constexpr float volume_glide_seconds = 0.03f;
// Closer repeats merge into a buzz.
constexpr float shortest_gap = 0.035f;
constexpr float most_overlapping = 6;
// A repeat this much louder stands apart from the rest: a gun in hand is never lost to one far away.
constexpr float much_louder = 1.4f;
constexpr float crowd_memory_seconds = 0.25f;
constexpr float music_under_speech = 0.4f;
constexpr float dip_seconds = 0.4f;
// While nothing renders, no more frames of speech than this wait.
constexpr std::size_t most_speech_waiting = 128;

// A number that is not finite counts as the fallback, so that it cannot poison the reverberation.
float within(float value, float low, float high, float fallback) {
  return std::isfinite(value) ? std::clamp(value, low, high) : fallback;
}

float gain_of_slider(float position) { return std::pow(within(position, 0, 1, 0), 2.f); }

// A gain that moves at a limited rate.
struct Fader {
  void pass(const Block& in, Block& out, float target, float seconds) {
    const float from = gain;
    gain = std::clamp(target, from - block_seconds / seconds, from + block_seconds / seconds);
    out.add(in, from, gain);
  }

  float gain = 0;
};

struct Cue {
  const Effect* effect;
  Playback playback;
};

struct Speech {
  int speaker;
  std::uint16_t number;
  SpeechFrame frame;
};

// One person's voice, a block at a time.
struct Talker {
  void add_to(Block& block) {
    if (cursor == 0) frame = buffer.pull();
    for (int i = 0; i < block_frames; ++i) {
      block.left[i] += frame[cursor + i];
      block.right[i] += frame[cursor + i];
    }
    cursor = (cursor + block_frames) % frame.size();
  }

  JitterBuffer buffer;
  SpeechFrame frame{};
  std::size_t cursor = 0;
};
static_assert(std::tuple_size_v<SpeechFrame> % block_frames == 0);

// What the game has asked for and the renderer has yet to see.
struct Requests {
  std::vector<Cue> cues;
  std::vector<Speech> speech;
  const Tune* tune = nullptr;
  std::array<float, bus_count> bus_gains{1, 1, 1};
  float master_gain = 1;
};

struct PlayingTune {
  // Null once it is fading out.
  const Tune* tune;
  Sequencer sequencer;
  Fader fader;
};

struct EffectHistory {
  Score score;
  double last_played = -1e9;
  float last_volume = 0;
  // Recent playings, each counting for less as it ages.
  float crowd = 0;
};

class Renderer {
 public:
  void obey(const Requests& requests) {
    for (const Cue& cue : requests.cues) start(*cue.effect, cue.playback);
    for (const Speech& each : requests.speech) talkers_[each.speaker].buffer.push(each.number, each.frame);
    if (requests.tune != tune_) change_tune(requests.tune);
    for (std::size_t bus = 0; bus < bus_count; ++bus) {
      channels_[bus].target = requests.bus_gains[bus] * requests.master_gain;
      if (clock_ == 0) channels_[bus].fader.gain = channels_[bus].target;
    }
  }

  void render(std::span<float> samples) {
    for (float& sample : samples) {
      if (cursor_ == 2 * block_frames) {
        block_ = next_block();
        cursor_ = 0;
      }
      sample = (cursor_ % 2 == 0 ? block_.left : block_.right)[cursor_ / 2];
      ++cursor_;
    }
  }

 private:
  struct Channel {
    Synthesiser synthesiser;
    Fader fader;
    float target = 1;
  };

  Channel& channel(Bus bus) { return channels_[std::to_underlying(bus)]; }

  // Gives the gain for one more playing, or nothing if it comes too soon.
  std::optional<float> admit(EffectHistory& history, float volume) const {
    const auto gap = static_cast<float>(clock_ - history.last_played);
    if (volume > much_louder * history.last_volume) {
      history.crowd = 0;
    } else if (gap < std::max(shortest_gap, history.score.seconds / most_overlapping)) {
      return {};
    }
    history.last_volume = volume;
    history.last_played = clock_;
    history.crowd = history.crowd * std::exp(-gap / crowd_memory_seconds) + 1;
    return 1 / std::cbrt(history.crowd);
  }

  void start(const Effect& effect, const Playback& playback) {
    const auto [entry, is_new] = histories_.try_emplace(&effect);
    EffectHistory& history = entry->second;
    if (is_new) history.score = read_score(effect).value_or(Score{});
    const float volume = within(playback.volume, 0, 4, 0);
    const auto crowd_gain = admit(history, volume);
    if (!crowd_gain) return;

    const Touch touch{.pitch = within(playback.pitch, 0.125f, 8, 1) * (1 + effect.variation * chance_.next()),
                      .gain = volume * *crowd_gain,
                      .pan = within(playback.pan, -1, 1, 0),
                      .echo = effect.echo,
                      .muffle = within(playback.muffle, 0, 1, 0)};
    Synthesiser& synthesiser = channel(playback.bus).synthesiser;
    synthesiser.start(effect.tones, touch);
    for (Note note : history.score.notes) {
      note.touch.pitch *= touch.pitch;
      note.touch.gain *= touch.gain;
      note.touch.muffle = touch.muffle;
      note.touch.pan = std::clamp(note.touch.pan + touch.pan, -1.f, 1.f);
      synthesiser.start(note.instrument->tones, note.touch);
    }
  }

  void change_tune(const Tune* tune) {
    tune_ = tune;
    for (PlayingTune& playing : tunes_) playing.tune = nullptr;
    if (!tune) return;
    if (auto score = read_score(*tune)) tunes_.push_back({tune, Sequencer(std::move(*score))});
  }

  void add_tunes(Block& out) {
    // Muted music waits where it is and costs nothing.
    const bool muted = channel(Bus::music).fader.gain == 0;
    for (PlayingTune& playing : tunes_) {
      Block block;
      if (!muted) playing.sequencer.add_to(block);
      playing.fader.pass(block, out, playing.tune ? 1 : 0, playing.tune ? fade_in_seconds : fade_out_seconds);
    }
    std::erase_if(tunes_,
                  [](const PlayingTune& playing) { return !playing.tune && playing.fader.gain == 0; });
  }

  void add_music(Block& out) {
    const bool speech = channel(Bus::voice).target > 0 && std::ranges::any_of(talkers_, [](const auto& each) {
                          return !each.second.buffer.idle();
                        });
    Block tunes;
    add_tunes(tunes);
    dip_.pass(tunes, out, speech ? music_under_speech : 1, dip_seconds);
  }

  Block next_block() {
    Block mixed;
    for (Channel& each : channels_) {
      Block block;
      each.synthesiser.add_to(block);
      if (&each == &channel(Bus::music)) add_music(block);
      if (&each == &channel(Bus::voice))
        for (auto& [speaker, talker] : talkers_) talker.add_to(block);
      each.fader.pass(block, mixed, each.target, volume_glide_seconds);
    }
    reverb_.apply(mixed);
    clock_ += block_seconds;
    return limiter_.pass(mixed);
  }

  std::array<Channel, bus_count> channels_;
  std::map<const Effect*, EffectHistory> histories_;
  const Tune* tune_ = nullptr;
  std::vector<PlayingTune> tunes_;
  Fader dip_{1};
  std::map<int, Talker> talkers_;
  Noise chance_;
  Reverb reverb_;
  Limiter limiter_;
  double clock_ = 0;
  Block block_;
  // The next of the block's interleaved samples to hand out.
  int cursor_ = 2 * block_frames;
};

}  // namespace

struct Mixer::State {
  std::mutex mutex;
  Requests requests;
  // Only the rendering thread touches these.
  Requests taken;
  Renderer renderer;
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}
Mixer::~Mixer() = default;

void Mixer::play(const Effect& effect, const Playback& playback) {
  const std::scoped_lock lock(state_->mutex);
  // One cue an effect, the loudest, also bounds the queue while nothing renders.
  std::vector<Cue>& cues = state_->requests.cues;
  const auto waiting = std::ranges::find(cues, &effect, &Cue::effect);
  if (waiting == cues.end()) {
    cues.push_back({&effect, playback});
  } else if (playback.volume >= waiting->playback.volume) {
    waiting->playback = playback;
  }
}

void Mixer::play_tune(const Tune* tune) {
  const std::scoped_lock lock(state_->mutex);
  state_->requests.tune = tune;
}

void Mixer::play_speech(int speaker, std::uint16_t number, std::span<const float, sample_rate / 50> samples) {
  Speech speech{speaker, number};
  std::ranges::transform(samples, speech.frame.begin(),
                         [](float sample) { return within(sample, -1, 1, 0); });
  const std::scoped_lock lock(state_->mutex);
  std::vector<Speech>& waiting = state_->requests.speech;
  if (waiting.size() == most_speech_waiting) waiting.clear();
  waiting.push_back(speech);
}

void Mixer::set_volume(Bus bus, float volume) {
  const std::scoped_lock lock(state_->mutex);
  state_->requests.bus_gains[std::to_underlying(bus)] = gain_of_slider(volume);
}

void Mixer::set_master_volume(float volume) {
  const std::scoped_lock lock(state_->mutex);
  state_->requests.master_gain = gain_of_slider(volume);
}

void Mixer::render(std::span<float> samples) {
  {
    const std::scoped_lock lock(state_->mutex);
    state_->taken = state_->requests;
    state_->requests.cues.clear();
    state_->requests.speech.clear();
  }
  state_->renderer.obey(state_->taken);
  state_->renderer.render(samples);
}

}  // namespace qm::audio
