#include "games/shooter/view/brecho/wardrobe_cards.hpp"

#include "games/shooter/view/brecho/quests.hpp"
#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

constexpr float card_gap = 6;
constexpr float name_height = 34;
constexpr float heading_height = 24;

// Under one heading.
struct Shelf {
  std::string_view id;
  std::vector<Ware> wares;
};

std::vector<Shelf> shelves_of(const Patron& patron, Rack rack) {
  std::vector<Shelf> shelves;
  const auto shelve = [&shelves](std::string_view shelf, Ware ware) {
    if (shelves.empty() || shelves.back().id != shelf) shelves.push_back({shelf});
    shelves.back().wares.push_back(ware);
  };
  for (const Dance& dance : std::span(dances).first(rack == Rack::steps ? free_dance_count : 0))
    shelve("free", {ItemKind::dance, dance.id});
  // By ItemKind.
  constexpr Rack racks[] = {Rack::outfits, Rack::pieces, Rack::steps};
  for (const Item& item : shop_items()) {
    const int kind = std::to_underlying(item.kind);
    if (rack == Rack::backpack && patron.has(item.id)) shelve(item_kind_ids[kind], Ware::of(item));
    if (rack == racks[kind])
      shelve(rack == Rack::pieces ? wear_slot_ids[std::to_underlying(item.slot)] : "sold", Ware::of(item));
  }
  for (const std::string_view id : std::span(skin_ids).first(rack == Rack::outfits ? skin_ids.size() : 0))
    shelve("free", {ItemKind::costume, id});
  return shelves;
}

Colour glow_of(Ware ware, const Item* item) {
  if (ware.kind == ItemKind::costume) {
    const Skin skin = dressed({.skin = std::string(ware.id)});
    return mix(skin.sleeve_colour(), skin.trim, 0.3f);
  }
  if (item == nullptr) return palette::lake;
  return item->price >= 220 ? palette::dusk_middle : item->price >= 110 ? palette::lake : palette::leaf;
}

// A price, which is red and locked while it is out of reach; or that it is the player's; or that it is on.
void draw_tags(Session& session, Rect card, Rect picture, const Item* item, bool worn) {
  ui::Ui& ui = session.ui;
  const account::Account& account = session.shell.account;
  const Rect corner = Rect::around(card.at(1, 0) + Vec2{-14, 16}, {20, 20});
  if (worn) ui.canvas.icon(ui::icons::check, corner);
  if (item == nullptr) return;
  if (account.owns(item->id)) return ui.canvas.icon(wardrobe_art::backpack, {card.x + 5, card.y + 5, 24, 24});
  const bool dear = account.signed_in() && account.coins() < item->price;
  draw_docoins(ui, Rect::around(picture.at(0.5f, 1) - Vec2{0, 9}, {72, 22}), ui.tr.exact(item->price),
               dear ? rgb(0xFF9C8C) : palette::paper);
  if (dear) ui.canvas.icon(ui::icons::lock, corner);
}

struct CardState {
  bool worn = false;
  bool on_show = false;
  bool preferred = false;
};

