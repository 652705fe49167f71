#include "games/farm/rules/career.hpp"

namespace qm::farm {

Result<Career> Career::from_json(const Json& json) {
  Result<Story> story = Story::from_json(json["story"]);
  if (!story) return failure(story.error());
  Result<DailyBook> daily = DailyBook::from_json(json["daily"]);
  if (!daily) return failure("daily: " + daily.error());
  Career career{.story = std::move(*story), .daily = std::move(*daily)};
  const JsonReader in(json);
  career.arcade.read(in.object("arcade"));
  return in.result().transform([&] { return career; });
}

Json Career::to_json() const {
  return Json::object({{"story", story.to_json()}, {"arcade", arcade.to_json()}, {"daily", daily.to_json()}});
}

}  // namespace qm::farm
