#include "ui/lists.hpp"

#include "ui/text.hpp"

namespace qm::ui {
namespace {

Dialog::Options at_height(Dialog::Options options, float height) {
  if (height > 0) options.size.y = std::min(options.size.y, std::ceil(height) + 1);
  return options;
}

}  // namespace

void heading(Ui& ui, Rect& column, std::string_view text) {
  column.cut_top(4);
  flow_text(ui, column, text, {.size = size::heading_text, .face = Face::display}, 4);
}

void figure_tile(Ui& ui, Rect area, std::string_view value, std::string_view name) {
  Rect inside = well(ui, area).inset(-6, -3);
  figure(ui, inside.cut_bottom(18), name, size::small_text - 1, ui.theme.soft_ink);
  figure(ui, inside, value, size::title_text - 4, ui.theme.ink);
}

FittedDialog::FittedDialog(Ui& ui, std::string_view id, const Options& options, float& height)
    : Dialog(ui, id, at_height(options, height)),
      height_(height),
      shown_(std::min(at_height(options, height).size.y, ui.screen().h - 2 * size::gap)) {}

Tiles::Tiles(Rect& column, Vec2 least, float gap)
    : column_(column),
      height_(least.y),
      gap_(gap),
      across_(std::max(1, static_cast<int>((column.w + gap) / (least.x + gap)))) {}

Rect Tiles::next() {
  if (count_ % across_ == 0) row_ = column_.cut_top(height_, gap_);
  return row_.column(count_++ % across_, across_, gap_);
}

}  // namespace qm::ui
