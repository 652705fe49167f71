#include "games/orbita/bots/survey.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/shop.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

constexpr int most_stops_for_pace = 1000;

Json share(int part, int whole) { return whole == 0 ? Json() : Json(rounded(1.0 * part / whole)); }

Json sales_json(const Survey& found, Ware ware) {
  Json list = Json::array();
  // The first finish is plain, and never sold.
  for (int row = ware == Ware::ball ? 1 : 0; row < std::ssize(found.sales(ware)); ++row) {
    const Sales& sales = found.sales(ware)[row];
    Json& json = list.push(Json::object({{"id", id_of({ware, row})},
                                         {"offered", sales.offered},
                                         {"bought", sales.bought},
                                         {"win_rate", share(sales.won, sales.bought)}}));
    if (ware == Ware::amulet) json.set("share_of_wins", share(found.wins_with_amulet[row], found.wins));
  }
  return list;
}

Json families_json(const Survey& found) {
  Json list = Json::array();
  for (std::size_t row = 0; row < family_ids.size(); ++row)
    list.push(Json::object(
        {{"id", family_ids[row]}, {"share_of_wins", share(found.wins_with_family[row], found.wins)}}));
  return list;
}

Json guardians_json(const Survey& found) {
  Json list = Json::array();
  for (std::size_t row = 0; row < guardians().size(); ++row) {
    const auto [faced, beaten] = found.guardians[row];
    list.push(Json::object({{"id", guardians()[row].id}, {"faced", faced}, {"beaten", beaten}}));
  }
  return list;
}

Status run(const Arguments& arguments) {
  const std::string policy = arguments.text("--policy");
  const int runs = arguments.whole("--runs");
  const Setup setup{.seed = arguments.text("--seed"),
                    .globe = index_of(globes(), arguments.text("--globe")),
                    .difficulty = arguments.whole("--difficulty")};
  const Survey found =
      survey(static_cast<Policy>(std::ranges::find(policy_ids, policy) - policy_ids.begin()), setup, runs);
  Json line = Json::object({{"policy", policy},
                            {"runs", runs},
                            {"difficulty", setup.difficulty},
                            {"globe", globes()[setup.globe].id},
                            {"wins", found.wins},
                            {"win_rate", found.win_rate()},
                            {"losses_by_stop", list_of(found.losses_by_stop, [](int lost) { return lost; })},
                            {"amulets", sales_json(found, Ware::amulet)},
                            {"families", families_json(found)},
                            {"guardians", guardians_json(found)},
                            {"levels", sales_json(found, Ware::level)},
                            {"finishes", sales_json(found, Ware::ball)},
                            {"engravings", sales_json(found, Ware::engraving)},
                            {"removals", found.removals},
                            {"rerolls", found.rerolls},
                            {"amulets_sold", found.amulets_sold}});
  if (policy == "greedy")
    line.set("last_hand_share", rounded(last_hand_share(setup, std::min(runs, most_stops_for_pace))));
  print(line);
  return Verdict::passed;
}

}  // namespace

Command orbita_balance_command() {
  Option policy{.name = "--policy", .help = "The bot", .required = true};
  for (const std::string_view id : policy_ids) policy.choices.emplace_back(id);
  Option globe{.name = "--globe", .help = "The starting globe", .fallback = std::string(globes()[0].id)};
  for (const Globe& each : globes()) globe.choices.emplace_back(each.id);
  Option seed = seed_option();
  seed.required = false;
  seed.fallback = "1";
  return {
      .name = "orbita balance",
      .summary = "Let a bot play many runs of ÓRBITA, and print how they went",
      .options =
          {policy,
           {.name = "--runs", .help = "How many", .kind = Option::Kind::whole, .required = true, .low = 1},
           {.name = "--difficulty",
            .help = "From 1",
            .kind = Option::Kind::whole,
            .fallback = "1",
            .low = 1,
            .high = static_cast<double>(difficulties().size())},
           globe,
           seed},
      .run = run};
}

}  // namespace qm::lab
