#pragma once

#include "ui/controls.hpp"

namespace qm::shooter::actions {

inline constexpr ui::Action forward{"shooter.forward", {"KeyW", "ArrowUp", ""}};
inline constexpr ui::Action back{"shooter.back", {"KeyS", "ArrowDown", ""}};
inline constexpr ui::Action left{"shooter.left", {"KeyA", "ArrowLeft", ""}};
inline constexpr ui::Action right{"shooter.right", {"KeyD", "ArrowRight", ""}};
inline constexpr ui::Action jump{"shooter.jump", {"Space", "", "PadSouth"}};
inline constexpr ui::Action crouch{"shooter.crouch", {"ShiftLeft", "ShiftRight", "PadEast"}};
inline constexpr ui::Action fire{"shooter.fire", {"MouseLeft", "", "PadRightTrigger"}};
inline constexpr ui::Action aim{"shooter.aim", {"MouseRight", "", "PadLeftTrigger"}};
inline constexpr ui::Action reload{"shooter.reload", {"KeyR", "", "PadWest"}};
inline constexpr ui::Action primary{"shooter.primary", {"Digit1", "", ""}};
inline constexpr ui::Action secondary{"shooter.secondary", {"Digit2", "", ""}};
inline constexpr ui::Action melee{"shooter.melee", {"Digit3", "", ""}};
// The wheel does this too, both ways.
inline constexpr ui::Action next_weapon{"shooter.next_weapon", {"", "", "PadNorth"}};
inline constexpr ui::Action quick_swap{"shooter.quick_swap", {"KeyV", "", "PadRightStick"}};
inline constexpr ui::Action inspect{"shooter.inspect", {"KeyI", "", "PadDown"}};
inline constexpr ui::Action cup{"shooter.cup", {"KeyQ", "", "PadRightBumper"}};
inline constexpr ui::Action smoke{"shooter.smoke", {"Digit4", "", "PadUp"}};
inline constexpr ui::Action stake{"shooter.stake", {"Digit5", "", "PadLeftBumper"}};
inline constexpr ui::Action scores{"shooter.scores", {"Tab", "", "PadSelect"}};
inline constexpr ui::Action cup_calls{"shooter.cup_calls", {"KeyH", "", ""}};
inline constexpr ui::Action previous_primary{"shooter.previous_primary", {"Comma", "BracketLeft", "PadLeft"}};
inline constexpr ui::Action next_primary{"shooter.next_primary", {"Period", "BracketRight", "PadRight"}};
// The panel of weapons in an intermission, in Training the next primary, and otherwise a dance.
inline constexpr ui::Action weapons{"shooter.weapons", {"KeyB", "", ""}};
inline constexpr ui::Action next_secondary{"shooter.next_secondary", {"KeyN", "", ""}};
inline constexpr ui::Action next_melee{"shooter.next_melee", {"KeyM", "", ""}};
// A gamepad has no buttons left for these. It plants by holding reload, and has its powers, or its
// killstreak and its dance, on the two for primaries.
inline constexpr ui::Action use{"shooter.use", {"KeyE", "", ""}};
inline constexpr ui::Action power{"shooter.power", {"KeyG", "", ""}};
inline constexpr ui::Action next_power{"shooter.next_power", {"KeyX", "", ""}};
inline constexpr ui::Action streak{"shooter.streak", {"KeyF", "", ""}};
inline constexpr ui::Action voice{"shooter.voice", {"KeyJ", "", ""}};
inline constexpr ui::Action talk{"shooter.talk", {"KeyK", "", ""}};
inline constexpr ui::Action chat{"shooter.chat", {"KeyT", "", "PadLeftStick"}};
inline constexpr ui::Action team_chat{"shooter.team_chat", {"KeyY", "KeyU", ""}};
inline constexpr ui::Action network_graph{"shooter.network_graph", {"KeyL", "", ""}};
// Esc and Start go on pausing whatever is bound here.
inline constexpr ui::Action pause{"shooter.pause", {"KeyP", "Escape", "PadStart"}};

inline constexpr ui::Action all[] = {
    forward,      back,    left,           right,      jump,   crouch,        fire,
    aim,          reload,  primary,        secondary,  melee,  next_weapon,   quick_swap,
    inspect,      cup,     smoke,          stake,      scores, cup_calls,     previous_primary,
    next_primary, weapons, next_secondary, next_melee, use,    power,         next_power,
    streak,       chat,    team_chat,      voice,      talk,   network_graph, pause};

}  // namespace qm::shooter::actions
