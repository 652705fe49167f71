#include "games/shooter/view/match/match_view.hpp"

#include "games/shooter/view/match/podium.hpp"
#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/sound/dance_jingles.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

// Players pass through each other, and nobody wants to see a pig from within.
constexpr float nearest_pig = 0.55f;
constexpr float jingle_carry = 10;

bool is_dancing(const std::optional<Figure>& figure) {
  return figure && figure->activity == Activity::dancing;
}

}  // namespace

MatchView::MatchView(Session& session, const Client& client)
    : session_(session),
      client_(client),
      stage_(stage_of(client.world().map(), client.mode().ground == Ground::siege)),
      podium_(podium_of(client.world(), stage_)),
      rig_(client.world()),
      effects_(client.world()),
      sound_(session.ui.mixer, client.world()),
      sky_(client.world()) {}

bool MatchView::shows_cloud() const {
  return client_.newest().doom.has_fallen() && sky_.cloud_age() && direction_.admired == nobody;
}

// While the picture is about it.
const Figure* MatchView::own_figure() const {
  const bool elsewhere = direction_.admired != nobody || direction_.cockpit || shows_cloud();
  return is_player(moment_.self) && moment_.figures[moment_.self] && !elsewhere
             ? &*moment_.figures[moment_.self]
             : nullptr;
}

const Figure* MatchView::eyes() const {
  const Figure* own = own_figure();
  return own != nullptr && own->activity != Activity::dancing ? own : nullptr;
}

void MatchView::advance(const Moment& moment, const Events& events, const Direction& direction,
                        float seconds) {
  clock_ += seconds;
  moment_ = moment;
  direction_ = direction;
  if (eyes() != nullptr) moment_.figures[moment.self]->angles = direction.aim;
  if (direction.admired != nobody) {
    const Figure last = moment_.figures[direction.admired].value_or(Figure{});
    moment_.things.clear();
    moment_.creatures.clear();
    moment_.crafts.clear();
    moment_.figures = {};
    moment_.figures[direction.admired] =
        Figure{.position = podium_.at,
               .angles = {podium_.yaw, 0},
               .weapon = last.weapon,
               .saber_colour = last.saber_colour,
               .activity = direction.cheering ? Activity::dancing : Activity::ready,
               .camouflage = last.camouflage};
  }
  // What begins on this frame is seen from its very start.
  effects_.advance(moment_, seconds);
  sky_.advance(seconds, seconds > 0 ? session_.ui.seconds() : 0);
  sound_.cup_calls = session_.preferences.cup_calls;
  sound_.advance(moment_, {rig_.eye(), rig_.angles().yaw}, seconds);
  for (const Event& event : events) notice(event);
  aim_camera(seconds);

  advance_pigs(seconds);
  creatures_.advance(moment_.creatures, seconds);
  if (eyes() != nullptr) first_person_.advance(*eyes(), seconds, session_.ui.motion());
  if (shows_cloud() || direction.admired != nobody || (own_figure() != nullptr && !direction.choosing))
    grey_ = 0;
  else if (cockpit() != nullptr)
    grey_ = cockpit()->kind == Streak::grill ? 0.3f : 0;
  else
    grey_ = gfx::approach(grey_, direction.watched != nobody ? 0.3f : 1.f, 5, seconds);
}

void MatchView::advance_pigs(float seconds) {
  const auto before = std::exchange(shown_, moment_.figures);
  for (const Craft& craft : moment_.crafts) {
    if (craft.kind == Streak::chopper && craft.piloted && is_player(craft.owner) && !shown_[craft.owner])
      shown_[craft.owner] = door_gunner(craft);
  }
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (!shown_[seat]) continue;
    const int dance = dance_index(client_.profile(seat).dance);
    if (is_dancing(shown_[seat]) && !is_dancing(before[seat]))
      sound_.play_at(dance_jingle(dance), shown_[seat]->eye(), jingle_carry);
    pigs_[seat].set_dance(dance);
    pigs_[seat].advance(*shown_[seat], seconds);
  }
}

