#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "gfx/canvas.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::gfx {

enum class Quality : std::uint8_t { low, medium, high };

struct Camera {
  Transform frame;
  // Vertical, in radians.
  float field_of_view = 1.3f;
};

struct Atmosphere {
  Vec3 toward_sun{0.45f, 0.75f, 0.5f};
  Colour sunlight = rgb(0xFFF0D0);
  Colour skylight = rgb(0xA8C4F0);
  Colour zenith = rgb(0x3F8FE0);
  Colour horizon = rgb(0xD8EEF8);
  // Things fade into the horizon's colour, and are half gone this far away.
  float fog_distance = 220;
  // From 0 to 1: the stars come out, the clouds darken, and rooms have little light but their lamps'.
  float night = 0;
};

// All that stands still. It is built, lit and kept once for each name and quality.
struct Stage {
  std::string name;
  // Shadows and occlusion are worked out within this.
  Box bounds;
  Atmosphere atmosphere;
  std::function<void(MeshKit&)> build;
};

struct ModelStyle {
  // Where each bone has gone from the place it was built at, in the model's own frame. With none, it is
  // rigid, and all draws of it share one instanced call. A bone scaled to nothing hides its part.
  std::span<const Transform> bones;
  Colour dye = palette::white;
  // Covers it with this colour, as far as its alpha says.
  Colour flash;
  // An ink line round it and a rim of light, so that it stands out from any background.
  bool outlined = false;
  // Placed in the camera's frame, and drawn over the world through a lens of its own, so that it neither
  // pokes through walls nor stretches with the field of view.
  bool in_hand = false;
  // For what must be spotted from afar. With distance its outline widens and turns to this colour, and it
  // comes out of the shade and the fog.
  Colour beacon;
  // In place of the level of detail that its size would choose, so that a crowd shares a few calls.
  std::optional<int> level;
};

// The lens for models in hand: vertical, in radians.
inline constexpr float hand_field_of_view = 1.0f;

// Flat shapes that the shader draws, for particles and marks.
enum class Blot : std::uint8_t { soft, disc, puff, star, ring, square, hole, scorch, splat };

struct BlotStyle {
  Blot shape = Blot::soft;
  Colour colour = palette::white;
  float rotation = 0;
  // From 0, paint, to 1, light that adds to what is behind it.
  float glow = 0;
  bool in_hand = false;
};

// Changes to the finished picture.
struct Grade {
  // 0 to 1.
  float grey = 0;
  // A thick mist of this colour, as far as its alpha says.
  Colour haze;
};

// Draws 3D scenes onto a canvas, in order with its 2D drawing, and counts them in its frame's figures.
// Nothing that it keeps on the GPU is precious: after a lost context it is all built again on demand.
class Renderer {
 public:
  Renderer(platform::Platform& platform, Canvas& canvas);
  ~Renderer();

  // `scale` is the share of the screen's pixels, along each side, that scenes are drawn at.
  void set_quality(Quality quality, float scale);
  Quality quality() const;

  // With no stage, models are lit as in a studio and whatever is on the canvas shows behind them.
  // `area` is in the canvas's units.
  void begin(Rect area, const Camera& camera, const Stage* stage, float seconds);
  // Each picks a level of detail, and is dropped if it is out of view.
  void draw(const Model& model, const Transform& frame, const ModelStyle& style = {});
  // Faces the camera.
  void billboard(Vec3 centre, float radius, const BlotStyle& style);
  // A streak with soft edges, turned to the camera, that fades toward `tail`.
  void streak(Vec3 tail, Vec3 head, float width, const BlotStyle& style);
  // Lies on a surface without flickering: holes, scorches and the shadows of things that move.
  void decal(Vec3 centre, Vec3 normal, float radius, const BlotStyle& style);
  // Lights what is near it for this frame. The few strongest are kept.
  void light(Vec3 centre, float radius, Colour colour);
  void end(const Grade& grade = {});

  // For the scene last begun, in the canvas's units; nothing for a point behind the camera.
  std::optional<Vec2> project(Vec3 point) const;
  // The place in the world that shows where this point of a model in hand does.
  Vec3 from_hand(Vec3 point) const;

  // A still, outlined picture of a model, as large as fits the area, looked at along −Z after `pose`. It is
  // kept in the canvas's atlas, so a screen of them costs no more than sprites. Not between begin and end.
  void portrait(const Model& model, const Transform& pose, Rect area, const SpriteStyle& style = {},
                Colour dye = palette::white);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qm::gfx
