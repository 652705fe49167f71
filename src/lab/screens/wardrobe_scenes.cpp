// The Brechó, and sheets of every skin, costume, piece, dance and camouflage.

#include "lab/screens/wardrobe_scenes.hpp"

#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/match/podium.hpp"
#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/first_person.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "lab/screens/brecho_scripts.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr std::array patterned{Camouflage::pigsty, Camouflage::bacon, Camouflage::gold};
constexpr int dances_to_a_sheet = 4;
constexpr int moments_of_a_dance = 10;

// `draw` fills one cell, and gives its caption.
Scene sheet(const std::string& name, int cells, int across,
            const std::function<std::string(Session&, Rect, int)>& draw) {
  const auto whole = [=](Session& session) {
    gfx::Canvas& canvas = session.ui.canvas;
    canvas.box(canvas.screen(), {.fill = rgb(0xBFDCEB), .fill_bottom = rgb(0xD9E8C4)});
    // Staging need not paint it sixty times over.
    if (session.ui.layer_age() < 0.9f) return;
    for (int i = 0; i < cells; ++i) {
      const Rect cell =
          canvas.screen().row(i / across, (cells + across - 1) / across, 2).column(i % across, across, 2);
      const std::string caption = draw(session, cell, i);
      canvas.text(caption, cell.at(0, 1) + Vec2{6, -9}, {13, Face::display, palette::paper, palette::ink});
    }
  };
  return {"shooter-" + name,
          "shooter.exhibit",
          [whole](Rig& rig) { exhibit(rig, whole); },
          Scene::Shape::wide,
          true,
          true};
}

void draw_pig(Session& session, Rect cell, const Pig& pig, const Skin& skin, Team team = Team::none) {
  const Vec3 way = direction_of({gfx::pi, 0.1f});
  session.renderer.begin(
      cell,
      {gfx::facing(up(team == Team::none ? 1.1f : 1.2f) + way * 5, -way), team == Team::none ? 0.54f : 0.58f},
      nullptr, 0);
  pig.draw(session.renderer, kit_of(skin, team), {.team = team});
  session.renderer.end();
}

Pig posed(Figure figure, float turn, int dance = Pig::at_ease, float seconds = 1) {
  Pig pig;
  pig.set_dance(dance);
  figure.angles.yaw = gfx::pi + turn;
  pig.advance(figure, seconds);
  return pig;
}

void draw_hands(Session& session, Rect cell, const Figure& figure, const Skin& skin) {
  FirstPerson hands;
  hands.advance(figure, 1, 0);
  session.renderer.begin(cell, {}, nullptr, 0);
  hands.draw(session.renderer, skin);
  session.renderer.end();
}

std::string name_of(Session& session, const Skin& skin) {
  return session.ui.tr.entry("shooter.skin", skin.id, "name");
}

Scene skin_sheet(const std::string& name, Activity activity, float turn, Team team) {
  return sheet("skins-" + name, std::ssize(skins()), 6, [=](Session& session, Rect cell, int i) {
    draw_pig(session, cell, posed({.activity = activity}, turn), skins()[i], team);
    for (const float side : {48.f, 24.f}) {
      if (turn < 0)
        session.renderer.portrait(bust_model(kit_of(skins()[i], team)),
                                  gfx::Transform{}.turned(gfx::pi - 0.35f),
                                  Rect{cell.right() - side, cell.y + 3 * (48 - side), side, side});
    }
    return name_of(session, skins()[i]);
  });
}

// The lower middle of the view, where the arms are.
void draw_arms(Session& session, Rect cell, const Skin& skin) {
  const auto inside = session.ui.canvas.clipped(cell);
  draw_hands(session, {cell.x - 1.35f * cell.w, cell.y - 1.2f * cell.h, 3 * cell.w, 2.2f * cell.h}, {}, skin);
}

std::string draw_sleeves(Session& session, Rect cell, int i) {
  draw_arms(session, cell, skins()[i]);
  return name_of(session, skins()[i]);
}

Scene dance_sheet(int first) {
  return sheet("dances-" + std::to_string(first / dances_to_a_sheet + 1),
               dances_to_a_sheet * moments_of_a_dance, moments_of_a_dance,
               [first](Session& session, Rect cell, int i) -> std::string {
                 const int dance = first + i / moments_of_a_dance;
                 const int moment = i % moments_of_a_dance;
                 if (dance >= std::ssize(dances)) return "";
                 // Off the beat, so that no two are alike.
                 const float seconds = 9 + models::choreography_of(dance).still + 0.275f * moment;
                 draw_pig(session, cell.inset(-cell.w / 4, 0),
                          posed({.activity = Activity::dancing}, -0.2f, dance, seconds),
                          skins()[dance * 8 % static_cast<int>(skins().size())]);
                 return moment == 0 ? session.ui.tr.entry("shooter.dance", dances[dance].id, "name") : "";
               });
}

