#pragma once

#include <string_view>

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/teams.hpp"
#include "games/shooter/view/session.hpp"
#include "ui/text.hpp"

// The manner of all that lies over the match: cream letters in ink, on dark plates.
namespace qm::shooter::hud {

inline constexpr Colour cream = palette::paper;
inline constexpr Colour dim = rgb(0xD9C7A8);
inline constexpr Colour own = palette::corn;
inline constexpr Colour good = rgb(0x8BE86A);
inline constexpr Colour bad = rgb(0xFF5A4A);
inline constexpr Colour plate_colour = rgb(0x231520).faded(0.7f);

inline constexpr int low_health = 30;
constexpr bool running_low(int loaded, int magazine) { return loaded * 4 <= magazine; }

void plate(ui::Ui& ui, Rect area, bool chosen = false);

// Sizes follow the large-text setting. `text` gives its width.
float text(ui::Ui& ui, std::string_view line, Vec2 anchor, float size, gfx::Align align = gfx::Align::left,
           Colour colour = cream);
float text_width(ui::Ui& ui, std::string_view line, float size);
// A player's name, cut short with an ellipsis if it is wider than `room`.
std::string fitted_name(ui::Ui& ui, std::string_view name, float size, float room);
// Wrapped, on a plate that hugs it, with its middle at `centre`.
void notice(ui::Ui& ui, std::string_view sentence, Vec2 centre, float size = 17, Colour colour = cream);

// The key or button for an action on the device in use; nothing for fingers.
void key_cap(ui::Ui& ui, Vec2 centre, const ui::Action& action);
// The weapon, the grenade or the zombie that made a kill.
void cause_picture(Session& session, const Event& death, Rect area);
// From in front.
void model_picture(Session& session, const gfx::Model& model, Rect area);
void pig_face(Session& session, const Attire& look, Rect area, const gfx::SpriteStyle& style = {},
              Team kit = Team::none);

inline bool by_touch(const ui::Ui& ui) { return ui.input.device() == ui::Device::touch; }

}  // namespace qm::shooter::hud
