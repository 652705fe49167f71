#pragma once

// The C library's versions of these round differently on each target. These use only operations that
// IEEE 754 fixes to the last bit, so rules may call them. They are good to about 13 digits.
namespace qm::maths {

inline constexpr double pi = 3.14159265358979323846;

double exp(double x);
double log(double x);
// Whole exponents go by multiplication, so that 1.5³ is exactly 3.375.
double pow(double base, double exponent);

// Radians. Precision fades beyond a million of them.
double sin(double angle);
double cos(double angle);
double tan(double angle);
double atan2(double y, double x);
double acos(double x);

// Out-of-range values give the nearest int, and NaN gives 0, where a cast would be undefined.
int floor_to_int(double value);
int round_to_int(double value);

}  // namespace qm::maths
