#include "core/maths.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

// Each function shrinks its argument to a small range by exact steps and sums a Taylor series there.
// frexp and ldexp only move the exponent, so they are exact everywhere.
namespace qm::maths {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// The high parts end in zero bits, so their multiples are exact; the low parts hold the rest.
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;
constexpr double half_pi_high = 0x1.921fb544p0;
constexpr double half_pi_low = 0x1.0b4611a626331p-34;
constexpr double root_half = 0x1.6a09e667f3bcdp-1;

// x + x³/3 + x⁵/5 … when `square` is x², and with alternating signs when it is −x². For |x| < 0.2.
double odd_series(double x, double square) {
  double sum = 0;
  for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n + square * sum;
  return x * sum;
}

// cos x from the top term 16, and sin x ÷ x from 17. For |x| ≤ π/4.
double alternating_series(double x, int top) {
  double sum = 1;
  for (int n = top; n >= 2; n -= 2) sum = 1 - sum * x * x / (n * (n - 1));
  return sum;
}

double sine_ahead(double angle, int quarter_turns) {
  if (!std::isfinite(angle)) return not_a_number;
  if (std::abs(angle) > 1e6) angle = std::fmod(angle, 2 * pi);
  const double quarters = std::round(angle / (pi / 2));
  const double rest = angle - quarters * half_pi_high - quarters * half_pi_low;
  const int quadrant = (static_cast<int>(quarters) + quarter_turns) & 3;
  const double size = quadrant % 2 == 0 ? rest * alternating_series(rest, 17) : alternating_series(rest, 16);
  return quadrant < 2 ? size : -size;
}

// For slopes from 0 to 1: halves the angle twice.
double gentle_atan(double slope) {
  for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
  return 4 * odd_series(slope, -slope * slope);
}

double whole_power(double base, int exponent) {
  double product = 1;
  for (; exponent > 0; exponent /= 2, base *= base)
    if (exponent % 2 == 1) product *= base;
  return product;
}

}  // namespace

double exp(double x) {
  if (std::isnan(x)) return not_a_number;
  if (x > 710) return infinity;
  if (x < -708) return 0;
  const double doublings = std::round(x / ln2_high);
  const double rest = x - doublings * ln2_high - doublings * ln2_low;
  double sum = 1;
  for (int n = 14; n >= 1; --n) sum = 1 + sum * rest / n;
  return std::ldexp(sum, static_cast<int>(doublings));
}

double log(double x) {
  if (std::isnan(x) || x < 0) return not_a_number;
  if (x == 0) return -infinity;
  if (x == infinity) return infinity;
  int doublings = 0;
  double mantissa = std::frexp(x, &doublings);
  if (mantissa < root_half) {
    mantissa *= 2;
    --doublings;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);
  return doublings * ln2_high + (2 * odd_series(ratio, ratio * ratio) + doublings * ln2_low);
}

double pow(double base, double exponent) {
  const int whole = floor_to_int(std::abs(exponent));
  if (whole != std::abs(exponent)) return exp(exponent * log(base));
  return exponent < 0 ? 1 / whole_power(base, whole) : whole_power(base, whole);
}

double sin(double angle) { return sine_ahead(angle, 0); }
double cos(double angle) { return sine_ahead(angle, 1); }
double tan(double angle) { return sin(angle) / cos(angle); }

double atan2(double y, double x) {
  const double across = std::abs(x);
  const double up = std::abs(y);
  if (across == 0 && up == 0) return 0;
  double angle = up <= across ? gentle_atan(up / across) : pi / 2 - gentle_atan(across / up);
  if (x < 0) angle = pi - angle;
  return y < 0 ? -angle : angle;
}

double acos(double x) { return atan2(std::sqrt((1 - x) * (1 + x)), x); }

int floor_to_int(double value) {
  using Limits = std::numeric_limits<int>;
  if (std::isnan(value)) return 0;
  return static_cast<int>(std::clamp<double>(std::floor(value), Limits::min(), Limits::max()));
}

int round_to_int(double value) { return floor_to_int(std::round(value)); }

}  // namespace qm::maths
