#pragma once

#include <array>
#include <initializer_list>
#include <string_view>

#include "games/shooter/view/models/motion.hpp"
#include "gfx/scene/mesh_kit.hpp"

// The dances, as key poses that go round and round.
namespace qm::shooter::models {

// Poses evenly spaced in time. With none, the part stays at rest.
struct Track {
  float seconds_each = 1;
  std::initializer_list<Pose> poses;
  // Limbs are written for the right. The left mirrors them this many poses later, unless it has its own.
  float lag = 0;
  std::initializer_list<Pose> left;
};

struct Choreography {
  std::string_view id;
  // The moment that its picture shows, in seconds.
  float still = 0;
  // All of him, about his feet.
  Track whole;
  // It hangs from the neck, so pitch sends his hips forward and roll sends them left.
  Track trunk;
  Track head;
  // Places, where the others are departures from rest. Roll lifts the elbow.
  Track hands;
  Track feet;
  // He jerks from pose to pose, and does not flow.
  bool jerky = false;
  float turns_a_second = 0;
  // How far his eyes are shut.
  float squint = 0;
  // Something that he dances with, built on his bones.
  void (*prop)(gfx::MeshKit& kit, int variant) = nullptr;
};

// One moment of a dance, as departures from rest. Each left limb comes before the right.
struct DanceStep {
  Pose whole, trunk, head;
  std::array<Pose, 2> hands, feet;
};

// By its place in `dances`. For any other number, he stands at ease.
const Choreography& choreography_of(int dance);
DanceStep step_of(const Choreography& dance, float seconds);
DanceStep blend(const DanceStep& from, const DanceStep& to, float share);

}  // namespace qm::shooter::models
