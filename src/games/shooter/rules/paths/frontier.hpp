#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {

// The spots that a search has yet to visit, cheapest first. Ties go by id, so every target breaks them alike.
class Frontier {
 public:
  struct Entry {
    int cost = 0;
    SpotId spot = nowhere;
  };

  bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }

  void push(int cost, SpotId spot) {
    heap_.push_back(static_cast<std::uint64_t>(cost) << 32 | static_cast<std::uint32_t>(spot));
    std::ranges::push_heap(heap_, std::greater{});
  }

  Entry pop() {
    std::ranges::pop_heap(heap_, std::greater{});
    const std::uint64_t key = heap_.back();
    heap_.pop_back();
    return {static_cast<int>(key >> 32), static_cast<SpotId>(key & 0xFFFFFFFF)};
  }

 private:
  std::vector<std::uint64_t> heap_;
};

}  // namespace qm::shooter
