#include "games/shooter/net/venues.hpp"

#include "games/shooter/maps/maps.hpp"

namespace qm::shooter {

Venues::Venues() {
  for (const MapEntry& map : maps()) venues_.emplace_back(map.lay_out());
}

const Venue& Venues::operator[](std::string_view map) const { return venues_[find_map(map) - maps().data()]; }

}  // namespace qm::shooter
