#include "ui/pad_keys.hpp"

#include "core/utf8.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::ui {
namespace {

constexpr int keys_a_page = 40;
constexpr int most_across = 10;
constexpr float key_gap = 4;
constexpr std::string_view done_button = "PadStart";
constexpr std::string_view pages[] = {"1234567890qwertyuiopasdfghjklçzxcvbnm.-_",
                                      "áàâãéêíóõúQWERTYUIOPASDFGHJKLÇZXCVBNMñÑô",
                                      "!@#$%^&*()+=[]{}<>/\\|?:;,'\"`~üÁÂÃÉÊÍÓÔÕÚ"};
// Each names the page that follows it.
constexpr const char* page_turns[] = {"ABC", "#+=", "abc"};

}  // namespace

bool pad_keys(Ui& ui, std::string_view title, std::string& text, const TextField& field) {
  Dialog dialog(ui, pad_keys_layer, {.title = title, .size = {620, ui.upright() ? 640.f : 424.f}});
  Rect& content = dialog.content;
  std::u32string typed = utf8::decode(text);
  const bool masked = field.secret() && !field.revealed;
  figure(ui, well(ui, content.cut_top(size::control, 12)),
         utf8::encode(masked ? std::u32string(typed.size(), U'•') : typed), size::heading_text, ui.theme.ink);

  const Rect row = content.cut_bottom(size::control, 12);
  float& page = ui.remembered("keys", "page");
  const int shown = static_cast<int>(page);
  {
    Scroll scroll(ui, "keys", content);
    const int across =
        std::clamp(static_cast<int>(scroll.column.w / (size::control + key_gap)), 1, most_across);
    const std::u32string keys = utf8::decode(pages[shown]);
    Rect line;
    for (int key = 0; key < keys_a_page; ++key) {
      if (key % across == 0) line = scroll.column.cut_top(size::control, key_gap);
      if (button(ui, "key." + std::to_string(key), line.column(key % across, across, key_gap),
                 {.text = utf8::encode(keys.substr(key, 1)), .look = Look::accent}))
        typed += keys[key];
    }
  }
  // These have buttons of their own, so the focus stays on the keys.
  const auto place = [row](int index) { return row.column(index, 4, key_gap); };
  if (button(ui, "page", place(0), {.text = page_turns[shown], .pad = "PadLeftBumper", .focusable = false}))
    page = (shown + 1) % std::ssize(pages);
  if (button(ui, "space", place(1),
             {.icon = icons::minus, .tooltip = ui.tr("keys.space"), .pad = "PadNorth", .focusable = false}))
    typed += U' ';
  if (button(ui, "erase", place(2),
             {.icon = icons::back, .tooltip = ui.tr("keys.erase"), .pad = "PadWest", .focusable = false}) &&
      !typed.empty())
    typed.pop_back();
  const bool done =
      button(ui, "done", place(3),
             {.icon = icons::check, .look = Look::primary, .pad = done_button, .focusable = false});
  text = utf8::encode(typed.substr(0, field.max_length));
  return !done && !dialog.closed();
}

void draw_keying(Ui& ui) {
  if (!ui.keying) return;
  Keying& keying = *ui.keying;
  const std::string before = keying.text;
  if (!std::exchange(keying.wanted, false) ||
      !pad_keys(ui, ui.tr("keys.title"), keying.text,
                {.max_length = keying.max_length + (keying.selected ? 1 : 0)}))
    return ui.keying.reset();
  if (keying.text != before && std::exchange(keying.selected, false)) keying.text.erase(0, before.size());
}

bool keying_entered(const Ui& ui, std::string_view field) {
  return ui.keying && ui.focus() == field && ui.input.pressed() == done_button;
}

}  // namespace qm::ui
