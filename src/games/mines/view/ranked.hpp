#pragma once

#include "account/daily_board.hpp"
#include "games/mines/rules/game.hpp"

namespace qm::mines {

class Session;

// The player's side of the ranked attempt: asking for the board, keeping to the server's clock, and sending
// the result.
class Ranked {
 public:
  enum class Status { unbegun, open, over };

  explicit Ranked(Session& session);

  account::DailyBoard board;

  // Of today's attempt, as far as is known.
  Status status();
  // It is the game on the table, and has not ended.
  bool in_hand() const;
  // The server has said that the game in hand is no open attempt of this account's.
  bool spent() const { return spent_ && in_hand(); }
  // Begins or resumes today's attempt, once the server answers.
  void ask_for_board();
  // When the server began the attempt that it last dealt, in Unix milliseconds.
  double attempt() const { return attempt_; }
  bool asking() const { return start_.waiting(); }
  // On every frame.
  void attend();
  // The clock here may have stood still, so the server's is to be read again.
  void doubt_clock() { check_at_ = 0; }
  // Call it as any game ends.
  void send_result();

 private:
  void take_board(const account::Answer& answer);
  void check_clock(double now);
  void set_clock(const Json& reply);

  Session& session_;
  account::Call start_;
  account::Call check_;
  // On the steady clock: when the attempt began, and when the server is next to be asked about that.
  std::optional<double> began_;
  std::optional<double> check_at_ = 0;
  double attempt_ = 0;
  int sitting_ = -1;
  // The next sitting is of a board that has just been dealt.
  bool arriving_ = false;
  // The server has said that the game in hand will not count.
  bool disowned_ = false;
  bool spent_ = false;
};

}  // namespace qm::mines
