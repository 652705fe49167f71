#include "games/shooter/view/brecho/wardrobe_screen.hpp"

#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/view/brecho/quests.hpp"
#include "games/shooter/view/brecho/sow.hpp"
#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/sound/dance_jingles.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"
#include "ui/toasts.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr float rail_width = 660;
// The racks, and then the challenges.
constexpr std::pair<std::string_view, const gfx::Art*> pages[] = {{"skins", &wardrobe_art::shirt},
                                                                  {"pieces", &wardrobe_art::hat},
                                                                  {"dances", &wardrobe_art::notes},
                                                                  {"backpack", &wardrobe_art::backpack},
                                                                  {"challenges", &art::bullseye}};
constexpr int challenges_page = std::size(pages) - 1;

bool compete(Ware one, Ware other) {
  return one.kind == other.kind &&
         (one.kind != ItemKind::piece || find_item(one.id)->slot == find_item(other.id)->slot);
}

bool is_dance(Ware ware) { return ware.kind == ItemKind::dance; }

}  // namespace

WardrobeScreen::WardrobeScreen(Session& session) : session_(session), ui_(session.ui), room_(session) {
  balance_.jump_to(count_in(session.shell.account.me()["coins"]));
  session.patron.refresh();
  greet();
}

Attire WardrobeScreen::shown() const {
  Attire look = session_.patron.look();
  for (const Ware trial : trials_) trial.put_in(look);
  return look;
}

const Item* WardrobeScreen::on_offer() const {
  return trials_.empty() || session_.patron.has(trials_.back().id) ? nullptr : find_item(trials_.back().id);
}

void WardrobeScreen::say(std::string words) {
  remark_ = std::move(words);
  remark_age_ = 0;
}

void WardrobeScreen::greet() { say(ui_.tr.entry("shooter.wardrobe", pages[tab_].first, "text")); }

void WardrobeScreen::put_on(Ware ware) {
  Attire look = session_.patron.look();
  ware.put_in(look);
  session_.patron.wear(look);
}

// A second press takes it off again, or stops the dance.
void WardrobeScreen::press(Ware ware) {
  const bool on_show = ware.is_in(shown()) && (!is_dance(ware) || std::ranges::contains(trials_, ware));
  const bool owned = session_.patron.has(ware.id);
  const bool offered = on_offer() != nullptr && on_offer()->id == ware.id;
  std::erase_if(trials_, [ware](Ware trial) { return compete(trial, ware) || is_dance(trial); });
  room_.twinkle();
  // On a phone its price is about to take the bottom of the list.
  ui_.reveal(std::string(ware.table()).append(".").append(ware.id));
  if (on_show && owned && ware.kind == ItemKind::piece) {
    Attire look = session_.patron.look();
    look.pieces[std::to_underlying(find_item(ware.id)->slot)] = 0;
    session_.patron.wear(look);
  }
  if (on_show && (owned || offered)) return greet();
  if (owned) put_on(ware);
  if (!owned || is_dance(ware)) trials_.push_back(ware);
  if (is_dance(ware)) ui_.play(dance_jingle(dance_index(ware.id)));
  if (find_item(ware.id) == nullptr || is_dance(ware))
    return say(ui_.tr(is_dance(ware) ? "shooter.sow.dance" : "shooter.sow.free"));
  say(ui_.tr.entry(std::string("shooter.").append(ware.table()), ware.id, "text"));
}

bool WardrobeScreen::frame() {
  ui_.begin_layer("shooter.wardrobe");
  const Attire look = session_.patron.look();
  // Whoever has not dressed up yet is shown the costumes.
  if (!std::exchange(opened_, true) && look.skin != skin_ids.front()) ui_.reveal("skin." + look.skin);
  const bool small = ui_.low() || ui_.upright();
  Rect stage =
      ui_.screen().centred({1400, ui_.upright() ? 1200.f : 900.f}).inset(small ? size::gap : size::margin);
  const Rect rail = ui_.upright() ? stage.cut_bottom(stage.h * 0.53f, size::gap)
                                  : stage.cut_right(std::min(rail_width, stage.w * 0.55f), size::gap);
  const bool leaving = draw_stage(stage);
  const bool done = draw_rail(rail);
  const bool staying = !leaving && !done && !ui_.take(ui::Step::back);
  if (till_) draw_till();
  return staying;
}

