#include "games/shooter/view/match/match_view.hpp"

#include "games/shooter/view/match/podium.hpp"
#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

// Players pass through each other, and nobody wants to see a pig from within.
constexpr float nearest_pig = 0.55f;

}  // namespace

MatchView::MatchView(Session& session, const Client& client)
    : session_(session),
      client_(client),
      stage_(stage_of(client.world().map(), client.mode().ground == Ground::siege)),
      podium_(podium_of(client.world(), stage_)),
      rig_(client.world()),
      effects_(client.world()),
      sound_(session.ui.mixer, client.world()) {}

const Figure* MatchView::eyes() const {
  const std::optional<Figure>& own = moment_.figures[client_.seat()];
  return own && direction_.admired == nobody ? &*own : nullptr;
}

void MatchView::advance(const Moment& moment, const Events& events, const Direction& direction,
                        float seconds) {
  clock_ += seconds;
  moment_ = moment;
  direction_ = direction;
  if (std::optional<Figure>& own = moment_.figures[moment.self]) own->angles = direction.aim;
  if (direction.admired != nobody) {
    const Figure last = moment_.figures[direction.admired].value_or(Figure{});
    moment_.things.clear();
    moment_.creatures.clear();
    moment_.figures = {};
    moment_.figures[direction.admired] = Figure{.position = podium_.at,
                                                .angles = {podium_.yaw, 0},
                                                .weapon = last.weapon,
                                                .saber_colour = last.saber_colour};
  }
  // What begins on this frame is seen from its very start.
  effects_.advance(moment_, seconds);
  sound_.cup_calls = session_.preferences.cup_calls;
  sound_.advance(moment_, {rig_.eye(), rig_.angles().yaw}, seconds);
  for (const Event& event : events) notice(event);
  aim_camera(seconds);

  for (Seat seat = 0; seat < max_players; ++seat) {
    if (!moment_.figures[seat]) continue;
    pigs_[seat].set_cheer(seat == direction.admired && direction.cheering ? 1 : 0);
    pigs_[seat].advance(*moment_.figures[seat], seconds);
  }
  creatures_.advance(moment_.creatures, seconds);
  if (eyes() != nullptr) first_person_.advance(*eyes(), seconds, session_.ui.motion());
  grey_ = eyes() != nullptr || direction.admired != nobody
              ? 0
              : gfx::approach(grey_, direction.watched != nobody ? 0.3f : 1.f, 5, seconds);
}

void MatchView::aim_camera(float seconds) {
  const CameraRig::Lens lens{session_.preferences.field_of_view, session_.ui.motion()};
  if (direction_.admired != nobody)
    return rig_.cut_to(admiring_camera(podium_, direction_.admired_area, session_.ui.screen()));
  if (eyes() != nullptr) return rig_.look_through(*eyes(), direction_.aim, lens, seconds);
  if (direction_.watched != nobody) rig_.follow(direction_.watched);
  if (!direction_.still) rig_.watch_killer(moment_, lens, seconds);
}

void MatchView::notice(const Event& event) {
  const Seat self = client_.seat();
  sound_.hear(event);
  rig_.notice(event, self);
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
  if (fired.actor == client_.seat() && eyes() != nullptr)
    muzzle = session_.renderer.from_hand(first_person_.muzzle());
  effects_.show_shot(fired, muzzle, paths, moment_);
  for (const BulletPath& path : paths) sound_.hear(fired, path);
}

void MatchView::draw_pigs(const ModeView& mode) {
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Figure>& figure = moment_.figures[seat];
    if (!figure) continue;
    const Outfit outfit = mode.outfit_of(seat);
    const Skin& skin = kit_of(skin_or_first(client_.profile(seat).skin), outfit.team);
    draw_shadow(session_.renderer, client_.world(), figure->position, 0.75f);
    if (&*figure == eyes()) {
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
  if (at_play) mode.draw_in_world(*this);
  effects_.draw(renderer);
  draw_fog_within(renderer, moment_, rig_.camera(), clock_);
  renderer.end({.grey = grey_, .haze = at_play ? mode.haze_at(rig_.eye()) : palette::clear});
}

}  // namespace qm::shooter
