#include "games/farm/view/letter_dialog.hpp"

#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float letter_width = 680;
constexpr float portrait_beside = 168;
constexpr float portrait_above = 112;
constexpr float signature_height = 44;
constexpr Colour handwriting = rgb(0x33406E);

gfx::Art face_for(const ui::Ui& ui, const Letter& letter) {
  if (letter.tone == Letter::Tone::warm) return grandpa_at_ease(ui);
  return art::grandpa(letter.tone == Letter::Tone::proud ? art::GrandpaMood::proud
                                                         : art::GrandpaMood::worried);
}

std::string text_of(const ui::Ui& ui, const Letter& letter) {
  const std::string& name = ui.settings.player_name;
  const std::string greeting =
      name.empty() ? ui.tr("farm.letter.greeting") : ui.tr("farm.letter.greeting.named", {{"name", name}});
  return greeting + "\n" + ui.tr.entry("farm.letter", letter.id, "text");
}

// Gives the area left for buttons, in a dialog that lasts as long as `opened` does. A `steady` sheet is the
// same size for every letter, so that its buttons stay put while leafing through.
Rect draw_letter(ui::Ui& ui, const Letter& letter, std::string_view layer, std::optional<ui::Dialog>& opened,
                 bool steady) {
  const std::string text = text_of(ui, letter);
  const ui::Label style{.size = ui.screen().w > letter_width ? 19 : size::body_text, .colour = handwriting};
  const float width = ui::Dialog::content_width(ui, letter_width);
  const bool beside = width > 480;
  const float text_height =
      ui::text_height(ui, text, beside ? width - portrait_beside - size::margin : width, style) +
      signature_height;
  const float body =
      beside ? std::max(text_height, portrait_beside) : text_height + portrait_above + size::gap;

  const std::string title = ui.tr.entry("farm.letter", letter.id, "title");
  const float height = ui::Dialog::trim.y + (steady ? std::max(body, beside ? 300.f : 460.f) : body) +
                       size::big_control + 2 * size::gap;
  const ui::Dialog::Options options{
      .title = title, .size = {letter_width, height}, .closable = false, .sound = &sounds::letter};
  Rect& content = opened.emplace(ui, layer, options).content;
  const Rect buttons = content.cut_bottom(size::control + size::gap, size::gap);
  const Rect portrait =
      beside ? content.cut_left(portrait_beside, size::margin) : content.cut_top(portrait_above, size::gap);
  const float side = std::min(portrait.w, portrait.h);
  ui.canvas.circle(portrait.centre(), side * 0.47f, {.fill = rgb(0xBFE3F2), .fill_bottom = rgb(0xE6F3C8)});
  ui.canvas.icon(face_for(ui, letter), portrait, {.rotation = 0.025f * std::sin(ui.sway_time() * 1.5f)});

  Rect signature = content.cut_bottom(signature_height);
  ui.canvas.icon(art::wax_seal, signature.cut_right(signature_height, size::gap), {.rotation = 0.2f});
  ui::label(ui, signature, ui.tr("farm.letter.signature"),
            {.size = style.size, .face = Face::display, .colour = handwriting, .align = ui::Align::right});
  ui::paragraph(ui, "letter", content, text, style);
  return buttons;
}

}  // namespace

bool letter_dialog(ui::Ui& ui, const Letter& letter) {
  std::optional<ui::Dialog> dialog;
  const Rect buttons = draw_letter(ui, letter, std::string("farm.letter.").append(letter.id), dialog, false);
  const bool first = &letter == letters().data();
  if (!first) ui.wait_for_lull();
  const ui::Button reply{.text = ui.tr(first ? "farm.letter.first_reply" : "farm.letter.reply"),
                         .look = ui::Look::primary,
                         .preferred = true};
  return ui::button(ui, "read", buttons.centred({280, buttons.h}), reply) || ui.take(ui::Step::back);
}

bool letter_drawer(ui::Ui& ui, const StoryState& story, int& shown) {
  std::vector<const Letter*> read;
  for (std::size_t i = 0; i < letters().size(); ++i) {
    if (story.mail[i] == Mail::read) read.push_back(&letters()[i]);
  }
  if (read.empty()) return true;
  const int last = static_cast<int>(read.size()) - 1;
  shown = std::clamp(shown, 0, last);
  std::optional<ui::Dialog> dialog;
  Rect buttons =
      draw_letter(ui, *read[shown], "farm.letters", dialog, true).centred({400, size::big_control});
  const ui::Button earlier{
      .icon = ui::icons::back, .enabled = shown > 0, .key = "KeyQ", .pad = "PadLeftBumper"};
  const ui::Button later{
      .icon = ui::icons::forward, .enabled = shown < last, .key = "KeyE", .pad = "PadRightBumper"};
  shown -= ui::button(ui, "earlier", buttons.cut_left(size::big_control, size::gap), earlier);
  shown += ui::button(ui, "later", buttons.cut_right(size::big_control, size::gap), later);
  const ui::Button close{.text = ui.tr("common.close"), .look = ui::Look::primary, .preferred = true};
  return ui::button(ui, "close", buttons, close) || ui.take(ui::Step::back);
}

}  // namespace qm::farm
