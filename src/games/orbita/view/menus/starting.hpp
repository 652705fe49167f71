#pragma once

#include <string>

#include "games/orbita/view/session.hpp"

// The three ways to start a run. Each says so when that would give up a run in hand.
namespace qm::orbita {

void new_run_dialog(Session& session);
void seed_dialog(Session& session, std::string& typed);
void daily_dialog(Session& session);

// With what it takes to unlock it, while it is locked.
Blurb globe_choice(const ui::Translator& tr, const Career& career, int globe);

}  // namespace qm::orbita
