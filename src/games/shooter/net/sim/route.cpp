#include "games/shooter/net/sim/route.hpp"

namespace qm::shooter {

std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> Route::lay() {
  auto [first, near] = make_loopback();
  auto [far, second] = make_loopback();
  sides_[0] = {std::move(near)};
  sides_[1] = {std::move(far)};
  return {std::move(first), std::move(second)};
}

void Route::cut() {
  for (Side& side : sides_) side = {};
}

void Route::carry(double now) {
  for (int from = 0; from < 2 && sides_[from].link; ++from) {
    auto& [link, on_the_way] = sides_[from];
    while (std::optional<std::string> message = link->receive()) {
      const double delay = weather.round_trip / 2 + weather.jitter * random_.range(-1, 1);
      on_the_way.emplace_back(now + delay, std::move(*message));
    }
    if (weather.stalled) continue;
    for (; !on_the_way.empty() && on_the_way.front().first <= now; on_the_way.pop_front())
      sides_[1 - from].link->send(std::move(on_the_way.front().second));
    if (on_the_way.empty() && !link->open()) return cut();
  }
}

}  // namespace qm::shooter
