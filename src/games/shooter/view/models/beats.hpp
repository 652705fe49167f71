#pragma once

// The points in an activity's progress at which things happen, so that hands and sounds keep time together.
namespace qm::shooter::beat {

// Reloading: the old load comes out, the new one goes in, and the action is worked.
inline constexpr float unload = 0.2f;
inline constexpr float load = 0.62f;
inline constexpr float rack = 0.82f;
// Recovering: a bolt or a pump reaches the back of its travel, and then the front.
inline constexpr float back = 0.48f;
inline constexpr float home = 0.74f;
// Loading a shell.
inline constexpr float shell = 0.65f;

// From one footfall to the next, in metres.
inline constexpr float stride = 1.9f;

}  // namespace qm::shooter::beat
