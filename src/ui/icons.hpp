#pragma once

#include "gfx/art.hpp"

// The interface's icons: 100 units square with the origin in the middle, made to be read at 24 to 32
// pixels on any button. They are cream with an ink outline unless they have a colour of their own.
namespace qm::ui::icons {

extern const gfx::Art back;
extern const gfx::Art forward;
extern const gfx::Art close;
extern const gfx::Art pause;
extern const gfx::Art play;
extern const gfx::Art gear;
extern const gfx::Art plus;
extern const gfx::Art minus;
// Frame everything.
extern const gfx::Art fit;
extern const gfx::Art check;
extern const gfx::Art lock;
extern const gfx::Art star;
extern const gfx::Art warning;
extern const gfx::Art info;
// Points right.
extern const gfx::Art chevron;
extern const gfx::Art globe;
extern const gfx::Art speaker;
extern const gfx::Art display;
extern const gfx::Art keyboard;
extern const gfx::Art gamepad;
extern const gfx::Art mouse;
// Points up; the fingertip is at (-8, -44).
extern const gfx::Art finger;
extern const gfx::Art export_save;
extern const gfx::Art import_save;
extern const gfx::Art fullscreen;
// A fair tent.
extern const gfx::Art home;
extern const gfx::Art envelope;
extern const gfx::Art person;
// A Docoin.
extern const gfx::Art coin;
extern const gfx::Art trophy;
extern const gfx::Art cloud;
extern const gfx::Art eye;
extern const gfx::Art eye_shut;
extern const gfx::Art key;
extern const gfx::Art bin;
extern const gfx::Art door;
extern const gfx::Art calendar;

}  // namespace qm::ui::icons
