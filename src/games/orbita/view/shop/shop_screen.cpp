#include "games/orbita/view/shop/shop_screen.hpp"

#include "audio/mixer.hpp"
#include "games/orbita/rules/shop.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "games/orbita/view/parts/status.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

constexpr float finger = 44;
constexpr float tight = 4;
constexpr float padding = 10;
// A card has its picture on top where it is this wide, and else the offers are rows.
constexpr float least_card_width = 170;
constexpr float least_picture = 52;
constexpr float price_width = 72;
constexpr float seconds_to_notice = 1.2f;

// Large text needs the width, so a narrow row then has its price under its picture.
bool stacks_price(const ui::Ui& ui, float width) { return ui.settings.large_text && width < 400; }

float words_width(const ui::Ui& ui, float width, bool tall) {
  if (tall) return width - 2 * padding;
  return width - 3 * padding - price_width - (stacks_price(ui, width) ? 0 : least_picture + padding);
}

}  // namespace

ShopScreen::Layout ShopScreen::lay_out() const {
  Layout at;
  const bool wide = !ui_.upright() && ui_.screen().w >= 1040 && ui_.screen().h >= 660;
  if (wide) {
    constexpr float gap = 12;
    Rect room = ui_.screen().inset(size::margin, gap).centred({1320, 860});
    Rect left = room.cut_left(310, 20);
    at.route = left.cut_top(116, gap);
    at.guardian = left.cut_top(guardian_height(ui_, session_.state(), left.w), gap);
    at.constellation = left.cut_top(88, gap);
    at.hint = left.cut_top(108, tight);
    at.keeper = left;
    Rect top = room.cut_top(76, gap);
    for (Rect* tool : {&at.menu, &at.rules}) *tool = top.cut_right(52, size::gap).centred({52, 52});
    at.globe = top.cut_right(100, size::gap).centred({100, 52});
    at.purse = top.cut_right(130, size::gap).centred({130, 60});
    at.rack = top.cut_left(440);
    Rect bottom = room.cut_bottom(64, gap + tight);
    at.leave = bottom.cut_right(bottom.w * 0.36f, gap);
    at.reroll = bottom.column(0, 2, gap).centred({bottom.w, 56});
    at.remove = bottom.column(1, 2, gap).centred({bottom.w, 56});
    at.shelves = room;
    return at;
  }

  Rect room = ui_.screen().inset(tight).centred({ui_.upright() ? 760.f : 1000.f, 1040});
  Rect side = ui_.upright() ? room : room.cut_left(200, 12);
  Rect top = side.cut_top(48, tight);
  at.menu = top.cut_right(finger, tight).centred({finger, finger});
  at.globe = top.cut_right(finger, tight).centred({finger, finger});
  at.guardian = top.cut_left(finger, tight).centred({finger, finger});
  at.constellation = top.cut_left(finger, tight).centred({finger, finger});
  at.purse = ui_.upright() ? top.centred({130, finger}) : side.cut_top(finger, tight);
  at.rack = side.cut_top(ui_.upright() ? 60 : 96, 12);
  at.leave = side.cut_bottom(56, size::gap);
  if (ui_.upright()) room = side;
  const Rect services = room.cut_bottom(size::control, 12);
  at.reroll = services.column(0, 2, size::gap);
  at.remove = services.column(1, 2, size::gap);
  at.shelves = room.inset(tight, tight);
  return at;
}

std::string ShopScreen::hint() const {
  if (!session_.knows(Lesson::shop)) return ui_.tr("orbita.hint.shop");
  if (session_.state().amulets.size() < 2 || session_.knows(Lesson::order)) return "";
  return ui_.tr("orbita.hint.order");
}

// The press that collects the coins, or closes a dialog, also buys or leaves here. A doubled one must not.
void ShopScreen::ignore_echoes() {
  settled_ = ui_.active() && (settled_ || ui_.in_lull());
  if (!settled_ && !ui_.take(ui::Step::confirm)) ui_.take(actions::play);
  // Whoever is tapping Play to hurry the count needs time to see that it now skips the shop.
  if (ui_.layer_age() < seconds_to_notice) ui_.take(actions::play);
}

