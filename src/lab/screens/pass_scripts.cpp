#include "lab/screens/pass_scripts.hpp"

#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/laid_over.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

Json old_farm() {
  const Json lifetime = Json::object({{"fields_cleared", 9},
                                      {"stomps", 4000},
                                      {"purchases", 300},
                                      {"bosses_defeated", 40},
                                      {"kings_defeated", 1}});
  const Json story =
      laid_over(farm::Story(1).to_json(), Json::object({{"days", 120}, {"lifetime", lifetime}}));
  return Json::object({{"story", story}, {"arcade", Json::object({{"stars", std::string(60, '3')}})}});
}

Json old_sweeper(Date today) {
  Json save = seasoned_sweeper().to_json();
  for (const char* count : {"played", "won"}) save.set(count, 140);
  Json& days = save.set("dailies", Json::array());
  for (int ago = 33; ago >= 0; --ago)
    days.push(Json::object({{"date", today.plus_days(-ago).text()}, {"tries", 1}, {"ms", 83'460}}));
  return save;
}

}  // namespace

void store_a_long_season(Rig& rig) {
  rig.store(farm::game_id, old_farm());
  rig.store(mines::game_id, old_sweeper(today(rig)));
  const Json figures =
      Json::object({{"bingos", 300}, {"constellations", 40}, {"best_hand", 4e6}, {"most_stops", 17}});
  rig.store(orbita::game_id, laid_over(seasoned_career().to_json(), Json::object({{"statistics", figures}})));
  const shooter::Career career{.matches = 90,
                               .wins = 31,
                               .kills = 1204,
                               .online_matches = 20,
                               .head_kills = 210,
                               .most_kills = 24,
                               .zones = 33,
                               .bombs = 8,
                               .best_wave = 12};
  rig.store(shooter::game_id, shooter::Save{.career = career}.to_json());
}

}  // namespace qm::lab
