#include "lab/screens/rig.hpp"

#include "lab/screens/pretend_server.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

using Phase = platform::TouchChanged::Phase;

constexpr double coarse_frame_seconds = 0.1;
constexpr int most_scrolls = 12;

}  // namespace

Rig::Rig() = default;
Rig::~Rig() = default;

Result<std::unique_ptr<Rig>> Rig::open(const Options& options) {
  auto window = platform::Offscreen::open(options);
  if (!window) return failure(window.error());
  auto rig = std::make_unique<Rig>();
  rig->window_ = *std::move(window);
  rig->touch_ = options.touch;
  return rig;
}

void Rig::store(std::string_view save, const Json& data) {
  const ui::SaveFormat format{.name = std::string(save), .write = [&data] { return data; }};
  expect(window_->storage().write(format.name + ".json", ui::seal(format).dump()).has_value(),
         "a save can be stored");
}

void Rig::sign_in(std::string_view nick, int coins, std::string_view address) {
  server().me = pretend_account(nick, coins);
  Json servers = Json::array();
  servers.push(Json::object({{"server", address}, {"token", pretend_token}, {"me", server().me}}));
  expect(window_->storage()
             .write(account::Account::file_name, Json::object({{"servers", servers}}).dump())
             .has_value(),
         "a token can be stored");
}

void Rig::start(const platform::Launch& launch) {
  app_.reset();
  app_ = std::make_unique<fair::Fair>(*window_, launch);
  settle();
}

PretendServer& Rig::server() {
  if (!server_) server_ = std::make_unique<PretendServer>(window_->clock);
  window_->reachable = server_.get();
  return *server_;
}

void Rig::pass(double seconds) {
  window_->clock += seconds;
  if (server_) server_->advance(window_->clock);
}

void Rig::frame(double seconds) {
  const double step = watch_ ? watched_seconds_ : seconds;
  for (long left = watch_ ? std::max(1L, std::lround(seconds / step)) : 1; left > 0; --left) {
    pass(step);
    app_->frame(step);
    if (watch_) watch_();
  }
}

void Rig::watch_frames(double seconds, std::function<void()> watch) {
  watched_seconds_ = seconds;
  watch_ = std::move(watch);
}

void Rig::hide(double seconds) {
  send(platform::FocusLost{});
  for (long left = std::lround(seconds / coarse_frame_seconds); left > 0; --left) {
    pass(coarse_frame_seconds);
    app_->tend();
  }
  send(platform::FocusGained{});
}

void Rig::wait(double seconds) {
  for (long left = std::lround(seconds / coarse_frame_seconds); left > 0; --left) frame(coarse_frame_seconds);
}

// The pace of a person who looks at what each press did.
void Rig::settle() { wait(0.5); }

void Rig::move_mouse(Vec2 to) {
  send(platform::MouseMoved{to});
  frame();
}

void Rig::click(Vec2 at) {
  send(platform::MouseMoved{at});
  for (const bool down : {true, false})
    send(platform::MouseButtonChanged{platform::MouseButton::left, down, at});
  settle();
}

void Rig::touch(int finger, Phase phase, Vec2 at) {
  send(platform::TouchChanged{finger, phase, at, window_->clock});
}

void Rig::tap(Vec2 at) {
  for (const Phase phase : {Phase::began, Phase::ended}) touch(0, phase, at);
  settle();
}

void Rig::press(std::string_view key) {
  for (const bool down : {true, false}) send(platform::KeyChanged{std::string(key), down});
  settle();
}

void Rig::press(platform::PadButton button) {
  for (const bool down : {true, false}) send(platform::PadButtonChanged{button, down});
  settle();
}

void Rig::scroll_to(std::string_view control) {
  for (int tries = 0; tries < most_scrolls; ++tries) {
    const auto found = std::ranges::find(app_->ui().controls(), control, &ui::Control::id);
    if (found == app_->ui().controls().end() || found->visible().h >= found->area.h - 1) return;
    const Vec2 from = found->clip.centre() / app_->ui().units_per_point();
    const float distance = found->area.centre().y - found->clip.centre().y;
    if (touch_) {
      const Vec2 to = from - Vec2{0, distance / app_->ui().units_per_point()};
      touch(0, Phase::began, from);
      touch(0, Phase::moved, to);
      wait(0.3);
      touch(0, Phase::ended, to);
    } else {
      send(platform::MouseMoved{from});
      send(platform::WheelTurned{{0, distance}});
    }
    wait(0.5);
  }
}

void Rig::activate(std::string_view control) {
  scroll_to(control);
  const std::optional<Rect> area = area_of(control);
  expect(area.has_value(), std::string(control) + " is on " + screen());
  if (area) touch_ ? tap(area->centre()) : click(area->centre());
}

Json Rig::state() const { return Json::parse(app_->inspect()).value_or(Json()); }

std::optional<Rect> Rig::area_of(std::string_view control) const {
  const ui::Ui& ui = app_->ui();
  const auto found = std::ranges::find(ui.controls(), control, &ui::Control::id);
  if (found == ui.controls().end()) return std::nullopt;
  return found->area.scaled(1 / ui.units_per_point());
}

void Rig::expect(bool holds, std::string_view what) {
  if (!holds && trouble_.empty()) trouble_ = std::string("expected that ").append(what);
}

void Rig::expect_screen(std::string_view layer) {
  expect(screen() == layer, "the screen is " + std::string(layer) + ", not " + screen());
}

}  // namespace qm::lab
