#include "games/shooter/view/shooter_game.hpp"

#include "core/random.hpp"
#include "games/shooter/rules/achievements.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/governor.hpp"
#include "games/shooter/view/match/match_screen.hpp"
#include "games/shooter/view/menu/menu_screen.hpp"
#include "games/shooter/view/miniature.hpp"
#include "games/shooter/view/online/online_play.hpp"
#include "games/shooter/view/world/exhibit.hpp"

namespace qm::shooter {
namespace {

// Beyond this many pixels a scene gains little that anyone can see, so automatic looks stop there.
constexpr float most_automatic_pixels = 2560 * 1440;

class Shooter final : public ShooterGame {
 public:
  explicit Shooter(const ui::Shell& shell)
      : session_{shell, shell.ui, gfx::Renderer(shell.ui.platform, shell.ui.canvas)}, ui_(shell.ui) {}

  std::string_view id() const override { return game_id; }
  std::span<const ui::Action> actions() const override { return actions::all; }
  void draw_miniature(Rect area) override { draw_shooter_miniature(ui_, area); }
  std::vector<Achievement> achievements() const override { return achievements_of(session_.career); }

  void enter() override {
    close_screens();
    if (std::exchange(entered_, true) || session_.shell.launch.room.empty()) return;
    online_.emplace(session_).follow_launch();
  }

  ui::SaveFormat save_format() override {
    const auto read = [this](const Json& data, int version) {
      return Save::from_json(data, version).transform([this](const Save& save) {
        const bool blank = save.career.matches == 0;
        return ui::Checked{[this, save] { adopt(save); },
                           blank ? ui_.tr("shooter.booth.unplayed") : standing(save.career), blank};
      });
    };
    return {
        .name = std::string(game_id),
        .version = save_version,
        .write = [this] { return current().to_json(); },
        .read = read,
        .start_over = [this] { adopt({.preferences = session_.preferences, .network = session_.network}); },
        .device_keys = {"preferences", "network"}};
  }

  std::string progress() const override {
    return session_.career.matches == 0 ? ui_.tr("shooter.booth.new")
                                        : ui_.tr.plural("shooter.booth.kills", session_.career.kills);
  }

  bool frame() override {
    set_looks();
    session_.follow_account();
    if (exhibit_) {
      ui_.begin_layer("shooter.exhibit");
      exhibit_(session_);
      return true;
    }
    const bool staying = online_ ? draw_online() : match_ ? draw_match() : draw_menu();
    if (std::exchange(saved_, current()) != current()) session_.shell.saves.mark_changed(game_id);
    if (!staying) close_screens();
    return staying;
  }

  void suspend() override {
    if (match_) match_->pause();
    if (online_ && online_->match() != nullptr) online_->match()->pause();
  }

  bool can_be_interrupted() const override { return !match_ && !online_; }

  void tend() override {
    if (online_) online_->attend();
  }

  void play(Map map, OfflineOptions options) override {
    close_screens();
    match_.emplace(session_, std::move(map), options);
  }

  void exhibit(const MapEntry& map, bool haunted) override {
    exhibit([view = std::make_shared<Exhibit>(map, haunted)](Session& session) { view->draw(session); });
  }

  void exhibit(std::function<void(Session&)> draw) override {
    close_screens();
    exhibit_ = std::move(draw);
  }

  Json inspect() const override {
    Json json = current().to_json();
    if (menu_ && menu_->wardrobe()) json.set("wardrobe", menu_->wardrobe()->inspect());
    if (menu_ && menu_->ranking()) json.set("ranking", menu_->ranking()->inspect());
    if (menu_ || match_ || online_) json.set("patron", session_.patron.inspect());
    if (match_) json.set("match", match_->inspect());
    if (online_) json.set("online", online_->inspect());
    if (online_ && online_->match() != nullptr) json.set("match", online_->match()->inspect());
    return json;
  }

 private:
  Save current() const { return {session_.preferences, session_.career, session_.network}; }

  void adopt(const Save& save) {
    saved_ = save;
    session_.preferences = save.preferences;
    session_.career = save.career;
    session_.network = save.network;
    session_.follow_account();
  }

  std::string standing(const Career& career) const {
    return ui_.tr.plural("shooter.booth.kills", career.kills) + " • " +
           ui_.tr.plural("shooter.booth.wins", career.wins);
  }

  void close_screens() {
    exhibit_ = nullptr;
    menu_.reset();
    match_.reset();
    online_.reset();
    session_.visited_server.clear();
    session_.follow_account();
  }

  void set_looks() {
    const Preferences& chosen = session_.preferences;
    if (chosen.looks != Looks::automatic)
      return session_.renderer.set_quality(static_cast<gfx::Quality>(static_cast<int>(chosen.looks) - 1),
                                           chosen.render_scale);
    governor_.note_frame(ui_.seconds());
    const platform::Display display = ui_.platform.display();
    const float most =
        std::sqrt(most_automatic_pixels / std::max(1, display.pixel_width * display.pixel_height));
    session_.renderer.set_quality(
        governor_.rung().quality,
        std::min(governor_.rung().scale * std::min(1.f, most), chosen.render_scale));
  }

  void play_chosen() {
    const Preferences& chosen = session_.preferences;
    const std::uint64_t seed = ui_.platform.random_seed();
    const Mode& mode = *find_mode(chosen.mode);
    Random luck = Random::named(seed, "map");
    play_on(chosen.map == Preferences::random_map ? random_map(mode, luck) : map_for(mode, chosen.map), seed);
  }

  void play_on(const MapEntry& map, std::uint64_t seed) {
    const Preferences& chosen = session_.preferences;
    const Mode* mode = find_mode(chosen.mode);
    play(map.lay_out(), {.match = {.mode = mode, .seconds = chosen.minutes * 60, .seed = seed},
                         .bots = mode->solo_offline ? 0 : chosen.bots,
                         .difficulty = chosen.difficulty});
  }

  void play_next_map() {
    const MapEntry& next = next_map(*find_mode(session_.preferences.mode), match_->map_id());
    if (session_.preferences.map != Preferences::random_map) session_.preferences.map = next.id;
    play_on(next, ui_.platform.random_seed());
  }

  bool draw_menu() {
    if (!menu_) menu_.emplace(session_);
    const MenuScreen::Request request = menu_->frame();
    if (request == MenuScreen::Request::play) play_chosen();
    if (request == MenuScreen::Request::online) {
      close_screens();
      online_.emplace(session_);
    }
    return request != MenuScreen::Request::leave;
  }

  bool draw_online() {
    const bool was_in_match = online_->match() != nullptr;
    if (!online_->frame()) close_screens();
    if (was_in_match && online_ && online_->match() == nullptr) governor_.try_better();
    return true;
  }

  bool draw_match() {
    const Sequel sequel = match_->frame();
    if (sequel != Sequel::none) governor_.try_better();
    switch (sequel) {
      case Sequel::again: play_chosen(); break;
      case Sequel::next_map: play_next_map(); break;
      case Sequel::lobby:
      case Sequel::menu: close_screens(); break;
      case Sequel::none: break;
    }
    return true;
  }

  Session session_;
  ui::Ui& ui_;
  Save saved_;
  Governor governor_;
  std::function<void(Session&)> exhibit_;
  std::optional<MenuScreen> menu_;
  std::optional<MatchScreen> match_;
  std::optional<OnlinePlay> online_;
  bool entered_ = false;
};

}  // namespace

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell) { return std::make_unique<Shooter>(shell); }

}  // namespace qm::shooter
