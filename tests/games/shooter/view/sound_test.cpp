#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <set>

#include "audio/recording.hpp"
#include "audio/score.hpp"
#include "games/shooter/view/models/beats.hpp"
#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/soundscape.hpp"
#include "games/shooter/view/sound/weapon_sounds.hpp"

namespace qm::shooter {
namespace {

constexpr Seat me = 0;
constexpr Seat other = 1;
constexpr float frame_seconds = 1.f / 60;
constexpr Vec3 ear = up(1.6f);

struct Heard {
  double left = 0;
  double right = 0;
  // The energy of the change from sample to sample, which is mostly treble.
  double edge = 0;

  // The reverberation never quite falls to zero.
  double loudness() const { return left + right < 1e-18 ? 0 : std::sqrt(left + right); }
  double brightness() const { return edge / left; }
};

// A plank floor, with a wall to the north-east.
const World& yard() {
  static const World world(Map{.bounds = {{-60, -1, -60}, {60, 20, 60}},
                               .solids = {{.box = {{-60, -1, -60}, {60, 0, 60}}, .stuff = Stuff::planks},
                                          {.box = {{3, 0, -5}, {9, 4, -4}}, .stuff = Stuff::tin}}});
  return world;
}

struct Ears {
  explicit Ears(float facing = 0) : yaw(facing) { pass(); }

  void pass(float seconds = frame_seconds) { scape.advance(moment, {ear, yaw}, seconds); }

  Heard listen(float seconds = 0.3f) {
    std::vector<float> samples(2 * std::lround(seconds * audio::sample_rate));
    mixer.render(samples);
    Heard heard;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
      heard.left += samples[i] * samples[i];
      heard.right += samples[i + 1] * samples[i + 1];
      heard.edge += std::pow(samples[i] - samples[i - 2], 2);
    }
    return heard;
  }

