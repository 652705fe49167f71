#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/catalogue.hpp"

namespace qm::ui {

// Fills the `{name}` of a message. Its value is never read for placeholders in turn.
struct Argument {
  std::string_view name;
  std::string value;
};
using Arguments = std::initializer_list<Argument>;

// The catalogue for the first of the wanted tags that has one, by whole tag or by language; else English.
const Catalogue& best_catalogue(std::span<const std::string> wanted);

// Every text and number that a player reads, in the language chosen.
class Translator {
 public:
  explicit Translator(const Catalogue& catalogue = catalogues().front()) : catalogue_(&catalogue) {}

  void use(const Catalogue& catalogue) { catalogue_ = &catalogue; }
  const Catalogue& catalogue() const { return *catalogue_; }

  std::string operator()(std::string_view key, Arguments arguments = {}) const;
  // For a table's entry: `entry("plant", "weed", "name")` looks up "plant.weed.name".
  std::string entry(std::string_view table, std::string_view id, std::string_view part,
                    Arguments arguments = {}) const;
  // The form for this count, which also fills `{n}`.
  std::string plural(std::string_view key, double count, Arguments arguments = {}) const;

  // A whole amount, rounded down: 12,345, then 123K, 1.23M and 4.5e21.
  std::string amount(double value) const;
  // Every digit up to 999,999,999, for scores that are compared closely; larger ones read as amounts.
  std::string exact(double value) const;
  // Rounded to at most `decimals` places, without trailing zeros; large values read as amounts.
  std::string decimal(double value, int decimals = 2) const;
  std::string percent(double share) const;
  // With exactly one decimal place, so that a countdown keeps its width.
  std::string tenths(double value) const;

  // The keys asked for so far that the language in use did not have, and placeholders left unfilled.
  const std::vector<std::string>& missing_keys() const { return missing_keys_; }

 private:
  // Falls back on English, and then on the key itself.
  std::string_view lookup(std::string_view key) const;
  std::string fill(std::string_view text, std::span<const Argument> arguments) const;
  void note_missing(std::string_view key) const;
  std::string fixed(std::uint64_t scaled, int decimals, bool trim) const;

  const Catalogue* catalogue_;
  mutable std::vector<std::string> missing_keys_;
};

}  // namespace qm::ui