std::string draw_coats(Session& session, Rect cell, int i) {
  for (int row = 0; row < std::ssize(patterned); ++row) {
    const Rect area = cell.row(row, patterned.size()).inset(3);
    i < weapon_count ? draw_weapon_picture(session.renderer, static_cast<WeaponId>(i), area, {},
                                           SaberColour::blue, patterned[row])
                     : draw_camouflage_swatch(session.renderer, area, patterned[row]);
  }
  return "";
}

// Each as he sees it, and then as others do.
std::string draw_held(Session& session, Rect cell, int i) {
  constexpr Figure figures[] = {{.camouflage = Camouflage::pigsty},
                                {.weapon = WeaponId::pump, .camouflage = Camouflage::bacon},
                                {.weapon = WeaponId::pistol, .camouflage = Camouflage::gold},
                                {.weapon = WeaponId::knife, .camouflage = Camouflage::bacon},
                                {.activity = Activity::calling, .progress = 0.5f},
                                {.activity = Activity::operating}};
  const Rect outside = cell.cut_right(cell.w * 0.3f);
  draw_hands(session, cell, figures[i], skins()[i]);
  draw_pig(session, outside, posed(figures[i], i < 4 ? -1 : 0.4f), skins()[i]);
  return "";
}

// From in front, from behind, in a team, and as he sees himself.
std::string draw_costume(Session& session, Rect cell, int i) {
  const Skin& skin = costumes()[i];
  draw_arms(session, cell.cut_bottom(cell.h * 0.3f), skin);
  const Rect side = cell.cut_right(cell.w * 0.35f);
  draw_pig(session, cell, posed({.activity = Activity::dancing}, -0.3f), skin);
  draw_pig(session, side.row(0, 2), posed({.activity = Activity::dancing}, 2.7f), skin);
  draw_pig(session, side.row(1, 2), posed({}, -0.3f), skin, both_teams[i % 2]);
  return name_of(session, skin);
}

// The next piece of each slot.
Skin in_pieces(int turn) {
  Attire look{.skin = std::string(turn < 6 ? skin_ids[std::size_t{3} * turn]
                                           : costumes()[turn % costumes().size()].id)};
  for (int slot = 0; slot < wear_slot_count; ++slot) {
    std::vector<std::uint8_t> rail;
    for (const Item& item : shop_items())
      if (item.kind == ItemKind::piece && item.slot == static_cast<WearSlot>(slot))
        rail.push_back(number_of(item));
    look.pieces[slot] = rail[(turn + slot * (turn / 4)) % rail.size()];
  }
  return dressed(look);
}

std::string draw_pieces(Session& session, Rect cell, int i) {
  draw_arms(session, cell.cut_bottom(cell.h * 0.3f), in_pieces(i));
  draw_pig(session, cell.cut_right(cell.w * 0.35f).row(1, 2), posed({}, i < 4 ? 2.5f : -0.3f), in_pieces(i),
           both_teams[i % 2]);
  draw_pig(session, cell, posed({.activity = Activity::dancing}, -0.3f), in_pieces(i));
  return "";
}

class Parade {
 public:
  explicit Parade(int first_skin) : first_skin_(first_skin) {}

  void draw(Session& session) {
    const float seconds = session.ui.seconds();
    const Rect screen = session.ui.screen();
    clock_ += seconds;
    const gfx::Transform stand = gfx::at(podium_.at).turned(podium_.yaw);
    session.renderer.begin(
        screen, {gfx::facing(stand.point({0, 2.4f, -admiring_distance}), stand.direction({0, -0.2f, 1}))},
        &stage_, clock_);
    draw_map_life(session.renderer, world_.map(), clock_);
    for (Seat seat = 0; seat < max_players; ++seat) {
      const auto kind = static_cast<WeaponId>(seat);
      const Vec3 place = stand.point({(seat % 2 == 0 ? 0.8f : 1.12f) * (seat - 4.5f), 0, 2.f * (seat % 2)});
      if (std::fmod(clock_, 0.2f) < seconds)
        pigs_[seat].notice({.kind = EventKind::fired, .actor = seat, .weapon = kind}, seat);
      pigs_[seat].advance({.position = place,
                           .velocity = stand.z * -build::run_speed,
                           .angles = {podium_.yaw, 0},
                           .weapon = kind,
                           .camouflage = static_cast<Camouflage>(seat % 4)},
                          seconds);
      draw_shadow(session.renderer, world_, place, 0.75f);
      pigs_[seat].draw(session.renderer, first_skin_ < std::ssize(skins())
                                             ? skins()[(first_skin_ + seat) % skins().size()]
                                             : in_pieces(seat));
    }
    session.renderer.end();
  }

