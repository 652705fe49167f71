#pragma once

#include "gfx/scene/shaders.hpp"

namespace qm::gfx {

// The billboards, streaks and decals of one layer of a scene, drawn from far to near in one call.
class BlotQueue {
 public:
  // Any more are dropped.
  static constexpr int max_blots = 8192;

  explicit BlotQueue(const platform::Gl& gl);

  // It reaches `across` and `along` each way from its centre. Those of equal depth keep their order.
  void add(int tile, Vec3 centre, Vec3 across, Vec3 along, float depth, const BlotStyle& style);
  bool empty() const { return order_.empty(); }
  // Empties it.
  void draw(Pass& pass, const Programs& programs);

 private:
  struct Corner {
    Vec3 position;
    Vec2 place;
    PackedColour colour{};
    float glow = 0;
  };
  using Corners = std::array<Corner, 4>;

  Geometry geometry_;
  std::vector<Corners> added_;
  std::vector<std::pair<float, int>> order_;
  std::vector<Corners> sorted_;
};

}  // namespace qm::gfx
