#include "games/mines/rules/shapes.hpp"

#include <set>

#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

bool is_one_piece(const Field& field) {
  std::vector<bool> seen(field.places());
  return field.area() > 0 && std::ssize(spread(Board(field), field.cells().front(), seen)) == field.area();
}

TEST(Field, KnowsItsCellsAndTheirNeighbours) {
  const Field field = board_of("-.. ... ..-").field();
  EXPECT_EQ(field.area(), 7);
  EXPECT_FALSE(field.is_rectangle());
  for (const auto& [x, y] : {std::pair{0, 0}, {-1, 1}, {3, 1}, {1, -1}, {1, 3}})
    EXPECT_EQ(field.at(x, y), no_cell);
  EXPECT_EQ(field.neighbours(field.at(1, 1)).size(), 6);
  EXPECT_EQ(field.neighbours(field.at(2, 0)).size(), 3);
  EXPECT_EQ(field.distance(field.at(2, 0), field.at(0, 2)), 2);
  EXPECT_EQ(field.nearest(9, 0), field.at(2, 0));
}

TEST(Shapes, AreAsDrawnAtTheStandardSizesAndAllDiffer) {
  std::set<std::vector<std::string>> different;
  for (const Shape& shape : shapes()) {
    EXPECT_EQ(find_shape(shape.id), &shape);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      const Field field = shape.field(sizes[i].width, sizes[i].height);
      std::string drawn;
      for (int y = 0; y < field.height(); ++y)
        for (int x = 0; x < field.width(); ++x) drawn += field.at(x, y) == no_cell ? '.' : '#';
      EXPECT_EQ(drawn, shape.stencils[i].empty() ? std::string(drawn.size(), '#') : shape.stencils[i])
          << shape.id;
      EXPECT_EQ(Plan::standard(sizes[i], shape, true).size(), &sizes[i]);
      different.insert(Board(field).rows());
    }
  }
  EXPECT_EQ(different.size(), 27U);
  EXPECT_EQ(find_shape("moon"), nullptr);
  EXPECT_EQ(classic(9, 9, 11).size(), nullptr);
}

TEST(Shapes, TheirMinesFollowTheirArea) {
  for (const Shape& shape : shapes()) {
    for (const Size& size : sizes) {
      const Plan plan = Plan::standard(size, shape, true);
      EXPECT_NEAR(plan.mines, 1.0 * size.mines * plan.field().area() / (size.width * size.height), 0.5);
    }
  }
}

TEST(Shapes, AreOnePieceAndFillMuchOfAnySize) {
  for (const Shape& shape : shapes()) {
    for (int width = least_side; width <= max_side; ++width) {
      for (int height = least_side + width % amount(48, 3); height <= max_side; height += amount(48, 3)) {
        const Field field = shape.field(width, height);
        ASSERT_TRUE(is_one_piece(field)) << shape.id << " " << width << "x" << height;
        ASSERT_GT(field.area() * 3, width * height) << shape.id << " " << width << "x" << height;
      }
    }
  }
}

TEST(Shapes, HaveGroundEvenWhenTooSmallToShow) {
  for (const Shape& shape : shapes())
    for (int width = 1; width <= least_side; ++width)
      for (const int height : {1, 2, 3, 4, max_side}) EXPECT_TRUE(is_one_piece(shape.field(width, height)));
}

}  // namespace
}  // namespace qm::mines
