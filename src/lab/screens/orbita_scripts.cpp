#include "lab/screens/orbita_scripts.hpp"

#include <deque>
#include <map>

#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"

namespace qm::lab {
namespace {

using namespace orbita;
using Kind = Action::Kind;
using platform::PadButton;

constexpr Date first_day{2026, 6, 20};
constexpr int most_steps = 60;

struct Recording {
  Setup setup;
  std::vector<Action> actions;
};

Recording record(const Setup& setup, bool& won) {
  Recording recording{setup};
  Run run(setup);
  play_run(run, Policy::greedy, 1, {.log = &recording.actions});
  won = run.state().has_won();
  return recording;
}

const Recording& winning_run() {
  static const Recording found = [] {
    for (std::uint64_t seed = 1;; ++seed) {
      bool won = false;
      if (Recording recording = record({seed_text(derive_seed(seed, "winner"))}, won); won) return recording;
    }
  }();
  return found;
}

void relive(Career& career, const Recording& recording, Origin origin, Date date,
            const std::function<bool(const State&)>& until = {}) {
  career.begin(recording.setup, origin, date);
  for (const Action& action : recording.actions) {
    if (until && until(career.journey()->run.state())) return;
    if (!career.apply(action)) return;
  }
}

std::string numbered(std::string_view group, int index) {
  return std::string(group) + "." + std::to_string(index);
}

// The first of the fewest steps from one control to another.
ui::Step first_step(const ui::Ui& ui, std::string_view to) {
  std::vector<const ui::Control*> controls;
  for (const ui::Control& control : ui.controls())
    if (control.options.focusable) controls.push_back(&control);
  const auto start = std::ranges::find(controls, ui.focus(), &ui::Control::id);
  if (start == controls.end()) return ui::Step::none;

  std::map<const ui::Control*, ui::Step> begun_by{{*start, ui::Step::none}};
  for (std::deque queue{*start}; !queue.empty(); queue.pop_front()) {
    const ui::Control* from = queue.front();
    if (from->id == to) return begun_by[from];
    for (const ui::Step step : {ui::Step::left, ui::Step::right, ui::Step::up, ui::Step::down}) {
      const auto next = ui::control_toward(step, *from, controls, ui.screen());
      if (next && begun_by.try_emplace(controls[*next], from == *start ? step : begun_by[from]).second)
        queue.push_back(controls[*next]);
    }
  }
  return ui::Step::none;
}

}  // namespace

const Career& seasoned_career() {
  static const Career seasoned = [] {
    Career career;
    bool won = false;
    for (int day = 0; day < 5; ++day) {
      const Date date = first_day.plus_days(day);
      const bool daily = day >= 3;
      relive(career, record(daily ? daily_setup(date) : Setup{seed_text(derive_seed(day, "past"))}, won),
             daily ? Origin::daily : Origin::free, date);
      if (day == 2) relive(career, winning_run(), Origin::free, date);
    }
    career.close();
    career.preferences = {.lessons = 0xFFFF, .pages = 0xFFFF};
    return career;
  }();
  return seasoned;
}

Career career_when(const std::function<bool(const State&)>& until) {
  Career career = seasoned_career();
  relive(career, winning_run(), Origin::free, first_day.plus_days(4), until);
  return career;
}

Career with_state(const Career& career, const State& state) {
  Json json = career.to_json();
  Json journey = json["journey"];
  journey.set("run", Run(state).to_json());
  json.set("journey", journey);
  return Career::from_json(json).value();
}

State showpiece_state() {
  State state = career_when([](const State& now) { return now.phase == Phase::stop && now.stop == 6; })
                    .journey()
                    ->run.state();
  state.guardian = index_of(guardians(), "werewolf");
  state.amulets = {};
  for (const auto& [id, count] :
       {std::pair{"corn_stalk", 3}, {"kite", 0}, {"caramel_dog", 0}, {"parrot", 0}, {"star_atlas", 1}})
    state.amulets.push({index_of(amulets(), id), count});
  state.engravings.fill(none);
  state.engravings[6] = index_of(engravings(), "flame");
  state.engravings[19] = index_of(engravings(), "gem");
  state.levels = {2, 1, 1, 2, 1, 1, 1, 1, 1};

  StopState& now = state.now;
  now = {.hands = 3, .swaps = 2, .hands_played = 1, .score = 1520, .target = 8960};
  for (const int cell : {0, 9, 24, 21}) now.marks.push(cell);
  int strays = 0;
  const Run fresh(winning_run().setup);
  for (const Ball ball : fresh.state().balls) {
    const int cell = cell_of(state.card, ball.number);
    if (cell != none && has(state.marked(), cell)) continue;
    const bool in_tray = cell == none ? strays++ % 9 == 3 : has(drawn("...*. .*... ....* .*.** ....."), cell);
    const std::string_view finish = cell == 18 ? "ruby" : cell == 3 ? "gold" : "plain";
    const Ball dealt{ball.number, static_cast<std::uint8_t>(index_of(finishes(), finish))};
    in_tray ? now.tray.push(dealt) : now.globe.push(dealt);
  }
  return state;
}

void open_orbita(Rig& rig, const Career& career) {
  rig.store(game_id, career.to_json());
  rig.start({.game = std::string(game_id)});
  rig.wait(0.8);
}

Run run_on_screen(const Rig& rig) { return Run::from_json(rig.game(game_id).inspect()["run"]).value(); }

Picks best_picks(const Run& run) {
  const auto score = [&run](const Action& action) {
    return action.kind == Kind::play ? run.preview(action)->score : -1;
  };
  return std::ranges::max(run.actions(), {}, score).balls;
}

void BingoPlayer::step(ui::Step step) {
  using enum ui::Step;
  static const std::map<ui::Step, std::pair<std::string_view, PadButton>> controls{
      {up, {"ArrowUp", PadButton::up}},       {down, {"ArrowDown", PadButton::down}},
      {left, {"ArrowLeft", PadButton::left}}, {right, {"ArrowRight", PadButton::right}},
      {confirm, {"Enter", PadButton::south}}, {back, {"Escape", PadButton::east}}};
  const auto [key, button] = controls.at(step);
  hands_ == Hands::keyboard ? rig_.press(key) : rig_.press(button);
}

void BingoPlayer::focus_on(std::string_view control) {
  const ui::Ui& ui = rig_.app().ui();
  for (int taken = 0; taken < most_steps && ui.focus() != control; ++taken) {
    const ui::Step next = first_step(ui, control);
    if (next == ui::Step::none) break;
    step(next);
  }
  rig_.expect(ui.focus() == control, std::string(control) + " can be reached on " + rig_.screen());
}

void BingoPlayer::press(std::string_view control) {
  if (hands_ == Hands::pointer) return rig_.activate(control);
  focus_on(control);
  step(ui::Step::confirm);
}

void BingoPlayer::pick(Picks picks) {
  for (const int place : Members(picks)) press(numbered("ball", place));
}

void BingoPlayer::read_on() {
  // In long frames, since nothing here depends on their length.
  for (int frames = 0; frames < 200 && rig_.game(game_id).inspect()["counting"] == Json(true); ++frames)
    rig_.frame(0.25);
  const auto pause = [this] {
    for (int frames = 0; frames < 4; ++frames) rig_.frame(0.25);
  };
  pause();
  if (rig_.screen() != "orbita.story") return;
  press("next");
  pause();
}

void BingoPlayer::play_out(Policy policy) {
  Run run = run_on_screen(rig_);
  const auto in_step = [this](const Run& expected) {
    rig_.expect(run_on_screen(rig_) == expected, "the screens do what the rules would");
    return rig_.trouble().empty();
  };
  play_run(run, policy, 1,
           {.until = std::not_fn(in_step),
            .watch = [this](const Run& /*before*/, const Action& action) { perform(action); }});
  in_step(run);
}

void BingoPlayer::perform(const Action& action) {
  switch (action.kind) {
    case Kind::play:
    case Kind::swap:
      pick(action.balls);
      press(action.kind == Kind::play ? "play" : "swap");
      break;
    case Kind::collect: press("collect"); break;
    case Kind::buy:
      press(numbered("offer", action.index));
      read_on();
      if (action.to == none) break;
      press(numbered("cell", action.to));
      press("confirm");
      break;
    case Kind::sell:
      press(numbered("amulet", action.index));
      read_on();
      press("sell");
      break;
    case Kind::move:
      press(numbered("amulet", action.index));
      read_on();
      for (int moves = std::abs(action.to - action.index); moves > 0; --moves)
        press(action.to < action.index ? "left" : "right");
      press("close");
      break;
    case Kind::remove:
      press("remove");
      read_on();
      press(numbered("ball", action.index));
      press("confirm");
      if (rig_.screen() == "orbita.remove") press("close");
      break;
    case Kind::reroll: press("reroll"); break;
    case Kind::leave: press("leave"); break;
    case Kind::go_on: press("again"); break;
  }
  read_on();
}

}  // namespace qm::lab
