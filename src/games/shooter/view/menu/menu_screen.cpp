#include "games/shooter/view/menu/menu_screen.hpp"

#include "audio/mixer.hpp"
#include "games/shooter/view/brecho/quests.hpp"
#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

constexpr float form_width = 500;
constexpr float player_card_height = 172;
constexpr float quests_width = 270;

}  // namespace

MenuScreen::MenuScreen(Session& session) : session_(session), ui_(session.ui) {
  ui_.mixer.play_tune(&jingles::menu_tune);
}

MenuScreen::Request MenuScreen::frame() {
  if (wardrobe_) {
    if (!wardrobe_->frame()) wardrobe_.reset();
    return Request::none;
  }
  ui_.begin_layer("shooter.menu");

  // Where the screen is small, the player's card goes into the form, and the pig has what is left.
  Rect stage = ui_.screen().centred({1500, 900}).inset(ui_.low() || ui_.upright() ? size::gap : size::margin);
  const bool roomy = !ui_.low() && !ui_.upright() && stage.w > 2 * form_width;
  const Rect form = ui_.upright() ? stage.cut_bottom(stage.h * 0.66f)
                                  : stage.cut_right(std::min(form_width, stage.w * 0.6f), size::gap);
  const Rect bar = stage.cut_top(roomy ? 56 : size::control);
  const Rect card = roomy ? stage.cut_bottom(player_card_height).centred({760, player_card_height}) : Rect{};
  const Rect beside_pig = roomy ? Rect{card.x, stage.y, card.w, stage.h} : stage;
  const bool quests_apart = roomy && stage.w > 700 && stage.h > 450;
  // Above an upright form there is room only for his upper half.
  if (ui_.upright()) stage.h *= 1.6f;
  backdrop_of(backdrop_, session_.preferences.map)
      .draw(session_, stage.moved({quests_apart ? 40.f : 0, 0}), in_hand_);

  Request request = draw_top_bar(bar);
  draw_doors(beside_pig);
  if (quests_apart) draw_quest_card({stage.x, stage.y + size::gap, quests_width, stage.h});
  if (roomy) {
    Rect inside = ui::card(ui_, card).inset(0, 4);
    draw_player(inside);
  }
  if (const Request order = draw_order_form(form, !roomy, !quests_apart); order != Request::none)
    request = order;
  if (ui_.take(ui::Step::back)) request = Request::leave;
  if (locker_ && locker_->frame_in_menu() == Locker::Request::close) locker_.reset();
  if (ranking_ && !ranking_->frame()) ranking_.reset();
  return request;
}

MenuScreen::Request MenuScreen::draw_top_bar(Rect bar) {
  const auto square = [](Rect area) { return area.centred({size::control, size::control}); };
  const bool leave =
      ui::button(ui_, "leave", square(bar.cut_left(size::control, size::gap)),
                 {.icon = ui::icons::home, .tooltip = ui_.tr("shooter.to_fair"), .last_resort = true});
  if (ui::button(ui_, "options", square(bar.cut_right(size::control, size::gap)),
                 {.icon = ui::icons::gear, .tooltip = ui_.tr("shooter.tab.options")}))
    locker_.emplace(session_, Locker::Page::options);
  if (bar.w > 220)
    ui::signboard(ui_, bar.centred({320, bar.h}), ui_.tr("game.shooter.name"), ui_.theme.danger);
  return leave ? Request::leave : Request::none;
}

// Where their names would cover the pig, their pictures stand alone. No picture says "shop", so the Brechó
// keeps its name instead.
void MenuScreen::draw_doors(Rect stage) {
  const bool named = stage.w > 500;
  const auto door = [&](std::string_view id, Rect area, const std::string& name, const gfx::Art& icon) {
    return ui::button(
        ui_, id, area,
        {.text = named ? name : "", .icon = icon, .tooltip = named ? "" : name, .last_resort = true});
  };
  stage.cut_bottom(size::gap);
  Rect left = stage.cut_left(named ? 170 : 56);
  Rect right = stage.cut_right(std::max(left.w, 92.f));
  if (ui::button(ui_, "wardrobe", right.cut_bottom(size::control, size::gap),
                 {.text = ui_.tr("shooter.wardrobe"),
                  .icon = named ? wardrobe_art::shirt : gfx::Art{},
                  .look = ui::Look::accent,
                  .last_resort = true}))
    wardrobe_.emplace(session_);
  if (door("ranking", right.cut_bottom(size::control).cut_right(left.w), ui_.tr("shooter.ranking"),
           ui::icons::trophy))
    ranking_.emplace(session_);
  account::Account& account = session_.shell.account;
  if (door("account", left.cut_bottom(size::control, size::gap),
           ui_.tr(account.signed_in() ? "shooter.brecho.account" : "shooter.brecho.sign_in"),
           ui::icons::person))
    account.ask_to_sign_in();
  left.w = std::max(left.w, 92.f);
  if (account.signed_in())
    draw_docoins(ui_, left.cut_bottom(named ? 40 : 30),
                 ui_.tr.exact(std::round(ui_.eased("balance", "shown", count_in(account.me()["coins"]), 8))));
}

