#pragma once

#include "ui/controls.hpp"

namespace qm::mines::actions {

// The left button, a tap and the menus' confirm always dig too.
inline constexpr ui::Action dig{"mines.dig", {"Space", "KeyD", "PadSouth"}};
inline constexpr ui::Action flag{"mines.flag", {"KeyF", "MouseRight", "PadWest"}};
inline constexpr ui::Action chord{"mines.chord", {"KeyC", "MouseMiddle", ""}};
inline constexpr ui::Action hint{"mines.hint", {"KeyH", "", "PadNorth"}};
inline constexpr ui::Action again{"mines.again", {"KeyR", "F2", "PadSelect"}};
inline constexpr ui::Action boards{"mines.boards", {"KeyB", "", "PadLeftBumper"}};
inline constexpr ui::Action zoom_out{"mines.zoom_out", {"Minus", "", "PadLeftTrigger"}};
inline constexpr ui::Action zoom_in{"mines.zoom_in", {"Equal", "", "PadRightTrigger"}};
inline constexpr ui::Action menu{"mines.menu", {"KeyP", "", "PadStart"}};

inline constexpr ui::Action all[] = {dig, flag, chord, hint, again, boards, zoom_out, zoom_in, menu};

}  // namespace qm::mines::actions
