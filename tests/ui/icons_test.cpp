#include "ui/icons.hpp"

#include "gfx/art_checks.hpp"

namespace qm::ui::icons {
namespace {

TEST(Icons, FitTheirBounds) {
  gfx::expect_all_fit({back,       forward, close,    pause,   play,    gear,   plus,        minus,
                       fit,        check,   lock,     star,    warning, info,   chevron,     globe,
                       speaker,    display, keyboard, gamepad, mouse,   finger, export_save, import_save,
                       fullscreen, home,    envelope, person,  coin,    trophy, cloud,       eye,
                       eye_shut,   key,     bin,      door,    calendar});
}

}  // namespace
}  // namespace qm::ui::icons
