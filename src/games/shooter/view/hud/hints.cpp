#include "games/shooter/view/hud/hints.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "ui/buttons.hpp"

namespace qm::shooter {
namespace {

constexpr float shortest_seconds = 2.5f;
constexpr float longest_seconds = 8;

struct Hint {
  std::string_view id;
  const ui::Action* action;
  bool (*followed)(const Figure&);
  bool needs_foes = false;
};

constexpr Hint hints[] = {
    {"move", &actions::forward, [](const Figure& figure) { return length(level(figure.velocity)) > 3; }},
    {"fire", &actions::fire, [](const Figure& figure) { return figure.activity == Activity::recovering; }},
    {"aim", &actions::aim, [](const Figure& figure) { return figure.aim > 0.5f; }},
    {"cup", &actions::cup, [](const Figure& figure) { return figure.activity == Activity::throwing; }},
    {"bacon", &actions::forward, [](const Figure& /*figure*/) { return false; }, true},
};

}  // namespace

std::string hint_text(ui::Ui& ui, std::string_view id, const ui::Action& action) {
  const bool pad = ui.input.device() == ui::Device::gamepad;
  std::string control = ui::action_label(ui, action);
  if (id == "move") {
    for (const ui::Action* other : {&actions::left, &actions::back, &actions::right})
      control += " " + ui::action_label(ui, *other);
  }
  const std::string_view part = hud::by_touch(ui) ? "touch" : pad && id == "move" ? "pad" : "keys";
  return ui.tr.entry("shooter.hint", id, part, {{"control", control}});
}

bool Hints::draw(Session& session, const Figure& figure, const Mode& mode, float seconds) {
  int& seen = session.career.hints_seen;
  if (seen >= std::ssize(hints) || (hints[seen].needs_foes && !mode.has_bots)) return false;
  const Hint& hint = hints[seen];
  if (hint.action == &actions::cup && !session.permits.allows(PowerUp::cup)) return false;
  age_ += seconds;
  if (!followed_ && hint.followed(figure)) {
    followed_ = true;
    age_ = std::max(age_, longest_seconds - std::max(0.8f, shortest_seconds - age_));
  }
  ui::Ui& ui = session.ui;
  const auto fading = ui.canvas.faded(std::min(age_, longest_seconds - age_) * 4);
  hud::notice(ui, hint_text(ui, hint.id, *hint.action), ui.screen().at(0.5f, ui.low() ? 0.28f : 0.2f),
              ui.low() ? 14 : 17, followed_ ? hud::good : hud::cream);
  if (age_ >= longest_seconds) {
    ++seen;
    *this = {};
  }
  return true;
}

}  // namespace qm::shooter
