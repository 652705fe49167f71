#pragma once

#include "platform/platform.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// Keeps the pointer's lock in step with what the screen is doing, and frees it when it goes.
class PointerGrip {
 public:
  explicit PointerGrip(ui::Ui& ui) : ui_(ui) {}
  PointerGrip(const PointerGrip&) = delete;
  PointerGrip& operator=(const PointerGrip&) = delete;
  ~PointerGrip() { want(false); }

  // Once a frame. Fingers and gamepads have no use for the lock, and a click asks again after a refusal.
  void want(bool locked) {
    ever_held_ |= state() == Lock::held;
    const bool ask =
        locked && of_use() && (!asked_ || (state() == Lock::refused && ui_.input.mouse().pressed));
    if (ask || (asked_ && !locked)) ui_.platform.lock_pointer(asked_ = locked);
  }

  // The browser has freed it, which is how Esc arrives there.
  bool lost() const { return asked_ && state() == Lock::free; }
  bool refused() const { return of_use() && state() == Lock::refused; }
  // Play may go on: it is held, or is not needed, or is not to be had in this browser.
  bool ready() const { return !of_use() || state() == Lock::held || (refused() && !ever_held_); }

 private:
  using Lock = platform::PointerLock;

  Lock state() const { return ui_.platform.pointer_lock(); }
  bool of_use() const {
    return ui_.input.device() == ui::Device::mouse || ui_.input.device() == ui::Device::keyboard;
  }

  ui::Ui& ui_;
  bool asked_ = false;
  bool ever_held_ = false;
};

}  // namespace qm::shooter
