#include "lab/orbita_state.hpp"

#include "core/hash.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/shop.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

Json wholes_json(const auto& wholes) {
  return list_of(wholes, [](int whole) { return whole; });
}

Json balls_json(const auto& balls, const State& state) {
  return list_of(balls, [&state](Ball ball) {
    const int cell = cell_of(state.card, ball.number);
    return Json::object({{"number", ball.number},
                         {"finish", finishes()[ball.finish].id},
                         {"stray", cell == none},
                         {"cell", cell == none ? Json() : Json(cell)}});
  });
}

Json held_json(Held held) {
  return Json::object({{"id", type_of(held).id}, {"count", held.count}, {"resale", type_of(held).resale()}});
}

Json engravings_json(const State& state) {
  Json list = Json::array();
  for (int cell = 0; cell < cell_count; ++cell)
    if (state.engravings[cell] != none)
      list.push(Json::object({{"cell", cell}, {"id", engravings()[state.engravings[cell]].id}}));
  return list;
}

Json levels_json(const State& state) {
  Json levels = Json::object();
  for (int pattern = 0; pattern < pattern_count; ++pattern)
    levels.set(pattern_types[pattern].id, state.levels[pattern]);
  return levels;
}

Json shop_json(const State& state, const Laws& laws) {
  if (state.phase != Phase::shop) return {};
  const auto offer_json = [&laws](const Offer& offer) {
    Json json = Json::object({{"ware", ware_ids[static_cast<int>(offer.ware)]},
                              {"id", id_of(offer)},
                              {"price", price_of(offer, laws)},
                              {"sold", offer.sold}});
    if (offer.ware == Ware::ball) json.set("number", offer.number);
    return json;
  };
  return Json::object({{"offers", list_of(state.shop.offers, offer_json)},
                       {"reroll_price", reroll_price(state, laws)},
                       {"removal_price", removal_price(state)}});
}

// In the shop, the stop to come before any ball is dealt: the rules still hold the last one.
StopState stop_on_show(const State& state) {
  if (state.phase != Phase::shop) return state.now;
  const Laws laws = laws_of_stop(state);
  StopState coming{.hands = laws.hands, .swaps = laws.swaps, .target = target_of(state, state.stop)};
  for (const Ball ball : state.balls) coming.globe.push(ball);
  return coming;
}

}  // namespace

Json seen_json(const Run& run) {
  const State& state = run.state();
  const StopState now = stop_on_show(state);
  const Laws laws = laws_of_stop(state);
  const int here = state.guardian_here();
  return Json::object(
      {{"phase", phase_ids[static_cast<int>(state.phase)]},
       {"stop", state.stop},
       {"score", now.score},
       {"target", now.target},
       {"total", state.tallies.total},
       {"hash", to_hex(run.hash())},
       {"globe", globes()[state.globe].id},
       {"difficulty", state.difficulty},
       {"hands", now.hands},
       {"swaps", now.swaps},
       {"hand_size", laws.hand_size},
       {"swap_size", laws.swap_size},
       {"coins", state.coins},
       {"card", wholes_json(state.card)},
       {"marks", wholes_json(now.marks)},
       {"sun_free", laws.sun_free},
       {"sealed", wholes_json(Members(laws.sealed))},
       {"engravings", engravings_json(state)},
       {"constellation", Json::object({{"id", constellations[state.constellation].id},
                                       {"cells", wholes_json(Members(state.stars()))}})},
       {"guardian", here == none ? Json() : Json(guardians()[here].id)},
       {"room_guardian", guardians()[state.guardian].id},
       {"tray", balls_json(now.tray, state)},
       {"in_globe", balls_json(now.globe, state)},
       {"balls", balls_json(state.balls, state)},
       {"levels", levels_json(state)},
       {"amulets", list_of(state.amulets, held_json)},
       {"slots", laws.slots},
       {"shop", shop_json(state, run.laws())},
       {"actions", list_of(run.actions(), [](const Action& action) { return action.to_json(); })}});
}

}  // namespace qm::lab
