#include "gfx/scene/light_volume.hpp"

namespace qm::gfx {
namespace {

constexpr float finest_cell = 0.5f;
// OpenGL ES 3.0 promises no larger 3D texture.
constexpr int longest_side = 256;
// Rails, wires and flowers would only leave blotches: a piece shades if two of its sides are this long.
constexpr float least_shading_side = 0.42f;
constexpr int least_lamp_glow = 200;
// The share of light that is left after each metre round a corner.
constexpr float sky_carry = 0.8f;
constexpr float lamp_carry = 0.78f;
constexpr int most_steps_across_a_triangle = 1024;
constexpr Vec3 nowhere{1e4f, 1e4f, 1e4f};

using Field = std::vector<float>;

// Works in cells. The outermost layer of the grid is never written, so every other cell has six neighbours.
class Bakery {
 public:
  explicit Bakery(LightVolume& volume)
      : volume_(volume),
        count_(volume.count),
        stride_{1, count_[0], count_[0] * count_[1]},
        size_(stride_[2] * count_[2]),
        to_surface_(size_, nowhere),
        open_(size_, 1),
        sky_(size_, 1),
        lamp_(size_, 0) {}

  void add(const Mesh& mesh, const Piece& piece) {
    const Box reach{in_cells(piece.bounds.low), in_cells(piece.bounds.high)};
    if (!reach.grown({1, 1, 1}).overlaps({{}, {1.f * count_[0], 1.f * count_[1], 1.f * count_[2]}})) return;
    if (mesh.vertices[piece.first_vertex].glow >= least_lamp_glow) {
      if (const int cell = cell_at(reach.centre()); cell >= 0) lamp_[cell] = 1;
      return;
    }
    const Vec3 size = piece.bounds.size();
    if (std::clamp(size.x, std::min(size.y, size.z), std::max(size.y, size.z)) < least_shading_side) return;
    for (int i = 0; i < piece.index_count; i += 3) {
      const auto [a, b, c] = mesh.triangle(piece.first_index + i);
      add_triangle(in_cells(a), in_cells(b), in_cells(c));
    }
  }

  void finish() {
    for (int axis = 0; axis < 3; ++axis) spread_surfaces(axis);
    pour_sky();
    spread(sky_, std::pow(sky_carry, volume_.cell));
    spread(lamp_, std::pow(lamp_carry, volume_.cell));
    soften(sky_);
    soften(lamp_);
    volume_.samples.reserve(size_);
    const auto byte = [](float share) { return static_cast<std::uint8_t>(std::min(share, 1.f) * 255); };
    for (int cell = 0; cell < size_; ++cell) {
      volume_.samples.push_back({byte(sky_[cell]),
                                 byte(length(to_surface_[cell]) / LightVolume::clearance_cells),
                                 byte(lamp_[cell])});
    }
  }

 private:
  Vec3 in_cells(Vec3 point) const { return (point - volume_.origin) / volume_.cell; }

  // Negative outside.
  int cell_at(Vec3 point) const {
    const Vec3 from_corner = point + Vec3{0.5f, 0.5f, 0.5f};
    int cell = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const bool inside = from_corner[axis] >= 1 && from_corner[axis] < count_[axis] - 1;
      if (!inside) return -1;
      cell += static_cast<int>(from_corner[axis]) * stride_[axis];
    }
    return cell;
  }

  void add_point(Vec3 point) {
    const int cell = cell_at(point);
    if (cell < 0) return;
    const auto past = [](float along) { return along - static_cast<int>(along + 1.5f) + 1; };
    open_[cell] = 0;
    offer(cell, {past(point.x), past(point.y), past(point.z)});
  }

  void offer(int cell, Vec3 way) {
    if (dot(way, way) < dot(to_surface_[cell], to_surface_[cell])) to_surface_[cell] = way;
  }

  // In rows along its longest side, two points to a cell.
  void add_triangle(Vec3 a, Vec3 b, Vec3 c) {
    if (distance(b, c) > distance(a, b)) std::swap(a, c);
    if (distance(a, c) > distance(a, b)) std::swap(b, c);
    const auto steps = [](float span) {
      return 1 + static_cast<int>(std::min<float>(span * 2, most_steps_across_a_triangle));
    };
    const int rows = steps(length(cross(normalised(b - a), c - a)));
    for (int row = 0; row < rows; ++row) {
      const Vec3 from = mix(a, c, static_cast<float>(row) / rows);
      const Vec3 to = mix(b, c, static_cast<float>(row) / rows);
      const int points = steps(distance(from, to));
      for (int i = 0; i <= points; ++i) add_point(mix(from, to, static_cast<float>(i) / points));
    }
    add_point(c);
  }

