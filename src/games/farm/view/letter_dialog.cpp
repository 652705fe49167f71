#include "games/farm/view/letter_dialog.hpp"

#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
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

}  // namespace

bool letter_dialog(ui::Ui& ui, const Letter& letter) {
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
  const Vec2 extent{letter_width, ui::Dialog::trim.y + body + size::big_control + 2 * size::gap};
  ui::Dialog dialog(ui, std::string("farm.letter.").append(letter.id),
                    {.title = title, .size = extent, .closable = false, .sound = &sounds::letter});
  Rect& content = dialog.content;
  const Rect button_area =
      content.cut_bottom(size::control + size::gap, size::gap).centred({280, size::big_control});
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
  const std::string reply =
      ui.tr(&letter == letters().data() ? "farm.letter.first_reply" : "farm.letter.reply");
  return ui::button(ui, "read", button_area, {.text = reply, .look = ui::Look::primary, .preferred = true}) ||
         ui.take(ui::Step::back);
}

}  // namespace qm::farm
