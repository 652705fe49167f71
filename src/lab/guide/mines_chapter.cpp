#include "lab/guide/chapter.hpp"

namespace qm::lab::guide {

Chapter mines_chapter(const ui::Translator& tr) {
  Section basics{"basics"};
  for (const std::string_view id : {"dig", "flag", "chord", "no_guess", "hint", "score"})
    basics.entries.push_back(
        {id, tr.entry("mines.help", id, "name"), "", tr.entry("mines.help", id, "text")});
  return {"mines", "mines-hint", {basics}};
}

}  // namespace qm::lab::guide
