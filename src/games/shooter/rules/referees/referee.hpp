#pragma once

#include "games/shooter/rules/referees/levers.hpp"

namespace qm::shooter {

// All of a mode that is more than a figure in its row. A match has one, and asks it at each of these points.
class Referee {
 public:
  explicit Referee(Levers levers) : match_(levers) {}
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  virtual void tick() {}
  // Nothing while the match goes on, and then its winner.
  virtual std::optional<Seat> verdict() const { return std::nullopt; }

  // Where a player may be born, and how much worse than the rest one of those places is, in metres.
  virtual std::span<const Spawn> spawns(Seat /*seat*/) const { return match_.world().map().spawns; }
  virtual float cost_of(const Spawn& /*spawn*/) const { return 0; }
  virtual bool may_return(Seat /*seat*/) const { return true; }
  virtual bool counts_as_kill(const Event& /*death*/) const { return true; }

  // A change of team is a leaving and a joining too.
  virtual void joined(Seat /*seat*/) {}
  virtual void leaving(Seat /*seat*/) {}
  // Into an aircraft.
  virtual void lifted(Seat /*seat*/) {}
  virtual void fell(const Event& /*death*/) {}
  // The buttons that have just gone down.
  virtual void pressed(Seat /*seat*/, const Command& /*buttons*/) {}

 protected:
  // The one with the most merit, or nobody for `none` or an empty team.
  Seat best_of(Team team) const;
  // The best of a team that has reached the score, or of the leaders when time is up.
  std::optional<Seat> verdict_by_score(int to_win) const;
  void reward(Seat seat, int points) const;

  Levers match_;
};

std::unique_ptr<Referee> referee_deathmatch(Levers levers);
std::unique_ptr<Referee> referee_domination(Levers levers);
std::unique_ptr<Referee> referee_bomb(Levers levers);
std::unique_ptr<Referee> referee_invasion(Levers levers);
std::unique_ptr<Referee> referee_training(Levers levers);

}  // namespace qm::shooter
