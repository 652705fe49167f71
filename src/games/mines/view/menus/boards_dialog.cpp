#include "games/mines/view/menus/boards_dialog.hpp"

#include <charconv>

#include "audio/mixer.hpp"
#include "games/mines/view/actions.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/board/plot.hpp"
#include "games/mines/view/menus/records_dialog.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;

constexpr int custom = sizes.size();
constexpr int most_slider_steps = 250;

// A picture with its name under it. The chosen one is ticked as well as bright.
bool choice(ui::Ui& ui, const std::string& id, Rect area, const gfx::Art& picture, const std::string& name,
            bool chosen) {
  const ui::Interaction state = ui.interact(id, area);
  const float bright = ui.eased(id, "chosen", chosen ? 1 : 0);
  ui::focus_ring(ui, state, area.inset(3), 12);
  ui.canvas.box(area,
                {.fill = mix(mix(ui.theme.inset, ui.theme.paper, 0.6f * state.lit),
                             palette::light(ui.theme.accent, 0.45f), bright),
                 .radius = 12,
                 .border = mix(1.5f, size::outline, bright),
                 .border_colour = mix(mix(ui.theme.inset, ui.theme.frame, 0.4f), ui.theme.ink, bright)});
  Rect inside = area.inset(4, 5);
  const ui::Label style{.size = 13, .face = Face::display, .align = ui::Align::centre};
  ui::label(ui, inside.cut_bottom(ui::text_height(ui, name, inside.w, style), 2), name, style);
  const float swell = 1 + (0.07f * state.lit - 0.1f * state.sunk) * ui.motion();
  ui.canvas.icon(picture, inside, {.stretch = {swell, swell}});
  if (chosen) {
    const Vec2 corner = area.at(1, 0) + Vec2{-13, 13};
    ui.canvas.circle(corner, 11, {.fill = ui.theme.primary, .border = 2});
    ui.canvas.icon(ui::icons::check, Rect::around(corner, {16, 16}));
  }
  return state.activated;
}

}  // namespace

BoardsDialog::BoardsDialog(Session& session)
    : session_(session),
      ui_(session.ui),
      plan_(session.career.preferences.plan),
      size_(size_tab(plan_)),
      area_(plan_.field().area()),
      density_(1.0 * plan_.mines / area_) {}

void BoardsDialog::refit() {
  if (size_ != custom) plan_ = Plan::standard(sizes[size_], *plan_.shape, plan_.no_guess);
  area_ = plan_.field().area();
  if (size_ != custom) density_ = 1.0 * plan_.mines / area_;
  plan_.mines = std::clamp<int>(std::lround(density_ * area_), 1, area_ - 1);
}

void BoardsDialog::choose_shape(Rect& column) {
  const int across = column.w > 520 ? 5 : 3;
  ui::Tiles tiles(column, {column.w / across - size::gap, 88 * (ui_.text_scale() + 1) / 2});
  for (const Shape& shape : shapes()) {
    if (!choice(ui_, "shape." + std::string(shape.id), tiles.next(),
                shape_picture(shape, plan_.width, plan_.height), shape_name(ui_.tr, shape),
                &shape == plan_.shape))
      continue;
    plan_.shape = &shape;
    refit();
    ui_.play(ui::sounds::toggle);
  }
}

// A slider to get near, and a field to be exact.
bool BoardsDialog::number_row(Rect& column, std::string_view id, std::string& typed, int& value, int least,
                              int most) {
  const int before = value;
  Rect row =
      ui::named_row(ui_, column, ui_.tr.entry("mines.custom", id, "name"), std::max(280.f, column.w - 150));
  const Rect field = row.cut_right(88, size::gap);
  auto position = static_cast<float>(value);
  const ui::Range range{static_cast<float>(least), static_cast<float>(most),
                        std::ceil(1.f * most / most_slider_steps)};
  if (ui::slider(ui_, id, row, position, range)) value = static_cast<int>(position);
  const std::string field_id = std::string(id) + ".typed";
  if (!ui_.typing() || ui_.focus() != field_id) typed = std::to_string(value);
  if (ui::text_field(ui_, field_id, field, typed, {.max_length = 4, .selects_all = true})) {
    std::erase_if(typed, [](char each) { return each < '0' || each > '9'; });
    std::from_chars(typed.data(), typed.data() + typed.size(), value);
  }
  value = std::clamp(value, least, most);
  return value != before;
}

