#include "games/shooter/view/world/masonry.hpp"

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter {
namespace {

// Enough for the depth buffer across the largest map, and too little to see.
constexpr float lift = 0.008f;
constexpr float tolerance = 0.001f;
constexpr Vec3 margin{tolerance, tolerance, tolerance};

struct Side {
  int axis = 0;
  bool high = false;

  float sign() const { return high ? 1 : -1; }
  float& of(Box& box) const { return high ? box.high[axis] : box.low[axis]; }
  float of(const Box& box) const { return high ? box.high[axis] : box.low[axis]; }
};
constexpr std::array<Side, 6> sides{{{0, false}, {0, true}, {1, false}, {1, true}, {2, false}, {2, true}}};

struct Block {
  Solid solid;
  // With its faces lifted.
  Box drawn;
};

bool look_alike(const Solid& a, const Solid& b) { return a.colour == b.colour && a.stuff == b.stuff; }

void lift_clear(Block& block, const Block& earlier) {
  if (!block.drawn.grown(-margin).overlaps(earlier.drawn)) return;
  const float clearance = look_alike(block.solid, earlier.solid) ? 0 : lift;
  for (const Side side : sides) {
    const Box& own = block.solid.box;
    const bool sloping = side.axis == 1 && side.high &&
                         (block.solid.slope != Slope::none || earlier.solid.slope != Slope::none);
    if (sloping || std::abs(side.of(own) - side.of(earlier.solid.box)) > tolerance) continue;
    const float cleared = side.of(earlier.drawn) * side.sign() + clearance;
    side.of(block.drawn) = std::max(side.of(block.drawn) * side.sign(), cleared) * side.sign();
  }
}

std::vector<Block> blocks_of(const Map& map) {
  std::vector<Block> blocks;
  const auto add = [&](const Solid& solid) {
    Block block{solid, solid.box};
    // Lifting one face can bring another over a box that it only touched.
    for (int pass = 0; pass < 2; ++pass) {
      for (const Block& earlier : blocks) lift_clear(block, earlier);
    }
    blocks.push_back(block);
  };
  for (const Solid& solid : map.solids) {
    if (solid.drawn) add(solid);
  }
  for (const Prop& prop : map.props) {
    if (prop.kind == block_kind) add(solid_of_block(prop));
  }
  return blocks;
}

bool is_buried(const Block& block, Side side, std::span<const Box> neighbours) {
  if (side.axis == 1 && !side.high && block.solid.box.low.y <= 0) return true;
  if (side.axis == 1 && side.high && block.solid.slope != Slope::none) return false;
  Box skin = block.drawn.grown(-margin);
  skin.low[side.axis] = skin.high[side.axis] = side.of(block.drawn) + side.sign() * tolerance;
  return std::ranges::any_of(
      neighbours, [&](const Box& box) { return box.contains(skin.low) && box.contains(skin.high); });
}

void draw_side(gfx::MeshKit& kit, const Block& block, Side side) {
  const int first = side.high ? 1 << side.axis : 0;
  const int across = 1 << (side.axis + (side.high ? 1 : 2)) % 3;
  const int along = 1 << (side.axis + (side.high ? 2 : 1)) % 3;
  const auto corner = [&](int bits) { return corner_of(block.drawn, block.solid.slope, bits); };
  kit.face({corner(first), corner(first + across), corner(first + across + along), corner(first + along)},
           {rgb(block.solid.colour), props::pattern_of(block.solid.stuff)});
}

}  // namespace

Vec3 corner_of(Box box, Slope slope, int corner) {
  const bool east = (corner & 1) != 0;
  const bool south = (corner & 4) != 0;
  const bool downhill =
      slope == (east ? Slope::west : Slope::east) || slope == (south ? Slope::north : Slope::south);
  return {east ? box.high.x : box.low.x, (corner & 2) != 0 && !downhill ? box.high.y : box.low.y,
          south ? box.high.z : box.low.z};
}

Solid solid_of_block(const Prop& block) {
  return {.box = Box::around(block.at + up(block.size.y / 2), block.size),
          .stuff = block.stuff,
          .colour = block.colour};
}

void build_masonry(gfx::MeshKit& kit, const Map& map) {
  const std::vector<Block> blocks = blocks_of(map);
  std::vector<Box> neighbours;
  for (const Block& block : blocks) {
    neighbours.clear();
    const Box reach = block.drawn.grown(margin * 2);
    for (const Block& other : blocks) {
      if (other.drawn.overlaps(reach) && other.solid.slope == Slope::none) neighbours.push_back(other.drawn);
    }
    for (const Side side : sides) {
      if (!is_buried(block, side, neighbours)) draw_side(kit, block, side);
    }
  }
}

}  // namespace qm::shooter
