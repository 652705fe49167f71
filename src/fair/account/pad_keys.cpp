#include "fair/account/pad_keys.hpp"

#include "core/utf8.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;

constexpr int keys_a_page = 40;
constexpr int most_across = 10;
constexpr float key_gap = 4;
constexpr std::string_view pages[] = {"1234567890qwertyuiopasdfghjklçzxcvbnm.-_",
                                      "áàâãéêíóõúQWERTYUIOPASDFGHJKLÇZXCVBNMñÑô",
                                      "!@#$%^&*()+=[]{}<>/\\|?:;,'\"`~üÁÂÃÉÊÍÓÔÕÚ"};
// Each names the page that follows it.
constexpr const char* page_turns[] = {"ABC", "#+=", "abc"};

}  // namespace

bool pad_keys(ui::Ui& ui, std::string_view title, std::string& text, const ui::TextField& field) {
  ui::Dialog dialog(ui, "account.keys", {.title = title, .size = {620, ui.upright() ? 640.f : 424.f}});
  Rect& content = dialog.content;
  std::u32string typed = utf8::decode(text);
  const bool masked = field.purpose != platform::TextPurpose::nickname && !field.revealed;
  ui::figure(ui, ui::well(ui, content.cut_top(size::control, 12)),
             utf8::encode(masked ? std::u32string(typed.size(), U'•') : typed), size::heading_text,
             ui.theme.ink);

  const Rect row = content.cut_bottom(size::control, 12);
  float& page = ui.remembered("keys", "page");
  const int shown = static_cast<int>(page);
  {
    ui::Scroll scroll(ui, "keys", content);
    const int across =
        std::clamp(static_cast<int>(scroll.column.w / (size::control + key_gap)), 1, most_across);
    const std::u32string keys = utf8::decode(pages[shown]);
    Rect line;
    for (int key = 0; key < keys_a_page; ++key) {
      if (key % across == 0) line = scroll.column.cut_top(size::control, key_gap);
      if (ui::button(ui, "key." + std::to_string(key), line.column(key % across, across, key_gap),
                     {.text = utf8::encode(keys.substr(key, 1)), .look = ui::Look::accent}))
        typed += keys[key];
    }
  }
  // These have buttons of their own, so the focus stays on the keys.
  const auto place = [row](int index) { return row.column(index, 4, key_gap); };
  if (ui::button(ui, "page", place(0),
                 {.text = page_turns[shown], .pad = "PadLeftBumper", .focusable = false}))
    page = (shown + 1) % std::ssize(pages);
  if (ui::button(ui, "space", place(1),
                 {.icon = ui::icons::minus,
                  .tooltip = ui.tr("account.keys.space"),
                  .pad = "PadNorth",
                  .focusable = false}))
    typed += U' ';
  if (ui::button(ui, "erase", place(2),
                 {.icon = ui::icons::back,
                  .tooltip = ui.tr("account.keys.erase"),
                  .pad = "PadWest",
                  .focusable = false}) &&
      !typed.empty())
    typed.pop_back();
  const bool done = ui::button(
      ui, "done", place(3),
      {.icon = ui::icons::check, .look = ui::Look::primary, .pad = "PadStart", .focusable = false});
  text = utf8::encode(typed.substr(0, field.max_length));
  return !done && !dialog.closed();
}

}  // namespace qm::fair
