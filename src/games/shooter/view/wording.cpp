#include "games/shooter/view/wording.hpp"

#include <array>

namespace qm::shooter {
namespace {

constexpr std::array<std::string_view, 9> phrase_ids{
    "crackled", "fried", "rinds", "griddled", "smoked", "cured", "breakfast", "skewered", "seasoned"};
// By Cause.
constexpr std::array<std::string_view, 5> cause_ids{"", "cup", "smoke", "stake", "change_of_weapons"};

}  // namespace

std::string weapon_name(const ui::Translator& tr, WeaponId kind) {
  return tr.entry("shooter.weapon", weapon(kind).id, "name");
}

std::string cause_name(const ui::Translator& tr, const Event& death) {
  if (death.cause == Cause::weapon) return weapon_name(tr, death.weapon);
  return tr.entry("shooter.cause", cause_ids[static_cast<std::size_t>(death.cause)], "name");
}

bool is_knifing(const Event& death) {
  return death.cause == Cause::weapon && death.weapon == WeaponId::knife;
}

std::string kill_phrase(const ui::Translator& tr, const Event& death) {
  const std::string_view id = death.cause == Cause::change_of_weapons                ? "changed"
                              : death.actor == death.target || death.actor == nobody ? "self"
                              : is_knifing(death)
                                  ? "knifed"
                                  : phrase_ids[(death.tick + death.target) % phrase_ids.size()];
  return tr.entry("shooter.phrase", id, "text");
}

std::string clock_text(int ticks_left) {
  const int seconds = (ticks_left + ticks_per_second - 1) / ticks_per_second;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace qm::shooter
