#pragma once

#include <gtest/gtest.h>

#include "games/shooter/maps/maps.hpp"

namespace qm::shooter {

// Its tests run once for each map, and end in that map's id.
class OnEachMap : public testing::TestWithParam<MapEntry> {
 protected:
  const MapEntry& entry = GetParam();
};

inline void PrintTo(const MapEntry& entry, std::ostream* out) { *out << entry.id; }

}  // namespace qm::shooter

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a class.
#define ON_EACH_MAP(Suite)                                                               \
  class Suite : public OnEachMap {};                                                     \
  INSTANTIATE_TEST_SUITE_P(Maps, Suite, testing::ValuesIn(maps().begin(), maps().end()), \
                           testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
