#include "games/shooter/net/client.hpp"

#include "games/shooter/rules/flight.hpp"

namespace qm::shooter {
namespace {

constexpr double crowded_pace = 0.95;
constexpr int oldest_event = ticks(1);
constexpr std::size_t most_events_kept = std::size_t{2} * max_events_per_snapshot;

}  // namespace

Client::Client(const Kickoff& kickoff, std::shared_ptr<const World> world, Seat seat)
    : number_(kickoff.match),
      world_(std::move(world)),
      mode_(find_mode(kickoff.mode)),
      permits_(kickoff.permits),
      pickups_(pickups_for(*mode_, world_->map())),
      seat_(seat) {}

double Client::pace() const { return newest().crowded ? crowded_pace : 1; }

void Client::resume() {
  resuming_ = true;
  sequence_ = 0;
}

void Client::handle(const Roster& roster) {
  if (timeline_.empty() || !newest().ended) roster_ = roster;
}

void Client::handle(Snapshot snapshot) {
  if (!timeline_.empty() && (newest().ended || snapshot.tick < newest().tick)) return;
  if (resuming_) prediction_ = {};
  // The room's tick stands still through the countdown, so there is no pace yet to follow.
  if (std::exchange(resuming_, false) || newest().countdown > 0) timeline_ = {};
  forget_events_before(snapshot.tick - oldest_event);
  for (const Event& event : std::exchange(snapshot.events, {})) keep(event);
  prediction_.correct(snapshot, *world_);
  if (reel_) reel_->add(snapshot, seat_);
  timeline_.add(std::move(snapshot));
}

void Client::keep_reel() { reel_.emplace().add(newest(), seat_); }

void Client::keep(const Event& event) {
  if (is_turn_of_life(event, seat_)) {
    // A new link is told the last one again.
    const std::optional<Event> last = std::exchange(last_turn_of_life_, event);
    if (last && last->kind == event.kind && last->tick == event.tick && last->at == event.at) return;
  }
  if (reel_) reel_->add(event);
  const bool urgent = event.actor == seat_ || event.target == seat_ || event.kind == EventKind::died ||
                      event.kind == EventKind::announced;
  Events& list = urgent ? due_ : later_;
  if (list.size() < most_events_kept) list.push_back(event);
}

// Nobody has been watching, and the backlog must not play out when they look again.
void Client::forget_events_before(int tick) {
  const auto stale = [&](const Event& event) { return event.tick < tick && event != last_turn_of_life_; };
  std::erase_if(due_, stale);
  std::erase_if(later_, stale);
}

std::optional<NumberedCommand> Client::tick(Command command) {
  if (resuming_ || newest().ended || newest().countdown > 0) return std::nullopt;
  const double seen = on_screen_.value_or(timeline_.shown() - 0.5);
  command.seen = last_seen_ =
      std::max(last_seen_, static_cast<int>(std::round(seen * Command::parts_of_a_tick)));
  timeline_.tick();
  if (prediction_.stalled()) return std::nullopt;

  const std::size_t first_new = due_.size();
  const NumberedCommand numbered{++sequence_, command};
  prediction_.advance(numbered, *world_, due_);
  for (Event& event : std::span(due_).subspan(first_new)) {
    event.actor = seat_;
    event.tick = newest().tick + prediction_.ticks_ahead();
    if (reel_) reel_->add(event);
  }
  return numbered;
}

Moment Client::moment(float share) const {
  Moment moment = timeline_.sample(share);
  moment.self = seat_;
  if (newest().alive()) {
    Figure& own = moment.figures[seat_].emplace(prediction_.figure(share));
    own.camouflage =
        camouflage_for(newest().vitals.kills_with[static_cast<std::size_t>(weapon(own.weapon).slot)]);
  }
  if (!newest().ended) run_own_things_ahead(moment.things, share);
  return moment;
}

// What the player sent flying keeps time with the player, or it would seem to leave the hand late.
void Client::run_own_things_ahead(std::vector<Thing>& things, float share) const {
  // But a shell keeps time with the aircraft that fired it.
  const auto is_own = [this](const Thing& thing) {
    return thing.owner == seat_ && nature_of(thing.kind).cause != Cause::grill;
  };
  std::erase_if(things, is_own);
  for (Thing thing : newest().things) {
    if (!is_own(thing)) continue;
    bool flying = true;
    for (int i = 0; i < prediction_.ticks_ahead() && flying; ++i) flying = fly(thing, *world_);
    if (!thing.resting) thing.position -= thing.velocity * ((1 - share) * tick_seconds);
    if (flying) things.push_back(thing);
  }
}

Events Client::take_events() {
  const auto first_early = std::ranges::find_if(
      later_, [this](const Event& event) { return !newest().ended && event.tick > timeline_.shown(); });
  due_.insert(due_.begin(), later_.begin(), first_early);
  later_.erase(later_.begin(), first_early);
  return std::exchange(due_, {});
}

}  // namespace qm::shooter
