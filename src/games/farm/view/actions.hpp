#pragma once

#include "ui/controls.hpp"

namespace qm::farm::actions {

inline constexpr ui::Action stomp{"farm.stomp", {"Space", "KeyX", "PadSouth"}};
inline constexpr ui::Action up{"farm.up", {"KeyW", "ArrowUp", "PadUp"}};
inline constexpr ui::Action down{"farm.down", {"KeyS", "ArrowDown", "PadDown"}};
inline constexpr ui::Action left{"farm.left", {"KeyA", "ArrowLeft", "PadLeft"}};
inline constexpr ui::Action right{"farm.right", {"KeyD", "ArrowRight", "PadRight"}};
// Esc and Start go on pausing whatever is bound here.
inline constexpr ui::Action pause{"farm.pause", {"KeyP", "Escape", "PadStart"}};

inline constexpr ui::Action all[] = {stomp, up, down, left, right, pause};

}  // namespace qm::farm::actions
