#pragma once

#include "ui/controls.hpp"

namespace qm::orbita::actions {

// In the shop, the first two go on to the next stop and reroll.
inline constexpr ui::Action play{"orbita.play", {"KeyF", "", "PadWest"}};
inline constexpr ui::Action swap{"orbita.swap", {"KeyS", "", "PadNorth"}};
inline constexpr ui::Action globe{"orbita.globe", {"KeyG", "", "PadLeftTrigger"}};
inline constexpr ui::Action steps{"orbita.steps", {"KeyD", "", "PadRightTrigger"}};
inline constexpr ui::Action rules{"orbita.rules", {"KeyR", "", "PadSelect"}};
inline constexpr ui::Action menu{"orbita.menu", {"KeyP", "", "PadStart"}};

inline constexpr ui::Action all[] = {play, swap, globe, steps, rules, menu};

}  // namespace qm::orbita::actions
