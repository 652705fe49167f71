#include "games/orbita/view/parts/scored_text.hpp"

#include "core/utf8.hpp"
#include "games/orbita/view/art/colours.hpp"
#include "gfx/font_metrics.hpp"
#include "gfx/text_wrap.hpp"

namespace qm::orbita {
namespace {

struct Term {
  // Its text is how the word begins, in each language.
  std::string_view key;
  Colour on_dark;
  Colour on_paper;
};

constexpr Term terms[] = {{"orbita.term.chips", rgb(0x74C6FF), rgb(0x1668B0)},
                          {"orbita.term.mult", rgb(0xFF918A), rgb(0xC42F2A)},
                          {"orbita.term.coins", colours::coins, rgb(0x96620A)}};

bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

// A colour for each character. A term counts only after a figure.
std::vector<Colour> colours_of(const ui::Translator& tr, std::u32string_view text, Colour plain,
                               bool on_dark) {
  std::vector<Colour> all(text.size(), plain);
  for (const Term& term : terms) {
    const std::u32string word = U' ' + utf8::decode(tr(term.key));
    for (std::size_t at = text.find(word, 1); at != std::u32string_view::npos; at = text.find(word, at + 1)) {
      if (!is_digit(text[at - 1])) continue;
      const std::size_t from = text.find_last_of(U" 。，、：；（", at - 1) + 1;
      const std::size_t to = std::min(text.size(), text.find_first_of(U" \u00A0,.:;。，、：；）", at + 1));
      std::fill(all.begin() + from, all.begin() + to, on_dark ? term.on_dark : term.on_paper);
    }
  }
  return all;
}

}  // namespace

void flow_scored_text(ui::Ui& ui, Rect& column, std::string_view text, const ui::Label& style, bool on_dark) {
  // As ui::text_height allows, so that the two break lines alike.
  constexpr float slack = 0.5f;
  const std::u32string characters = utf8::decode(text);
  gfx::TextStyle pen = ui::text_style(ui, style);
  const auto advance = [&](char32_t character, char32_t next) {
    return ui.canvas.metrics().advance(character, next, pen.face) * pen.size;
  };
  const auto width_of = [&](std::u32string_view run) {
    float width = 0;
    for (std::size_t i = 0; i < run.size(); ++i)
      width += advance(run[i], i + 1 < run.size() ? run[i + 1] : 0);
    return width;
  };
  const gfx::Wrapped wrapped = gfx::wrap_text(characters, column.w + slack, advance);
  if (wrapped.split_a_word) ui.note_clipped(text);
  const std::vector<Colour> inks = colours_of(ui.tr, characters, pen.colour, on_dark);

  pen.align = ui::Align::left;
  for (const std::u32string_view line : wrapped.lines) {
    const Rect row = column.cut_top(pen.size * gfx::FontMetrics::line_height);
    Vec2 at{row.x + (style.align == ui::Align::centre ? (row.w - width_of(line)) / 2 : 0), row.centre().y};
    const Colour* ink = inks.data() + (line.data() - characters.data());
    for (std::size_t from = 0, to = 0; from < line.size(); from = to) {
      while (to < line.size() && ink[to] == ink[from]) ++to;
      pen.colour = ink[from];
      ui.canvas.text(line.substr(from, to - from), at, pen);
      at.x += width_of(line.substr(from, to - from));
    }
  }
}

}  // namespace qm::orbita
