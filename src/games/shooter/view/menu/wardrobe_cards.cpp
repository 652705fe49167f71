#include "games/shooter/view/menu/wardrobe_cards.hpp"

#include "games/shooter/rules/dances.hpp"
#include "games/shooter/view/menu/wardrobe_art.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr float card_gap = 6;
constexpr float name_height = 34;
constexpr float heading_height = 24;

struct Card {
  // "skin" or "dance", which begins the ids of its control and of its name.
  std::string_view table;
  std::string_view id;
  gfx::Model model;
  Colour glow;
  bool chosen = false;
  bool on_show = false;
  int price = 0;
};

void draw_price(ui::Ui& ui, Rect card, int price) {
  Rect tag{card.x + 5, card.y + 5, 68, 22};
  ui.canvas.box(tag, {.fill = ui.theme.dark_frame, .radius = 11});
  ui.canvas.icon(wardrobe_art::coin, tag.cut_left(22).inset(1));
  ui::figure(ui, tag.inset(3, 0), std::to_string(price), 15, palette::paper);
  ui.canvas.icon(ui::icons::lock, Rect::around(card.at(1, 0) + Vec2{-15, 16}, {20, 20}));
}

bool pig_card(Session& session, Rect area, const Card& card, bool pictured) {
  ui::Ui& ui = session.ui;
  const std::string id = std::string(card.table).append(".").append(card.id);
  const ui::Interaction state = ui.interact(id, area, {.preferred = card.chosen});
  const float chosen = ui.eased(id, "chosen", card.chosen ? 1 : 0);
  const float marked = ui.eased(id, "marked", card.chosen || card.on_show ? 1 : 0);
  const Colour fill = palette::light(mix(ui.theme.inset, ui.theme.accent, chosen), 0.4f * state.lit);
  area = area.moved({0, (2 * state.sunk - 1.5f * state.lit) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area, {.fill = mix(palette::light(card.glow, 0.55f), palette::light(fill, 0.5f), chosen),
                       .fill_bottom = fill,
                       .radius = 10,
                       .border = mix(1.5f, 3, marked),
                       .border_colour = mix(ui.theme.frame, ui.theme.ink, marked)});
  Rect inside = area.inset(4);
  ui::label(ui, inside.cut_bottom(name_height * ui.text_scale()),
            ui.tr.entry(std::string("shooter.").append(card.table), card.id, "name"),
            {.size = 13, .face = Face::display, .align = ui::Align::centre});
  inside.cut_top(card.price > 0 ? 12 : 2);
  ui.canvas.ellipse(inside.at(0.5f, 0.95f), Vec2{0.26f, 0.05f} * inside.h, palette::ink.faded(0.16f));
  const float swell = 1 + 0.07f * state.lit * ui.motion();
  if (pictured)
    session.renderer.portrait(card.model, gfx::Transform{}.pitched(0.1f).turned(gfx::pi - 0.35f), inside,
                              {.stretch = {swell, swell}});
  if (card.price > 0) draw_price(ui, area, card.price);
  if (card.chosen) ui.canvas.icon(ui::icons::check, Rect::around(area.at(1, 0) + Vec2{-13, 13}, {20, 20}));
  if (state.activated) ui.play(ui::sounds::toggle);
  return state.activated;
}

// Three rows fill the view, where that leaves the pigs a good size.
float card_height(const ui::Ui& ui, float view_height) {
  return std::clamp(view_height / 3 - card_gap - 1, 90 + name_height * ui.text_scale(), 210.f);
}

// A picture takes a while to paint, so they come one by one. Gives how many there are by now.
float pictures_ready(ui::Ui& ui, std::string_view id) {
  return ui.remembered(id, "painted") += 60 * ui.seconds();
}

}  // namespace

bool skin_cards(Session& session, Rect& column, float view_height) {
  ui::Ui& ui = session.ui;
  if (std::exchange(ui.remembered("skins", "seen"), 1) == 0) ui.reveal("skin." + session.preferences.skin);
  const float ready = pictures_ready(ui, "skins");
  ui::Tiles tiles(column, {88 * ui.text_scale(), card_height(ui, view_height)}, card_gap);
  bool pressed = false;
  for (const Skin& skin : skins()) {
    const Card card{"skin", skin.id, models::pig_model(skin), mix(skin.sleeve_colour(), skin.trim, 0.3f),
                    skin.id == session.preferences.skin};
    if (!pig_card(session, tiles.next(), card, index_of(skin) < ready)) continue;
    session.preferences.skin = skin.id;
    pressed = true;
  }
  return pressed;
}

std::optional<int> dance_cards(Session& session, Rect& column, float view_height,
                               std::optional<int> on_show) {
  ui::Ui& ui = session.ui;
  const float ready = pictures_ready(ui, "dances");
  const Skin& skin = skin_or_first(session.preferences.skin);
  std::optional<int> pressed;
  for (const bool sold : {false, true}) {
    ui::flow_text(ui, column, ui.tr(sold ? "shooter.wardrobe.sold" : "shooter.wardrobe.free"),
                  {.size = size::small_text, .face = Face::display, .colour = ui.theme.soft_ink}, 4);
    const float width = sold ? std::max(100.f, column.w / 4.5f) : column.w / 3.5f;
    ui::Tiles tiles(column, {width, card_height(ui, view_height - 2 * heading_height)}, card_gap);
    for (int i = 0; i < std::ssize(dances); ++i) {
      const Dance& dance = dances[i];
      if ((dance.price > 0) != sold) continue;
      const Card card{"dance",
                      dance.id,
                      dancer_model(skin, i),
                      sold ? palette::dusk_middle : palette::lake,
                      dance.id == session.preferences.dance,
                      on_show == i,
                      dance.price};
      if (!pig_card(session, tiles.next(), card, i < ready)) continue;
      if (!sold) session.preferences.dance = dance.id;
      pressed = i;
    }
  }
  return pressed;
}

}  // namespace qm::shooter
