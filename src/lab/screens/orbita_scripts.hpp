#pragma once

#include <functional>

#include "games/orbita/bots/bot.hpp"
#include "games/orbita/rules/career.hpp"
#include "lab/screens/rig.hpp"

// Careers to open ÓRBITA on, and a player who works its screens.
namespace qm::lab {

// A first career in which the greedy bot has lost and won some runs, and read the story.
const orbita::Career& seasoned_career();
// That career, with a run in hand that the bot goes on to win, stopped where `until` first holds.
orbita::Career career_when(const std::function<bool(const orbita::State&)>& until);
// The same career, with its run in another state.
orbita::Career with_state(const orbita::Career& career, const orbita::State& state);
// Five amulets, special balls and engravings, half way through a guardian's stop.
orbita::State showpiece_state();

void open_orbita(Rig& rig, const orbita::Career& career);
orbita::Run run_on_screen(const Rig& rig);
orbita::Picks best_picks(const orbita::Run& run);

// Turns the rules' actions into what a person would press, on one device alone.
class BingoPlayer {
 public:
  // A pointer is the mouse or a finger, whichever the rig was opened for.
  enum class Hands { pointer, keyboard, gamepad };

  explicit BingoPlayer(Rig& rig, Hands hands = Hands::pointer) : rig_(rig), hands_(hands) {}

  void press(std::string_view control);
  void pick(orbita::Picks picks);
  // Also reads any page of the story that is in the way, and waits until the hand is counted.
  void perform(const orbita::Action& action);
  void read_on();
  // Plays the run on the screen to its end as a bot advises, and checks that each action had its effect.
  void play_out(orbita::Policy policy);

 private:
  void step(ui::Step step);
  void focus_on(std::string_view control);

  Rig& rig_;
  Hands hands_;
};

}  // namespace qm::lab
