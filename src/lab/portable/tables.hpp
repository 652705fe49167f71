#pragma once

#include <cmath>

#include "core/json.hpp"

namespace qm::lab {

template <typename Rows, typename Describe>
Json list_of(const Rows& rows, Describe describe) {
  Json list = Json::array();
  for (const auto& row : rows) list.push(describe(row));
  return list;
}

// To thousandths, which hides the noise in a float's last digits.
inline double rounded(double value) { return std::round(value * 1000) / 1000; }

}  // namespace qm::lab
