#include "lab/film/takes.hpp"

#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

constexpr double step = 1.0 / film_rate;
// No take is longer.
constexpr int most_frames = 9 * film_rate;

void key(Rig& rig, const std::string& code) {
  for (const bool down : {true, false}) rig.send(platform::KeyChanged{code, down});
}

void click(Rig& rig, Vec2 at, platform::MouseButton button = platform::MouseButton::left) {
  rig.send(platform::MouseMoved{at});
  for (const bool down : {true, false}) rig.send(platform::MouseButtonChanged{button, down, at});
}

void pull_weeds(Rig& rig) { weed(rig, most_frames * step, step); }

void enter_rich_shed(Rig& rig) {
  open_farm(rig,
            with_letters_read(farm_when([](const farm::Story& story) { return story.state().days == 14; })));
  rig.activate("tab.tree");
}

void buy_upgrades(Rig& rig) {
  const auto story = [&rig] {
    return farm::Career::from_json(rig.game(farm::game_id).save_format().write()).value().story;
  };
  for (int bought = 0; bought < 6; ++bought) {
    const farm::Story now = story();
    const farm::Upgrade& cheapest =
        *std::ranges::min_element(farm::shed_tree(), {}, [&now](const auto& upgrade) {
          return std::pair(now.why_not_buy(upgrade).has_value(), upgrade.list_price(now.level(upgrade)));
        });
    if (now.why_not_buy(cheapest)) return;
    const Vec2 at = rig.area_of(std::string("upgrade.").append(cheapest.id)).value_or(Rect{}).centre();
    rig.move_mouse(at);
    rig.wait(0.1);
    click(rig, at);
    rig.wait(0.3);
  }
}

void deal_showpiece(Rig& rig) {
  open_orbita(rig, with_state(career_when([](const orbita::State&) { return true; }), showpiece_state()));
  rig.wait(3);
}

void play_best_hand(Rig& rig) {
  rig.wait(0.5);
  for (const int place : orbita::Members(best_picks(run_on_screen(rig)))) {
    key(rig, "Digit" + std::to_string(place + 1));
    rig.wait(0.4);
  }
  rig.wait(0.7);
  key(rig, "KeyF");
}

void browse_shop(Rig& rig) {
  for (const char* offer : {"offer.0", "offer.1", "offer.2"}) {
    rig.move_mouse(rig.area_of(offer).value_or(Rect{}).centre());
    rig.wait(0.8);
  }
}

void lay_pig_board(Rig& rig) { open_mines(rig, sweeping(mines_plan("ranch", "pig"), 0.66)); }

void sweep_briskly(Rig& rig) {
  mines::Sweeper bot;
  for (mines::Game game = mines_on_screen(rig); !game.over(); game = mines_on_screen(rig)) {
    const mines::Move move = bot.next(game);
    const bool digs = move.kind == mines::Move::Kind::dig;
    click(rig, spot_of(rig, move.cell), digs ? platform::MouseButton::left : platform::MouseButton::right);
    rig.frame(2 * step);
    if (mines_on_screen(rig).moves().size() == game.moves().size())
      return rig.expect(false, "each click makes a move");
  }
}

void lay_small_board(Rig& rig) { open_mines(rig, sweeping(mines_plan("sty", "pen"), 0.5)); }

void dig_a_mine(Rig& rig) {
  const Vec2 at = spot_of(rig, a_mine(rig));
  rig.move_mouse(at);
  rig.wait(0.3);
  click(rig, at);
}

void start_brawl(Rig& rig) {
  shooter::Save save = seasoned_shooter();
  save.preferences.map = "neighbourhood";
  save.preferences.loadout[shooter::Slot::primary] = shooter::WeaponId::lmg;
  open_brawl(rig, save, {.bots = 7, .difficulty = shooter::Difficulty::piglet});
  Gunner gunner(rig);
  gunner.play_until([](const Json& match) { return match["tick"].number() >= shooter::ticks(8); }, 10);
  gunner.let_go();
}

void start_invasion(Rig& rig) {
  open_mode(rig, "invasion", "arena", {.match = {.endless = true, .first_wave = 4}}, [](shooter::Map& map) {
    map.spawns = {spawn_at(map.viewpoints[most_open_viewpoint(shooter::World(map))])};
  });
  Gunner gunner(rig);
  const auto is_near = [](Gunner::Sighting seen) { return seen.distance < 14; };
  for (int frame = 0; frame < 60 * film_rate && !gunner.track().transform(is_near).value_or(false); ++frame)
    rig.frame(step);
}

void start_dancing(Rig& rig) {
  const shooter::MapEntry& map = *shooter::find_map("arena");
  stand_at_viewpoint(rig, seasoned_shooter(), map, most_open_viewpoint(shooter::World(map.lay_out())));
  Gunner(rig).tap("KeyB", "");
  rig.wait(0.3);
}

// Gently, since a bot's aim would be a jump cut.
void fight(Rig& rig, double seconds, bool advances) {
  Gunner gunner(rig);
  for (int frame = 0; frame < seconds * film_rate; ++frame) {
    rig.expect(rig.screen() == "shooter.match", "the player lives through the take");
    const std::optional<Gunner::Sighting> seen = gunner.track(0.22f);
    if (!seen) gunner.turn(0.04f, 0);
    gunner.walk(advances && seen && seen->distance > 9);
    gunner.fire(seen && seen->off < 0.08f);
    rig.frame(step);
  }
}

void keep_firing(Rig& rig) {
  Gunner gunner(rig);
  for (int frame = 0; frame < most_frames; ++frame) {
    gunner.track(0.15f);
    gunner.fire(frame % 40 < 34);
    rig.frame(step);
  }
}

using enum Take::Title;

// clang-format off
constexpr Take all[] = {
    {"fair", 4, [](Rig& rig) { stage(rig, "fair-hub-decorated"); }, nullptr, caption},
    {"farm", 4, [](Rig& rig) { stage(rig, "farm-day-pasture"); }, pull_weeds, caption, "farm"},
    {"shed", 2.5, enter_rich_shed, buy_upgrades},
    {"king", 4.5, [](Rig& rig) { open_farm(rig, busiest_farm()); }, pull_weeds},
    {"shop", 2.5, [](Rig& rig) { stage(rig, "orbita-shop"); }, browse_shop, caption, "orbita"},
    {"bingo", 9, deal_showpiece, play_best_hand},
    {"mines", 6, lay_pig_board, sweep_briskly, caption, "mines"},
    {"blast", 2, lay_small_board, dig_a_mine},
    {"shooter", 6.5, start_brawl, [](Rig& rig) { fight(rig, 6.5, true); }, caption, "shooter"},
    {"horde", 3.5, start_invasion, [](Rig& rig) { fight(rig, 3.5, false); }},
    {"chopper", 3, [](Rig& rig) { stage(rig, "shooter-streak-chopper"); }, keep_firing},
    {"dance", 2.5, start_dancing},
    {"closing", 5, [](Rig& rig) { stage(rig, "fair-hub-decorated"); }, nullptr, closing},
};
// clang-format on

}  // namespace

std::span<const Take> takes() { return all; }

}  // namespace qm::lab
