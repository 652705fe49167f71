#include "games/shooter/view/online/problem.hpp"

#include "platform/platform.hpp"

namespace qm::shooter {
namespace {

constexpr std::pair<std::string_view, Problem> server_errors[] = {
    {"no_such_room", Problem::no_such_room},
    {"origin_not_allowed", Problem::origin_not_allowed},
    {"too_many_rooms", Problem::too_many_rooms},
    {"too_many_connections", Problem::too_many_requests},
    {"too_many_requests", Problem::too_many_requests},
    {"busy", Problem::busy},
    // This client only sends settings that it knows to be sound.
    {"bad_settings", Problem::server_too_old},
};

constexpr std::array hopeless{Problem::certificate,        Problem::insecure,     Problem::not_a_server,
                              Problem::origin_not_allowed, Problem::no_such_room, Problem::client_too_old,
                              Problem::server_too_old,     Problem::removed,      Problem::closing,
                              Problem::room_gone};

Problem problem_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::client_too_old: return Problem::client_too_old;
    case Refusal::server_too_old: return Problem::server_too_old;
    case Refusal::full: return Problem::full;
    case Refusal::removed: return Problem::removed;
    case Refusal::replaced: return Problem::replaced;
    case Refusal::closing: return Problem::closing;
    case Refusal::flooding: return Problem::too_many_requests;
    case Refusal::bad_message: break;
  }
  return Problem::garbled;
}

}  // namespace

Problem problem_in(const platform::Reply& reply) {
  switch (reply.fault) {
    case platform::NetworkFault::unreachable: return Problem::unreachable;
    case platform::NetworkFault::certificate: return Problem::certificate;
    case platform::NetworkFault::insecure: return Problem::insecure;
    case platform::NetworkFault::none: break;
  }
  const Json body = Json::parse(reply.body).value_or(Json());
  for (const auto& [code, problem] : server_errors) {
    if (body["error"].text() == code) return problem;
  }
  // A proxy answers so for a server that is down.
  return reply.status >= 500 ? Problem::unreachable : Problem::not_a_server;
}

std::optional<Problem> problem_of(const Connection& connection) {
  switch (connection.state()) {
    case Connection::State::unreachable: return Problem::unreachable;
    case Connection::State::lost: return Problem::lost;
    case Connection::State::refused: return problem_of(connection.refusal());
    default: return std::nullopt;
  }
}

std::string problem_text(const ui::Ui& ui, Problem problem) {
  const bool reloadable = problem == Problem::client_too_old && !ui.platform.can_quit();
  return ui.tr.entry("shooter.problem", id_of(problem), reloadable ? "page" : "text");
}

ui::Answer tell_problem(ui::Ui& ui, Problem problem) {
  ui::Question question{ui.tr.entry("shooter.problem", id_of(problem), "name"), problem_text(ui, problem),
                        ui.tr("common.ok")};
  const bool hopeful = !std::ranges::contains(hopeless, problem);
  if (hopeful) {
    question.yes = ui.tr(problem == Problem::replaced ? "shooter.online.play_here" : "shooter.online.retry");
    question.no = ui.tr("shooter.online.back");
  }
  const ui::Answer answer = ui::ask(ui, "shooter.problem", question);
  return answer == ui::Answer::yes && !hopeful ? ui::Answer::no : answer;
}

}  // namespace qm::shooter
