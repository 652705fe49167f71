#include "games/shooter/view/wording.hpp"

#include <array>

namespace qm::shooter {
namespace {

constexpr std::array<std::string_view, 9> phrase_ids{
    "crackled", "fried", "rinds", "griddled", "smoked", "cured", "breakfast", "skewered", "seasoned"};
// By Cause, up to the killstreaks.
constexpr std::array<std::string_view, static_cast<int>(Cause::missile)> cause_ids{
    "",         "cup",  "smoke", "stake", "change_of_weapons", "change_of_team", "bomb",
    "creature", "spit", "gas",   "fog",   "pumpkin",           "lantern"};

}  // namespace

std::string weapon_name(const ui::Translator& tr, WeaponId kind) {
  return tr.entry("shooter.weapon", weapon(kind).id, "name");
}

std::string streak_name(const ui::Translator& tr, Streak kind) {
  return tr.entry("shooter.streak", rule_of(kind).id, "name");
}

std::string camouflage_name(const ui::Translator& tr, Camouflage kind) {
  return tr.entry("shooter.camouflage", camouflage_ids[static_cast<std::size_t>(kind)], "name");
}

std::string team_name(const ui::Translator& tr, Team team) {
  return tr.entry("shooter.team", team_ids[static_cast<std::size_t>(team)], "name");
}

std::string name_in(const ui::Translator& tr, const Client& client, const Event& event, Seat seat) {
  if (is_creature(seat))
    return tr.entry("shooter.creature", species(static_cast<CreatureKind>(event.creature)).id, "name");
  return is_player(seat) ? client.profile(seat).name : "";
}

Power power_in(const Event& news) {
  return news.power < power_ids.size() ? static_cast<Power>(news.power) : Power::none;
}

std::string cause_name(const ui::Translator& tr, const Event& death) {
  if (death.cause == Cause::weapon) return weapon_name(tr, death.weapon);
  if (const std::optional<Streak> kind = streak_behind(death.cause)) return streak_name(tr, *kind);
  return tr.entry("shooter.cause", cause_ids[static_cast<std::size_t>(death.cause)], "name");
}

bool is_knifing(const Event& death) {
  return death.cause == Cause::weapon && death.weapon == WeaponId::knife;
}

std::string kill_phrase(const ui::Translator& tr, const Event& death) {
  const std::string_view id = death.cause == Cause::change_of_weapons                ? "changed"
                              : death.cause == Cause::change_of_team                 ? "turned"
                              : death.cause == Cause::bomb                           ? "blown"
                              : death.cause == Cause::fog                            ? "lost"
                              : is_creature(death.actor)                             ? "eaten"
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
