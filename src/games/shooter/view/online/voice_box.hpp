#pragma once

#include "games/shooter/view/online/voice_chat.hpp"

namespace qm::shooter {

// Cuts the player's choices from the top of a column, under a line that says how their voice stands.
void draw_voice_box(Session& session, VoiceChat& voice, Rect& column);
// A long message in large text may take more.
float voice_box_height(const ui::Ui& ui, float width);
// The microphone in a ring that shows how loud it is. Any finger, or the mouse, can hold it to talk.
void talk_button(ui::Ui& ui, VoiceChat& voice, std::string_view id, Rect area);
// A badge that ripples while someone speaks, and fades with `strength`.
void draw_speaking(ui::Ui& ui, Rect area, float strength);

const gfx::Art& voice_icon(const VoiceChat& voice);
std::string voice_status_text(ui::Ui& ui, const VoiceChat& voice);

}  // namespace qm::shooter
