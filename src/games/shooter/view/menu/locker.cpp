#include "games/shooter/view/menu/locker.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/brecho/wardrobe_cards.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/option_pages.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/sound/dance_jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr Vec2 dialog_size{1080, 700};

void draw_dances(Session& session, Rect area) {
  ui::Scroll scroll(session.ui, "dances", area);
  const std::optional<Ware> pressed = ware_cards(session, Rack::steps, scroll.column, area);
  if (!pressed) return;
  session.ui.play(dance_jingle(dance_index(pressed->id)));
  if (!session.patron.has(pressed->id)) return;
  Attire look = session.patron.look();
  pressed->put_in(look);
  session.patron.wear(look);
}

}  // namespace

Locker::Locker(Session& session, Page page, Slot slot) : session_(session), page_(static_cast<int>(page)) {
  armoury_.show(slot);
}

void Locker::draw_pages(Rect area) {
  ui::Ui& ui = session_.ui;
  const int count = draw_room_ ? 6 : 5;
  // On a phone the pictures stand alone.
  const auto name = [&](std::string_view key) {
    return area.w < 115 * count * ui.text_scale() ? "" : ui.tr(key);
  };
  const ui::Tab tabs[] = {
      {"weapons", name("shooter.tab.weapons"), art::trigger},
      {"dance", name("shooter.tab.dance"), wardrobe_art::notes},
      {"options", name("shooter.tab.options"), art::sights},
      {"help", name("shooter.tab.help"), ui::icons::info},
      {"settings", name("shooter.tab.settings"), ui::icons::gear},
      {"room", name(online_ ? "shooter.tab.room" : "shooter.tab.team"), room_art::company}};
  ui::tabs(ui, area.cut_top(size::control, ui.low() ? size::gap : size::margin), std::span(tabs).first(count),
           page_);
  const Rect narrower = area.centred({760, area.h});
  switch (static_cast<Page>(page_)) {
    case Page::weapons: return armoury_.draw(session_, area);
    case Page::dance: return draw_dances(session_, narrower);
    case Page::options: return draw_options(session_, narrower);
    case Page::help: return draw_help(session_, narrower);
    case Page::settings: return session_.shell.settings_page.draw(narrower);
    case Page::room: return draw_room_(narrower);
  }
}

Locker::Request Locker::frame_in_menu() {
  ui::Ui& ui = session_.ui;
  ui::Dialog dialog(ui, "shooter.locker", {.title = ui.tr("shooter.locker"), .size = dialog_size});
  const Rect done =
      ui.low() ? Rect{} : dialog.content.cut_bottom(size::control, size::gap).centred({240, size::control});
  draw_pages(dialog.content);
  const bool finished = !ui.low() && ui::button(ui, "done", done,
                                                {.text = ui.tr("common.ok"),
                                                 .look = ui::Look::primary,
                                                 .key = "Escape",
                                                 .pad = "PadEast",
                                                 .focusable = false});
  return finished || dialog.closed() ? Request::close : Request::none;
}

Locker::Request Locker::frame_in_match(std::string_view note) {
  ui::Ui& ui = session_.ui;
  const std::string title = ui.tr(online_ ? "shooter.pause.online" : "shooter.pause");
  ui::Dialog dialog(ui, "shooter.pause", {.title = title, .size = dialog_size});
  Rect& content = dialog.content;
  // The buttons take from whichever side has room to spare.
  Rect bar = ui.low() ? content.cut_right(132, size::gap) : content.cut_bottom(size::control, size::gap);
  const float width = std::min(220.f, (bar.w - size::gap) / 2);
  const Rect resume = ui.low() ? bar.cut_bottom(size::control, size::gap) : bar.cut_right(width, size::gap);
  const Rect leave = ui.low() ? bar.cut_top(size::control, size::gap) : bar.cut_left(width, size::gap);
  if (!ui.low() && bar.w < 300) bar = content.cut_bottom(note.empty() ? 0 : size::control);
  ui::label(ui, bar, note,
            {.size = size::small_text,
             .face = Face::display,
             .colour = ui.theme.bad_ink,
             .align = gfx::Align::centre});
  draw_pages(content);

  if (ui::button(ui, "leave", leave, {ui.tr("shooter.pause.leave"), ui::icons::back})) return Request::leave;
  const ui::Button go_on{.text = ui.tr("shooter.pause.resume"),
                         .icon = ui::icons::play,
                         .look = ui::Look::primary,
                         .preferred = true,
                         .pad = "PadStart"};
  const bool resumed = ui::button(ui, "resume", resume, go_on) || dialog.closed() || ui.take(actions::pause);
  return resumed ? Request::close : Request::none;
}

}  // namespace qm::shooter
