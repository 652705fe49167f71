#include "games/farm/rules/arcade_record.hpp"

#include <numeric>
#include <string>

#include "core/bytes.hpp"

namespace qm::farm {
namespace {

// It fits two bytes of a varint.
constexpr std::uint32_t longest_time = ticks(240);

}  // namespace

void ArcadeRecord::read(const JsonReader& in) {
  std::string digits;
  in.read("stars", digits, last_stage);
  for (const char digit : digits) {
    if (digit < '1' || digit > '0' + most_stars) return in.reject("stars", "must hold only 1, 2 and 3");
    stars_.push_back(static_cast<std::uint8_t>(digit - '0'));
  }
  ticks_.resize(stars_.size());
  std::string text;
  in.read("times", text, std::size_t{last_stage} * 3);
  const std::optional<std::string> times = bytes::from_base64(text);
  if (!times) return in.reject("times", "is not base64");
  std::string_view rest = *times;
  for (std::size_t i = 0; !rest.empty(); ++i) {
    const auto time = bytes::take_varint(rest);
    if (!time || *time > longest_time || i == ticks_.size())
      return in.reject("times", "must hold a time for each stage cleared");
    ticks_[i] = static_cast<std::uint16_t>(*time);
  }
}

Json ArcadeRecord::to_json() const {
  std::string digits;
  for (const std::uint8_t stars : stars_) digits += static_cast<char>('0' + stars);
  std::string times;
  for (const std::uint16_t time : ticks_) bytes::put_varint(times, time);
  return Json::object({{"stars", digits}, {"times", bytes::to_base64(times)}});
}

int ArcadeRecord::total_stars() const { return std::accumulate(stars_.begin(), stars_.end(), 0); }

int ArcadeRecord::stars_in_field(int field) const {
  int sum = 0;
  for (int stage = 1; stage <= stages_per_field; ++stage) sum += stars(field * stages_per_field + stage);
  return sum;
}

bool ArcadeRecord::note(const StageRun& run) {
  const int stage = run.stage().number;
  if (!run.won() || stage > frontier()) return false;
  const int time = run.day().state().tick;
  const bool faster = best_ticks(stage) == 0 || time < best_ticks(stage);
  if (!faster && run.stars() <= stars(stage)) return false;
  const int best_stars = std::max(run.stars(), stars(stage));
  stars_.resize(std::max(stage, cleared()));
  ticks_.resize(stars_.size());
  stars_[stage - 1] = static_cast<std::uint8_t>(best_stars);
  if (faster) ticks_[stage - 1] = static_cast<std::uint16_t>(time);
  return true;
}

}  // namespace qm::farm
