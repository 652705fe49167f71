#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "games/shooter/net/connection.hpp"
#include "platform/network.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {

// Why a player is not in the room that they wanted.
enum class Problem : std::uint8_t {
  unreachable,
  certificate,
  insecure,
  not_a_server,
  origin_not_allowed,
  no_such_room,
  full,
  too_many_rooms,
  too_many_requests,
  busy,
  client_too_old,
  server_too_old,
  removed,
  replaced,
  closing,
  room_gone,
  lost,
  garbled,
};
inline constexpr std::array<std::string_view, 18> problem_ids{
    "unreachable",    "certificate",    "insecure",       "not_a_server",      "origin_not_allowed",
    "no_such_room",   "full",           "too_many_rooms", "too_many_requests", "busy",
    "client_too_old", "server_too_old", "removed",        "replaced",          "closing",
    "room_gone",      "lost",           "garbled"};

constexpr std::string_view id_of(Problem problem) { return problem_ids[static_cast<std::size_t>(problem)]; }

// For a reply that is not the one hoped for. The server's own words are never shown.
Problem problem_in(const platform::Reply& reply);
// Nothing unless it has ended against the player's will.
std::optional<Problem> problem_of(const Connection& connection);

// What has happened, and what to do about it.
std::string problem_text(const ui::Ui& ui, Problem problem);
// Yes is to try again, which is offered only where it may help.
ui::Answer tell_problem(ui::Ui& ui, Problem problem);

}  // namespace qm::shooter