bool WardrobeScreen::draw_stage(Rect stage) {
  const bool small = ui_.low() || ui_.upright();
  Rect turning = stage.cut_bottom(size::control);
  Rect bar{stage.x, stage.y, stage.w, small ? size::control : 56};
  stage.cut_top(bar.h - 4);
  // Where height is short, the turntable goes down behind its buttons.
  if (small) stage.h += 14;
  Rect counter = Rect(stage).cut_left(std::min(stage.w * 0.36f, stage.h * 0.5f));
  // He stands clear of her counter, and his wings go behind it.
  const Rect booth{stage.x + counter.w * 0.8f, stage.y, stage.w - counter.w * 0.8f, stage.h};
  wardrobe_art::draw_fitting_room(ui_.canvas, booth, stage.at(0, 0.76f).y);
  const bool dancing = !trials_.empty() && is_dance(trials_.back());
  room_.draw(booth.inset(-size::gap, 0), shown(),
             dancing ? std::optional(dance_index(trials_.back().id)) : std::nullopt);
  remark_age_ += ui_.seconds();
  counter.cut_bottom(small ? 18 : 28);
  const float sow_width = counter.w * 0.88f;
  draw_sow(ui_, counter.cut_bottom(1.56f * sow_width).cut_left(sow_width), room_.celebrating(), remark_age_);
  if (counter.w > 170) draw_speech(ui_, counter.cut_left(sow_width), remark_, remark_age_);

  const bool leaving =
      ui::button(ui_, "back", bar.cut_left(size::control, size::gap).centred({size::control, size::control}),
                 {.icon = ui::icons::back, .tooltip = ui_.tr("shooter.menu"), .last_resort = true});
  account::Account& account = session_.shell.account;
  const double coins = balance_.follow(count_in(account.me()["coins"]), ui_.seconds() / 2);
  const Rect purse = bar.cut_right(!small ? 120 : account.signed_in() ? 88 : size::control, size::gap);
  if (account.signed_in()) {
    draw_docoins(ui_, purse.centred({purse.w, small ? 32.f : 40.f}), ui_.tr.exact(std::round(coins)));
  } else if (ui::button(ui_, "account", purse.centred({purse.w, size::control}),
                        {.text = small ? "" : ui_.tr("shooter.brecho.sign_in"),
                         .icon = ui::icons::person,
                         .last_resort = true})) {
    account.ask_to_sign_in();
  }
  ui::signboard(ui_, bar.centred({400, bar.h}),
                ui_.tr(bar.w > 340 ? "shooter.brecho.title" : "shooter.wardrobe"), ui_.theme.danger);
  room_.draw_turn_buttons(turning.cut_right(std::max(booth.w, 250.f)).centred({260, size::control}));
  return leaving;
}

void WardrobeScreen::draw_offer(Rect row, const Item& item) {
  account::Account& account = session_.shell.account;
  const int lacking = account.signed_in() ? item.price - count_in(account.me()["coins"]) : 0;
  const std::string words = !account.signed_in() ? ui_.tr("shooter.brecho.sign_in_to_buy")
                            : lacking > 0        ? ui_.tr.plural("shooter.brecho.lacking", lacking)
                                                 : ui_.tr("shooter.brecho.buy");
  const bool wide = row.w > 440;
  if (ui::button(ui_, "buy", row.cut_right(wide ? 240 : row.w - 96, size::gap),
                 {.text = words,
                  .look = lacking > 0 ? ui::Look::plain : ui::Look::primary,
                  .key = "KeyB",
                  .pad = "PadWest",
                  // Arrows would pass other cards on the way here, and change what is offered.
                  .focusable = false})) {
    if (!account.signed_in()) {
      account.ask_to_sign_in();
    } else if (lacking > 0) {
      session_.shell.toasts.show(ui_.tr("shooter.brecho.earn"), ui::icons::coin);
    } else {
      till_.emplace(session_, item);
    }
  }
  const Rect price = row.cut_right(wide ? 104 : 88, size::gap);
  draw_docoins(ui_, price.centred({price.w, 32}), ui_.tr.exact(item.price));
  if (wide) ui::label(ui_, row, Ware::of(item).name(ui_.tr), {.face = Face::display});
}

