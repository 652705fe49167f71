#include "fair/account/pieces.hpp"

#include "fair/hub/hub_art.hpp"
#include "platform/address.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;
using art::Fairgoer;

struct Perk {
  std::string_view id;
  const gfx::Art* icon;
};

constexpr Perk perks[] = {{"saves", &ui::icons::cloud},
                          {"coins", &ui::icons::coin},
                          {"boards", &ui::icons::trophy},
                          {"nick", &ui::icons::person}};
constexpr ui::Label perk_style{.size = 15, .colour = palette::paper};
constexpr float perk_icon = 40;
constexpr float poster_margin = 14;
constexpr float bunting_height = 40;
constexpr float crowd_height = 92;

float perk_height(ui::Ui& ui, const Perk& perk, float poster_width) {
  const float width = poster_width - 2 * poster_margin - perk_icon - 10;
  return std::max(perk_icon,
                  ui::text_height(ui, ui.tr.entry("account.perk", perk.id, "text"), width, perk_style)) +
         size::gap;
}

void draw_bunting(ui::Ui& ui, Rect area) {
  const int count = area.w / 28;
  const auto cord = [area](float share) { return area.at(share, 0) + Vec2{0, 6 + 40 * share * (1 - share)}; };
  for (int flag = 0; flag < count; ++flag) {
    const float share = (flag + 0.5f) / count;
    ui.canvas.line(cord(share - 0.5f / count), cord(share + 0.5f / count), 1.5f, palette::paper.faded(0.6f));
    ui.canvas.sprite(art::pennant, cord(share),
                     {.scale = 0.6f,
                      .rotation = 0.1f * std::sin(ui.sway_time() * 2 + flag),
                      .tint = art::festive_colours[flag % art::festive_colours.size()]});
  }
}

void draw_fairgoer(ui::Ui& ui, Fairgoer who, Vec2 feet, float scale) {
  const float time = ui.sway_time() + static_cast<float>(who);
  const float bounce = 0.025f * std::sin(time * 5);
  ui.canvas.sprite(art::fairgoer(who, art::Step::standing, std::fmod(time, 3.7f) > 3.55f), feet,
                   {.scale = scale, .stretch = {1 - bounce, 1 + bounce}});
}

void draw_night(ui::Ui& ui, Rect area, Colour horizon) {
  ui.canvas.box(
      area,
      {.fill = palette::dusk_top, .fill_bottom = horizon, .radius = size::corner, .border = size::outline});
}

// It counts up to a new balance.
std::string coins_text(ui::Ui& ui, const account::Account& account) {
  if (account.me()["coins"].is_null()) return "…";
  return ui.tr.exact(std::round(ui.eased("account", "coins", static_cast<float>(account.coins()), 8)));
}

}  // namespace

std::string server_name(std::string_view address) {
  constexpr std::size_t longest = 40;
  const std::string name = platform::parse_address(address).value_or(platform::Address{}).authority;
  return name.size() > longest ? "…" + name.substr(name.size() - longest) : name;
}

void draw_note(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view text, Colour tint) {
  constexpr float side = 28;
  const ui::Label style{.size = size::small_text};
  const float height = std::max(side, ui::text_height(ui, text, column.w - side - 28, style));
  const Rect area = column.cut_top(height + 16, 12);
  ui.canvas.box(area,
                {.fill = tint.faded(0.16f), .radius = 10, .border = 1.5f, .border_colour = tint.faded(0.7f)});
  Rect inside = area.inset(10, 7);
  ui.canvas.icon(icon, inside.cut_left(side, size::gap));
  ui::label(ui, inside, text, style);
}

float poster_height(ui::Ui& ui, float width) {
  float height = bunting_height + size::gap + crowd_height;
  for (const Perk& perk : perks) height += perk_height(ui, perk, width);
  return height;
}

void draw_poster(ui::Ui& ui, Rect area) {
  const float spare = area.h - poster_height(ui, area.w);
  draw_night(ui, area, mix(palette::dusk_middle, palette::dusk_horizon, 0.3f));
  Rect inside = area.inset(size::outline);
  draw_bunting(ui, inside.cut_top(bunting_height, size::gap));
  const Rect ground = inside.cut_bottom(24);
  ui.canvas.box(ground, {.fill = palette::wood, .fill_bottom = palette::dark_wood, .radius = 11});
  const float scale = std::clamp((crowd_height + spare) / 150, 0.3f, 0.8f);
  constexpr Fairgoer crowd[] = {Fairgoer::accordionist, Fairgoer::lass, Fairgoer::lad, Fairgoer::piglet};
  for (int place = 0; place < std::ssize(crowd); ++place)
    draw_fairgoer(ui, crowd[place], ground.at(0.16f + 0.22f * place, 0.55f), scale);

  inside = inside.inset(poster_margin - size::outline, 0);
  for (const Perk& perk : perks) {
    Rect row = inside.cut_top(perk_height(ui, perk, area.w), std::max(0.f, spare - 30) / 5);
    ui.canvas.icon(*perk.icon, row.cut_left(perk_icon, 10));
    ui::label(ui, row, ui.tr.entry("account.perk", perk.id, "text"), perk_style);
  }
}

