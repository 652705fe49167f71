#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "lab/guide/chapter.hpp"

namespace qm::lab::guide {
namespace {

using namespace orbita;

Entry entry_of(std::string_view id, const Blurb& blurb, std::vector<Figure> figures = {}) {
  const auto draw = [blurb](shooter::Session& session, Rect area) {
    draw_picture(session.ui, area.inset(8), blurb);
  };
  return {id, blurb.name, "", blurb.text, std::move(figures), draw};
}

// `describe` is given each row's number, from `first`.
Section section_of(std::string_view id, int rows, const std::function<Entry(int)>& describe, int first = 0) {
  Section section{.id = id, .ground = colours::night};
  for (int row = first; row < rows; ++row) section.entries.push_back(describe(row));
  return section;
}

Entry amulet_entry(const ui::Translator& tr, int row) {
  const Amulet& amulet = amulets()[row];
  const Blurb blurb = amulet_blurb(tr, row);
  Entry entry = entry_of(amulet.id, blurb, {{"guide.price", tr.amount(amulet.price)}});
  entry.kind =
      blurb.kind + " • " + tr.entry("orbita.family", family_ids[static_cast<int>(amulet.family)], "name");
  if (amulet.shelf > 0)
    entry.figures.push_back({"guide.after_stop", tr.amount(stop_that_opens(amulet.shelf))});
  return entry;
}

Entry guardian_entry(const ui::Translator& tr, int row) {
  const Guardian& guardian = guardians()[row];
  return entry_of(guardian.id, guardian_blurb(tr, row),
                  {guardian.final ? Figure{"guide.only_at_stop", tr.amount(final_stop)}
                                  : Figure{"guide.from_room", room_name(tr, guardian.first_room)}});
}

Entry pattern_entry(const ui::Translator& tr, int row) {
  const auto pattern = static_cast<Pattern>(row);
  const Blurb blurb = pattern_blurb(tr, pattern, 1);
  const Points rise = type_of(pattern).per_level;
  std::string gain = gain_text(tr, {rise.chips, rise.mult});
  if (pattern == Pattern::constellation) gain = tr("orbita.per_star", {{"gain", gain}});
  return entry_of(type_of(pattern).id, blurb, {{"guide.pays", blurb.status}, {"guide.each_level", gain}});
}

}  // namespace

Chapter orbita_chapter(const ui::Translator& tr) {
  const auto ware = [&tr](const auto& type, const Blurb& blurb) {
    return entry_of(type.id, blurb, {{"guide.price", tr.amount(type.price)}});
  };
  return {"orbita",
          "orbita-preview",
          {section_of("patterns", pattern_count, [&](int row) { return pattern_entry(tr, row); }),
           section_of("amulets", std::ssize(amulets()), [&](int row) { return amulet_entry(tr, row); }),
           section_of("guardians", std::ssize(guardians()), [&](int row) { return guardian_entry(tr, row); }),
           section_of(
               "finishes", std::ssize(finishes()),
               [&](int row) { return ware(finishes()[row], finish_blurb(tr, row)); }, 1),
           section_of("engravings", std::ssize(engravings()),
                      [&](int row) { return ware(engravings()[row], engraving_blurb(tr, row)); }),
           section_of("globes", std::ssize(globes()),
                      [&](int row) { return entry_of(globes()[row].id, globe_blurb(tr, row)); })}};
}

}  // namespace qm::lab::guide