bool WardrobeScreen::draw_rail(Rect area) {
  const bool small = ui_.low() || ui_.upright();
  Rect content = ui::panel(ui_, area).inset(small ? -6 : 0);
  std::array<ui::Tab, std::size(pages)> tabs;
  for (std::size_t i = 0; const auto& [id, icon] : pages)
    tabs[i++] = {id, content.w > 560 ? ui_.tr.entry("shooter.wardrobe", id, "name") : "", *icon};
  if (ui::tabs(ui_, content.cut_top(size::control, size::gap), tabs, tab_)) {
    std::erase_if(trials_, is_dance);
    greet();
  }
  bool done = false;
  if (const Item* item = tab_ != challenges_page ? on_offer() : nullptr) {
    draw_offer(content.cut_bottom(size::control, small ? 4 : size::gap), *item);
  } else if (!small) {
    Rect footer = content.cut_bottom(size::control, size::gap);
    done = ui::button(
        ui_, "done", footer.cut_right(140, size::margin),
        {.text = ui_.tr("common.ok"), .look = ui::Look::primary, .pad = "PadStart", .focusable = false});
    ui::label(ui_, footer, ui_.tr("shooter.brecho.hint"),
              {.size = size::small_text, .colour = ui_.theme.soft_ink});
  }
  draw_page(content);
  return done;
}

void WardrobeScreen::draw_page(Rect area) {
  ui::Scroll scroll(ui_, pages[tab_].first, area, {.focusable = tab_ == challenges_page});
  Rect& column = scroll.column;
  const auto wide_button = [&](std::string_view id, const ui::Button& button) {
    return ui::button(ui_, id, column.cut_top(size::control, size::gap).centred({340, size::control}),
                      button);
  };
  account::Account& account = session_.shell.account;
  const auto rack = static_cast<Rack>(tab_);
  if (tab_ == challenges_page) {
    draw_quests(session_, column, false);
  } else if (const std::optional<Ware> pressed = ware_cards(session_, rack, column, area, trials_)) {
    press(*pressed);
  }
  if (rack == Rack::backpack && scroll.used() == 0) {
    if (area.h > 300) ui_.canvas.icon(wardrobe_art::backpack, column.cut_top(200).inset(32));
    ui::flow_text(ui_, column,
                  ui_.tr(account.signed_in() ? "shooter.backpack.empty" : "shooter.backpack.guest",
                         {{"n", ui_.tr.exact(opening_balance)}}),
                  {.align = ui::Align::centre});
  }
  if (rack >= Rack::backpack && !account.signed_in() &&
      wide_button("sign_in", {ui_.tr("shooter.brecho.sign_in"), ui::icons::person, ui::Look::accent}))
    account.ask_to_sign_in();
  if ((rack == Rack::pieces || rack == Rack::backpack) && shown().pieces != Pieces{} &&
      wide_button("take_off", {ui_.tr("shooter.brecho.take_off")})) {
    Attire look = session_.patron.look();
    look.pieces = {};
    session_.patron.wear(look);
    std::erase_if(trials_, [](Ware trial) { return trial.kind == ItemKind::piece; });
    room_.twinkle();
  }
}

void WardrobeScreen::draw_till() {
  const Till::Outcome outcome = till_->frame();
  if (outcome == Till::Outcome::bought) {
    const Ware ware = Ware::of(till_->item());
    put_on(ware);
    if (!is_dance(ware)) std::erase(trials_, ware);
    room_.celebrate();
    ui_.play(jingles::till);
    say(ui_.tr("shooter.sow.sold"));
  }
  if (outcome != Till::Outcome::open) till_.reset();
}

Json WardrobeScreen::inspect() const {
  return Json::object({{"turn", room_.turn()},
                       {"tab", pages[tab_].first},
                       {"trying", trials_.empty() ? Json() : Json(trials_.back().id)},
                       {"shown", look_to_json(shown())},
                       {"problem", till_ ? till_->problem() : ""}});
}

}  // namespace qm::shooter
