#include "core/hash.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/view/match/match_screen.hpp"

// What a match tells the tests.
namespace qm::shooter {

namespace {

Json report_on(const Craft& craft, Vec3 eye, Angles aim) {
  const Angles toward = angles_of(craft.position - eye);
  return Json::object({{"kind", rule_of(craft.kind).id},
                       {"health", craft.health},
                       {"gun", sky_gun(craft.ordnance()).id},
                       {"turn", turn_between(aim.yaw, toward.yaw)},
                       {"lift", toward.pitch - aim.pitch}});
}

}  // namespace

Json MatchScreen::inspect() const {
  const Snapshot& now = client_.newest();
  const Fighter& own = client_.prediction().fighter();
  const Vec3 eye = view_.cockpit() != nullptr ? view_.cockpit()->port() : figure_of(own).eye();
  const Angles aim = controls_.look() + own.hands.recoil;
  Json others = Json::array();
  for (const Target& enemy : view_.moment().targets_of(client_.seat())) {
    // Only what the player can see, so that this is no window through walls.
    const Vec3 chest = mix(enemy.position, head_of(enemy), 0.65f);
    if (!in_plain_sight(view_.moment(), client_.world(), eye, chest)) continue;
    const Angles toward = angles_of(chest - eye);
    others.push(Json::object(
        {{"name", is_player(enemy.seat)
                      ? client_.profile(enemy.seat).name
                      : std::string(species(view_.moment().creatures[enemy.seat - max_players].kind).id)},
         {"distance", distance(eye, chest)},
         {"turn", turn_between(aim.yaw, toward.yaw)},
         {"lift", toward.pitch - aim.pitch}}));
  }
  const Score& score = now.standings[client_.seat()].score;
  Json json = Json::object(
      {{"map", map_id()},
       {"mode", client_.mode().id},
       {"tick", room_ ? room_->match().state().tick : now.tick},
       {"countdown", now.countdown},
       {"ended", now.ended},
       {"health", now.vitals.health},
       {"kills", score.kills},
       {"deaths", score.deaths},
       {"position", describe(own.body.position)},
       {"yaw", controls_.look().yaw},
       {"pitch", controls_.look().pitch},
       {"crouch", own.body.crouch},
       {"weapon", weapon(own.hands.loadout[own.hands.slot]).id},
       {"loaded", own.hands.ammunition[static_cast<std::size_t>(own.hands.slot)].loaded},
       {"cups", own.hands.cups},
       {"magnification", view_.rig().magnification()},
       {"locked", ui_.platform.pointer_lock() == platform::PointerLock::held},
       {"team", team_ids[static_cast<std::size_t>(client_.team())]},
       {"team_scores", Json::object({{"red", now.team_scores.red}, {"blue", now.team_scores.blue}})},
       {"panel", panel_.is_open()},
       {"watching",
        death_ && death_->watched() != nobody ? Json(client_.profile(death_->watched()).name) : Json()},
       {"objective", mode_->inspect()},
       {"in_sight", others}});
  Json prizes = Json::array();
  for (const Streak kind : now.prizes.held) prizes.push(rule_of(kind).id);
  Json sky = Json::array();
  for (const Craft& craft : now.crafts) sky.push(report_on(craft, view_.rig().eye(), aim));
  json.set(
      "streak",
      Json::object({{"run", now.prizes.run},
                    {"held", prizes},
                    {"eye", now.prizes.eye_ticks > 0},
                    {"flying", client_.craft() != nullptr ? Json(rule_of(client_.craft()->kind).id) : Json()},
                    {"count", now.doom.ticks_left},
                    {"sky", sky}}));
  json.set("dancing", own.hands.activity == Activity::dancing);
  json.set("dance", client_.profile(client_.seat()).dance);
  json.set("look", look_to_json(client_.profile(client_.seat()).look()));
  if (payout_) json.set("payout", payout_->inspect());
  json.set("killcam", killcam_ && killcam_->rolling());
  if (room_) json.set("hash", to_hex(room_->match().hash()));
  return json;
}

}  // namespace qm::shooter