  float yaw;
  audio::Mixer mixer;
  Soundscape scape{mixer, yard()};
  Moment moment{.self = me};
};

Heard hear(const Event& event, float yaw = 0) {
  Ears ears(yaw);
  ears.scape.hear(event);
  return ears.listen();
}

Heard shot_from(Vec3 offset, float yaw = 0) {
  return hear({.kind = EventKind::fired, .actor = other, .at = ear + offset}, yaw);
}

TEST(Soundscape, AShotComesFromItsOwnSide) {
  const Heard east = shot_from({10, 0, 0});
  EXPECT_GT(east.right, 5 * east.left);
  const Heard turned_round = shot_from({10, 0, 0}, 3.14f);
  EXPECT_GT(turned_round.left, 5 * turned_round.right);
  const Heard faced = shot_from({10, 0, 0}, 1.57f);
  EXPECT_NEAR(faced.left / faced.right, 1, 0.1);
}

TEST(Soundscape, DistanceWallsAndTheListenersBackDullAShot) {
  EXPECT_LT(shot_from({0, 0, -50}).loudness(), shot_from({0, 0, -5}).loudness() / 3);
  const Heard open = shot_from({-8, 0, -8});
  const Heard walled = shot_from({8, 0, -8});
  EXPECT_LT(walled.loudness(), 0.6 * open.loudness());
  EXPECT_LT(walled.brightness(), open.brightness() / 3);
  EXPECT_LT(shot_from({0, 0, 10}).brightness(), 0.6 * shot_from({0, 0, -10}).brightness());
}

TEST(Soundscape, CrouchingHushesFootstepsAndTheAirHasNone) {
  const auto steps = [](const Figure& figure) {
    Ears ears;
    ears.moment.figures[other] = figure;
    for (int frame = 0; frame < 45; ++frame) ears.pass();
    return ears.listen().loudness();
  };
  const Vec3 near{0, 0, -4};
  const double running = steps({.position = near, .velocity = {6.8f, 0, 0}});
  const double creeping = steps({.position = near, .velocity = {3.4f, 0, 0}, .crouch = 1});
  EXPECT_GT(creeping, 0);
  EXPECT_LT(creeping, running / 5);
  EXPECT_EQ(steps({.position = near, .velocity = {6.8f, 0, 0}, .grounded = false}), 0);
  EXPECT_EQ(steps({.position = near}), 0);
}

TEST(Soundscape, AMagazineSoundsOnceAsItsBeatPasses) {
  Ears ears;
  const auto reach = [&](float progress) {
    ears.moment.figures[me] = Figure{.activity = Activity::reloading, .progress = progress};
    ears.pass();
    return ears.listen(1).loudness();
  };
  reach(0);
  EXPECT_EQ(reach(beat::unload - 0.01f), 0);
  EXPECT_GT(reach(beat::unload + 0.01f), 0.5);
  EXPECT_LT(reach(beat::unload + 0.02f), 0.05);
}

TEST(Soundscape, TheCupSpeaksOnTheVoiceBusUnlessItIsToldNotTo) {
  for (const EventKind kind : {EventKind::threw, EventKind::exploded}) {
    const auto voice = [kind](bool calls, Cause cause) {
      Ears ears;
      ears.mixer.set_volume(audio::Bus::effects, 0);
      ears.scape.cup_calls = calls;
      ears.scape.hear({.kind = kind, .actor = other, .cause = cause, .at = {0, 1, -5}});
      return ears.listen().loudness();
    };
    EXPECT_GT(voice(true, Cause::cup), 1);
    EXPECT_EQ(voice(false, Cause::cup), 0);
    EXPECT_EQ(voice(true, Cause::smoke), 0);
  }
}

TEST(Soundscape, OnlyABulletThatPassesCloseWhistles) {
  const auto whistle = [](Seat shooter, float aside, float stops_at) {
    Ears ears;
    ears.scape.hear({.kind = EventKind::fired, .actor = shooter, .at = {aside, 1.6f, -30}},
                    {.end = {aside, 1.6f, stops_at}});
    return ears.listen().loudness();
  };
  EXPECT_GT(whistle(other, 1, 30), 0.5);
  EXPECT_EQ(whistle(other, 6, 30), 0);
  EXPECT_EQ(whistle(other, 1, -10), 0);
  EXPECT_EQ(whistle(me, 1, 30), 0);
}

TEST(Soundscape, EventsThatNameNothingAreHarmless) {
  for (int kind = 0; kind < event_kind_count; ++kind) {
    for (const int amount : {-1, 9999}) {
      Ears ears;
      ears.scape.hear({.kind = static_cast<EventKind>(kind), .amount = amount, .at = ear});
      EXPECT_TRUE(std::isfinite(ears.listen(0.02f).loudness()));
    }
  }
}

TEST(Chain, RisesToAnOctaveAndStartsAgainAfterAPause) {
  Chain chain(1);
  EXPECT_EQ(chain.extend(0), 1);
  EXPECT_GT(chain.extend(0.5f), 1);
  for (int link = 0; link < 20; ++link) chain.extend(1);
  EXPECT_FLOAT_EQ(chain.extend(1), 2);
  EXPECT_EQ(chain.extend(2.5f), 1);
}

TEST(WeaponSounds, EachHasItsOwnShotShortEnoughForTheMixerToDropNone) {
  std::set<const audio::Effect*> shots;
  for (const Weapon& each : weapons()) {
    const audio::Effect& shot = *sounds::voice_of(each.kind).shot;
    EXPECT_EQ(shot.name, "shooter-shot-" + std::string(each.id));
    EXPECT_TRUE(shots.insert(&shot).second);
    EXPECT_LT(audio::read_score(shot).value().seconds / 6, each.interval - frame_seconds) << each.id;
  }
}

TEST(Calls, TheStressedVowelHasTheFormantsOfAnA) {
  for (const audio::Effect* call : {&sounds::throw_call, &sounds::blast_call}) {
    const std::vector<float> samples = audio::record(*call).value();
    const auto band = [&](int from_hz) {
      constexpr std::size_t start = audio::sample_rate * 42 / 100;
      constexpr std::size_t window = 1200;
      double energy = 0;
      for (int hz = from_hz; hz < from_hz + 300; hz += 30) {
        std::complex<double> sum;
        for (std::size_t i = 0; i < window; ++i)
          sum += std::polar(1.0, 6.2832 * hz * i / audio::sample_rate) * double{samples[2 * (start + i)]};
        energy += std::norm(sum);
      }
      return energy;
    };
    EXPECT_GT(band(650), 4 * band(150));
    EXPECT_GT(band(1200), 4 * band(1850));
    EXPECT_GT(band(2500), 4 * band(3500));
  }
}

}  // namespace
}  // namespace qm::shooter