// `pictures` is how many more may be drawn.
bool ware_card(Session& session, Rect area, Rect view, Ware ware, CardState card, float& pictures) {
  ui::Ui& ui = session.ui;
  const std::string id = std::string(ware.table()).append(".").append(ware.id);
  const ui::Interaction state = ui.interact(id, area, {.preferred = card.preferred});
  if (state.activated) ui.play(ui::sounds::toggle);
  if (area.bottom() < view.y || area.y > view.bottom()) return state.activated;
  const Item* item = find_item(ware.id);
  const float chosen = ui.eased(id, "chosen", card.worn ? 1 : 0);
  const float marked = ui.eased(id, "marked", card.worn || card.on_show ? 1 : 0);
  const Colour fill = palette::light(mix(ui.theme.inset, ui.theme.accent, chosen), 0.4f * state.lit);
  area = area.moved({0, (2 * state.sunk - 1.5f * state.lit) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area,
                {.fill = mix(palette::light(glow_of(ware, item), 0.55f), palette::light(fill, 0.5f), chosen),
                 .fill_bottom = fill,
                 .radius = 10,
                 .border = mix(1.5f, 3.5f, marked),
                 .border_colour = mix(ui.theme.frame, ui.theme.ink, marked)});
  Rect inside = area.inset(4);
  ui::label(ui, inside.cut_bottom(name_height * ui.text_scale()), ware.name(ui.tr),
            {.size = 13, .face = Face::display, .align = ui::Align::centre});
  inside.cut_top(3);
  const Rect frame = inside;
  // A price may hide his feet, but not a pair of boots.
  if (!session.patron.has(ware.id)) inside.cut_bottom(ware.kind == ItemKind::piece ? 20 : 12);
  ui.canvas.ellipse(inside.at(0.5f, 0.95f), Vec2{0.26f, 0.05f} * inside.h, palette::ink.faded(0.16f));
  const float swell = 1 + 0.07f * state.lit * ui.motion();
  // A picture takes a while to paint, so they come one by one.
  float& painted = ui.remembered(id, "painted");
  if (painted == 0 && pictures-- > 0) painted = 1;
  if (painted > 0) draw_ware(session, ware, inside.inset(4, 0), {.stretch = {swell, swell}});
  draw_tags(session, area, frame, item, card.worn);
  return state.activated;
}

}  // namespace

std::string_view Ware::table() const {
  return kind == ItemKind::costume ? "skin" : item_kind_ids[std::to_underlying(kind)];
}

std::string Ware::name(const ui::Translator& tr) const {
  return tr.entry(std::string("shooter.").append(table()), id, "name");
}

bool Ware::is_in(const Attire& look) const {
  Attire with = look;
  put_in(with);
  return with == look;
}

void Ware::put_in(Attire& look) const {
  if (kind == ItemKind::costume) look.skin = id;
  if (kind == ItemKind::dance) look.dance = id;
  if (kind == ItemKind::piece)
    look.pieces[std::to_underlying(find_item(id)->slot)] = number_of(*find_item(id));
}

void draw_ware(Session& session, Ware ware, Rect area, const gfx::SpriteStyle& style) {
  const gfx::Model model = ware.kind == ItemKind::piece ? piece_model(number_of(*find_item(ware.id)))
                           : ware.kind == ItemKind::costume
                               ? models::pig_model(dressed({.skin = std::string(ware.id)}))
                               : dancer_model(dressed(session.patron.look()), dance_index(ware.id));
  session.renderer.portrait(
      model, gfx::Transform{}.pitched(ware.kind == ItemKind::piece ? 0.2f : 0.1f).turned(gfx::pi - 0.35f),
      area, style);
}

std::optional<Ware> ware_cards(Session& session, Rack rack, Rect& column, Rect view,
                               std::span<const Ware> on_show) {
  ui::Ui& ui = session.ui;
  const Attire look = session.patron.look();
  // Part of a third row shows that there is more.
  const float height =
      std::clamp((view.h - 2 * heading_height) / 2.6f - card_gap, 96 + name_height * ui.text_scale(), 210.f);
  const float width = std::max(88 * ui.text_scale(), column.w / 4.5f);
  float pictures = std::max(1.f, std::round(60 * ui.seconds()));
  std::optional<Ware> pressed;
  bool at_first = true;
  for (const Shelf& shelf : shelves_of(session.patron, rack)) {
    ui::flow_text(ui, column, ui.tr.entry("shooter.shelf", shelf.id, "name"),
                  {.size = ui::size::small_text, .face = Face::display, .colour = ui.theme.soft_ink}, 4);
    ui::Tiles tiles(column, {width, height}, card_gap);
    for (const Ware ware : shelf.wares) {
      const bool worn = ware.is_in(look);
      // The focus starts on what is worn, where that is always just one.
      const bool first = std::exchange(at_first, false);
      const CardState card{worn, std::ranges::contains(on_show, ware),
                           rack == Rack::outfits || rack == Rack::steps ? worn : first};
      if (ware_card(session, tiles.next(), view, ware, card, pictures)) pressed = ware;
    }
  }
  return pressed;
}

}  // namespace qm::shooter
