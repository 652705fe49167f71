#include "games/orbita/rules/action.hpp"

#include "games/orbita/rules/amulet.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/json_tables.hpp"
#include "games/orbita/rules/ornaments.hpp"

namespace qm::orbita {
namespace {

struct Form {
  std::string_view id;
  // The keys of Action's `balls`, `index` and `to`, for the kinds that have them.
  std::string_view balls;
  std::string_view index;
  std::string_view to;
};

// In the order of Action::Kind.
constexpr Form forms[] = {
    {"play", "balls"},
    {"swap", "balls"},
    {"collect"},
    {"buy", "", "offer", "cell"},
    {"sell", "", "slot"},
    {"move", "", "slot", "to"},
    {"remove", "", "ball"},
    {"reroll"},
    {"leave"},
    {"go_on"},
};

struct Reason {
  std::string_view id;
  std::string_view english;
};

// In the order of Refusal.
constexpr Reason reasons[] = {
    {"wrong_phase", "that action does not belong to this phase"},
    {"no_such_thing", "the action names a ball, offer, slot or cell that it cannot have"},
    {"no_balls", "no ball is picked"},
    {"too_many_balls", "too many balls are picked"},
    {"no_swaps", "no swap is left"},
    {"globe_runs_dry", "the globe has too few balls left"},
    {"sold_out", "that offer is sold"},
    {"too_dear", "there are not enough coins"},
    {"no_slot", "no amulet slot is free"},
    {"globe_full", "the globe is full"},
    {"globe_too_small", "the globe cannot get smaller"},
    {"top_level", "that pattern is at its top level"},
};

Json members_json(std::uint32_t set) {
  return write_list(Members(set), [](int member) { return member; });
}

Json source_id(Source source) {
  switch (source.kind) {
    case Source::Kind::finish: return finishes()[source.what].id;
    case Source::Kind::engraving: return engravings()[source.what].id;
    case Source::Kind::pattern: return pattern_types[source.what].id;
    case Source::Kind::amulet: return amulets()[source.what].id;
    case Source::Kind::guardian: return guardians()[source.what].id;
    default: return source.what;
  }
}

Json step_json(const Step& step) {
  constexpr std::array sources{"ball",     "finish", "engraving", "pattern", "amulet",
                               "guardian", "stop",   "hands",     "interest"};
  constexpr std::array deeds{"scores", "marks", "repeats", "grows", "shrinks", "bars", "acts"};
  return Json::object({{"source", sources[static_cast<int>(step.source.kind)]},
                       {"id", source_id(step.source)},
                       {"place", step.source.place == none ? Json() : Json(step.source.place)},
                       {"deed", deeds[static_cast<int>(step.deed)]},
                       {"add_chips", step.gain.chips},
                       {"add_mult", step.gain.mult},
                       {"times", step.gain.times},
                       {"coins", step.gain.coins},
                       {"cells", members_json(step.cells)},
                       {"chips", step.chips},
                       {"mult", step.mult}});
}

}  // namespace

Json Action::to_json() const {
  const Form& form = forms[static_cast<int>(kind)];
  Json json = Json::object({{"kind", form.id}});
  if (!form.balls.empty()) json.set(form.balls, members_json(balls));
  if (!form.index.empty()) json.set(form.index, index);
  if (!form.to.empty() && to != none) json.set(form.to, to);
  return json;
}

Result<Action> Action::from_json(const Json& json) {
  constexpr int highest_index = 255;
  const JsonReader reader(json);
  int row = 0;
  reader.require("kind");
  read_id(reader, "kind", row, forms);
  const Form& form = forms[row];
  Action action{static_cast<Kind>(row)};
  if (!form.balls.empty()) {
    reader.require(form.balls);
    for (const int place : read_wholes(reader, json, form.balls, Tray::capacity, 0, Tray::capacity - 1)) {
      if (has(action.balls, place)) reader.reject(form.balls, "names a ball twice");
      action.balls |= bit(place);
    }
  }
  if (!form.index.empty()) {
    reader.require(form.index);
    reader.read(form.index, action.index, 0, highest_index);
  }
  if (!form.to.empty()) reader.read(form.to, action.to, 0, highest_index);
  return reader.result().transform([&action] { return action; });
}

std::string_view refusal_id(Refusal refusal) { return reasons[static_cast<int>(refusal)].id; }
std::string_view explain(Refusal refusal) { return reasons[static_cast<int>(refusal)].english; }

Json to_json(const Outcome& outcome) {
  return Json::object({{"chips", outcome.chips},
                       {"mult", outcome.mult},
                       {"score", outcome.score},
                       {"steps", write_list(outcome.steps, step_json)},
                       {"new_marks", members_json(outcome.new_marks)},
                       {"bingos", outcome.bingos},
                       {"passes", outcome.passes},
                       {"loses", outcome.loses},
                       {"missing", outcome.missing}});
}

}  // namespace qm::orbita