// It is as tall as it was a frame ago.
void MenuScreen::draw_quest_card(Rect stage) {
  float& height = ui_.remembered("quests", "height", 280);
  Rect column = ui::card(ui_, {stage.x, stage.y, stage.w, height}).inset(-4, 0);
  column.h = stage.h;
  draw_quests(session_, column, true);
  height = column.y - stage.y + size::gap;
}

void MenuScreen::draw_player(Rect& column) {
  if (const std::optional<Slot> slot = player_form(session_, column))
    locker_.emplace(session_, Locker::Page::weapons, in_hand_ = *slot);
}

void MenuScreen::draw_rules(Rect& column) {
  Preferences& chosen = session_.preferences;
  const Mode& mode = *find_mode(chosen.mode);
  if (mode.lineup == Lineup::two_teams)
    session_.team = team_buttons(ui_, column, session_.team).value_or(session_.team);
  if (!mode.has_bots) return;

  const bool wide = column.w > 400;
  const int across = wide ? 4 : 2;
  ui::flow_text(ui_, column, ui_.tr(mode.solo_offline ? "shooter.difficulty.horde" : "shooter.difficulty"),
                {.size = size::small_text, .face = Face::display}, 2);
  Rect row;
  for (int i = 0; i < std::ssize(difficulty_ids); ++i) {
    if (i % across == 0) row = column.cut_top(size::control, size::gap);
    if (choice_button(ui_, "difficulty", difficulty_ids[i], row.column(i % across, across, 4),
                      chosen.difficulty == static_cast<Difficulty>(i)))
      chosen.difficulty = static_cast<Difficulty>(i);
  }

  if (mode.solo_offline) return;
  Rect bots_row = column.cut_top(size::control, size::gap);
  if (mode.usual_seconds > 0)
    minutes_stepper(ui_,
                    wide ? bots_row.cut_left(bots_row.w * 0.54f, size::gap)
                         : std::exchange(bots_row, column.cut_top(size::control, size::gap)),
                    chosen.minutes, mode);
  int bots = chosen.bots - Preferences::fewest_bots;
  ui::stepper(ui_, "bots", bots_row, bots, Preferences::most_bots - Preferences::fewest_bots + 1,
              ui_.tr.plural("shooter.bots", chosen.bots));
  chosen.bots = bots + Preferences::fewest_bots;
}

MenuScreen::Request MenuScreen::draw_order_form(Rect area, bool with_player, bool with_quests) {
  Rect content = ui::panel(ui_, area).inset(with_player ? -6 : 0);
  Rect play = content.cut_bottom(with_player ? 52 : size::big_control, size::gap);
  {
    ui::Scroll scroll(ui_, "form", content);
    if (with_player) draw_player(scroll.column);
    Preferences& chosen = session_.preferences;
    const std::pair before(chosen.mode, chosen.map);
    mode_cards(ui_, scroll.column, chosen.mode, chosen.map, false);
    map_cards(ui_, scroll.column, *find_mode(chosen.mode), chosen.map, with_player);
    // Whoever picks a game and then creates a room expects to find it there.
    if (before != std::pair(chosen.mode, chosen.map) && find_mode(chosen.mode)->online) {
      session_.network.room.mode = chosen.mode;
      session_.network.room.map = chosen.map;
    }
    draw_rules(scroll.column);
    if (with_quests) draw_quests(session_, scroll.column, true);
  }
  const bool online = ui::button(ui_, "online", play.cut_left(play.w * 0.5f, size::gap),
                                 {ui_.tr("shooter.online.title"), ui::icons::globe, ui::Look::accent});
  const bool offline = ui::button(ui_, "play", play,
                                  {.text = ui_.tr("common.play"),
                                   .icon = ui::icons::play,
                                   .look = ui::Look::primary,
                                   .preferred = true,
                                   .pad = "PadStart"});
  return offline ? Request::play : online ? Request::online : Request::none;
}

}  // namespace qm::shooter
