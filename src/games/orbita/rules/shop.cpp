#include "games/orbita/rules/shop.hpp"

#include <vector>

#include "core/random.hpp"
#include "games/orbita/rules/cast.hpp"

namespace qm::orbita {
namespace {

constexpr int amulets_on_offer = 3;
constexpr int levels_on_offer = 2;
// For each amulet, by rarity.
constexpr std::array rarity_weights{10, 5, 2};
constexpr int level_price = 4;
constexpr int first_reroll_price = 5;
constexpr int first_removal_price = 3;

// Draws without putting back.
void stock(ShopState& shop, Ware ware, int count, std::span<int> weights, Random& random) {
  for (int i = 0; i < count; ++i) {
    const int what = random.weighted(weights);
    weights[what] = 0;
    shop.offers.push({ware, what});
  }
}

void spend(Turn& turn, int coins) {
  turn.state.coins -= coins;
  Cast(turn).call_all(&Hooks::on_spend, coins);
}

}  // namespace

std::string_view id_of(const Offer& offer) {
  switch (offer.ware) {
    case Ware::amulet: return amulets()[offer.what].id;
    case Ware::level: return pattern_types[offer.what].id;
    case Ware::ball: return finishes()[offer.what].id;
    case Ware::engraving: break;
  }
  return engravings()[offer.what].id;
}

int price_of(const Offer& offer, const Laws& laws) {
  const int listed = offer.ware == Ware::amulet      ? amulets()[offer.what].price
                     : offer.ware == Ware::ball      ? finishes()[offer.what].price
                     : offer.ware == Ware::engraving ? engravings()[offer.what].price
                                                     : level_price;
  return std::max(1, listed + laws.price_change);
}

int reroll_price(const State& state, const Laws& laws) {
  const int paid_for = state.shop.rerolls - laws.free_rerolls;
  return paid_for < 0 ? 0 : first_reroll_price + paid_for;
}

int removal_price(const State& state) { return first_removal_price + state.shop.removals; }

void stock_shop(State& state) {
  ShopState& shop = state.shop;
  Random random(derive_seed(derive_seed(state.seed, "shops", state.stop), "stock", shop.rerolls), 0);
  shop.offers = {};

  std::vector<int> weights;
  for (const Amulet& amulet : amulets())
    weights.push_back(amulet.shelf <= state.shelves ? rarity_weights[static_cast<int>(amulet.rarity)] : 0);
  for (const Held held : state.amulets) weights[held.amulet] = 0;
  stock(shop, Ware::amulet, amulets_on_offer, weights, random);

  weights.clear();
  for (const PatternType& type : pattern_types) weights.push_back(type.shop_weight);
  stock(shop, Ware::level, levels_on_offer, weights, random);

  const int finish = random.between(1, std::ssize(finishes()) - 1);
  const int cell = random.below(cell_count - 1);
  shop.offers.push({Ware::ball, finish, state.card[cell < sun_cell ? cell : cell + 1]});
  shop.offers.push({Ware::engraving, random.below(std::ssize(engravings()))});
}

std::optional<Refusal> offer_refusal(const State& state, const Laws& laws, int offer) {
  if (!state.shop.offers.has_index(offer)) return Refusal::no_such_thing;
  const Offer& wanted = state.shop.offers[offer];
  if (wanted.sold) return Refusal::sold_out;
  if (wanted.ware == Ware::amulet && state.amulets.size() >= laws.slots) return Refusal::no_slot;
  if (wanted.ware == Ware::level && state.levels[wanted.what] == max_level) return Refusal::top_level;
  if (wanted.ware == Ware::ball && state.balls.full()) return Refusal::globe_full;
  if (price_of(wanted, laws) > state.coins) return Refusal::too_dear;
  return std::nullopt;
}

std::optional<Refusal> buy_refusal(const State& state, const Laws& laws, int offer, int cell) {
  if (const auto refusal = offer_refusal(state, laws, offer)) return refusal;
  const Offer& wanted = state.shop.offers[offer];
  // A new engraving replaces the old, so one of the same kind would be money thrown away.
  const bool fits = wanted.ware == Ware::engraving ? cell >= 0 && cell < cell_count && cell != sun_cell &&
                                                         state.engravings[cell] != wanted.what
                                                   : cell == none;
  return fits ? std::nullopt : std::optional(Refusal::no_such_thing);
}

std::optional<Refusal> removal_refusal(const State& state, int ball) {
  if (!state.balls.has_index(ball)) return Refusal::no_such_thing;
  if (state.balls.size() <= fewest_balls) return Refusal::globe_too_small;
  if (removal_price(state) > state.coins) return Refusal::too_dear;
  return std::nullopt;
}

void buy(Turn& turn, int offer, int cell) {
  State& state = turn.state;
  Offer& bought = state.shop.offers[offer];
  spend(turn, price_of(bought, turn.laws));
  bought.sold = true;
  switch (bought.ware) {
    case Ware::amulet: return state.amulets.push({bought.what});
    case Ware::level: ++state.levels[bought.what]; return;
    case Ware::ball:
      return state.balls.insert_sorted(
          {static_cast<std::uint8_t>(bought.number), static_cast<std::uint8_t>(bought.what)});
    case Ware::engraving: state.engravings[cell] = bought.what; return;
  }
}

void sell(Turn& turn, int slot) {
  const Held sold = turn.state.amulets.take(slot);
  turn.record({Source::Kind::amulet, sold.amulet, slot}, Deed::acts, {.coins = type_of(sold).resale()});
}

void remove_ball(Turn& turn, int ball) {
  spend(turn, removal_price(turn.state));
  ++turn.state.shop.removals;
  turn.state.balls.take(ball);
}

void reroll(Turn& turn) {
  spend(turn, reroll_price(turn.state, turn.laws));
  ++turn.state.shop.rerolls;
  stock_shop(turn.state);
}

}  // namespace qm::orbita
