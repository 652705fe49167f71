#include "server/shard.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "games/shooter/net/room.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

constexpr double seconds_per_tick = 1.0 / shooter::ticks_per_second;
constexpr double seconds_per_snapshot = shooter::ticks_per_snapshot * seconds_per_tick;

}  // namespace

struct Shard::Hosted {
  Hosted(const Listing& listing, shooter::RoomOptions options, double own_phase, double now)
      : code(listing.code),
        seed(options.seed),
        room(std::move(options), now),
        shown(listing.view),
        phase(own_phase),
        idle_since(now) {}

  // Counted from the clock's zero and never summed, so ticks do not drift.
  double tick_time() const { return phase + *next_tick * seconds_per_tick; }

  // Each room keeps to its own place in the round of snapshots, so that they do not all write at once.
  std::int64_t first_tick_from(double time) const {
    return std::llround(std::ceil((time - phase) / seconds_per_snapshot)) * shooter::ticks_per_snapshot;
  }

  std::string code;
  std::uint64_t seed;
  shooter::Room room;
  RoomView shown;
  double phase;
  double idle_since;
  // Only while it is playing.
  std::optional<std::int64_t> next_tick;
  double due = 0;
};

Shard::Shard(Surroundings surroundings, Post post)
    : around_(std::move(surroundings)), post_(std::move(post)) {}

Shard::~Shard() = default;

void Shard::open(const Listing& listing) {
  const double now = around_.clock();
  shooter::RoomOptions options{
      .settings = listing.view.settings,
      .venues = &around_.venues,
      .seed = secure_number(),
      .make_token = secure_token,
      .on_news = [this, code = listing.code](auto what, auto why) { report(code, what, why); },
      .on_voice =
          [this](shooter::VoiceFate fate) {
            ++around_.monitor.metrics.voice_packets[std::to_underlying(fate)];
          }};
  if (around_.bookkeeper.enquire) keep_books(options, listing.code);
  // Steps of the golden ratio spread any number of rooms evenly.
  const double phase = std::fmod(rooms_ever_++ * std::numbers::phi, 1) * seconds_per_snapshot;
  auto& hosted = rooms_[listing.code] = std::make_unique<Hosted>(listing, std::move(options), phase, now);
  report(listing.code, "opened", {});
  settle(*hosted, now);
}

void Shard::keep_books(shooter::RoomOptions& options, const std::string& code) {
  // A code is used again, and an answer must not reach the next room to have it.
  const std::uint64_t seed = options.seed;
  options.on_enquiry = [this, code, seed](const shooter::Enquiry& enquiry) {
    const auto deliver = [this, code, seed, number = enquiry.number](const auto& credentials) {
      const auto found = rooms_.find(code);
      if (found == rooms_.end() || found->second->seed != seed) return;
      found->second->room.vouch(number, credentials, around_.clock());
      settle(*found->second, around_.clock());
    };
    around_.bookkeeper.enquire(enquiry,
                               [this, deliver](const std::optional<shooter::Credentials>& credentials) {
                                 post_([deliver, credentials] { deliver(credentials); });
                               });
  };
  options.on_stints = [this, key = secure_token()](int match, const shooter::Mode& mode, auto stints) {
    around_.bookkeeper.record({.key = key + "-" + std::to_string(match),
                               .mode = std::string(mode.id),
                               .stints = {stints.begin(), stints.end()}});
  };
}

void Shard::admit(const std::string& code, std::unique_ptr<shooter::Link> link) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return;
  found->second->room.admit(std::move(link), around_.clock());
  attend(code);
}

void Shard::attend(const std::string& code) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return;
  const double now = around_.clock();
  found->second->room.attend(now);
  settle(*found->second, now);
}

void Shard::admit_voice(const std::string& code, std::unique_ptr<shooter::Link> link) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return;
  found->second->room.admit_voice(std::move(link), around_.clock());
  attend(code);
}

void Shard::attend_voice(const std::string& code) {
  if (const auto found = rooms_.find(code); found != rooms_.end())
    found->second->room.attend_voice(around_.clock());
}

double Shard::next_due() const {
  return agenda_.empty() ? std::numeric_limits<double>::infinity() : agenda_.begin()->first;
}

void Shard::run_due() {
  const double began = around_.clock();
  std::vector<Hosted*> due;
  for (auto entry = agenda_.begin(); entry != agenda_.end() && entry->first <= began; ++entry)
    due.push_back(entry->second);
  for (Hosted* hosted : due) {
    const double now = around_.clock();
    if (hosted->next_tick && hosted->tick_time() <= now) {
      tick(*hosted, now);
    } else {
      hosted->room.attend(now);
    }
    hosted->room.abandoned(now) ? remove(*hosted, "abandoned") : settle(*hosted, now);
  }
}

void Shard::tick(Hosted& hosted, double now) {
  Metrics& metrics = around_.monitor.metrics;
  const double lateness = now - hosted.tick_time();
  if (lateness > most_seconds_behind) {
    const auto skipped =
        static_cast<std::int64_t>(lateness / seconds_per_snapshot) * shooter::ticks_per_snapshot;
    *hosted.next_tick += skipped;
    metrics.ticks_skipped += skipped;
  }
  hosted.room.tick(now);
  ++*hosted.next_tick;
  ++metrics.ticks;
  metrics.tick_lateness.add(lateness);
  metrics.tick_time.add(around_.clock() - now);
}

// Brings the directory and the agenda into line with whatever the room has just done.
void Shard::settle(Hosted& hosted, double now) {
  if (RoomView view = RoomView::of(hosted.room.lobby()); view != hosted.shown) {
    hosted.shown = std::move(view);
    around_.directory.update(hosted.code, hosted.shown, now);
  }
  double due = hosted.room.next_call();
  if (hosted.room.playing()) {
    hosted.idle_since = now;
    if (!hosted.next_tick) hosted.next_tick = hosted.first_tick_from(now);
    due = std::min(due, hosted.tick_time());
  } else {
    hosted.next_tick.reset();
  }
  if (due == hosted.due) return;
  agenda_.erase({std::exchange(hosted.due, due), &hosted});
  agenda_.emplace(due, &hosted);
}

void Shard::remove(Hosted& hosted, std::string_view why) {
  const std::string code = hosted.code;
  around_.directory.remove(code);
  agenda_.erase({hosted.due, &hosted});
  rooms_.erase(code);
  report(code, "closed", why);
}

void Shard::close_idle(double seconds) {
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    Hosted& hosted = *(next++)->second;
    if (hosted.room.playing() || around_.clock() - hosted.idle_since < seconds) continue;
    hosted.room.close();
    remove(hosted, "draining");
  }
}

void Shard::close() {
  while (!rooms_.empty()) {
    Hosted& hosted = *rooms_.begin()->second;
    hosted.room.close();
    remove(hosted, "stopping");
  }
}

void Shard::report(std::string_view code, std::string_view what, std::string_view why) {
  Monitor& monitor = around_.monitor;
  monitor.metrics.room_events.add({{"event", what}, {"why", why}});
  if (what == "refused") monitor.metrics.refusals.add({{"reason", why}});
  monitor.log.write(what == "denied" ? Level::debug : Level::info, what, {{"room", code}, {"why", why}});
}

}  // namespace qm::server
