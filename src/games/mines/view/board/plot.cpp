#include "games/mines/view/board/plot.hpp"

#include "core/hash.hpp"
#include "games/mines/rules/board.hpp"
#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/tiles.hpp"

namespace qm::mines {
namespace {

constexpr float side = Plot::cell_side;
constexpr float rim = 14;
constexpr float outline = 8;
// How thick the slab looks, at its lower edge.
constexpr float depth = 16;
constexpr float border = 44;
constexpr int scenery_variants = 4;
constexpr int ripple = 1;

int scrambled(int x, int y) { return static_cast<int>(Hasher().add(x, y).value() >> 40); }

Rect united(Rect a, Rect b) {
  const Vec2 from{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {from.x, from.y, std::max(a.right(), b.right()) - from.x, std::max(a.bottom(), b.bottom()) - from.y};
}

void paint_shape(Painter& painter, int variant) {
  const Size& size = sizes[variant % sizes.size()];
  const Field field = shapes()[variant / sizes.size()].field(size.width, size.height);
  const float cell = std::min(132.f / size.width, 88.f / size.height);
  std::array<Path, 2> chequer;
  Path whole;
  for (const Cell each : field.cells()) {
    const Rect area{(field.column(each) - size.width / 2.f) * cell,
                    (field.row(each) - size.height / 2.f) * cell, cell, cell};
    whole.add(Path::rect(area));
    chequer[(field.column(each) + field.row(each)) % 2].add(Path::rect(area));
  }
  painter.stroke(whole.moved({0, 3}), palette::ink, 7);
  painter.stroke(whole, palette::ink, 7);
  painter.fill(whole.moved({0, 3}), colours::soil);
  painter.fill(whole, palette::light(colours::turf, 0.12f));
  painter.fill(chequer[1], colours::dark_turf);
}

}  // namespace

Plot::Plot(Field field, const Shape& shape, bool turned)
    : field_(std::move(field)),
      turned_(turned),
      columns_(turned ? field_.height() : field_.width()),
      rows_(turned ? field_.width() : field_.height()) {
  constexpr std::pair<std::string_view, Scenery> dressed[] = {
      {"lake", Scenery::pond}, {"trail", Scenery::maize}, {"snooker", Scenery::pockets}};
  for (const auto& [id, scenery] : dressed)
    if (id == shape.id) scenery_ = scenery;
  find_slabs();
  if (scenery_ != Scenery::none) find_hollows();
}

Cell Plot::shown_at(int x, int y) const { return turned_ ? field_.at(y, columns_ - 1 - x) : field_.at(x, y); }

Rect Plot::extent() const { return Rect{0, 0, columns_ * side, rows_ * side}.inset(-border); }

Vec2 Plot::centre_of(Cell cell) const {
  const float x = field_.column(cell) + 0.5f;
  const float y = field_.row(cell) + 0.5f;
  return (turned_ ? Vec2{columns_ - y, x} : Vec2{x, y}) * side;
}

Cell Plot::cell_at(Vec2 point) const {
  return extent().contains(point) ? shown_at(std::floor(point.x / side), std::floor(point.y / side))
                                  : no_cell;
}

Cell Plot::beside(Cell cell, int across, int down) const {
  const int x = centre_of(cell).x / side;
  const int y = centre_of(cell).y / side;
  for (int steps = 1; steps < max_side; ++steps) {
    if (const Cell next = shown_at(x + across * steps, y + down * steps); next != no_cell) return next;
  }
  for (const int aside : {1, -1}) {
    if (const Cell next = shown_at(x + across + down * aside, y + down + across * aside); next != no_cell)
      return next;
  }
  return cell;
}

int Plot::tile_variant(Cell cell) const {
  const int x = field_.column(cell);
  const int y = field_.row(cell);
  const int roll = scrambled(x, y);
  const int pairs = (roll % 3 == 0 ? art::tile_variants : art::plain_variants) / 2;
  return 2 * (roll / 3 % pairs) + (x + y) % 2;
}

void Plot::find_slabs() {
  for (int y = 0; y < rows_; ++y) {
    for (int x = 0; x < columns_; ++x) {
      const int first = x;
      while (shown_at(x, y) != no_cell) ++x;
      if (x == first) continue;
      const Rect run{first * side, y * side, (x - first) * side, side};
      const auto above = std::ranges::find_if(
          slabs_, [run](Rect slab) { return slab.x == run.x && slab.w == run.w && slab.bottom() == run.y; });
      if (above == slabs_.end()) {
        slabs_.push_back(run);
      } else {
        above->h += side;
      }
    }
  }
}

void Plot::find_hollows() {
  const Board gaps(Field(columns_, rows_, [this](int x, int y) { return shown_at(x, y) == no_cell; }));
  std::vector<bool> seen(gaps.field().places());
  for (const Cell start : gaps.field().cells()) {
    Hollow hollow;
    for (const Cell gap : spread(gaps, start, seen)) {
      const int x = gaps.field().column(gap);
      const int y = gaps.field().row(gap);
      const Rect area{x * side, y * side, side, side};
      hollow.bounds = hollow.centres.empty() ? area : united(hollow.bounds, area);
      hollow.enclosed &= x > 0 && y > 0 && x < columns_ - 1 && y < rows_ - 1;
      hollow.centres.push_back(area.centre());
    }
    // Nearer plants overlap farther ones.
    std::ranges::stable_sort(hollow.centres, {}, &Vec2::y);
    if (!hollow.centres.empty()) hollows_.push_back(std::move(hollow));
  }
}

void Plot::draw_scenery(gfx::Canvas& canvas, const Hollow& hollow, float time) const {
  if (scenery_ == Scenery::pockets) {
    const float radius = std::min(hollow.bounds.w, hollow.bounds.h) / 2;
    canvas.circle(hollow.bounds.centre(), radius, {.fill = palette::wood, .border = outline});
    canvas.circle(hollow.bounds.centre(), radius * 0.74f,
                  {.fill = rgb(0x0E0908), .fill_bottom = palette::ink});
    return;
  }
  if (scenery_ == Scenery::pond && !hollow.enclosed) return;
  for (const Vec2 centre : hollow.centres) {
    const int roll = scrambled(centre.x, centre.y);
    const float sway = std::sin(time * 1.3f + centre.x * 0.004f + centre.y * 0.007f);
    const int variant = roll / 5 % scenery_variants;
    if (scenery_ == Scenery::maize)
      canvas.sprite(art::maize.with(variant), centre, {.rotation = 0.05f * sway});
    const auto is_water = [&](Vec2 step) { return cell_at(centre + step * side) == no_cell; };
    if (scenery_ == Scenery::pond && roll % 5 < 3 && is_water({0, -1}))
      canvas.sprite(art::pond_life.with(roll % 5 == 0 ? variant : ripple), centre + Vec2{4 * sway, 0},
                    {.scale = 0.85f});
  }
}

void Plot::draw_ground(gfx::Canvas& canvas, float time) const {
  for (const Hollow& hollow : hollows_) {
    if (scenery_ == Scenery::pond && hollow.enclosed)
      for (const Vec2 centre : hollow.centres)
        canvas.box(Rect::around(centre, {side + 2 * rim, side + 2 * rim}), {.fill = colours::water});
  }
  const auto layer = [&](float margin, float lower, Colour colour) {
    for (Rect slab : slabs_) {
      slab.h += lower;
      canvas.box(slab.inset(-margin), {.fill = colour, .radius = margin + 12});
    }
  };
  layer(rim + outline, depth, palette::ink);
  for (Rect slab : slabs_)
    canvas.box(slab.cut_bottom(side / 2).moved({0, depth}).inset(-rim),
               {.fill = palette::shade(colours::soil, 0.35f), .radius = rim + 12});
  layer(rim, 0, colours::soil);
  for (const Hollow& hollow : hollows_) draw_scenery(canvas, hollow, time);
}

gfx::Art shape_picture(const Shape& shape, int width, int height) {
  const int variant = (&shape - shapes().data()) * sizes.size() + most_similar_size(width, height);
  return {paint_shape, {-70, -48, 140, 100}, variant};
}

}  // namespace qm::mines