void BoardsDialog::choose_dimensions(Rect& column) {
  if (number_row(column, "width", typed_[0], plan_.width, least_side, max_side)) refit();
  if (number_row(column, "height", typed_[1], plan_.height, least_side, max_side)) refit();
  if (number_row(column, "mines", typed_[2], plan_.mines, 1, area_ - 1)) density_ = 1.0 * plan_.mines / area_;
}

void BoardsDialog::choose_fairness(Rect& column) {
  constexpr float icon = 36;
  constexpr float toggle = 72;
  const std::string text = ui_.tr("mines.no_guess.text");
  const ui::Label style{.size = size::small_text, .colour = ui_.theme.soft_ink};
  const float name_height = 24 * ui_.text_scale();
  const float words = name_height + ui::text_height(ui_, text, column.w - icon - size::gap - toggle, style);
  Rect row = column.cut_top(std::max(size::control, words), size::gap);
  ui::toggle(ui_, "no_guess", row, plan_.no_guess);
  row.cut_right(toggle);
  ui_.canvas.icon(plan_.no_guess ? icons::shield : icons::die, row.cut_left(icon, size::gap));
  ui::label(ui_, row.cut_top(name_height), ui_.tr("mines.no_guess"), {.face = Face::display});
  ui::label(ui_, row, text, style);
}

void BoardsDialog::choose_bomb(Rect& column) {
  ui::flow_text(ui_, column, ui_.tr("mines.bomb_looks"), {.face = Face::display}, 4);
  const int across = column.w > 520 ? 5 : 3;
  ui::Tiles tiles(column, {column.w / across - size::gap, 88 * (ui_.text_scale() + 1) / 2});
  for (const Bomb& bomb : bombs()) {
    const Rect area = tiles.next();
    if (!choice(ui_, "bomb." + std::string(bomb.id), area, bomb.picture,
                ui_.tr.entry("mines.bomb", bomb.id, "name"), &bomb == &session_.bomb()))
      continue;
    session_.career.preferences.bomb = bomb.id;
    session_.save();
    blast_.start();
    blast_at_ = area.at(0.5f, 0.35f);
    ui_.mixer.play(*bomb.sound, {.volume = 0.5f});
  }
}

void BoardsDialog::frame() {
  const ui::Translator& tr = ui_.tr;
  const std::string title = tr("mines.boards");
  ui::FittedDialog dialog(ui_, "mines.boards", {.title = title, .size = {720, 900}});
  Rect last = dialog.content.cut_bottom(ui_.low() ? size::control : 56, size::gap);
  const bool starting = ui::action_button(
      ui_, "start", last.cut_right(std::min(240.f, last.w * 0.45f), size::gap), actions::menu,
      {.text = tr("common.play"), .icon = ui::icons::play, .look = ui::Look::primary, .preferred = true});
  ui::figure(ui_, last.row(0, 2),
             tr("mines.size", {{"width", tr.amount(plan_.width)}, {"height", tr.amount(plan_.height)}}),
             size::heading_text, ui_.theme.ink, ui::Align::left);
  ui::figure(ui_, last.row(1, 2),
             tr.plural("mines.bombs", plan_.mines,
                       {{"density", tr.percent(std::round(100.0 * plan_.mines / area_) / 100)}}),
             size::body_text, ui_.theme.soft_ink, ui::Align::left);
  {
    ui::Scroll scroll(ui_, "choices", dialog.content);
    if (size_tabs(ui_, scroll.column, size_)) refit();
    if (size_ == custom) choose_dimensions(scroll.column);
    choose_shape(scroll.column);
    choose_fairness(scroll.column);
    choose_bomb(scroll.column);
    dialog.fit(scroll);
  }
  blast_.advance(ui_.seconds());
  if (blast_.running() && ui_.motion() > 0) {
    const auto placed = ui_.canvas.placed(blast_at_, 0.4f);
    session_.bomb().draw_blast(ui_.canvas, blast_.progress(), 0);
  }
  if (dialog.closed()) session_.close();
  if (!starting) return;
  session_.career.preferences.plan = plan_;
  session_.propose(session_.free_setup(plan_));
}

}  // namespace qm::mines
