// What the player does between days: upgrades, harvest goals and replanting.
#include <algorithm>
#include <cmath>

#include "games/farm/rules/story.hpp"

namespace qm::farm {
namespace {

using Kind = StoryEvent::Kind;

double StoryState::* purse_for(const Upgrade& upgrade) {
  return upgrade.currency == Currency::coins ? &StoryState::coins : &StoryState::seeds;
}

int total_levels(const Levels& levels, std::span<const Upgrade> upgrades) {
  int total = 0;
  for (const Upgrade& upgrade : upgrades) total += levels[upgrade];
  return total;
}

}  // namespace

double Story::cost(const Upgrade& upgrade) const {
  const double price = upgrade.list_price(level(upgrade));
  return upgrade.currency == Currency::coins ? std::max(1.0, std::round(price * stats().price_share)) : price;
}

std::optional<Refusal> Story::why_not_buy(const Upgrade& upgrade) const {
  if (level(upgrade) >= upgrade.top_level) return Refusal::at_top_level;
  if (const Upgrade* parent = find_upgrade(upgrade.parent); parent && level(*parent) == 0)
    return Refusal::needs_parent;
  if (state_.place.field < upgrade.fields_needed) return Refusal::needs_fields;
  if (state_.*purse_for(upgrade) < cost(upgrade)) return Refusal::too_dear;
  if (day_) return Refusal::day_in_progress;
  return std::nullopt;
}

Outcome Story::buy(const Upgrade& upgrade) {
  if (const auto refusal = why_not_buy(upgrade)) return std::unexpected(*refusal);
  const Tier tier_before = tier(upgrade);
  state_.*purse_for(upgrade) -= cost(upgrade);
  const double new_level = ++state_.levels[upgrade];
  ++state_.lifetime.purchases;
  std::vector<StoryEvent> events{{Kind::bought, new_level, upgrade.id}};
  if (tier(upgrade) != tier_before) events.push_back({Kind::tier_reached, new_level, upgrade.id});
  return conclude(std::move(events));
}

std::vector<StatChange> Story::preview(const Upgrade& upgrade) const {
  Levels next = state_.levels;
  next[upgrade] = std::min(level(upgrade) + 1, upgrade.top_level);
  const Stats before = stats();
  const Stats after = compute_stats(next, state_.place);
  std::vector<StatChange> changes;
  for (const Effect& effect : upgrade.effects) {
    if (std::ranges::count(changes, effect.stat, &StatChange::stat) == 0)
      changes.push_back({effect.stat, before.*effect.stat->member, after.*effect.stat->member});
  }
  return changes;
}

HarvestGoal Story::goal(PlantKind plant) const {
  return harvest_goal(plant, state_.goals_claimed[plant], state_.lifetime.pulled[plant], state_.place);
}

int Story::goals_ready() const {
  const auto is_ready = [this](const PlantType& type) { return goal(type.kind).ready(); };
  return static_cast<int>(std::ranges::count_if(plant_types, is_ready));
}

Outcome Story::claim_goal(PlantKind plant) {
  if (day_) return std::unexpected(Refusal::day_in_progress);
  const HarvestGoal met = goal(plant);
  if (!met.ready()) return std::unexpected(Refusal::goal_not_met);
  count_up(state_.goals_claimed[plant]);
  add_capped(state_.coins, met.reward);
  add_capped(state_.lifetime.coins_earned, met.reward);
  return conclude({{Kind::goal_claimed, met.reward, type_of(plant).id}});
}

std::optional<ReplantPreview> Story::preview_replant() const {
  if (!can_replant()) return std::nullopt;
  ReplantPreview preview{.coins_lost = state_.coins,
                         .levels_lost = total_levels(state_.levels, shed_tree()),
                         .fields_lost = state_.place.field,
                         .seeds_kept = state_.seeds,
                         .bank_levels_kept = total_levels(state_.levels, seed_bank()),
                         .seeds_gained = replant_seeds(state_.place),
                         .starting_coins = stats().nest_egg,
                         .health_factor = health_multiplier({.harvest = 1}, 0),
                         .coin_factor = field_coin_bonus({.harvest = 1})};
  return preview;
}

Outcome Story::replant() {
  if (day_) return std::unexpected(Refusal::day_in_progress);
  const std::optional<ReplantPreview> deal = preview_replant();
  if (!deal) return std::unexpected(Refusal::replant_locked);
  for (const Upgrade& upgrade : shed_tree()) state_.levels[upgrade] = 0;
  state_.place.field = 0;
  count_up(state_.place.harvest);
  state_.progress = 0;
  state_.harvest_days = 0;
  state_.coins = deal->starting_coins;
  add_capped(state_.seeds, deal->seeds_gained);
  add_capped(state_.lifetime.seeds_earned, deal->seeds_gained);
  state_.ending_pending = false;
  state_.seed_bank_unseen = false;
  return conclude({{.kind = Kind::replanted, .amount = deal->seeds_gained}});
}

Outcome Story::visit_seed_bank() {
  if (!state_.seed_bank_unseen) return std::unexpected(Refusal::nothing_pending);
  state_.seed_bank_unseen = false;
  return {};
}

}  // namespace qm::farm
