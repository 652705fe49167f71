#include "games/shooter/view/hud/hud_style.hpp"

#include "core/utf8.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/creature_models.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"

namespace qm::shooter::hud {
namespace {

gfx::TextStyle style_of(const ui::Ui& ui, float size, gfx::Align align = gfx::Align::left,
                        Colour colour = cream) {
  // Figures that are already huge gain nothing by growing.
  return {size * (size < 24 ? ui.text_scale() : 1), Face::display, colour, palette::ink, align};
}

}  // namespace

void plate(ui::Ui& ui, Rect area, bool chosen) {
  ui.canvas.box(area, {.fill = plate_colour,
                       .radius = std::min(12.f, area.h / 2.6f),
                       .border = chosen ? 2.f : 0,
                       .border_colour = own});
}

float text(ui::Ui& ui, std::string_view line, Vec2 anchor, float size, gfx::Align align, Colour colour) {
  ui.canvas.text(line, anchor, style_of(ui, size, align, colour));
  return text_width(ui, line, size);
}

float text_width(ui::Ui& ui, std::string_view line, float size) {
  return ui.canvas.text_width(line, style_of(ui, size));
}

std::string fitted_name(ui::Ui& ui, std::string_view name, float size, float room) {
  std::string shown(name);
  for (std::u32string characters = utf8::decode(name);
       characters.size() > 1 && text_width(ui, shown, size) > room;) {
    characters.pop_back();
    shown = utf8::encode(characters) + "…";
  }
  return shown;
}

void notice(ui::Ui& ui, std::string_view sentence, Vec2 centre, float size, Colour colour) {
  const ui::Label style{.size = size, .colour = colour, .outlined = true, .align = gfx::Align::centre};
  float width = 0;
  for (std::string_view rest = sentence; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    width = std::clamp(ui::text_width(ui, line, style) + 2, width, ui.screen().w * 0.6f);
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  const Rect area = Rect::around(centre, {width, ui::text_height(ui, sentence, width, style) + 1});
  plate(ui, area.inset(-14, -5));
  ui::label(ui, area, sentence, style);
}

void key_cap(ui::Ui& ui, Vec2 centre, const ui::Action& action) {
  const ui::Binding binding = ui.settings.binding(action);
  const std::string& control = binding[ui.input.device() == ui::Device::gamepad ? ui::pad_slot
                                       : binding[0].empty()                     ? 1
                                                                                : 0];
  if (!control.empty() && !by_touch(ui)) ui::control_cap(ui, centre, control);
}

void cause_picture(Session& session, const Event& death, Rect area) {
  // By Cause, up to the killstreaks.
  constexpr const gfx::Art* pictures[] = {nullptr,    &art::cup,      &art::smoke, &art::stake, &art::swap,
                                          &art::swap, &art::cylinder, nullptr,     nullptr,     nullptr,
                                          &art::fog,  &art::pumpkin,  &art::spell};
  static_assert(std::size(pictures) == static_cast<int>(Cause::missile));
  if (death.cause == Cause::weapon) return draw_weapon_picture(session.renderer, death.weapon, area);
  if (const std::optional<Streak> kind = streak_behind(death.cause))
    return session.ui.canvas.icon(art::picture_of(*kind), area);
  const gfx::Art* picture = pictures[static_cast<std::size_t>(death.cause)];
  picture != nullptr
      ? session.ui.canvas.icon(*picture, area)
      : model_picture(session, creature_model(static_cast<CreatureKind>(death.creature)), area);
}

void model_picture(Session& session, const gfx::Model& model, Rect area) {
  session.renderer.portrait(model, gfx::Transform{}.turned(gfx::pi - 0.35f), area);
}

void pig_face(Session& session, const Attire& look, Rect area, const gfx::SpriteStyle& style, Team kit) {
  session.renderer.portrait(bust_model(kit_of(dressed(look), kit)), gfx::Transform{}.turned(gfx::pi - 0.35f),
                            area, style);
}

}  // namespace qm::shooter::hud
