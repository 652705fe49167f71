#pragma once

#include <memory>
#include <optional>
#include <span>

#include "fair/rules/tickets.hpp"
#include "ui/game.hpp"

namespace qm::fair {

// All that the player has to show across the games, worked out from their saves.
class Pass {
 public:
  // One game's part, or the fair's own.
  struct Page {
    std::string_view id;
    // Null for the fair's.
    ui::Game* game = nullptr;
    std::vector<Achievement> achievements;
    std::optional<ui::Dailies> dailies;

    int earned() const;
    bool played_on(Date day) const;
  };

  Pass(const ui::Shell& shell, std::span<const std::unique_ptr<ui::Game>> games);

  // On every frame. It announces what play has earned, but not what came with an imported save.
  void attend();
  // Reads the saves again, and announces nothing.
  void refresh();

  // The games', in their order, and then the fair's.
  std::span<const Page> pages() const { return pages_; }
  int tickets() const;
  const Attendance& attendance() const { return attendance_; }
  Date today() const { return today_; }
  int streak() const { return attendance_.streak(today_); }

  Json inspect() const;

 private:
  ui::Saves::Activity activity() const;
  void announce(std::span<const Page> before, int tickets_before);

  ui::Shell shell_;
  std::span<const std::unique_ptr<ui::Game>> games_;
  std::vector<Page> pages_;
  Attendance attendance_;
  Date today_;
  ui::Saves::Activity seen_;
};

// The `part` is "name" or "text".
std::string wording(const ui::Translator& tr, const Pass::Page& page, const Achievement& achievement,
                    std::string_view part);

}  // namespace qm::fair
