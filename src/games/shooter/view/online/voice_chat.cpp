#include "games/shooter/view/online/voice_chat.hpp"

#include "audio/mixer.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/online/chat_log.hpp"
#include "games/shooter/view/online/voice_box.hpp"
#include "platform/headset.hpp"
#include "ui/icons.hpp"
#include "ui/sounds.hpp"

namespace qm::shooter {
namespace {

using platform::Microphone;
using Kind = VoicePacket::Kind;

// By VoiceChat::Status.
constexpr std::array<std::string_view, 12> status_ids{"insecure", "unsupported", "room_off", "mute",
                                                      "refused",  "missing",     "asking",   "cut",
                                                      "no_team",  "connecting",  "push",     "open"};

// With no frame for this long, as when the graphics are lost, the player can neither see nor stop their
// voice.
constexpr double longest_unattended = 2;
// The key passes through All on its way to Team.
constexpr double seconds_to_choose = 0.7;

// The 48 dB below full scale, of which the gate opens at the eighth part.
float loudness_of(float level) { return clamp01(1 + std::log10(level + 1e-6f) * 20 / 48); }

}  // namespace

Team own_team(const Connection& connection) {
  const std::shared_ptr<Client> match = connection.match();
  const Lobby& lobby = connection.lobby();
  return match && lobby.playing ? match->team() : lobby.team_of(connection.seat());
}

VoiceChat::VoiceChat(Session& session)
    : session_(session), ui_(session.ui), headset_(session.ui.platform.headset()) {}

VoiceChat::~VoiceChat() { headset_.want_microphone(false); }

void VoiceChat::leave() {
  line_.reset();
  stay_.reset();
  voices_ = {};
  openness_told_ = false;
}

VoiceChat::Status VoiceChat::status() const {
  const Microphone microphone = headset_.microphone();
  const NetworkChoices& chosen = session_.network;
  if (microphone == Microphone::insecure) return Status::insecure;
  if (microphone == Microphone::unsupported) return Status::unsupported;
  if (!allowed()) return Status::room_off;
  if (chosen.voice == VoiceReach::mute) return Status::mute;
  if (microphone == Microphone::refused) return Status::refused;
  if (microphone == Microphone::missing) return Status::missing;
  if (microphone == Microphone::cut) return Status::cut;
  if (microphone != Microphone::live) return Status::asking;
  if (stay_ && stay_->connection.seat() != nobody) {
    if (chosen.voice == VoiceReach::team && own_team(stay_->connection) == Team::none) return Status::no_team;
    if (stay_->connection.lobby().people() > 1 && !(line_ && line_->ready())) return Status::connecting;
  }
  return chosen.open_microphone ? Status::open : Status::push;
}

std::string_view VoiceChat::status_id() const { return status_ids[static_cast<std::size_t>(status())]; }

bool VoiceChat::failed() const {
  const Status now = status();
  return now <= Status::unsupported || now == Status::refused || now == Status::missing;
}

void VoiceChat::choose(VoiceReach reach) {
  if (failed()) headset_.want_microphone(false);
  failure_told_ = false;
  session_.network.voice = reach;
  gate_.shut();
}

void VoiceChat::read_keys() {
  keys_read_at_ = now_;
  key_held_ = std::exchange(button_held_, false) || (!ui_.typing() && ui_.held(actions::talk));
  if (!ui_.take(actions::voice)) return;
  const int next = (static_cast<int>(session_.network.voice) + 1) % voice_reach_ids.size();
  choose(static_cast<VoiceReach>(next));
  if (session_.network.open_microphone) hushed_until_ = now_ + seconds_to_choose;
  ui_.play(ui::sounds::toggle);
  // Where neither the box nor the HUD is in sight, a microphone must still not come on unannounced.
  const bool in_sight = ui_.top_layer() == "shooter.match"
                            ? in_company()
                            : std::ranges::contains(ui_.controls(), "voice.mute", &ui::Control::id);
  if (!in_sight)
    session_.shell.toasts.show(ui_.tr.entry("shooter.voice", voice_reach_ids[next], "text"),
                               voice_icon(*this));
}

void VoiceChat::attend() {
  now_ = ui_.platform.steady_seconds();
  const bool wanted = session_.network.voice != VoiceReach::mute && allowed();
  headset_.want_microphone(wanted);
  if (wanted && failed() && !std::exchange(failure_told_, true))
    session_.shell.toasts.show(voice_status_text(ui_, *this), ui::icons::warning);
  keep_line();
  // The choice may have been made days ago, and a link leads straight into a room.
  if (in_company() && status() == Status::open && !std::exchange(openness_told_, true))
    session_.shell.toasts.show(ui_.tr("shooter.voice.is_open"), voice_icon(*this));
  listen();
  speak();
}

// Whatever has broken the game's link has most likely broken this one, so it starts afresh with it.
void VoiceChat::keep_line() {
  const bool useful = stay_ && status() > Status::room_off && (status() != Status::mute || !deaf()) &&
                      stay_->connection.state() == Connection::State::connected &&
                      stay_->connection.lobby().people() > 1;
  if (!useful) return line_.reset();
  const std::string& token = stay_->connection.token();
  if (!line_ || line_->token() != token) line_.emplace(stay_->dial, token);
}

bool VoiceChat::deaf() const { return ui_.settings.voice_volume == 0 || ui_.settings.master_volume == 0; }

std::uint16_t VoiceChat::ignored_seats() const {
  std::uint16_t seats = 0;
  for (Seat seat = 0; seat < max_players; ++seat)
    if (deaf() || stay_->log.muted(stay_->connection.lobby().members[seat].id)) seats |= 1 << seat;
  return seats;
}

void VoiceChat::listen() {
  if (line_) {
    for (const VoicePacket& speech : line_->attend(now_, ignored_seats())) {
      voices_[speech.seat] = {now_, speech.kind == Kind::to_team};
      headset_.decode(speech.seat, speech.number, speech.body);
    }
  }
  for (; const std::optional<platform::Heard> heard = headset_.take_heard(); ++heard_)
    ui_.mixer.play_speech(heard->speaker, heard->number, heard->samples);
}

void VoiceChat::speak() {
  constexpr float meter_fall = 0.04f;
  const NetworkChoices& chosen = session_.network;
  const bool to_team = chosen.voice == VoiceReach::team;
  const bool heeded = ready() && now_ >= hushed_until_ && now_ < keys_read_at_ + longest_unattended;
  if (headset_.microphone() != Microphone::live) loudness_ = 0;
  // A hidden page has no frames in which to see the key let go.
  if (headset_.microphone() == Microphone::cut) key_held_ = false;
  while (std::optional<platform::Spoken> spoken = headset_.take_spoken()) {
    loudness_ = std::max(loudness_of(spoken->level), loudness_ - meter_fall);
    for (VoicePacket& speech :
         gate_.pass(std::move(spoken->opus), spoken->level, {key_held_, chosen.open_microphone})) {
      if (!heeded || !line_) continue;
      speech.kind = to_team ? Kind::to_team : Kind::to_all;
      line_->send(speech);
      ++sent_;
    }
  }
  if (!heeded) gate_.shut();
  if (talking() && stay_ && stay_->connection.seat() != nobody)
    voices_[stay_->connection.seat()] = {now_, to_team};
}

float VoiceChat::speaking(Seat seat) const {
  constexpr double seconds_lit = 0.5;
  constexpr double seconds_fading = 0.2;
  return clamp01(static_cast<float>((voices_[seat].heard_at + seconds_lit - now_) / seconds_fading));
}

Json VoiceChat::inspect() const {
  Json seats = Json::array();
  for (Seat seat = 0; seat < max_players; ++seat)
    if (speaking(seat) > 0) seats.push(seat);
  return Json::object({{"status", status_id()},
                       {"linked", line_ && line_->ready()},
                       {"speaking", seats},
                       {"sent", sent_},
                       {"heard", heard_}});
}

}  // namespace qm::shooter
