#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "fair/fair.hpp"
#include "platform/desktop/offscreen.hpp"

namespace qm::lab {

class PretendServer;

// The real app on an off-screen window, worked through the events that a player's devices would send.
// The smoke run, the screenshots, the benchmarks and the tests of screens all go through it.
class Rig {
 public:
  using Options = platform::Offscreen::Options;

  static Result<std::unique_ptr<Rig>> open(const Options& options);
  Rig();
  ~Rig();

  // Writes a save as an earlier sitting would have left it. It takes effect at the next start.
  void store(std::string_view save, const Json& data);
  // Leaves a token for the server as an earlier sitting would have, and makes that account on the pretend
  // server, whose `me` can then be changed. It takes effect at the next start.
  void sign_in(std::string_view nick = "Dona Benta", int coins = 500,
               std::string_view address = platform::Launch().home_server);
  // Starts the app afresh, as a reload does. Storage stays.
  void start(const platform::Launch& launch = {});

  void send(const platform::Event& event) { app_->handle(event); }
  void frame(double seconds = 1.0 / 60);
  void wait(double seconds);
  // Time passes with no frames, as it does for a hidden page.
  void hide(double seconds);
  // From now on all time passes in frames of this length, and `watch` is called after each.
  void watch_frames(double seconds, std::function<void()> watch);

  // Each of these is a whole gesture, and runs the frames that the screen needs to answer it.
  void move_mouse(Vec2 to);
  void click(Vec2 at);
  void tap(Vec2 at);
  void press(std::string_view key);
  void press(platform::PadButton button);
  void touch(int finger, platform::TouchChanged::Phase phase, Vec2 at);
  // Scrolls to a control and clicks or taps it, whichever the rig was opened for.
  void activate(std::string_view control);
  void scroll_to(std::string_view control);

  Json state() const;
  std::string screen() const { return app_->ui().top_layer(); }
  // In points.
  std::optional<Rect> area_of(std::string_view control) const;

  // Notes the first thing that went wrong, so that a script can run on without checking each step.
  void expect(bool holds, std::string_view what);
  void expect_screen(std::string_view layer);
  const std::string& trouble() const { return trouble_; }

  platform::Offscreen& window() { return *window_; }
  // Nothing can be reached until this is first called.
  PretendServer& server();
  const fair::Fair& app() const { return *app_; }
  account::Account& account() { return app_->account(); }
  ui::Game& game(std::string_view id) const { return app_->game(id); }
  // Straight there, without a frame.
  void go_to(std::string_view id) { app_->go_to(&game(id)); }
  void go_to_hub() { app_->go_to(nullptr); }
  bool uses_touch() const { return touch_; }

 private:
  void settle();
  void pass(double seconds);

  std::unique_ptr<platform::Offscreen> window_;
  std::unique_ptr<PretendServer> server_;
  std::unique_ptr<fair::Fair> app_;
  bool touch_ = false;
  std::string trouble_;
  double watched_seconds_ = 0;
  std::function<void()> watch_;
};

// Below this many points on its short side, a window is taken for a phone's.
inline constexpr float phone_side = 500;

}  // namespace qm::lab
