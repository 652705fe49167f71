#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

class Payout;
class Visit;

enum class Outcome { victory, defeat, tie };
Outcome outcome_of(const Client& client);

// What the player wants next.
enum class Sequel { none, again, next_map, lobby, menu };

// `low` keeps it off the cloud of a Fim da chapa.
void draw_outcome_stamp(ui::Ui& ui, const Client& client, float age, bool low = false);
// Where the final board stands: to the right, if there is room beside it for the winner.
Rect results_area(const ui::Ui& ui, const Client& client, float extra_height = 0);
// The visit is null offline, and the payout wherever nothing is earned.
Sequel draw_results(Session& session, const Client& client, std::string_view verdict, Visit* visit,
                    Payout* payout);

}  // namespace qm::shooter
