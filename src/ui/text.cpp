#include "ui/text.hpp"

#include "core/utf8.hpp"
#include "gfx/font_metrics.hpp"
#include "gfx/text_wrap.hpp"
#include "ui/scroll.hpp"

namespace qm::ui {
namespace {

constexpr float least_shrink = 0.8f;
// Rounding must not wrap a line that was measured to fit.
constexpr float slack = 0.5f;
// Lines may reach this many ems past their area, since that much of a line's height is blank.
constexpr float blank_leading = 0.25f;

struct Block {
  gfx::TextStyle style;
  gfx::Wrapped wrapped;

  float line_height() const { return style.size * gfx::FontMetrics::line_height; }
  float height() const { return wrapped.lines.size() * line_height(); }
  std::size_t lines_within(float room) const {
    return (room + style.size * blank_leading + slack) / line_height();
  }
  bool fits(float room) const { return !wrapped.split_a_word && wrapped.lines.size() <= lines_within(room); }
};

Block wrap(Ui& ui, std::u32string_view text, float width, const gfx::TextStyle& style) {
  gfx::FontMetrics& metrics = ui.canvas.metrics();
  const auto advance = [&](char32_t character, char32_t next) {
    return metrics.advance(character, next, style.face) * style.size;
  };
  return {style, gfx::wrap_text(text, width + slack, advance)};
}

Block fit(Ui& ui, std::u32string_view text, Vec2 room, const Label& label, float least_size) {
  gfx::TextStyle style = text_style(ui, label);
  Block block = wrap(ui, text, room.x, style);
  while (!block.fits(room.y) && style.size > least_size) {
    style.size = std::max(least_size, style.size - label.size * 0.05f);
    block = wrap(ui, text, room.x, style);
  }
  return block;
}

void draw(Ui& ui, const Block& block, Rect area, bool from_top) {
  const float across = block.style.align == Align::left ? 0 : block.style.align == Align::centre ? 0.5f : 1;
  Vec2 anchor{area.at(across, 0).x,
              (from_top ? area.y : area.centre().y - block.height() / 2) + block.line_height() / 2};
  for (const std::u32string_view line : block.wrapped.lines) {
    ui.canvas.text(line, anchor, block.style);
    anchor.y += block.line_height();
  }
}

}  // namespace

gfx::TextStyle text_style(const Ui& ui, const Label& style) {
  return {.size = style.size * ui.text_scale(),
          .face = style.outlined ? Face::display : style.face,
          .colour = style.colour.value_or(style.outlined ? ui.theme.paper : ui.theme.ink),
          .outline = style.outlined ? ui.theme.ink : palette::clear,
          .align = style.align};
}

void label(Ui& ui, Rect area, std::string_view text, const Label& style) {
  const std::u32string characters = utf8::decode(text);
  // Large text may shrink as far as ordinary text does, since a label has nowhere to scroll.
  Block block = fit(ui, characters, area.size(), style, style.size * least_shrink);
  std::u32string last_line;
  if (!block.fits(area.h)) {
    ui.note_clipped(text);
    auto& lines = block.wrapped.lines;
    const std::size_t kept = std::max<std::size_t>(1, block.lines_within(area.h));
    if (lines.size() > kept) {
      lines.resize(kept);
      last_line = std::u32string(lines.back().substr(0, lines.back().size() - 1)) + U'…';
      lines.back() = last_line;
    }
  }
  draw(ui, block, area, style.from_top);
}

void paragraph(Ui& ui, std::string_view id, Rect area, std::string_view text, const Label& style) {
  const std::u32string characters = utf8::decode(text);
  const Block block = fit(ui, characters, area.size(), style, style.size * ui.text_scale() * least_shrink);
  if (block.fits(area.h)) return draw(ui, block, area, style.from_top);
  // A window of whole lines, so that none is cut in half at rest.
  area.h = std::max(1.f, std::floor(area.h / block.line_height())) * block.line_height();
  Scroll scroll(ui, id, area, {.focusable = true, .snap = block.line_height()});
  const Block narrower = wrap(ui, characters, scroll.column.w, block.style);
  draw(ui, narrower, scroll.column.cut_top(narrower.height()), true);
}

void flow_text(Ui& ui, Rect& column, std::string_view text, const Label& style, float gap) {
  label(ui, column.cut_top(text_height(ui, text, column.w, style), gap), text, style);
}

void figure(Ui& ui, Rect area, std::string_view text, float text_size, Colour colour, Align align) {
  const gfx::TextStyle style{
      std::min(text_size * ui.text_scale(), std::floor(area.h * 0.9f)), Face::display, colour, {}, align};
  const Vec2 anchor = area.at(align == Align::left ? 0 : align == Align::centre ? 0.5f : 1, 0.5f);
  const auto shrunk =
      ui.canvas.zoomed(anchor, std::min(1.f, area.w / std::max(1.f, ui.canvas.text_width(text, style))));
  ui.canvas.text(text, anchor, style);
}

float text_width(Ui& ui, std::string_view line, const Label& style) {
  return ui.canvas.text_width(line, text_style(ui, style));
}

float text_height(Ui& ui, std::string_view text, float width, const Label& style) {
  const std::u32string characters = utf8::decode(text);
  return wrap(ui, characters, width, text_style(ui, style)).height();
}

}  // namespace qm::ui
