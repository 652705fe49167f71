#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "games/shooter/net/ration.hpp"
#include "server/limits.hpp"

namespace qm::server {

// Counts as one in a tally until its last copy goes, on whichever thread.
using Hold = std::shared_ptr<const void>;

// How many of something each address has now. It has entries only for those that have some.
class Tally {
 public:
  explicit Tally(int most_each) : most_each_(most_each) {}

  // Null if the address has its share already. The tally must outlive it.
  Hold take(const std::string& address);
  int count(const std::string& address) const;

 private:
  int most_each_;
  mutable std::mutex mutex_;
  std::map<std::string, int> counts_;
};

// How often one address may ask for things.
class Allowance {
 public:
  explicit Allowance(const Limits& limits);

  bool take_request(double now) { return requests_.take(now); }
  bool take_socket(double now) { return sockets_.take(now); }
  bool take_kept_seat(double now) { return kept_seats_.take(now); }
  // Once this is false even a right code must be refused, or the refusals would tell which were wrong.
  bool may_guess(double now) const { return shooter::Ration(guesses_).take(now); }
  void note_wrong(const std::string& code, double now);

 private:
  shooter::Ration requests_;
  shooter::Ration sockets_;
  shooter::Ration kept_seats_{Limits::kept_seats_per_second, Limits::kept_seats_at_once};
  shooter::Ration guesses_{Limits::wrong_codes_per_second, Limits::wrong_codes_at_once};
  // Trying one of these again is no guess: it is what players do when their room has gone.
  std::vector<std::string> last_wrong_;
};

// The allowances of the addresses that were last heard from. For one thread.
class Allowances {
 public:
  static constexpr std::size_t most_addresses = 1 << 14;

  explicit Allowances(const Limits& limits) : fresh_(limits) {}

  Allowance& of(const std::string& address);
  std::size_t size() const { return by_address_.size(); }

 private:
  using Entries = std::list<std::pair<std::string, Allowance>>;

  Allowance fresh_;
  Entries latest_first_;
  std::map<std::string_view, Entries::iterator> by_address_;
};

}  // namespace qm::server