 private:
  int first_skin_;
  World world_{maps().front().lay_out()};
  gfx::Stage stage_ = stage_of(world_.map());
  Spawn podium_ = podium_of(world_, stage_);
  std::array<Pig, max_players> pigs_;
  float clock_ = 0;
};

void wardrobe(Rig& rig, std::initializer_list<std::string_view> controls) {
  open_shooter(rig, seasoned_shooter());
  for (const std::string_view control : controls) rig.activate(control);
}

void as_regular(Rig& rig, std::initializer_list<std::string_view> controls) {
  sign_in_with(rig, 640, {"chef", "cowboy_hat", "heart_glasses", "duck_float", "floss"},
               look_of("classic", {"cowboy_hat", "duck_float"}));
  wardrobe(rig, controls);
}

void paid_result(Rig& rig) {
  sign_in_with(rig, 640, {"golden", "crown"}, look_of("golden", {"crown"}));
  rig.server().vouches = true;
  Save save = seasoned_shooter();
  save.network.room = {.bots = 3, .minutes = 1};
  open_online(rig, save);
  rig.activate("create");
  rig.activate("start");
  rig.hide(3);
  rig.wait(0.1);
  rig.hide(62);
  pay_for_match(rig.server(), 80);
  rig.wait(4);
}

}  // namespace

void open_parade(Rig& rig, int first_skin, Looks looks) {
  exhibit(
      rig, [parade = std::make_shared<Parade>(first_skin)](Session& session) { parade->draw(session); },
      looks);
}

std::vector<Scene> wardrobe_scenes() {
  std::vector<Scene> all{
      {"shooter-wardrobe-skins", "shooter.wardrobe",
       [](Rig& rig) { wardrobe(rig, {"wardrobe", "skin.golden"}); }},
      {"shooter-wardrobe-dances", "shooter.wardrobe",
       [](Rig& rig) { wardrobe(rig, {"wardrobe", "skin.rapper", "tab.dances", "dance.floss"}); }},
      {"shooter-brecho-menu", "shooter.menu", [](Rig& rig) { as_regular(rig, {}); }},
      {"shooter-brecho-pieces", "shooter.wardrobe",
       [](Rig& rig) { as_regular(rig, {"wardrobe", "tab.pieces", "piece.crown"}); }},
      {"shooter-brecho-till", "shooter.till",
       [](Rig& rig) { as_regular(rig, {"wardrobe", "skin.scarecrow", "buy"}); }},
      {"shooter-brecho-challenges", "shooter.wardrobe",
       [](Rig& rig) { as_regular(rig, {"wardrobe", "tab.challenges"}); }},
      {"shooter-brecho-ranking", "shooter.ranking", [](Rig& rig) { as_regular(rig, {"ranking"}); }},
      {"shooter-brecho-payout", "shooter.results", paid_result},
      sheet("skins-costumes", std::ssize(costumes()), 4, draw_costume),
      sheet("skins-pieces", 8, 4, draw_pieces),
      {"shooter-wardrobe-locker", "shooter.locker",
       [](Rig& rig) { wardrobe(rig, {"options", "tab.dance"}); }},
      skin_sheet("front", Activity::dancing, -0.3f, Team::none),
      skin_sheet("back", Activity::dancing, 2.7f, Team::none),
      skin_sheet("red", Activity::ready, -0.3f, Team::red),
      skin_sheet("blue", Activity::ready, 2.2f, Team::blue),
      sheet("skins-arms", std::ssize(skins()), 5, draw_sleeves),
      {"shooter-skins-parade", "shooter.exhibit", [](Rig& rig) { open_parade(rig, 0); }, Scene::Shape::wide,
       true, true},
      {"shooter-skins-parade-low", "shooter.exhibit", [](Rig& rig) { open_parade(rig, 7, Looks::low); },
       Scene::Shape::wide, true, true},
      sheet("camouflages", weapon_count + 1, 8, draw_coats),
      sheet("camouflages-held", 6, 2, draw_held)};
  for (int first = 0; first < std::ssize(dances); first += dances_to_a_sheet)
    all.push_back(dance_sheet(first));
  return all;
}

}  // namespace qm::lab
