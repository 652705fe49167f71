#pragma once

#include "core/json.hpp"

namespace qm::lab {

// Every value of `top`, at any depth, and those of `base` that it lacks.
inline Json laid_over(Json base, const Json& top) {
  if (!top.is_object()) return top;
  for (const auto& [key, value] : top.members()) base.set(key, laid_over(base[key], value));
  return base;
}

}  // namespace qm::lab
