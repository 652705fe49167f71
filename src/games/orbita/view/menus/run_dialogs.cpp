#include "games/orbita/view/menus/run_dialogs.hpp"

#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/shop.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/rack.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

// One heading's worth of the globe's balls. Gives the index of the one that was pressed, or none.
int draw_balls(Session& session, Rect& column, std::span<const Ball> balls, bool idle_ones, bool removing) {
  ui::Ui& ui = session.ui;
  const State& state = session.state();
  const Laws laws = laws_of(state);
  const auto belongs = [&](Ball ball) {
    return idle_ones ==
           (state.phase == Phase::stop ? open_cell_for(state, laws, ball) == none : state.is_stray(ball));
  };
  const int count = std::ranges::count_if(balls, belongs);
  if (count == 0) return none;
  heading(ui, column,
          ui.tr(idle_ones ? "orbita.globe.strays" : "orbita.globe.on_card", {{"n", ui.tr.amount(count)}}));

  const float ball_tile = column.w > 500 && !ui.low() ? 58 : 46;
  int pressed = none;
  Tiles tiles(column, {ball_tile, ball_tile + 2}, 2);
  for (int index = 0; index < std::ssize(balls); ++index) {
    const Ball ball = balls[index];
    if (!belongs(ball)) continue;
    const std::string id = "ball." + std::to_string(index);
    const Rect area = tiles.next();
    const ui::Interaction touch = ui.interact(id, area, {.passive = !removing});
    const Rect outline = area.centred({ball_tile - 4, ball_tile - 4});
    ui::focus_ring(ui, touch, outline.inset(2), ball_tile);
    if (removing && index == session.subject)
      ui.canvas.circle(area.centre(), ball_tile / 2 + 2, {.fill = ui.theme.danger});
    draw_ball(
        ui, art::ball(finishes()[ball.finish].id).with(idle_ones ? card_side : column_of_number(ball.number)),
        ball.number, area.centre(), outline.w / 2);
    if (removing && index == session.subject)
      ui.canvas.icon(art::tongs, Rect::around(outline.at(0.9f, 0.1f), {26, 26}));
    if (ui.input.pointer().tapped && ui.pressed_within(area)) session.tips.pin(id);
    if (ball.finish != 0 && session.tips.wanted(ui, id, touch))
      session.tips.show(ui, outline, ball_blurb(ui.tr, state, ball));
    if (touch.activated) pressed = index;
  }
  return pressed;
}

void draw_engraving_words(ui::Ui& ui, Rect area, const Blurb& blurb) {
  ui::Scroll scroll(ui, "about", area, {.focusable = true});
  if (ui.upright() || ui.low()) {
    blurb_row(ui, scroll.column, blurb);
    scroll.column.y -= size::gap;
    return;
  }
  draw_picture(ui, scroll.column.cut_top(220).centred({150, 150}), blurb);
  draw_blurb_words(ui, scroll.column.cut_top(blurb_height(ui, blurb, scroll.column.w)), blurb, Ground::paper,
                   Align::centre);
}

void remove_chosen(Session& session) {
  if (!session.act(Action::remove(session.subject))) return;
  session.ui.play(sounds::remove);
  session.subject = none;
  if (removal_refusal(session.state(), 0)) session.close();
}

}  // namespace

void globe_dialog(Session& session, CardView& card, bool removing) {
  ui::Ui& ui = session.ui;
  const State state = session.state();
  const std::string title = ui.tr(removing ? "orbita.remove.title" : "orbita.globe.title");
  FittedDialog dialog(ui, removing ? "orbita.remove" : "orbita.globe", {.title = title, .size = {780, 860}});
  if (removing) {
    const bool chosen = state.balls.has_index(session.subject);
    const std::string what =
        chosen ? ui.tr("orbita.remove.ball", {{"ball", ball_name(state.balls[session.subject].number)}}) : "";
    const ui::Button look{.text = chosen
                                      ? ui.tr.plural("orbita.priced", removal_price(state), {{"what", what}})
                                      : ui.tr("orbita.remove.choose"),
                          .icon = art::tongs,
                          .look = ui::Look::danger,
                          .enabled = chosen,
                          .silent = true,
                          .last_resort = true};
    if (action_button(ui, "confirm",
                      dialog.content.cut_bottom(size::control, 12).centred({380, size::control}),
                      actions::play, look))
      remove_chosen(session);
  }
  {
    ui::Scroll scroll(ui, "balls", dialog.content);
    const std::span<const Ball> balls =
        state.phase == Phase::shop ? std::span<const Ball>(state.balls) : state.now.globe;
    const char* about = removing                     ? "orbita.remove.text"
                        : state.phase == Phase::shop ? "orbita.globe.owned"
                                                     : "orbita.globe.left";
    if (!ui.low())
      ui::flow_text(ui, scroll.column, ui.tr(about), {.size = size::small_text, .colour = ui.theme.soft_ink},
                    0);
    // Strays come first when one is to go, since it nearly always is one of them.
    for (const bool idle_ones : {removing, !removing}) {
      const int pressed = draw_balls(session, scroll.column, balls, idle_ones, removing);
      if (pressed == none) continue;
      session.subject = pressed;
      ui.play(sounds::pick);
    }
    if (!removing) {
      scroll.column.cut_top(size::gap);
      if (state.phase == Phase::shop) {
        const Vec2 extent = Vec2{1, CardView::tallness} * std::min(scroll.column.w, 300.f);
        card.draw(session, scroll.column.cut_top(extent.y, 12).centred(extent), state,
                  {.shows_marks = false});
      }
      blurb_row(ui, scroll.column, globe_blurb(ui.tr, state.globe));
    }
    dialog.fit(scroll);
  }
  if (dialog.closed() || ui.take(actions::globe)) session.close();
}

