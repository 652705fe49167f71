#include "games/mines/view/wording.hpp"

#include <algorithm>
#include <cmath>

#include "ui/calendar.hpp"

namespace qm::mines {
namespace {

constexpr int minute_ms = 60'000;
constexpr int hour_ms = 60 * minute_ms;
constexpr std::string_view reason_ids[] = {"satisfied", "crowded", "pair_clears", "pair_fills", "pair_both",
                                           "none_left", "cases",   "counter",     "guess",      "estimate"};

std::string two_digits(int number) { return (number < 10 ? "0" : "") + std::to_string(number); }

}  // namespace

std::string clock_text(int ms) {
  const int minutes = ms % hour_ms / minute_ms;
  return (ms < hour_ms ? std::to_string(minutes) : std::to_string(ms / hour_ms) + ":" + two_digits(minutes)) +
         ":" + two_digits(ms % minute_ms / 1000);
}

std::string time_text(const ui::Translator& tr, int ms) {
  const std::string mark = tr("number.decimal_mark");
  if (ms >= minute_ms) return clock_text(ms) + mark + std::to_string(ms % 1000 / 100);
  return tr("number.seconds", {{"n", std::to_string(ms / 1000) + mark + two_digits(ms % 1000 / 10)}});
}

int whole_percent(double chance) {
  return std::clamp<int>(std::lround(100 * chance), chance > 0 ? 1 : 0, chance < 1 ? 99 : 100);
}

std::string chance_text(const ui::Translator& tr, double chance, bool exact) {
  const std::string text = tr.percent(whole_percent(chance) / 100.0);
  return exact || chance == 0 || chance == 1 ? text : tr("mines.about", {{"chance", text}});
}

std::string size_name(const ui::Translator& tr, const Plan& plan) {
  if (const Size* size = plan.size()) return tr.entry("mines.size", size->id, "name");
  return tr.plural("mines.dimensions", plan.mines,
                   {{"width", tr.amount(plan.width)}, {"height", tr.amount(plan.height)}});
}

std::string shape_name(const ui::Translator& tr, const Shape& shape) {
  return tr.entry("mines.shape", shape.id, "name");
}

std::string board_name(const ui::Translator& tr, const Setup& setup) {
  if (const std::optional<Date> date = setup.date())
    return tr("mines.daily.of", {{"date", ui::date_text(tr, *date)}});
  if (const std::optional<Date> date = setup.ranked_date())
    return tr("mines.ranked.of", {{"date", ui::date_text(tr, *date)}});
  return size_name(tr, setup.plan) + " • " +
         (setup.origin == Setup::Origin::given ? tr("mines.practice") : shape_name(tr, *setup.plan.shape));
}

std::string hint_text(const ui::Translator& tr, const Game& game, const Hint& hint) {
  const auto number = [&](std::size_t at) {
    return at < hint.numbers.size() ? tr.amount(game.board().number(hint.numbers[at])) : "";
  };
  std::string text = tr.entry("mines.hint", reason_ids[static_cast<int>(hint.reason)], "text",
                              {{"circled", number(0)},
                               {"boxed", number(1)},
                               {"circled_needs", tr.amount(hint.needs[0])},
                               {"boxed_needs", tr.amount(hint.needs[1])},
                               {"chance", chance_text(tr, hint.risk, true)}});
  const auto flagged = [&game](Cell cell) { return game.cover(cell) == Game::Cover::flag; };
  if (hint.risk == 0 && std::ranges::any_of(hint.safe, flagged)) text += " " + tr("mines.hint.wrong_flag");
  return text;
}

std::string verdict_text(const ui::Translator& tr, const Game& game, const Chances& chances) {
  const double risk = chances.of_mine[game.blasted().front()];
  const bool chorded = game.cover(game.moves().back().cell) == Game::Cover::open;
  const std::string choice = !chances.safe.empty() ? tr.plural("mines.verdict.safe", chances.safe.size())
                             : chances.exact       ? tr("mines.verdict.forced")
                                                   : tr("mines.verdict.unknown");
  const std::string cause =
      chorded     ? tr("mines.verdict.wrong_flag")
      : risk == 1 ? tr("mines.verdict.certain")
                  : tr("mines.verdict.risk", {{"chance", chance_text(tr, risk, chances.exact)}});
  return cause + " " + choice;
}

std::string fault_text(const ui::Translator& tr, const BoardFault& fault) {
  const auto& [a, b, c] = fault.figures;
  return tr.entry("mines.fault", fault.id(), "text",
                  {{"a", tr.exact(a)}, {"b", tr.exact(b)}, {"c", tr.exact(c)}});
}

}  // namespace qm::mines
