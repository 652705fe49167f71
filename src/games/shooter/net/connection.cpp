#include "games/shooter/net/connection.hpp"

#include "games/shooter/net/words.hpp"

// The link, and what the player asks. connection_news.cpp has what the room says.
namespace qm::shooter {
namespace {

constexpr double seconds_between_pings = 1;
constexpr double seconds_between_wishes = 0.25;
constexpr double shortest_redial = 0.5;
constexpr double longest_redial = 2;

}  // namespace

Connection::Connection(std::function<std::unique_ptr<Link>()> dial, Options options, double now)
    : dial_(std::move(dial)), options_(std::move(options)), now_(now), meter_(now) {
  options_.commands_per_message = std::clamp(options_.commands_per_message, 1, max_commands_per_message);
  options_.hello.profile.name = tidied(options_.hello.profile.name, max_name_length);
  if (options_.hello.token.size() > max_id_bytes) options_.hello.token.clear();
  open_link();
}

void Connection::open_link() {
  link_ = dial_();
  codec_ = {};
  unsent_ = {};
  coming_.reset();
  unanswered_seconds_ = 0;
  proposal_sent_ = false;
  // A seat that is taken back keeps its name, which may have been changed since.
  restyled_ |= state_ == State::reconnecting;
  options_.hello.match = client_ ? client_->number() : 0;
  send(options_.hello);
}

void Connection::send(const ClientMessage& message) {
  if (!link_) return;
  std::string bytes = codec_.encode(message);
  meter_.sent(bytes.size());
  link_->send(std::move(bytes));
}

void Connection::attend(double now) {
  if (over()) return;
  const double seconds = now - std::exchange(now_, now);
  meter_.advance(now);
  receive();
  if (link_) keep_in_touch(seconds);
  if (state_ == State::connected && now >= wishes_at_) send_wishes();
  if (state_ != State::reconnecting || link_) return;
  // After a long sleep it is still worth one try: the room may have another seat.
  if (seconds_left() == 0 && dial_at_ > broken_at_) return end(State::lost);
  if (now >= dial_at_) open_link();
}

// Each kickoff lays out a map, so a run of them is spread over frames.
void Connection::receive() {
  for (int kickoffs = 0; link_ && kickoffs < 2;) {
    // Asked first, so that nothing can come between the last message and the closing.
    const bool open = link_->open();
    const std::optional<std::string> bytes = link_->receive();
    if (!bytes) return open ? void() : break_off();
    Result<RoomMessage> message = codec_.decode_from_room(*bytes);
    if (!message) return handle(Refusal::bad_message);
    unanswered_seconds_.reset();
    kickoffs += std::holds_alternative<Kickoff>(*message);
    meter_.received(bytes->size(), std::holds_alternative<Snapshot>(*message));
    std::visit([this](auto& body) { handle(body); }, *message);
  }
}

// Time that this program spent asleep or busy is no sign that the room has fallen silent.
void Connection::keep_in_touch(double seconds) {
  if (unanswered_seconds_) *unanswered_seconds_ += std::min(seconds, seconds_between_pings);
  if (unanswered_seconds_ > longest_silence) return break_off();
  if (now_ < ping_at_) return;
  ping_at_ = now_ + seconds_between_pings;
  unanswered_seconds_ = unanswered_seconds_.value_or(0);
  send(Ping{meter_.stamp(), traffic().round_trip_ms});
}

void Connection::break_off() {
  link_.reset();
  if (state_ == State::connecting) return end(State::unreachable);
  if (std::exchange(state_, State::reconnecting) == State::connected) {
    dial_at_ = broken_at_ = now_;
  } else {
    dial_at_ = now_ + std::clamp((now_ - broken_at_) / 2, shortest_redial, longest_redial);
  }
}

void Connection::end(State state) {
  state_ = state;
  link_.reset();
}

double Connection::seconds_left() const { return std::max(0.0, broken_at_ + seconds_to_return - now_); }

std::optional<double> Connection::seconds_to_start() const {
  if (lobby_.starts_in_ms == 0) return std::nullopt;
  return std::max(0.0, lobby_at_ + lobby_.starts_in_ms / 1000.0 - now_);
}

void Connection::tick(const Command& command) {
  if (state_ != State::connected || !client_) return;
  const std::optional<NumberedCommand> numbered = client_->tick(command);
  if (numbered) unsent_.list.push_back(*numbered);
  if (std::ssize(unsent_.list) < options_.commands_per_message) return;
  unsent_.match = client_->number();
  send(std::exchange(unsent_, {}));
}

void Connection::leave() {
  if (over()) return;
  send(Goodbye{});
  end(State::left);
}

void Connection::choose(const Loadout& loadout, bool at_once) {
  options_.hello.loadout = loadout;
  const bool in_match = client_ && !client_->newest().ended;
  send(Choice{in_match ? client_->permits().fit(loadout) : loadout, at_once});
}

void Connection::side_with(Team team) {
  if (state_ == State::connected) send(Siding{team});
}

void Connection::restyle(const Profile& profile) {
  const Profile tidy{tidied(profile.name, max_name_length), profile.skin, false, profile.dance,
                     profile.pieces};
  restyled_ |= std::exchange(options_.hello.profile, tidy) != tidy;
}

void Connection::propose(const RoomSettings& settings) {
  if (settings == this->settings()) return;
  proposal_ = settings;
  proposal_sent_ = false;
}

void Connection::send_wishes() {
  const bool proposing = proposal_ && !std::exchange(proposal_sent_, true);
  if (proposing || restyled_) wishes_at_ = now_ + seconds_between_wishes;
  if (proposing) send(*proposal_);
  if (std::exchange(restyled_, false)) send(options_.hello.profile);
}

void Connection::order(const Order& order) {
  if (state_ != State::connected) return;
  send_wishes();
  send(order);
}

void Connection::say(Channel channel, std::string_view text) {
  if (state_ != State::connected) return;
  send_wishes();
  send(Say{channel, tidied(text, max_chat_length)});
}

}  // namespace qm::shooter