void amulet_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const State state = session.state();
  const int slot = session.subject;
  const std::string title = ui.tr("orbita.kind.amulet.name");
  const bool sells = state.phase == Phase::shop;

  FittedDialog dialog(ui, "orbita.amulet", {.title = title, .size = {520, 860}});

  if (sells) {
    const ui::Button look{.text = ui.tr.plural("orbita.amulet.sell", type_of(state.amulets[slot]).resale()),
                          .icon = art::coin,
                          .look = ui::Look::danger,
                          .silent = true,
                          .last_resort = true};
    if (ui::button(ui, "sell", dialog.content.cut_bottom(size::control, 12), look) &&
        session.act(Action::sell(slot))) {
      ui.play(sounds::sell);
      return session.close();
    }
  }
  Rect order = dialog.content.cut_bottom(size::control, 12);
  const int count = state.amulets.size();
  const bool left = ui::button(ui, "left", order.cut_left(64, size::gap),
                               {.icon = ui::icons::back,
                                .enabled = slot > 0,
                                .tooltip = ui.tr("orbita.amulet.left"),
                                .key = "KeyQ",
                                .pad = "PadLeftBumper",
                                .silent = true});
  const bool right = ui::button(ui, "right", order.cut_right(64, size::gap),
                                {.icon = ui::icons::forward,
                                 .enabled = slot < count - 1,
                                 .tooltip = ui.tr("orbita.amulet.right"),
                                 .key = "KeyE",
                                 .pad = "PadRightBumper",
                                 .silent = true});
  order = order.centred({count * 44.f, order.h});
  for (int each = 0; each < count; ++each) {
    const auto fade = ui.canvas.faded(each == slot ? 1 : 0.45f);
    draw_picture(ui, order.column(each, count).inset(each == slot ? -2 : 3),
                 amulet_blurb(ui.tr, state.amulets[each].amulet));
  }
  {
    ui::Scroll scroll(ui, "about", dialog.content, {.focusable = true});
    blurb_row(ui, scroll.column, held_blurb(ui.tr, state, slot), ui.upright() ? 72 : 104);
    dialog.fit(scroll);
  }
  if (left || right) {
    session.subject = slot + right - left;
    move_amulet(session, slot, session.subject);
  }
  if (dialog.closed()) session.close();
}

void engrave_dialog(Session& session, CardView& card) {
  ui::Ui& ui = session.ui;
  State state = session.state();
  const int offer = session.subject;
  const Blurb blurb = offer_blurb(ui.tr, state, state.shop.offers[offer]);
  const float across = ui::Dialog::content_width(ui, 480);
  const float upright_height = ui::Dialog::trim.y + 2 * size::gap + size::control +
                               blurb_row_height(ui, blurb, across) + across * CardView::tallness;
  const std::string title = ui.tr("orbita.engrave.title");
  ui::Dialog dialog(ui, "orbita.engrave",
                    {.title = title, .size = ui.upright() ? Vec2{480, upright_height} : Vec2{820, 580}});

  // On a phone on its side, the card needs every unit of height to stay finger-sized.
  Rect room = dialog.content.inset(0, ui.low() ? -6 : 0);
  Rect words =
      ui.upright() ? room : room.cut_right(room.w - room.h / CardView::tallness - size::margin, size::margin);
  const Rect button = (ui.upright() ? room : words).cut_bottom(ui.upright() ? size::control : 56, size::gap);
  if (ui.upright())
    words = room.cut_top(std::min(room.h - 270, blurb_row_height(ui, blurb, room.w)), size::gap);
  draw_engraving_words(ui, words, blurb);

  float& remembered_cell = ui.remembered("engrave", "cell", none);
  const int chosen = remembered_cell;
  const int replaced = chosen == none ? none : state.engravings[chosen];
  if (chosen != none) state.engravings[chosen] = state.shop.offers[offer].what;
  const float width = std::min(room.w, room.h / CardView::tallness);
  const CardLook look{.promised = chosen == none ? 0 : bit(chosen), .choosing = true, .shows_marks = false};
  if (const int cell = card.draw(session, room.centred({width, width * CardView::tallness}), state, look);
      cell != none) {
    remembered_cell = cell;
    ui.play(sounds::pick);
  }

  const Action action = Action::buy(offer, chosen);
  const ui::Button confirm{
      .text = chosen == none ? ui.tr("orbita.engrave.choose")
              : replaced == none
                  ? ui.tr("orbita.engrave.ball", {{"ball", ball_name(state.card[chosen])}})
                  : ui.tr("orbita.engrave.replace", {{"name", engraving_blurb(ui.tr, replaced).name}}),
      .look = replaced == none ? ui::Look::primary : ui::Look::danger,
      .enabled = !session.run().refusal(action),
      .silent = true,
      .last_resort = true};
  if (action_button(ui, "confirm", button, actions::play, confirm) && session.act(action)) {
    ui.play(sounds::engrave);
    session.shell.toasts.show(
        ui.tr("orbita.engrave.done", {{"name", blurb.name}, {"ball", ball_name(state.card[chosen])}}),
        blurb.picture);
    session.close();
  }
  if (dialog.closed()) session.close();
}

}  // namespace qm::orbita
