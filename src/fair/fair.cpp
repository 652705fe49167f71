#include "fair/fair.hpp"

#include "account/postbag.hpp"
#include "fair/account/box_office.hpp"
#include "fair/hub/hub_screen.hpp"
#include "fair/pass/pass.hpp"
#include "games/farm/view/farm_game.hpp"
#include "games/mines/view/mines_game.hpp"
#include "games/orbita/view/orbita_game.hpp"
#include "games/shooter/view/shooter_game.hpp"
#include "platform/headset.hpp"
#include "ui/pad_keys.hpp"

namespace qm::fair {
namespace {

constexpr std::string_view settings_save = "settings";

struct Booth {
  std::string_view id;
  std::unique_ptr<ui::Game> (*open)(const ui::Shell&);
};

// A game has a booth once it has a row here.
constexpr Booth booths[] = {
    {farm::game_id, farm::open_game},
    {orbita::game_id, orbita::open_game},
    {shooter::game_id, shooter::open_game},
    {mines::game_id, mines::open_game},
};

Json describe(const ui::Control& control, float points_per_unit) {
  const Rect area = control.area.scaled(points_per_unit);
  return Json::object({{"x", area.x},
                       {"y", area.y},
                       {"w", area.w},
                       {"h", area.h},
                       {"visible", control.clip.contains(control.area.centre())}});
}

}  // namespace

platform::Program program() {
  platform::Program program;
  for (const Booth& booth : booths) program.games.emplace_back(booth.id);
  program.modes.assign(farm::mode_ids.begin(), farm::mode_ids.end());
  for (const ui::Catalogue& catalogue : ui::catalogues()) program.languages.emplace_back(catalogue.language);
  program.start = [](platform::Platform& platform, const platform::Launch& launch) {
    return std::make_unique<Fair>(platform, launch);
  };
  return program;
}

Fair::Fair(platform::Platform& platform, const platform::Launch& launch)
    : launch_(launch),
      ui_(platform, settings_, mixer_),
      saves_(platform.storage()),
      languages_(ui_, toasts_),
      save_dialogs_(ui_, saves_, toasts_),
      settings_page_(ui_, saves_, save_dialogs_, languages_),
      account_(platform, launch) {
  saves_.add(settings_format());
  use_language(launch.language.empty() ? settings_.language : launch.language);
  languages_.attend();

  const ui::Shell shell{ui_, saves_, toasts_, settings_page_, launch_, account_};
  for (const Booth& booth : booths) {
    ui::Game& game = *games_.emplace_back(booth.open(shell));
    saves_.add(game.save_format());
    settings_page_.add_actions(game.id(), game.actions());
    if (game.id() == (launch.room.empty() ? launch.game : shooter::game_id)) go_to(&game);
  }
  pass_ = std::make_unique<Pass>(shell, games_);
  hub_ = std::make_unique<HubScreen>(shell, games_, *pass_);
  box_office_ = std::make_unique<BoxOffice>(shell);
  curtain_.start();
  apply_settings();
  platform.set_audio_source([this](std::span<float> samples) { mixer_.render(samples); });
}

Fair::~Fair() { ui_.platform.set_audio_source({}); }

ui::SaveFormat Fair::settings_format() {
  const auto read = [this](const Json& data, int /*version*/) {
    return ui::Settings::from_json(data).transform([this](const ui::Settings& loaded) {
      const auto adopt = [this, loaded] {
        if (loaded.language != settings_.language) use_language(loaded.language);
        saved_settings_ = settings_ = loaded;
      };
      return ui::Checked{adopt};
    });
  };
  return {std::string(settings_save), ui::Settings::format_version, [this] { return settings_.to_json(); },
          read};
}

void Fair::use_language(const std::string& tag) {
  std::vector<std::string> wanted = ui_.platform.languages();
  wanted.insert(wanted.begin(), tag);
  languages_.choose(ui::best_catalogue(wanted));
}

void Fair::apply_settings() {
  mixer_.set_master_volume(settings_.master_volume);
  mixer_.set_volume(audio::Bus::music, settings_.music_volume);
  mixer_.set_volume(audio::Bus::effects, settings_.effects_volume);
  mixer_.set_volume(audio::Bus::voice, settings_.voice_volume);
  if (settings_ != saved_settings_) {
    saved_settings_ = settings_;
    saves_.mark_changed(settings_save);
  }
  const std::string title =
      playing_ != nullptr ? ui_.tr.entry("game", playing_->id(), "name") : ui_.tr("fair.name");
  if (std::exchange(title_, title) != title) ui_.platform.set_title(title);
}

void Fair::handle(const platform::Event& event) {
  ui_.platform.headset().handle(event);
  // A worn stick trembles by itself.
  const auto* sticks = std::get_if<platform::PadSticksMoved>(&event);
  if (sticks == nullptr || std::max(length(sticks->left), length(sticks->right)) > settings_.dead_zone)
    ui_.wake();
  if (const auto* file = std::get_if<platform::FileOpened>(&event)) return open_file(*file);
  if (const auto* file = std::get_if<platform::FileExported>(&event)) return save_dialogs_.handle(*file);
  if (std::holds_alternative<platform::GraphicsReset>(event)) return ui_.canvas.reset_graphics();
  if (std::holds_alternative<platform::FocusGained>(event)) {
    box_office_->come_back();
    pass_->attend();
    saves_.refresh();
    return pass_->refresh();
  }
  const bool pad_lost =
      std::holds_alternative<platform::PadUnplugged>(event) && ui_.input.device() == ui::Device::gamepad;
  if (pad_lost && playing_ != nullptr) {
    playing_->suspend();
    ui_.input.push(platform::FocusLost{});
  }
  if (std::holds_alternative<platform::FocusLost>(event)) {
    if (playing_ != nullptr) playing_->suspend();
    saves_.flush();
    box_office_->go_away(playing_);
  }
  ui_.input.push(event);
}

void Fair::open_file(const platform::FileOpened& file) {
  for (const auto& game : games_) {
    const bool showing = game.get() == playing_;
    if ((!showing && playing_ != nullptr) || !game->take_file(file, showing)) continue;
    if (!showing) go_to(game.get());
    return;
  }
  save_dialogs_.handle(file);
}

ui::Game& Fair::game(std::string_view id) const { return **std::ranges::find(games_, id, &ui::Game::id); }

void Fair::go_to(ui::Game* game, bool daily) {
  if (playing_ != nullptr) hub_->come_back_from(*playing_);
  playing_ = game;
  settings_page_.lead_with(game != nullptr ? game->id() : "");
  ui_.wake();
  if (game != nullptr) daily ? game->enter_daily() : game->enter();
  if (box_office_) box_office_->move_to(game);
  curtain_.start();
}

// A screen at rest is still drawn once a second, for clocks and for windows that have been uncovered.
bool Fair::skips_frame(double seconds) {
  const platform::Display display = ui_.platform.display();
  if (std::exchange(display_, display) != display || !toasts_.showing().empty()) ui_.wake();
  const bool skips = ui_.resting() && seconds > 0 && skipped_seconds_ + seconds < 1;
  skipped_seconds_ = skips ? skipped_seconds_ + seconds : 0;
  return skips;
}

void Fair::frame(double seconds) {
  ++frames_;
  box_office_->attend(playing_);
  account_.postbag().attend(ui_, toasts_);
  if (skips_frame(seconds)) return saves_.advance(seconds);
  ui_.begin_frame(seconds);
  ui_.theme = playing_ != nullptr ? playing_->theme() : ui::Theme{};
  ui::Game* next = playing_ == nullptr ? hub_->frame() : playing_->frame() ? playing_ : nullptr;
  draw_curtain();
  settings_page_.draw_prompt();
  ui::draw_keying(ui_);
  box_office_->draw(playing_);
  save_dialogs_.draw();
  toasts_.draw(ui_);
  stats_ = ui_.end_frame();

  pass_->attend();
  // The pass has texts in it, and another window's save may have been taken in.
  if (languages_.attend() || (next == nullptr && playing_ != nullptr)) pass_->refresh();
  if (next != playing_) go_to(next, playing_ == nullptr && hub_->for_the_daily());
  apply_settings();
  saves_.advance(ui_.seconds());
}

void Fair::tend() {
  box_office_->attend(playing_);
  account_.postbag().attend(ui_, toasts_);
  if (playing_ != nullptr) playing_->tend();
}

// Each place fades in from dusk.
void Fair::draw_curtain() {
  if (curtain_.running())
    ui_.canvas.box(ui_.screen().inset(-2), {.fill = palette::dusk_top.faded(curtain_.remaining())});
  // The first frame of a place is slow, since it paints its scenery, and must not use up the fade.
  curtain_.advance(std::min(ui_.seconds(), 0.05f));
}

std::string Fair::inspect() const {
  Json controls = Json::object();
  for (const ui::Control& control : ui_.controls())
    controls.set(control.id, describe(control, 1 / ui_.units_per_point()));
  Json state = Json::object({{"frames", frames_},
                             {"screen", ui_.top_layer()},
                             {"focus", ui_.focus()},
                             {"controls", controls},
                             {"language", ui_.tr.catalogue().language},
                             {"settings", settings_.to_json()},
                             {"typing", ui_.typing()},
                             {"lull", ui_.in_lull()},
                             {"message", save_dialogs_.showing()},
                             {"toast", toasts_.showing()},
                             {"draw_calls", stats_.draw_calls}});
  state.set("pass", pass_->inspect());
  state.set("account", box_office_->inspect());
  for (const auto& game : games_) state.set(game->id(), game->inspect());
  return state.dump();
}

}  // namespace qm::fair
