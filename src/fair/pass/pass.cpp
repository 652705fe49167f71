#include "fair/pass/pass.hpp"

#include "fair/pass/pass_art.hpp"
#include "fair/tune.hpp"
#include "ui/calendar.hpp"

namespace qm::fair {

int Pass::Page::earned() const { return std::ranges::count_if(achievements, &Achievement::earned); }

bool Pass::Page::played_on(Date day) const { return dailies && std::ranges::contains(dailies->days, day); }

Pass::Pass(const ui::Shell& shell, std::span<const std::unique_ptr<ui::Game>> games)
    : shell_(shell), games_(games) {
  refresh();
}

ui::Saves::Activity Pass::activity() const {
  ui::Saves::Activity all;
  for (const auto& game : games_) {
    all.changes += shell_.saves.activity(game->id()).changes;
    all.replacements += shell_.saves.activity(game->id()).replacements;
  }
  return all;
}

void Pass::refresh() {
  seen_ = activity();
  today_ = ui::today(shell_.ui);
  pages_.clear();
  attendance_ = {};
  int tried = 0;
  for (const auto& game : games_) {
    const Page& page =
        pages_.emplace_back(game->id(), game.get(), game->achievements(), game->dailies(today_));
    if (page.dailies) attendance_.add(page.dailies->days);
    tried += page.earned() > 0;
  }
  pages_.push_back({.id = "fair", .achievements = achievements_of(attendance_, tried, games_.size())});
}

void Pass::attend() {
  const ui::Saves::Activity now = activity();
  if (now.changes == seen_.changes && ui::today(shell_.ui) == today_) return;
  if (now.replacements != seen_.replacements) return refresh();
  const int tickets_before = tickets();
  const std::vector<Page> before = std::move(pages_);
  refresh();
  announce(before, tickets_before);
}

void Pass::announce(std::span<const Page> before, int tickets_before) {
  const ui::Translator& tr = shell_.ui.tr;
  for (std::size_t page = 0; page < pages_.size(); ++page) {
    for (std::size_t place = 0; const Achievement& each : pages_[page].achievements) {
      if (before[page].achievements[place++].earned() || !each.earned()) continue;
      shell_.toasts.show(
          tr.plural("pass.earned", each.tickets, {{"name", wording(tr, pages_[page], each, "name")}}),
          art::ticket);
      shell_.ui.play(fanfare);
    }
  }
  for (const auto& [id, price] : decorations) {
    if (tickets_before < price && price <= tickets())
      shell_.toasts.show(tr("pass.decorated", {{"name", tr.entry("decoration", id, "name")}}), art::ticket);
  }
}

int Pass::tickets() const {
  int sum = 0;
  for (const Page& page : pages_) sum += tickets_from(page.achievements);
  return sum;
}

Json Pass::inspect() const {
  Json earned = Json::array();
  Json played = Json::array();
  for (const Page& page : pages_) {
    if (page.played_on(today_)) played.push(page.id);
    for (const Achievement& each : page.achievements) {
      if (each.earned()) earned.push(std::string(page.id).append(".").append(each.id));
    }
  }
  return Json::object(
      {{"tickets", tickets()}, {"streak", streak()}, {"earned", earned}, {"dailies", played}});
}

std::string wording(const ui::Translator& tr, const Pass::Page& page, const Achievement& achievement,
                    std::string_view part) {
  return tr.entry(std::string("achievement.").append(page.id), achievement.id, part,
                  {{"n", tr.exact(achievement.goal)}});
}

}  // namespace qm::fair