void ShopScreen::frame() {
  ui_.begin_layer("orbita.shop");
  ignore_echoes();
  ui_.mixer.play_tune(&sounds::shop_tune);
  stocked_.advance(ui_.seconds());
  pleased_.advance(ui_.seconds());
  fanfare_.advance(ui_.seconds());
  at_ = lay_out();
  const Rect screen = ui_.screen();
  ui_.canvas.layer("orbita.shop", screen,
                   [&screen](Painter& painter) { art::paint_shop(painter, screen.size()); });

  const State state = session_.state();
  if (at_.route.w > 0) {
    draw_route(session_, at_.route, state);
    rules_button(session_, at_.rules);
    const std::string advice = hint();
    if (!advice.empty()) draw_hint(ui_, at_.hint, advice);
    Rect keeper = at_.keeper;
    if (advice.empty()) keeper = {keeper.x, at_.hint.y, keeper.w, keeper.bottom() - at_.hint.y};
    keeper.h = screen.h + 4 - keeper.y;
    ui_.canvas.icon(art::shopkeeper.with(pleased_.running() ? 2 : blink(ui_)), keeper.cut_bottom(330),
                    {.rotation = 0.015f * std::sin(ui_.sway_time())});
  }
  draw_guardian(session_, at_.guardian, state);
  draw_constellation(session_, at_.constellation, state);
  draw_purse(session_, at_.purse, state);
  globe_button(session_, at_.globe, state);
  menu_button(session_, at_.menu);
  draw_shelves(at_.shelves);
  rack_.draw(session_, at_.rack, session_.state(), {}, true);
  draw_services();
  fanfare_.draw(ui_);
  if (ui_.take(actions::rules)) session_.open(Overlay::rules);
  if (ui_.take(ui::Step::back)) session_.open(Overlay::menu);
}

void ShopScreen::draw_shelves(Rect area) {
  const auto offers = session_.state().shop.offers;
  const int amulet_count = offers.count_if([](const Offer& offer) { return offer.ware == Ware::amulet; });
  const int others = offers.size() - amulet_count;
  ui::Scroll scroll(ui_, "shelves", area);
  if (const std::string advice = hint(); at_.hint.w == 0 && !advice.empty())
    draw_hint(ui_, scroll.column.cut_top(84, size::gap), advice);
  if (area.w >= std::max(amulet_count, others) * least_card_width) {
    const float height = std::min(330.f, (area.h - 2 * padding) / 2 - 1);
    draw_shelf(scroll.column, 0, amulet_count, height);
    draw_shelf(scroll.column, amulet_count, others, height);
    return;
  }
  for (int index = 0; index < offers.size(); ++index) {
    const Blurb blurb = offer_blurb(ui_.tr, session_.state(), offers[index]);
    const float words = blurb_height(ui_, blurb, words_width(ui_, scroll.column.w, false));
    const float least = least_picture + (stacks_price(ui_, scroll.column.w) ? size::control + tight : 0);
    draw_offer(index, scroll.column.cut_top(std::max(least, words) + 2 * size::gap, 6), blurb, 0);
  }
}

void ShopScreen::draw_shelf(Rect& column, int first, int count, float least_height) {
  std::vector<Blurb> blurbs;
  float words = 0;
  for (int index = first; index < first + count; ++index) {
    blurbs.push_back(offer_blurb(ui_.tr, session_.state(), session_.state().shop.offers[index]));
    words = std::max(
        words, blurb_height(ui_, blurbs.back(), words_width(ui_, column.column(0, count, padding).w, true)));
  }
  const Rect row =
      column.cut_top(std::max(least_height, words + least_picture + finger + 3 * padding + 2), padding);
  for (int place = 0; place < count; ++place)
    draw_offer(first + place, row.column(place, count, padding), blurbs[place], words);
}

