#include "games/orbita/view/parts/blurbs.hpp"

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/scoring.hpp"
#include "games/orbita/view/art/diagrams.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"

namespace qm::orbita {
namespace {

// The variant of a ball that would mark nothing.
constexpr int dull = card_side;

Blurb entry_blurb(const ui::Translator& tr, std::string_view table, std::string_view id, Figures figures,
                  const gfx::Art& picture) {
  const std::string key = std::string("orbita.").append(table);
  return {picture, tr.entry(key, id, "name"), tr.entry("orbita.kind", table, "name"),
          tr.entry(key, id, "text", {{"a", tr.decimal(figures.a)}, {"b", tr.decimal(figures.b)}})};
}

std::string points_text(const ui::Translator& tr, Points points) {
  return gain_text(tr, {points.chips, points.mult});
}

std::string pattern_name(const ui::Translator& tr, Pattern pattern) {
  return tr.entry("orbita.pattern", type_of(pattern).id, "name");
}

std::string line_name(const ui::Translator& tr, int line) {
  if (has(rows, line)) return tr("orbita.line.row", {{"n", tr.amount(line + 1)}});
  if (has(columns, line))
    return tr("orbita.line.column", {{"letter", std::string(1, column_letters[line - card_side])}});
  return tr("orbita.line.diagonal");
}

Blurb level_blurb(const ui::Translator& tr, Pattern pattern, int level) {
  Blurb blurb = pattern_blurb(tr, pattern, level + 1);
  blurb.kind = tr("orbita.level.next", {{"n", tr.amount(level + 1)}});
  const Points now = points_of(pattern, level);
  const Points then = points_of(pattern, level + 1);
  blurb.status = tr("orbita.level.change", {{"chips", tr.amount(now.chips)},
                                            {"more_chips", tr.amount(then.chips)},
                                            {"mult", tr.amount(now.mult)},
                                            {"more_mult", tr.amount(then.mult)}});
  if (pattern == Pattern::constellation) blurb.status = tr("orbita.per_star", {{"gain", blurb.status}});
  return blurb;
}

}  // namespace

Blurb amulet_blurb(const ui::Translator& tr, int amulet) {
  const Amulet& type = amulets()[amulet];
  Blurb blurb = entry_blurb(tr, "amulet", type.id, type.figures, art::amulet(type.id));
  blurb.rarity = static_cast<int>(type.rarity);
  blurb.kind = tr.entry("orbita.rarity", rarity_ids[blurb.rarity], "name");
  return blurb;
}

std::optional<Gain> worth_of(const State& state, int slot) {
  const Held held = state.amulets[slot];
  const Amulet& type = type_of(held);
  if (type.hooks.worth == nullptr) return std::nullopt;
  return type.hooks.worth(type.figures, held.count, state);
}

Blurb held_blurb(const ui::Translator& tr, const State& state, int slot) {
  Blurb blurb = amulet_blurb(tr, state.amulets[slot].amulet);
  if (slot < laws_of(state).asleep) {
    blurb.status = tr("orbita.status.asleep");
  } else if (const int model = scoring_slot(state.amulets, slot); model != slot) {
    const bool copies = model != none && type_of(state.amulets[model]).hooks.score();
    blurb.status =
        copies ? tr("orbita.status.copying", {{"name", amulet_blurb(tr, state.amulets[model].amulet).name}})
               : tr("orbita.status.nothing_to_copy");
  } else if (const auto worth = worth_of(state, slot)) {
    blurb.status = *worth == Gain{} ? tr("orbita.status.nothing_yet")
                                    : tr("orbita.status.worth", {{"gain", gain_text(tr, *worth)}});
  }
  return blurb;
}

Blurb guardian_blurb(const ui::Translator& tr, int guardian) {
  const Guardian& type = guardians()[guardian];
  return entry_blurb(tr, "guardian", type.id, type.figures, art::guardian(type.id));
}

Blurb finish_blurb(const ui::Translator& tr, int finish, int number) {
  const Finish& type = finishes()[finish];
  const int column = number > 0 ? column_of_number(number) : finish % card_side;
  Blurb blurb = entry_blurb(tr, "finish", type.id, finish == 0 ? Figures{marking_chips} : type.figures,
                            art::ball(type.id).with(column));
  blurb.number = number;
  return blurb;
}

Blurb ball_blurb(const ui::Translator& tr, const State& state, Ball ball) {
  Blurb blurb = finish_blurb(tr, ball.finish, ball.number);
  const int cell = cell_of(state.card, ball.number);
  const bool in_stop = state.phase == Phase::stop;
  const bool idle = cell == none || (in_stop && open_cell_for(state, laws_of(state), ball) == none);
  if (idle) {
    blurb.picture = blurb.picture.with(dull);
    blurb.status = tr(cell == none                ? "orbita.ball.stray"
                      : has(state.marked(), cell) ? "orbita.ball.repeat"
                                                  : "orbita.ball.sealed",
                      {{"n", tr.amount(stray_chips)}});
  }
  if (ball.finish == 0)
    blurb = {blurb.picture, ball_name(ball.number), "", idle ? blurb.status : blurb.text, "", none,
             ball.number};
  return blurb;
}

Blurb engraving_blurb(const ui::Translator& tr, int engraving) {
  const Engraving& type = engravings()[engraving];
  return entry_blurb(tr, "engraving", type.id, type.figures, art::engraving(type.id));
}

Blurb pattern_blurb(const ui::Translator& tr, Pattern pattern, int level) {
  Blurb blurb = entry_blurb(tr, "pattern", type_of(pattern).id, {}, art::pattern(pattern));
  blurb.kind = tr("orbita.level", {{"n", tr.amount(level)}});
  blurb.status = points_text(tr, points_of(pattern, level));
  if (pattern == Pattern::constellation) blurb.status = tr("orbita.per_star", {{"gain", blurb.status}});
  return blurb;
}

Blurb constellation_blurb(const ui::Translator& tr, const State& state) {
  const int level = laws_of_stop(state).levels_count ? state.level(Pattern::constellation) : 1;
  return {art::constellation(state.constellation),
          tr.entry("orbita.constellation", constellations[state.constellation].id, "name"),
          pattern_name(tr, Pattern::constellation), tr("orbita.pattern.constellation.text"),
          points_text(tr, points_of(Pattern::constellation, level, state.stars()))};
}

Blurb globe_blurb(const ui::Translator& tr, int globe) {
  const Globe& type = globes()[globe];
  return entry_blurb(tr, "globe", type.id, type.figures, art::globe(type.id));
}

Blurb difficulty_blurb(const ui::Translator& tr, int difficulty) {
  const Difficulty& type = difficulties()[difficulty - 1];
  Blurb blurb = entry_blurb(tr, "difficulty", type.id, type.figures, art::difficulty(difficulty));
  blurb.kind = tr("orbita.difficulty", {{"n", tr.amount(difficulty)}});
  if (difficulty > 2) blurb.status = tr("orbita.difficulty.stacks");
  return blurb;
}

Blurb offer_blurb(const ui::Translator& tr, const State& state, const Offer& offer) {
  switch (offer.ware) {
    case Ware::amulet: return amulet_blurb(tr, offer.what);
    case Ware::level: return level_blurb(tr, static_cast<Pattern>(offer.what), state.levels[offer.what]);
    case Ware::engraving: return engraving_blurb(tr, offer.what);
    case Ware::ball: break;
  }
  Blurb blurb = finish_blurb(tr, offer.what, offer.number);
  blurb.kind = tr("orbita.shop.extra_ball", {{"ball", ball_name(offer.number)}});
  return blurb;
}

Blurb source_blurb(const ui::Translator& tr, const Step& step) {
  using enum Source::Kind;
  const int what = step.source.what;
  switch (step.source.kind) {
    case ball:
      return {.picture = art::ball("plain").with(step.cells != 0 ? column_of_number(what) : dull),
              .name = ball_name(what)};
    case finish: return finish_blurb(tr, what);
    case engraving: return engraving_blurb(tr, what);
    case amulet: return amulet_blurb(tr, what);
    case guardian: return guardian_blurb(tr, what);
    case stop: return {art::target, tr("orbita.payout.stop")};
    case hands: return {art::hand, tr.plural("orbita.payout.hands", what)};
    case interest:
      return {art::coin, tr("orbita.payout.interest", {{"n", tr.amount(Laws{}.coins_per_interest)}})};
    case pattern: break;
  }
  const auto scored = static_cast<Pattern>(what);
  Blurb blurb{art::pattern(scored), pattern_name(tr, scored)};
  if (step.source.place != none)
    blurb.name =
        tr("orbita.line.pattern", {{"pattern", blurb.name}, {"line", line_name(tr, step.source.place)}});
  return blurb;
}

std::vector<Blurb> unlock_blurbs(const ui::Translator& tr, const Unlocks& before, const Unlocks& after) {
  std::vector<Blurb> news;
  for (const int globe : Members(after.globes & ~before.globes)) news.push_back(globe_blurb(tr, globe));
  if (after.difficulty > before.difficulty) news.push_back(difficulty_blurb(tr, after.difficulty));
  const int fresh = std::ranges::count_if(amulets(), [&](const Amulet& amulet) {
    return amulet.shelf > before.shelves && amulet.shelf <= after.shelves;
  });
  if (fresh > 0)
    news.push_back({art::cabinet, tr.plural("orbita.shelf.name", fresh), "", tr("orbita.shelf.text")});
  return news;
}

std::string mult_text(const ui::Translator& tr, double mult) {
  // Wherever the whole part is shown in full, the tenths still count.
  const int tenths = mult < 1e9 ? std::llround(mult * 10) % 10 : 0;
  return tenths == 0 ? tr.exact(mult) : tr.exact(mult) + tr("number.decimal_mark") + std::to_string(tenths);
}

std::string factor_text(const ui::Translator& tr, const Gain& worth) {
  return worth.times != 1 ? "×" + tr.decimal(worth.times) : "+" + tr.decimal(worth.chips + worth.mult);
}

std::string gain_text(const ui::Translator& tr, const Gain& gain) {
  std::string text;
  const auto add = [&](const std::string& part) {
    text = text.empty() ? part : tr("orbita.gain.and", {{"first", text}, {"second", part}});
  };
  if (gain.chips > 0) add(tr("orbita.gain.chips", {{"n", tr.amount(gain.chips)}}));
  if (gain.mult > 0) add(tr("orbita.gain.mult", {{"n", tr.decimal(gain.mult)}}));
  if (gain.times != 1) add(tr("orbita.gain.times", {{"n", tr.decimal(gain.times)}}));
  if (gain.coins != 0)
    add(tr.plural(gain.coins > 0 ? "orbita.gain.coins" : "orbita.gain.cost", std::abs(gain.coins)));
  return text;
}

bool changes_worth(const Step& step) {
  return step.source.kind == Source::Kind::amulet &&
         (step.deed == Deed::grows || step.deed == Deed::shrinks) && step.count != used_up;
}

std::string deed_text(const ui::Translator& tr, const Step& step) {
  constexpr std::array ids{"", "marks", "repeats", "grows", "shrinks", "bars", "acts"};
  if (step.deed == Deed::scores || step.gain != Gain{}) return "";
  if (step.source.kind == Source::Kind::pattern) return tr("orbita.deed.level.name");
  if (changes_worth(step)) {
    // What grows depends on its count alone.
    const Amulet& type = amulets()[step.source.what];
    const Gain worth = type.hooks.worth(type.figures, step.count, {});
    if (worth != Gain{}) return tr("orbita.deed.now", {{"gain", factor_text(tr, worth)}});
  }
  return tr.entry("orbita.deed", ids[static_cast<int>(step.deed)], "name");
}

std::string ball_name(int number) {
  return std::string{column_letters[column_of_number(number)], '-'} + std::to_string(number);
}

std::string room_name(const ui::Translator& tr, int room) {
  constexpr std::array ids{"maps", "clocks", "lenses", "dome", "beyond"};
  return tr.entry("orbita.room", ids[std::min(room, room_count)], "name");
}

std::string stop_name(const ui::Translator& tr, int stop) {
  return tr(stop > final_stop ? "orbita.stop.endless" : "orbita.stop.number",
            {{"n", tr.amount(stop)}, {"of", tr.amount(final_stop)}});
}

std::string refusal_text(const ui::Translator& tr, Refusal refusal) {
  return tr.entry("orbita.refusal", refusal_id(refusal), "text");
}

}  // namespace qm::orbita
