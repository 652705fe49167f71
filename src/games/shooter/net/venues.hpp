#pragma once

#include <deque>

#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {

// A map, made ready for matches and bots.
struct Venue {
  explicit Venue(Map map) : world(std::move(map)), ways(world) {}
  Venue(const Venue&) = delete;
  Venue& operator=(const Venue&) = delete;

  World world;
  Ways ways;
};

// Every map. It never changes, so all rooms on all threads share one.
class Venues {
 public:
  Venues();

  // The map must exist.
  const Venue& operator[](std::string_view map) const;

 private:
  std::deque<Venue> venues_;
};

}  // namespace qm::shooter
