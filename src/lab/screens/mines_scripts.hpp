#pragma once

#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/career.hpp"
#include "lab/screens/rig.hpp"

// Docão Minado's saves and gestures, for scenes, the smoke run and tests.
namespace qm::lab {

mines::Plan mines_plan(std::string_view size, std::string_view shape, bool no_guess = true);
// A bot begins the game and plays until it is over, or until `stop` holds.
void play_mines(mines::Career& career, const mines::Setup& setup,
                const std::function<bool(const mines::Game&)>& stop = {});
// Has won boards of every size, and has a fresh one in hand.
mines::Career seasoned_sweeper();
// With that share of this kind of board dug.
mines::Career sweeping(const mines::Plan& plan, double share);

// Starts the app in the game with this save, and resumes if it opens paused.
void open_mines(Rig& rig, const mines::Career& career);
// The game in hand, from what the app would save.
mines::Game mines_on_screen(Rig& rig);
// One of that game's.
mines::Cell a_mine(Rig& rig);
// In points.
Vec2 spot_of(Rig& rig, mines::Cell cell);
// By mouse or by finger, whichever the rig was opened for.
void make_move(Rig& rig, const mines::Move& move);
// A bot plays the board on the screen to its end, through those gestures.
void sweep_on_screen(Rig& rig);

}  // namespace qm::lab