void MatchView::aim_camera(float seconds) {
  const CameraRig::Lens lens{session_.preferences.field_of_view, session_.ui.motion()};
  if (direction_.admired != nobody)
    return rig_.cut_to(admiring_camera(podium_, direction_.admired_area, session_.ui.screen()));
  if (shows_cloud()) return rig_.cut_to(sky_.cloud_camera(lens.motion));
  if (cockpit() != nullptr)
    return rig_.look_from(*cockpit(), direction_.aim, direction_.zoomed, lens, seconds);
  if (eyes() != nullptr) return rig_.look_through(*eyes(), direction_.aim, lens, seconds);
  if (own_figure() != nullptr) return rig_.watch_dancer(*own_figure(), direction_.look, lens, seconds);
  if (direction_.watched != nobody) rig_.follow(direction_.watched);
  if (!direction_.still) rig_.watch_killer(moment_, lens, seconds);
}

void MatchView::notice(const Event& event) {
  const Seat self = moment_.self;
  sky_.notice(event, self);
  sound_.hear(event);
  // A killer's own death, in a killcam, is not the one that the camera goes back to.
  rig_.notice(event, event.kind == EventKind::died ? client_.seat() : self);
  effects_.notice(event, self);
  if (is_player(event.actor)) pigs_[event.actor].notice(event, event.actor);
  if (is_player(event.target) && event.target != event.actor) pigs_[event.target].notice(event, event.target);
  if (event.actor == self && is_predicted(event.kind)) first_person_.notice(event);
  if (event.kind == EventKind::fired && is_player(event.actor)) shots_.push_back(event);
}

void MatchView::show_shot(const Event& fired) {
  std::vector<BulletPath> paths;
  if (weapon(fired.weapon).delivery == Delivery::bullet)
    paths = bullet_paths(fired, client_.world(), moment_.targets_of(fired.actor), client_.mode().collateral);
  Vec3 muzzle = moment_.figures[fired.actor] ? pigs_[fired.actor].muzzle() : fired.at;
  if (fired.actor == moment_.self && eyes() != nullptr)
    muzzle = session_.renderer.from_hand(first_person_.muzzle());
  effects_.show_shot(fired, muzzle, paths, moment_);
  for (const BulletPath& path : paths) sound_.hear(fired, path);
}

void MatchView::draw_pigs(const ModeView& mode) {
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Figure>& figure = shown_[seat];
    const bool at_own_gun =
        seat == moment_.self && cockpit() != nullptr && cockpit()->kind == Streak::chopper;
    if (!figure || at_own_gun) continue;
    const Outfit outfit = mode.outfit_of(seat);
    const Skin skin = kit_of(dressed(client_.profile(seat).look()), outfit.team);
    draw_shadow(session_.renderer, client_.world(), figure->position, 0.75f);
    if (seat == moment_.self && eyes() != nullptr) {
      first_person_.draw(session_.renderer, skin);
    } else if (distance(figure->eye(), rig_.eye()) > nearest_pig) {
      pigs_[seat].draw(session_.renderer, skin, outfit);
    }
  }
}

void MatchView::draw(const ModeView& mode) {
  gfx::Renderer& renderer = session_.renderer;
  const World& world = client_.world();
  renderer.begin(session_.ui.screen(), rig_.camera(), &stage_, clock_);
  for (const Event& fired : std::exchange(shots_, {})) show_shot(fired);
  draw_map_life(renderer, world.map(), clock_);
  draw_pickups(renderer, client_.pickups(), client_.newest().pickups, clock_);
  draw_things(renderer, world, moment_, rig_.eye(), clock_);
  draw_pigs(mode);
  creatures_.draw(renderer, world, moment_.creatures, rig_.eye());
  const bool at_play = direction_.admired == nobody;
  if (at_play) {
    mode.draw_in_world(*this);
    sky_.draw(renderer, moment_, cockpit(), is_scoped(), clock_);
  }
  effects_.draw(renderer);
  draw_fog_within(renderer, moment_, rig_.camera(), clock_);
  renderer.end({.grey = grey_, .haze = at_play ? mode.haze_at(rig_.eye()) : palette::clear});
  if (at_play) draw_flash();
}

// One white-out that fades, and a mild one under reduced motion.
void MatchView::draw_flash() {
  ui::Ui& ui = session_.ui;
  const float glare = 1 - sky_.cloud_age().value_or(1) / 0.9f;
  if (glare > 0)
    ui.canvas.box(ui.screen(), {.fill = palette::paper.faded(glare * mix(0.35f, 1, ui.motion()))});
}

}  // namespace qm::shooter
