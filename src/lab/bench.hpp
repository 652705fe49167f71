#pragma once

#include <functional>
#include <string_view>

#include "lab/screens/rig.hpp"

namespace qm::lab {

void report(std::string_view name, double value, std::string_view unit);
double seconds_taken(const std::function<void()>& work);

struct Frames {
  double mean_ms = 0;
  double p99_ms = 0;
  int most_draw_calls = 0;
  int most_triangles = 0;
};

// Times so many frames, after a second of them to warm up. `play` sends each one's input, and is not timed.
Frames time_frames(Rig& rig, int count, const std::function<void(int frame)>& play);

Result<> bench_farm();
Result<> bench_orbita();
Result<> bench_mines();
Result<> bench_shooter();

}  // namespace qm::lab
