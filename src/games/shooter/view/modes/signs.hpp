#pragma once

#include "games/shooter/view/match/match_view.hpp"

// What the modes' HUDs are made of.
namespace qm::shooter {

// A heading and a line under it, across the top of the picture for a few seconds.
class Banner {
 public:
  void show(std::string title, std::string line, Colour colour, float seconds = 3.2f);
  bool showing() const { return age_ < lifetime_; }
  // False if there is none.
  bool draw(ui::Ui& ui, float seconds);

 private:
  std::string title_;
  std::string line_;
  Colour colour_;
  float age_ = 0;
  float lifetime_ = 0;
};

// A badge over a place, seen through walls, with the metres to it. Out of view, it waits at the edge of the
// picture with an arrow.
struct Marker {
  Vec3 at;
  Colour colour;
  // One or the other.
  std::string_view letter;
  const gfx::Art* icon = nullptr;
  // Drawn round its rim.
  float progress = 0;
};
// Gives where it went, for another to keep clear of.
Vec2 draw_marker(Session& session, const MatchView& view, const Marker& marker,
                 std::optional<Vec2> taken = {});
std::string metres_text(const ui::Translator& tr, float metres);

// In the middle of the top of the screen.
Rect top_plate(const ui::Ui& ui);
// Under that plate and its trimmings, for a banner or advice.
Vec2 headline_place(const ui::Ui& ui);
// A figure with a caption under it. Its digits keep their places.
void draw_top_figure(ui::Ui& ui, std::string_view figure, Colour colour, std::string_view caption);
// On each side of that plate, the player's own on the left. `captions` go under them in the same order.
void draw_team_scores(ui::Ui& ui, const Client& client, const std::array<std::string, 2>& captions);

}  // namespace qm::shooter
