#pragma once

#include <array>
#include <span>
#include <string_view>

#include "games/shooter/rules/teams.hpp"
#include "games/shooter/rules/wardrobe.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter {

// Something that can be put on, in any two colours.
struct Garment {
  std::string_view id;
  WearSlot slot = WearSlot::head;
  // Builds round the origin of its slot: the middle of the head, the floor under the trunk, or the right
  // wrist or foot, which is mirrored for the left.
  void (*build)(gfx::MeshKit& kit, const gfx::Finish& main, const gfx::Finish& trim) = nullptr;
  // It hides what is under it: on the hands it colours the palms, and on the body it takes a team's colour.
  bool covers = false;
};

std::span<const Garment> garments();
const Garment* find_garment(std::string_view id);

struct Worn {
  // Empty for none.
  std::string_view piece;
  Colour colour;
  Colour trim;
};

enum class Weave {
  plain,
  stripes,
  hoops,
  chequers,
  bones,
  zigzag,
  braid,
  toggles,
  stars,
  football,
  bolt,
  wrap,
  buttons,
  kernels,
  belly
};
enum class Sleeves { none, to_elbow, to_wrist, puffy };
enum class FacePaint { none, skull, rings, bolts, freckles, stripes };

// What Docão wears. The pig underneath never changes.
struct Skin {
  // Its name is the text "shooter.skin.<id>.name".
  std::string_view id;
  Colour shirt;
  // For its collar, cuffs and weave.
  Colour trim;
  Weave weave = Weave::plain;
  Sleeves sleeves = Sleeves::to_elbow;
  // Of the sleeves; clear for the shirt's.
  Colour sleeve;
  Colour shorts;
  // Of the pennant on his chest and back; clear for none.
  Colour emblem;
  FacePaint paint = FacePaint::none;
  Colour paint_colour;
  // Clear for eyes that are all pupil.
  Colour iris;
  // Of the wisps that he leaves behind. With any, he floats.
  Colour trail;
  // Changes what he is made of: to gold, say.
  gfx::Finish (*refinish)(gfx::Finish) = nullptr;
  // At most one for each slot. A table gives them in any order.
  std::array<Worn, wear_slot_count> wears{};
  // Says which skin it is, with which pieces and for which team.
  int number = 0;

  const Worn& worn(WearSlot slot) const { return wears[std::to_underlying(slot)]; }
  // Whether what he wears in this slot hides what is under it.
  bool covered(WearSlot slot) const;
  bool floats() const { return trail.a > 0; }
  Colour sleeve_colour() const { return sleeve.a > 0 ? sleeve : shirt; }
};

// The free ones, and the Brechó's.
std::span<const Skin> skins();
std::span<const Skin> costumes();
// Its skin or costume, or else the first skin, with each of its pieces in place of what that slot had.
Skin dressed(const Attire& look);
// With the shirt in the team's colour, and so too whatever else could be taken for the other team's.
Skin kit_of(const Skin& skin, Team team);
// A model's variant, and back. Every look has a number of its own, so nothing is kept for any.
inline int index_of(const Skin& skin) { return skin.number; }
Skin skin_at(int index);

// Head and shoulders, facing −Z, for portraits.
gfx::Model bust_model(const Skin& skin);
// One of the shop's pieces by its number, on as much of a dummy as it needs.
gfx::Model piece_model(int number);

}  // namespace qm::shooter
