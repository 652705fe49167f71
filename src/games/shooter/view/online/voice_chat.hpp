#pragma once

#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/voice/gate.hpp"
#include "games/shooter/net/voice/line.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

class ChatLog;

// Joins the headset, the player's choices, a room's voice line and the mixer, for as long as online play is
// open. Outside a room it only listens to the microphone, so that the player can try it.
class VoiceChat {
 public:
  // How the player's own voice stands. The first that applies is the one.
  enum class Status : std::uint8_t {
    insecure,
    unsupported,
    room_off,
    mute,
    refused,
    missing,
    asking,
    cut,
    no_team,
    connecting,
    push,
    open,
  };

  // The references hold until `leave`. Those whom the log has muted are not heard either.
  struct Stay {
    const Connection& connection;
    const ChatLog& log;
    std::function<std::unique_ptr<Link>()> dial;
  };

  explicit VoiceChat(Session& session);
  VoiceChat(const VoiceChat&) = delete;
  VoiceChat& operator=(const VoiceChat&) = delete;
  ~VoiceChat();

  void enter(Stay stay) { stay_.emplace(std::move(stay)); }
  void leave();
  // Every frame, and while there are none.
  void attend();
  // After the frame's last layer.
  void read_keys();
  // A talk button is held during this frame.
  void hold_button() { button_held_ = true; }
  // Choosing again asks again for a microphone that was refused or missing.
  void choose(VoiceReach reach);

  Status status() const;
  std::string_view status_id() const;
  bool failed() const;
  // Speech would be sent, given the key or the sound for it.
  bool ready() const { return status() >= Status::push; }
  // There is a room, with someone else in it, that allows voice.
  bool in_company() const { return line_.has_value(); }
  bool wants_to_talk() const { return key_held_; }
  bool talking() const { return gate_.is_open(); }
  // From 0 to 1, as a meter shows it.
  float loudness() const { return loudness_; }
  // From 1 while a seat is heard, the player's own included, down to 0 soon after.
  float speaking(Seat seat) const;
  bool speaks_to_team(Seat seat) const { return voices_[seat].to_team; }

  Json inspect() const;

 private:
  struct Voice {
    double heard_at = -1e9;
    bool to_team = false;
  };

  bool allowed() const { return !stay_ || stay_->connection.lobby().settings.chat; }
  bool deaf() const;
  void keep_line();
  std::uint16_t ignored_seats() const;
  void listen();
  void speak();

  Session& session_;
  ui::Ui& ui_;
  platform::Headset& headset_;
  std::optional<Stay> stay_;
  std::optional<VoiceLine> line_;
  VoiceGate gate_;
  std::array<Voice, max_players> voices_;
  double now_ = 0;
  double keys_read_at_ = 0;
  double hushed_until_ = 0;
  float loudness_ = 0;
  bool key_held_ = false;
  bool button_held_ = false;
  bool failure_told_ = false;
  bool openness_told_ = false;
  int sent_ = 0;
  int heard_ = 0;
};

// Where there are teams, in the match that is being played or as chosen for the next.
Team own_team(const Connection& connection);

}  // namespace qm::shooter