  void each_inner_cell(bool backward, const auto& visit) const {
    for (int slice = 1; slice < count_[2] - 1; ++slice) {
      for (int row = 1; row < count_[1] - 1; ++row) {
        const int start = slice * stride_[2] + row * stride_[1];
        for (int cell = start + 1; cell < start + count_[0] - 1; ++cell)
          visit(backward ? size_ - 1 - cell : cell);
      }
    }
  }

  // Each cell takes its neighbour's nearest point of a surface, if that beats its own.
  void spread_surfaces(int axis) {
    for (const int sign : {-1, 1}) {
      Vec3 step;
      step[axis] = sign;
      each_inner_cell(sign > 0,
                      [&](int cell) { offer(cell, to_surface_[cell + sign * stride_[axis]] + step); });
    }
  }

  // Downward, fanning out as it falls.
  void pour_sky() {
    for (int row = count_[1] - 2; row >= 0; --row) {
      for (int slice = 1; slice < count_[2] - 1; ++slice) {
        const int start = slice * stride_[2] + row * stride_[1];
        for (int cell = start + 1; cell < start + count_[0] - 1; ++cell) {
          const int above = cell + stride_[1];
          const float beside =
              sky_[above - 1] + sky_[above + 1] + sky_[above - stride_[2]] + sky_[above + stride_[2]];
          sky_[cell] = row == 0 ? 0 : open_[cell] * open_[above] * (beside + sky_[above]) / 5;
        }
      }
    }
  }

  // Through doors and windows, and round corners.
  void spread(Field& light, float carry) const {
    for (const int sign : {-1, 1, -1, 1}) {
      each_inner_cell(sign > 0, [&](int cell) {
        const float brightest =
            std::max({light[cell + sign], light[cell + sign * stride_[1]], light[cell + sign * stride_[2]]});
        light[cell] = std::max(light[cell], brightest * carry * open_[cell]);
      });
    }
  }

  // Averages over open cells only, which also gives walls the light that is beside them.
  void soften(Field& light) const {
    for (int pass = 0; pass < 2; ++pass) {
      const Field before = light;
      each_inner_cell(false, [&](int cell) {
        float sum = before[cell] * open_[cell];
        float weight = open_[cell];
        for (const int step : stride_) {
          sum += before[cell - step] * open_[cell - step] + before[cell + step] * open_[cell + step];
          weight += open_[cell - step] + open_[cell + step];
        }
        light[cell] = sum / std::max(weight, 1.f);
      });
    }
  }

  LightVolume& volume_;
  std::array<int, 3> count_;
  std::array<int, 3> stride_;
  int size_;
  std::vector<Vec3> to_surface_;
  Field open_;
  Field sky_;
  Field lamp_;
};

}  // namespace

const LightVolume::Sample& LightVolume::nearest(Vec3 point) const {
  const auto along = [&](int axis) {
    return std::clamp<int>(std::lround((point - origin)[axis] / cell), 0, count[axis] - 1);
  };
  return samples[(along(2) * count[1] + along(1)) * count[0] + along(0)];
}

LightVolume bake_light(const Mesh& mesh, Box bounds, int most_samples) {
  constexpr int margin = 2;
  constexpr int spare = 2 * margin + 2;
  const Vec3 size = bounds.size();
  LightVolume volume;
  volume.cell = std::max({finest_cell, std::cbrt(size.x * size.y * size.z / most_samples),
                          std::max({size.x, size.y, size.z}) / (longest_side - spare)});
  volume.origin = bounds.low - Vec3{margin, margin, margin} * volume.cell;
  for (int axis = 0; axis < 3; ++axis)
    volume.count[axis] = static_cast<int>(std::max(0.f, size[axis]) / volume.cell) + spare;
  Bakery bakery(volume);
  for (const Piece& piece : mesh.pieces) bakery.add(mesh, piece);
  bakery.finish();
  return volume;
}

}  // namespace qm::gfx
