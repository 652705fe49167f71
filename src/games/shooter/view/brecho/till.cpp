#include "games/shooter/view/brecho/till.hpp"

#include "games/shooter/view/brecho/quests.hpp"
#include "games/shooter/view/brecho/wardrobe_cards.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::shooter {

namespace size = ui::size;

bool Till::listen() {
  account::Account& account = session_.shell.account;
  const std::optional<account::Answer> answer = buying_.take();
  if (answer && !*answer) {
    problem_ = account::error_text(session_.ui.tr, answer->error());
    session_.ui.play(ui::sounds::refuse);
    // The balance may have changed elsewhere, or the purchase gone through and only its reply been lost.
    account.refresh();
  }
  if (answer && *answer && !account.owns(item_.id)) {
    Json items = account.me()["items"].is_array() ? account.me()["items"] : Json::array();
    items.push(item_.id);
    account.note("items", std::move(items));
    account.note("coins", (**answer)["coins"]);
  }
  return account.owns(item_.id);
}

Till::Outcome Till::frame() {
  ui::Ui& ui = session_.ui;
  account::Account& account = session_.shell.account;
  if (listen()) return Outcome::bought;
  if (!account.signed_in()) return Outcome::cancelled;
  const bool waiting = buying_.waiting();
  ui::Dialog dialog(
      ui, "shooter.till",
      {.title = ui.tr("shooter.till"), .size = {520, ui.upright() ? 500.f : 370.f}, .closable = !waiting});
  Rect& content = dialog.content;
  const Rect buttons = content.cut_bottom(size::control, size::gap);
  const Rect picture = ui.upright() ? content.cut_top(140, size::gap) : content.cut_left(160, size::margin);
  draw_ware(session_, Ware::of(item_), ui::well(ui, picture));
  ui::label(ui, content.cut_top(58), Ware::of(item_).name(ui.tr),
            {.size = size::heading_text, .face = Face::display, .align = ui::Align::centre});
  draw_docoins(ui, content.cut_top(36, size::gap).centred({130, 36}), ui.tr.exact(item_.price));
  const int left = count_in(account.me()["coins"]) - item_.price;
  ui::label(ui, content, problem_.empty() ? ui.tr.plural("shooter.till.left", std::max(0, left)) : problem_,
            {.size = 15,
             .colour = problem_.empty() ? ui.theme.soft_ink : ui.theme.bad_ink,
             .align = ui::Align::centre});
  const bool cancelled = ui::button(ui, "no", buttons.column(0, 2, size::gap),
                                    {.text = ui.tr("common.cancel"), .enabled = !waiting});
  if (ui::button(ui, "yes", buttons.column(1, 2, size::gap),
                 {.text = ui.tr(waiting ? "shooter.till.waiting" : "shooter.brecho.buy"),
                  .look = ui::Look::primary,
                  .enabled = !waiting && left >= 0,
                  .preferred = true})) {
    problem_.clear();
    buying_ =
        account.call("POST", "/api/shop/buy", Json::object({{"item", item_.id}, {"price", item_.price}}));
  }
  return cancelled || dialog.closed() ? Outcome::cancelled : Outcome::open;
}

}  // namespace qm::shooter
