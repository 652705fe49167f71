#include "platform/path.hpp"

#include <numbers>
#include <utility>

namespace qm {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

Vec2 direction(float angle) { return {std::cos(angle), std::sin(angle)}; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

class SvgReader {
 public:
  explicit SvgReader(std::string_view data) : rest_(data) {}

  Path read() {
    for (skip_separators(); !rest_.empty(); skip_separators()) {
      if (rest_.front() >= 'A') {
        command_ = rest_.front();
        rest_.remove_prefix(1);
      }
      const std::size_t before = rest_.size();
      read_segment();
      // Anything unreadable ends the path where it stands.
      if (rest_.size() == before && !take_if_closed()) break;
    }
    return path_;
  }

 private:
  bool relative() const { return command_ >= 'a'; }
  bool take_if_closed() { return (std::exchange(command_, '?') | 0x20) == 'z'; }

  void skip_separators() {
    while (!rest_.empty() && (rest_.front() <= ' ' || rest_.front() == ',')) rest_.remove_prefix(1);
  }

  bool take(char wanted) {
    const bool found = rest_.starts_with(wanted);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  float number() {
    skip_separators();
    const float sign = take('-') ? -1 : 1;
    float value = 0;
    for (; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1))
      value = value * 10 + (rest_.front() - '0');
    if (take('.')) {
      for (float place = 0.1f; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1)) {
        value += place * (rest_.front() - '0');
        place /= 10;
      }
    }
    return sign * value;
  }

  Vec2 point() {
    const Vec2 read{number(), number()};
    return relative() ? pen_ + read : read;
  }

  void line_to(Vec2 end) { path_.line_to(control_ = pen_ = end); }

  void curve_from(Vec2 first_control) {
    control_ = point();
    pen_ = point();
    path_.curve_to(first_control, control_, pen_);
  }

  void read_segment() {
    switch (command_ | 0x20) {
      case 'm':
        path_.move_to(start_ = control_ = pen_ = point());
        command_ = relative() ? 'l' : 'L';
        break;
      case 'l': line_to(point()); break;
      case 'h': line_to({number() + (relative() ? pen_.x : 0), pen_.y}); break;
      case 'v': line_to({pen_.x, number() + (relative() ? pen_.y : 0)}); break;
      case 'c': curve_from(point()); break;
      case 's': curve_from(pen_ * 2 - control_); break;
      case 'q': {
        const Vec2 control = point();
        path_.quad_to(control, control_ = pen_ = point());
        break;
      }
      case 'z':
        path_.close();
        control_ = pen_ = start_;
        break;
      default: break;
    }
  }

  std::string_view rest_;
  Path path_;
  char command_ = '?';
  Vec2 pen_;
  Vec2 start_;
  Vec2 control_;
};

}  // namespace

Path Path::svg(std::string_view data) { return SvgReader(data).read(); }

Path Path::circle(Vec2 centre, float radius) {
  return Path().arc(centre, radius, 0, 4 * quarter_turn).close();
}

Path Path::ellipse(Vec2 centre, Vec2 radii) { return circle({}, 1).scaled(radii).moved(centre); }

Path Path::rect(Rect area, float corner_radius) {
  const float radius = std::min({corner_radius, area.w / 2, area.h / 2});
  if (radius <= 0) return polygon({area.at(0, 0), area.at(1, 0), area.at(1, 1), area.at(0, 1)});
  const Rect inner = area.inset(radius);
  Path path;
  float angle = 0;
  for (const Vec2 corner : {inner.at(1, 1), inner.at(0, 1), inner.at(0, 0), inner.at(1, 0)}) {
    path.arc(corner, radius, angle, angle + quarter_turn);
    angle += quarter_turn;
  }
  return path.close();
}

Path Path::polygon(std::initializer_list<Vec2> corners) {
  Path path;
  for (const Vec2 corner : corners) path.line_to(corner);
  return path.close();
}

Path Path::line(Vec2 from, Vec2 to) { return Path().move_to(from).line_to(to); }

Path& Path::move_to(Vec2 point) {
  verbs_.push_back(Verb::move);
  points_.push_back(point);
  return *this;
}

Path& Path::line_to(Vec2 point) {
  verbs_.push_back(verbs_.empty() || verbs_.back() == Verb::close ? Verb::move : Verb::line);
  points_.push_back(point);
  return *this;
}

Path& Path::quad_to(Vec2 control, Vec2 point) {
  const Vec2 pen = points_.empty() ? control : points_.back();
  return curve_to(mix(pen, control, 2.f / 3), mix(point, control, 2.f / 3), point);
}

Path& Path::curve_to(Vec2 first_control, Vec2 second_control, Vec2 point) {
  verbs_.push_back(Verb::curve);
  points_.insert(points_.end(), {first_control, second_control, point});
  return *this;
}

// One cubic for each quarter turn or less stays within 0.03% of the circle.
Path& Path::arc(Vec2 centre, float radius, float from_angle, float to_angle) {
  const int pieces =
      std::max(1, static_cast<int>(std::ceil(std::abs(to_angle - from_angle) / quarter_turn - 0.001f)));
  const float step = (to_angle - from_angle) / pieces;
  const float handle = radius * 4 / 3 * std::tan(step / 4);
  line_to(centre + direction(from_angle) * radius);
  for (int piece = 0; piece < pieces; ++piece) {
    const float begin = from_angle + step * piece;
    const Vec2 end = centre + direction(begin + step) * radius;
    curve_to(points_.back() + direction(begin + quarter_turn) * handle,
             end - direction(begin + step + quarter_turn) * handle, end);
  }
  return *this;
}

Path& Path::close() {
  verbs_.push_back(Verb::close);
  return *this;
}

Path& Path::add(const Path& other) {
  verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
  points_.insert(points_.end(), other.points_.begin(), other.points_.end());
  return *this;
}

Path Path::moved(Vec2 by) const {
  Path path = *this;
  for (Vec2& point : path.points_) point += by;
  return path;
}

Path Path::scaled(Vec2 factors) const {
  Path path = *this;
  for (Vec2& point : path.points_) point = point * factors;
  return path;
}

}  // namespace qm
