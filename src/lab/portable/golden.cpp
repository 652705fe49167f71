// Fixed pieces of work whose hashes must be the same on every target. tests/lab/golden.json pins them.
#include <array>

#include "core/hash.hpp"
#include "core/maths.hpp"
#include "core/noise.hpp"
#include "games/farm/bots/challenges.hpp"
#include "games/farm/bots/playthrough.hpp"
#include "games/farm/bots/scenes.hpp"
#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/board_file.hpp"
#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/generator.hpp"
#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/bots/samples.hpp"
#include "games/shooter/bots/bout.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "lab/portable/checks.hpp"

namespace qm::lab {
namespace {

constexpr int samples = 5000;

struct Bout {
  std::string_view map;
  std::string_view mode = "deathmatch";
  int seconds = 600;
  // Those without show that the rules which older replays were made under have not drifted.
  bool streaks = false;
};

constexpr auto bouts = std::to_array<Bout>({{"arena"},
                                            {"neighbourhood"},
                                            {"yard"},
                                            {"barn", "domination", 120},
                                            {"bar", "bomb", 120},
                                            {"haunted", "invasion", 120},
                                            {"market", "deathmatch", 240, true}});

void random_draws(Hasher& hasher) {
  Random random = Random::named(1, "golden");
  std::array deck{1, 2, 3, 4, 5, 6, 7};
  for (int i = 1; i <= samples; ++i) {
    hasher.add(random.next());
    hasher.add(random.below(i));
    hasher.add(random.range(-3, 7));
    random.shuffle(deck);
    hasher.add(random.weighted(deck));
  }
}

void portable_maths(Hasher& hasher) {
  for (int i = 1; i <= samples; ++i) {
    const double x = (i - samples / 2.0) * 0.0371;
    hasher.add(maths::sin(x), maths::cos(x), maths::tan(x), maths::atan2(x, 20 - i * 0.01));
    hasher.add(maths::exp(x), maths::log(i * 0.37), maths::pow(i * 0.01, x / 9), maths::pow(1.05, i));
    hasher.add(maths::acos(x / 100), maths::round_to_int(x * x * x * 1e4));
  }
}

void noise(Hasher& hasher) {
  for (int i = 0; i < samples; ++i) hasher.add(simplex_noise(7, {i * 0.013f - 30, i % 71 * 0.21f - 5}));
}

void farm_busiest_day(Hasher& hasher) {
  farm::Day day(farm::busiest_setup());
  farm::Bot bot(farm::skill::casual, 1);
  while (!day.over()) {
    day.step(bot.next(day));
    hasher.add(day.hash());
  }
}

// The whole story, two endless fields, and the start of a second harvest.
void farm_story(Hasher& hasher) {
  farm::Story story(1);
  farm::play_story(story, farm::skill::good, {.until_field = farm::kings_field + 3});
  hasher.add(story.hash());
  if (story.replant()) farm::play_story(story, farm::skill::casual, {.until_field = 2});
  hasher.add(story.hash(), story.to_json().dump());
}

// Every twist and kind of mission, and stages far beyond them.
void farm_arcade(Hasher& hasher) {
  for (int turn = 1; turn <= 120; ++turn) {
    const farm::StageRun run =
        farm::play_stage(turn <= 100 ? turn : turn * turn * turn / 20, farm::skill::good);
    hasher.add(run.stage().mission.target, run.stars(), run.day().hash());
  }
}

void farm_dailies(Hasher& hasher) {
  for (int day = 0; day < 14; ++day) {
    const farm::Attempt attempt = farm::play_attempt(Date{2028, 2, 22}.plus_days(day), farm::skill::good);
    hasher.add(attempt.score(), attempt.day().hash());
  }
}

// Into endless play if it wins. Every step's figures count, and not only the state that they lead to.
void orbita_run(Hasher& hasher, orbita::Policy policy, int number) {
  orbita::Run run(orbita::varied_setup(number));
  const auto add_steps = [&hasher](const orbita::Run& before, const orbita::Action& action) {
    const orbita::Outcome outcome = before.preview(action).value_or(orbita::Outcome());
    for (const orbita::Step& step : outcome.steps) hasher.add(step.chips, step.mult, step.cells);
  };
  orbita::play_run(run, policy, number, {.endless = true, .watch = add_steps});
  hasher.add(run.hash());
}

void orbita_runs(Hasher& hasher) {
  constexpr int runs = 1000;
  for (int number = 0; number < runs; ++number)
    orbita_run(hasher, number < runs / 2 ? orbita::Policy::random : orbita::Policy::greedy, number);
}

void orbita_planner(Hasher& hasher) {
  for (int number = 0; number < 4; ++number) orbita_run(hasher, orbita::Policy::planner, number);
}

// Every shape: dealt at the standard densities, and mended when denser and when stretched large.
void mines_boards(Hasher& hasher) {
  constexpr mines::Size mended[] = {{"", 16, 16, 75}, {"", 30, 16, 140}, {"", 57, 43, 500}};
  Random random = mines::mine_stream("golden");
  const auto add_boards = [&](const mines::Shape& shape, const mines::Size& size) {
    const mines::Field field = shape.field(size.width, size.height);
    for (int count = 0; count < 5; ++count) {
      const mines::Cell first = field.cells()[random.below(field.area())];
      const auto board = mines::no_guess_board(field, size.mines_on(field), first, random);
      hasher.add(board.transform(mines::write_grid).value_or("too dense"));
    }
  };
  for (const mines::Shape& shape : mines::shapes()) {
    for (const mines::Size& size : mines::sizes) add_boards(shape, size);
    for (const mines::Size& size : mended) add_boards(shape, size);
  }
}

// Classic boards call for guesses. Each ends with its chances, exact and then estimated for want of effort.
void mines_classic_games(Hasher& hasher) {
  for (const mines::Shape& shape : mines::shapes()) {
    for (int number = 0; number < 12; ++number) {
      mines::Game game({.plan = mines::Plan::standard(mines::sizes[number % 3], shape, false),
                        .seed = std::to_string(number)});
      mines::sweep(game);
      hasher.add(game.hash());
      for (const std::int64_t effort : {mines::Chances::usual_effort, std::int64_t{500}})
        for (const double chance : mines::work_out_chances(game.sight(), effort).of_mine) hasher.add(chance);
    }
  }
}

void mines_dailies(Hasher& hasher) {
  for (int day = 1; day <= std::ssize(mines::shapes()); ++day) {
    mines::Game game(mines::Setup::daily({2026, 6, day}));
    mines::sweep(game);
    hasher.add(game.hash());
  }
}

// Ten minutes of ten bots, of every difficulty. False if any was stuck or inside geometry.
bool shooter_match(Hasher& hasher, const Bout& bout) {
  using enum shooter::Difficulty;
  constexpr std::array bots{piglet, piglet, hog, hog, hog, boar, boar, boar, tusker, tusker};
  const int seconds = bout.seconds;
  const shooter::World world(shooter::find_map(bout.map)->lay_out());
  shooter::MatchSetup setup{
      .world = &world, .mode = shooter::find_mode(bout.mode), .seconds = seconds, .seed = 1, .endless = true};
  setup.permits.allow(shooter::PowerUp::streaks, bout.streaks);
  for (int seat = 0; seat < shooter::max_players && bout.streaks; ++seat)
    setup.head_starts[seat].keep(static_cast<shooter::Streak>(seat % shooter::streak_count));
  shooter::Match match(setup);
  const shooter::BoutReport report = shooter::play_bout(match, bots, seconds * shooter::ticks_per_second);
  hasher.add(match.hash());
  return report.stuck_events == 0 && report.ticks_inside_geometry == 0;
}

struct Probe {
  std::string_view name;
  void (*run)(Hasher&);
};

constexpr auto probes = std::to_array<Probe>({
    {"random", random_draws},
    {"maths", portable_maths},
    {"noise", noise},
    {"farm_busiest_day", farm_busiest_day},
    {"farm_story", farm_story},
    {"farm_arcade", farm_arcade},
    {"farm_dailies", farm_dailies},
    {"orbita_runs", orbita_runs},
    {"orbita_planner", orbita_planner},
    {"mines_boards", mines_boards},
    {"mines_classic_games", mines_classic_games},
    {"mines_dailies", mines_dailies},
});

}  // namespace

Status print_golden_hashes() {
  Json hashes = Json::object();
  for (const Probe& probe : probes) {
    Hasher hasher;
    probe.run(hasher);
    hashes.set(probe.name, to_hex(hasher.value()));
  }
  Verdict verdict = Verdict::passed;
  for (const Bout& bout : bouts) {
    Hasher hasher;
    if (!shooter_match(hasher, bout)) {
      complain("a bot was stuck or inside geometry on " + std::string(bout.map));
      verdict = Verdict::failed;
    }
    hashes.set("shooter_" + std::string(bout.map), to_hex(hasher.value()));
  }
  print(hashes);
  return verdict;
}

}  // namespace qm::lab