void draw_banner(ui::Ui& ui, Rect& column) {
  constexpr ui::Label style{.size = size::small_text, .colour = palette::paper, .align = ui::Align::centre};
  const std::string text = ui.tr("account.perks");
  const Rect area = column.cut_top(ui::text_height(ui, text, column.w - 24, style) + perk_icon + 18, 12);
  draw_night(ui, area, palette::dusk_middle);
  Rect inside = area.inset(12, 7);
  const Rect row = inside.cut_top(perk_icon).centred({220, perk_icon - 4});
  for (int place = 0; place < std::ssize(perks); ++place)
    ui.canvas.icon(*perks[place].icon, row.column(place, std::ssize(perks)));
  ui::label(ui, inside, text, style);
}

void draw_ticket(ui::Ui& ui, Rect area, const account::Account& account) {
  ui.canvas.box(area, {.fill = palette::light(palette::corn, 0.45f),
                       .fill_bottom = palette::corn,
                       .radius = size::corner,
                       .border = size::outline});
  Rect inside = area.inset(10);
  const Rect portrait = inside.cut_left(inside.w > 300 ? 92 : 72, 10);
  draw_night(ui, portrait, palette::dusk_horizon);
  draw_bunting(ui, portrait.inset(5, 0));
  draw_fairgoer(ui, Fairgoer::piglet, portrait.at(0.47f, 1) - Vec2{0, 12}, portrait.w / 84);

  // The line that the stub tears along.
  const Rect tear = inside.cut_left(0, 12);
  for (int hole = 0; hole < 9; ++hole)
    ui.canvas.circle(tear.at(0, hole / 8.f), 2, {.fill = palette::dark_wood.faded(0.6f)});
  ui::figure(ui, inside.cut_top(inside.h * 0.4f), account.nick(), size::title_text, palette::ink,
             ui::Align::left);
  ui::figure(ui, inside.cut_bottom(24), server_name(account.server()), size::small_text, palette::dark_wood,
             ui::Align::left);
  ui.canvas.icon(ui::icons::coin, inside.cut_left(30, 6));
  ui::figure(ui, inside, ui.tr("account.coins", {{"n", coins_text(ui, account)}}), size::heading_text,
             palette::ink, ui::Align::left);
}

void draw_hub_button(ui::Ui& ui, Rect row, account::Account& account) {
  const bool guest = !account.signed_in();
  const std::string text = guest ? ui.tr("account.sign_in") : account.nick();
  const float wanted = std::max(84.f, ui::text_width(ui, text, {.face = Face::display})) + 64;
  const Rect area = row.cut_left(std::min(wanted, row.w));
  const ui::Button button{.text = guest ? text : "",
                          .icon = guest ? ui::icons::person : gfx::Art{},
                          .look = guest ? ui::Look::plain : ui::Look::accent,
                          .tooltip = ui.tr("account.title"),
                          .last_resort = true};
  if (ui::button(ui, "account", area, button)) account.ask_to_sign_in();
  if (guest) return;
  Rect face = area.inset(size::gap, 4).moved({0, -2});
  ui.canvas.icon(ui::icons::person, face.cut_left(34, 6));
  ui::figure(ui, face.cut_top(22), text, 15, palette::ink, ui::Align::left);
  ui.canvas.icon(ui::icons::coin, face.cut_left(17, 4));
  ui::figure(ui, face, coins_text(ui, account), 13, palette::dark_wood, ui::Align::left);
}

void draw_settings_rows(ui::Ui& ui, Rect& column, account::Account& account) {
  const bool guest = !account.signed_in();
  const Rect area = ui::named_row(ui, column, guest ? ui.tr("account.guest") : account.nick(), 300);
  if (ui::button(ui, "account", area, {ui.tr(guest ? "account.sign_in" : "account.open"), ui::icons::person}))
    account.ask_to_sign_in();
}

}  // namespace qm::fair
