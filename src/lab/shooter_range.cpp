#include "games/shooter/bots/firing_range.hpp"
#include "games/shooter/rules/units.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using shooter::RangeResult;

Status run(const Arguments& arguments) {
  const auto result = shooter::measure_weapon(*shooter::find_weapon(arguments.text("--weapon")),
                                              static_cast<float>(arguments.real("--distance")),
                                              arguments.text("--aim") == "head");
  const RangeResult found = result.value_or(RangeResult{});
  const auto or_null = [&](double figure) { return result ? Json(rounded(figure)) : Json(); };
  print(Json::object(
      {{"damage_per_hit", or_null(found.damage_per_hit)},
       {"shots_to_kill", or_null(found.shots_to_kill)},
       {"seconds_to_kill", or_null(static_cast<double>(found.ticks_to_kill) / shooter::ticks_per_second)}}));
  return Verdict::passed;
}

}  // namespace

Command shooter_range_command() {
  Option weapon{.name = "--weapon", .help = "The weapon", .required = true};
  for (const shooter::Weapon& each : shooter::weapons()) weapon.choices.emplace_back(each.id);
  return {.name = "shooter range",
          .summary = "Fire a weapon at a standing player, and print how fast it kills",
          .options =
              {weapon,
               {.name = "--distance",
                .help = "Metres from the eye to the point that is hit",
                .kind = Option::Kind::real,
                .required = true,
                .high = 10'000},
               {.name = "--aim", .help = "The part to hit", .fallback = "body", .choices = {"body", "head"}}},
          .run = run};
}

}  // namespace qm::lab
