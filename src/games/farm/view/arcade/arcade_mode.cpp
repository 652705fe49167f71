#include "games/farm/view/arcade/arcade_mode.hpp"

#include <optional>

#include "games/farm/view/arcade/path_screen.hpp"
#include "games/farm/view/arcade/stage_screen.hpp"

namespace qm::farm {
namespace {

class ArcadeMode final : public Mode {
 public:
  explicit ArcadeMode(Session& session) : session_(session), path_(session) {}

  bool frame() override {
    if (stage_) {
      draw_stage();
      return true;
    }
    const PathScreen::Request request = path_.frame();
    if (request == PathScreen::Request::play) stage_.emplace(session_, path_.chosen());
    return request != PathScreen::Request::leave;
  }

  void describe(Json& state) const override {
    state.set("stage", path_.chosen());
    if (stage_) stage_->describe(state);
  }

 private:
  void draw_stage() {
    using enum StageScreen::Request;
    const StageScreen::Request request = stage_->frame();
    if (request == none) return;
    if (request == next || (request == path && stage_->broke_new_ground())) path_.choose(path_.chosen() + 1);
    stage_.reset();
    if (request != path) stage_.emplace(session_, path_.chosen(), request == again);
  }

  Session& session_;
  PathScreen path_;
  std::optional<StageScreen> stage_;
};

}  // namespace

std::unique_ptr<Mode> open_arcade(Session& session) { return std::make_unique<ArcadeMode>(session); }

}  // namespace qm::farm
