#include "server/quotas.hpp"

namespace qm::server {

Hold Tally::take(const std::string& address) {
  std::unique_lock lock(mutex_);
  const auto entry = counts_.try_emplace(address, 0).first;
  if (entry->second >= most_each_) return nullptr;
  ++entry->second;
  lock.unlock();
  return {this, [entry](Tally* tally) {
            const std::scoped_lock relock(tally->mutex_);
            if (--entry->second == 0) tally->counts_.erase(entry);
          }};
}

int Tally::count(const std::string& address) const {
  const std::scoped_lock lock(mutex_);
  const auto entry = counts_.find(address);
  return entry == counts_.end() ? 0 : entry->second;
}

Allowance::Allowance(const Limits& limits)
    : requests_(limits.requests_per_second, limits.requests_per_second * Limits::burst_seconds),
      sockets_(requests_) {}

void Allowance::note_wrong(const std::string& code, double now) {
  constexpr std::size_t most_remembered = 4;
  if (std::ranges::contains(last_wrong_, code)) return;
  if (last_wrong_.size() == most_remembered) last_wrong_.erase(last_wrong_.begin());
  last_wrong_.push_back(code);
  guesses_.take(now);
}

Allowance& Allowances::of(const std::string& address) {
  if (const auto known = by_address_.find(address); known != by_address_.end()) {
    latest_first_.splice(latest_first_.begin(), latest_first_, known->second);
  } else {
    if (size() == most_addresses) {
      by_address_.erase(latest_first_.back().first);
      latest_first_.pop_back();
    }
    latest_first_.emplace_front(address, fresh_);
    by_address_.emplace(latest_first_.front().first, latest_first_.begin());
  }
  return latest_first_.front().second;
}

}  // namespace qm::server
