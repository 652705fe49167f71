#pragma once

#include <string>
#include <vector>

#include "games/orbita/rules/career.hpp"
#include "gfx/art.hpp"
#include "ui/translator.hpp"

// The words and pictures for the things in the rules' tables.
namespace qm::orbita {

// How a thing is shown, alike in a tooltip, the shop, the collection and the rules.
struct Blurb {
  gfx::Art picture;
  std::string name;
  // What kind of thing it is.
  std::string kind;
  std::string text;
  // How it stands in this run.
  std::string status;
  // An amulet's, whose picture is set on a plaque.
  int rarity = none;
  // A ball's, written on its picture.
  int number = 0;
};

Blurb amulet_blurb(const ui::Translator& tr, int amulet);
Blurb held_blurb(const ui::Translator& tr, const State& state, int slot);
Blurb guardian_blurb(const ui::Translator& tr, int guardian);
Blurb finish_blurb(const ui::Translator& tr, int finish, int number = 0);
// With what would come of playing it.
Blurb ball_blurb(const ui::Translator& tr, const State& state, Ball ball);
Blurb engraving_blurb(const ui::Translator& tr, int engraving);
Blurb pattern_blurb(const ui::Translator& tr, Pattern pattern, int level);
Blurb constellation_blurb(const ui::Translator& tr, const State& state);
Blurb globe_blurb(const ui::Translator& tr, int globe);
Blurb difficulty_blurb(const ui::Translator& tr, int difficulty);
Blurb offer_blurb(const ui::Translator& tr, const State& state, const Offer& offer);
// Its picture and name.
Blurb source_blurb(const ui::Translator& tr, const Step& step);
std::vector<Blurb> unlock_blurbs(const ui::Translator& tr, const Unlocks& before, const Unlocks& after);

// What an amulet gives whatever the hand, if it is one that does.
std::optional<Gain> worth_of(const State& state, int slot);
// "+30 chips, ×1.5 mult"
std::string gain_text(const ui::Translator& tr, const Gain& gain);
// "+6" or "×1.5", for a gain of one kind.
std::string factor_text(const ui::Translator& tr, const Gain& worth);
std::string mult_text(const ui::Translator& tr, double mult);
// An amulet grows or shrinks, and is still there.
bool changes_worth(const Step& step);
// What a step does that is not a gain, or nothing.
std::string deed_text(const ui::Translator& tr, const Step& step);
// "B-7"
std::string ball_name(int number);
std::string room_name(const ui::Translator& tr, int room);
std::string stop_name(const ui::Translator& tr, int stop);
std::string refusal_text(const ui::Translator& tr, Refusal refusal);

}  // namespace qm::orbita