void ShopScreen::draw_offer(int index, Rect area, const Blurb& blurb, float words) {
  const bool tall = words > 0;
  const State& state = session_.state();
  const Laws laws = laws_of(state);
  const Offer offer = state.shop.offers[index];
  const float arrived = gfx::ease_out(stocked_.progress() * 3 - 0.28f * index);
  const auto slid = ui_.canvas.placed({0, 24 * (1 - arrived) * ui_.motion()});
  const auto fade = ui_.canvas.faded(arrived);
  glass_panel(
      ui_, area,
      blurb.rarity != none ? palette::light(colours::rarities[blurb.rarity], 0.2f) : colours::dark_brass);

  const auto sold = ui_.canvas.faded(offer.sold ? 0.35f : 1);
  Rect inside = area.inset(padding, tall ? padding : size::gap);
  if (!tall) words = blurb_height(ui_, blurb, words_width(ui_, area.w, false));
  Rect price;
  Rect picture;
  if (tall) {
    price = inside.cut_bottom(finger, size::gap).centred({120, finger});
    picture = inside.cut_top(std::min(blurb.rarity != none ? 104.f : 84.f, inside.h - words - tight), tight);
  } else if (stacks_price(ui_, area.w)) {
    picture = inside.cut_left(price_width, padding);
    price = picture.cut_bottom(size::control, tight);
  } else {
    price = inside.cut_right(price_width, padding).centred({price_width, size::control});
    picture = inside.cut_left(least_picture, padding);
  }
  pictures_[index] = picture;
  const float hover =
      ui_.eased("offer." + std::to_string(index), "hover", ui_.hovering(area) && !offer.sold ? 1 : 0);
  {
    const auto swollen = ui_.canvas.zoomed(picture.centre(), 1 + 0.07f * hover * ui_.motion());
    draw_picture(ui_, picture.moved({0, offer.sold ? 0 : 1.5f * std::sin(ui_.sway_time() * 1.8f + index)}),
                 blurb);
  }
  draw_blurb_words(ui_, tall ? inside : inside.centred({inside.w, words}), blurb, Ground::glass,
                   tall ? Align::centre : Align::left);

  const std::optional<Refusal> refusal = offer_refusal(state, laws, index);
  const std::string id = "offer." + std::to_string(index);
  // It stays a control when sold, so that the focus does not jump away.
  if (offer.sold) {
    ui::button(ui_, id, price, {.text = ui_.tr("orbita.shop.sold"), .enabled = false});
    return;
  }
  const ui::Button look{.look = refusal ? ui::Look::plain : ui::Look::primary,
                        .enabled = refusal != Refusal::too_dear,
                        .preferred = index == 0,
                        .tooltip = refusal ? refusal_text(ui_.tr, *refusal) : "",
                        .silent = true};
  if (!price_button(ui_, id, price, price_of(offer, laws), look)) return;
  if (offer.ware == Ware::engraving && !refusal) return session_.open(Overlay::engrave, index);
  buy(Action::buy(index), picture, blurb);
}

void ShopScreen::show(const Action& action) {
  if (action.kind == Action::Kind::reroll) return reroll();
  if (action.kind != Action::Kind::buy) {
    session_.act(action);
    return;
  }
  const State& state = session_.state();
  buy(action, pictures_[action.index], offer_blurb(ui_.tr, state, state.shop.offers[action.index]));
}

void ShopScreen::reroll() {
  if (!session_.act({Action::Kind::reroll})) return;
  stocked_.start();
  ui_.play(sounds::reroll);
}

void ShopScreen::buy(const Action& action, Rect picture, const Blurb& blurb) {
  const Ware ware = session_.state().shop.offers[action.index].ware;
  if (!session_.act(action)) return;
  session_.learn(Lesson::shop);
  pleased_.start();
  ui_.play(ware == Ware::level ? sounds::level_up : sounds::buy);
  fanfare_.sparks(ui_, picture.centre(), colours::starlight, 10);
  const int last = session_.state().amulets.size() - 1;
  if (ware == Ware::amulet) rack_.jolt(last);
  if (ware == Ware::level) return fanfare_.ripple(picture.centre(), 90, colours::starlight);
  fanfare_.fly(blurb.picture, picture.centre(),
               (ware == Ware::amulet ? rack_.slot_area(last) : at_.globe).centre(), 56, 0.22f);
}

void ShopScreen::draw_services() {
  const State& state = session_.state();
  const ui::Translator& tr = ui_.tr;
  const auto priced = [&tr](const std::string& what, int price) {
    return price == 0 ? tr("orbita.priced.free", {{"what", what}})
                      : tr.plural("orbita.priced", price, {{"what", what}});
  };
  const ui::Button reroll_look{.text = priced(tr("orbita.shop.reroll"), reroll_price(state, laws_of(state))),
                               .icon = art::reroll,
                               .enabled = !session_.run().refusal({Action::Kind::reroll}),
                               .tooltip = tr("orbita.shop.reroll.tip"),
                               .silent = true};
  if (action_button(ui_, "reroll", at_.reroll, actions::swap, reroll_look)) reroll();
  const std::optional<Refusal> no_removal = removal_refusal(state, 0);
  const ui::Button remove_look{
      .text = priced(tr("orbita.shop.remove"), removal_price(state)),
      .icon = art::tongs,
      .enabled = !no_removal,
      .tooltip = no_removal ? refusal_text(tr, *no_removal) : tr("orbita.shop.remove.tip")};
  if (ui::button(ui_, "remove", at_.remove, remove_look)) session_.open(Overlay::remove);

  const ui::Button leave_look{
      .text = tr("orbita.shop.leave", {{"target", tr.exact(target_of(state, state.stop))}}),
      .icon = ui::icons::forward,
      .look = ui::Look::accent};
  if (!action_button(ui_, "leave", at_.leave, actions::play, leave_look)) return;
  if (state.amulets.size() >= 2 && state.stop > stops_per_room + 1) session_.learn(Lesson::order);
  session_.learn(Lesson::shop);
  session_.act({Action::Kind::leave});
}

}  // namespace qm::orbita
