#include "games/farm/rules/arcade_record.hpp"

#include <numeric>
#include <string>

namespace qm::farm {

void ArcadeRecord::read(const JsonReader& in) {
  std::string digits;
  in.read("stars", digits, last_stage);
  for (const char digit : digits) {
    if (digit < '1' || digit > '0' + most_stars) return in.reject("stars", "must hold only 1, 2 and 3");
    stars_.push_back(static_cast<std::uint8_t>(digit - '0'));
  }
}

Json ArcadeRecord::to_json() const {
  std::string digits;
  for (const std::uint8_t stars : stars_) digits += static_cast<char>('0' + stars);
  return Json::object({{"stars", digits}});
}

int ArcadeRecord::total_stars() const { return std::accumulate(stars_.begin(), stars_.end(), 0); }

bool ArcadeRecord::note(const StageRun& run) {
  const int stage = run.stage().number;
  if (!run.over() || stage > frontier() || run.stars() <= stars(stage)) return false;
  stars_.resize(std::max(stage, cleared()));
  stars_[stage - 1] = static_cast<std::uint8_t>(run.stars());
  return true;
}

}  // namespace qm::farm
