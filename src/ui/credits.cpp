#include "ui/credits.hpp"

#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::ui {

bool credits_dialog(Ui& ui) {
  const std::string title = ui.tr("credits.title");
  FittedDialog dialog(ui, "credits", {.title = title, .size = {640, 800}});
  {
    Scroll scroll(ui, "credits", dialog.content, {.focusable = true});
    for (const std::string_view part : {"designs", "making", "languages", "parts"}) {
      heading(ui, scroll.column, ui.tr.entry("credits", part, "name"));
      flow_text(ui, scroll.column, ui.tr.entry("credits", part, "text"));
    }
    dialog.fit(scroll);
  }
  return !dialog.closed();
}

}  // namespace qm::ui
