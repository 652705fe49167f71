#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/shooter/view/session.hpp"

// What the player's guide says and shows. tools/make_guide.py makes the pages of it.
namespace qm::lab::guide {

// No picture is larger.
inline constexpr Vec2 easel_size{640, 360};

struct Figure {
  // A key of the game's catalogues or of the guide's.
  std::string label;
  std::string value;
};

// The shooter's session is the one that has a 3D renderer.
using Drawing = std::function<void(shooter::Session&, Rect)>;

struct Entry {
  std::string_view id;
  std::string name;
  std::string kind;
  std::string text;
  std::vector<Figure> figures;
  // The same in every language. It may be empty.
  Drawing draw;
};

// Its title and introduction are the texts "guide.<id>.name" and "guide.<id>.text".
struct Section {
  std::string_view id;
  std::vector<Entry> entries;
  // Of each picture, in pixels, and what lies behind it.
  Vec2 size{160, 160};
  Colour ground = palette::paper;
};

struct Chapter {
  std::string_view game;
  // For its screenshot.
  std::string_view scene;
  std::vector<Section> sections;
};

Chapter farm_chapter(const ui::Translator& tr);
Chapter orbita_chapter(const ui::Translator& tr);
Chapter shooter_chapter(const ui::Translator& tr);
Chapter mines_chapter(const ui::Translator& tr);

inline Drawing icon(gfx::Art art) {
  return
      [art](shooter::Session& session, Rect area) { session.ui.canvas.icon(art, area.inset(area.h / 12)); };
}

inline void add_to_list(std::string& list, const std::string& item) {
  list += (list.empty() ? "" : ", ") + item;
}

}  // namespace qm::lab::guide
