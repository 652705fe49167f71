#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/stats.hpp"

namespace qm::farm {

struct Effect {
  // All sums come before all products.
  enum class Rule {
    once,      // + amount, from the first level on
    add,       // + amount × level
    scale,     // × (1 + amount × level)
    compound,  // × amount ^ level
  };

  const Stat* stat;
  Rule rule;
  double amount;

  void apply(Stats& stats, int level) const;
};

enum class Currency { coins, seeds };
enum class Tier { none, bronze, silver, gold };

// A node's place in the shed's tree. The root is at 0, 0 and y grows downward.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

// A node of the shed's tree or an entry of the seed bank. They live in one table; pass them by reference.
struct Upgrade {
  static constexpr int endless = 9999;

  std::string_view id;
  // It needs one level of this node. Empty for the root and in the seed bank.
  std::string_view parent;
  Cell cell;
  int fields_needed = 0;
  Currency currency = Currency::coins;
  double base_cost = 0;
  double growth = 1;
  int top_level = 1;
  std::vector<Effect> effects;

  bool is_endless() const { return top_level == endless; }
  // The list price of going from `level` to the next.
  double list_price(int level) const;
  Tier tier(int level) const;
};

// The tree, parents before their children, and then the seed bank.
std::span<const Upgrade> all_upgrades();
std::span<const Upgrade> shed_tree();
std::span<const Upgrade> seed_bank();
// Null if there is none.
const Upgrade* find_upgrade(std::string_view id);

class Levels {
 public:
  int& operator[](const Upgrade& upgrade) { return levels_[&upgrade - all_upgrades().data()]; }
  int operator[](const Upgrade& upgrade) const { return levels_[&upgrade - all_upgrades().data()]; }
  bool operator==(const Levels&) const = default;

 private:
  std::vector<int> levels_ = std::vector<int>(all_upgrades().size());
};

// Levels above an upgrade's top follow the same formulas.
Stats compute_stats(const Levels& levels, Place place);

}  // namespace qm::farm
