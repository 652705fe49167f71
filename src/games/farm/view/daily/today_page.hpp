#pragma once

#include <string>

#include "games/farm/view/session.hpp"

// What a day's challenge is, for the screens that tell of it.
namespace qm::farm {

std::string challenge_task(const ui::Translator& tr, const Challenge& challenge);
// Its boss in its field, in an area of a postcard's shape.
void draw_challenge_picture(ui::Ui& ui, Rect area, const Challenge& challenge);
// Its field, its time and its boss, cut from the top of a column.
void describe_challenge(ui::Ui& ui, Rect& column, const Challenge& challenge);
// All of those, with the date, the medals and the time until the next.
void draw_today(const Session& session, Rect area, const Challenge& challenge);

void ghost_switch(Session& session, Rect area);

}  // namespace qm::farm
