#include <algorithm>
#include <format>

#include "server/accounts/routes.hpp"
#include "server/accounts/wallet.hpp"

namespace qm::server {
namespace {

constexpr std::array<std::string_view, 4> games{"farm", "orbita", "shooter", "mines"};
constexpr std::string_view current = "current";
constexpr std::string_view kept = "kept";
// With what goes round it, a reply stays within the 1 MiB that the game takes.
constexpr std::size_t most_save_bytes = std::size_t{768} << 10;
// A larger body takes long enough to parse that it must not hold up the quick lane.
constexpr std::size_t most_quick_bytes = std::size_t{64} << 10;

struct Upload {
  std::int64_t version = 0;
  std::string text;
};

std::string game_in(const Request& request) { return request.parameters.at("game"); }

Response too_large() { return error_response(413, "save_too_large", "A save may take 768 KiB."); }

// Only the envelope is read. What is in it is the game's business, and counts for nothing here.
std::expected<Upload, Response> upload_in(const Json& body, const std::string& game) {
  const Json& save = body["save"];
  const std::int64_t version = save["version"].integer().value_or(0);
  if (save["format"].text() != "quermesse." + game || version < 1 || !save["data"].is_object())
    return std::unexpected(
        error_response(400, "bad_save", "The body's save must be a save file of this game."));
  Upload upload{version, save.dump()};
  if (upload.text.size() > most_save_bytes) return std::unexpected(too_large());
  return upload;
}

void store(const Call& call, std::string_view slot, std::int64_t revision, const Upload& upload) {
  call.sql.run(
      "INSERT INTO saves VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (account, game, slot) DO UPDATE SET "
      "revision = excluded.revision, at = excluded.at, version = excluded.version, body = excluded.body",
      {call.account, game_in(call.request), slot, revision, call.now, upload.version, upload.text});
}

Response list_saves(const Call& call) {
  Json saves = Json::object();
  const std::vector<Row> rows =
      call.sql.all("SELECT game, slot, revision, at FROM saves WHERE account = $1", {call.account});
  for (const std::string_view game : games) {
    Json& entry = saves.set(game, Json::object({{"revision", 0}, {"at", 0}, {"kept", false}}));
    for (const Row& row : rows) {
      if (row[0].text() != game) continue;
      if (row[1].text() == kept) {
        entry.set("kept", true);
      } else {
        entry.set("revision", row[2].integer());
        entry.set("at", row[3].integer());
      }
    }
  }
  const Value created = call.sql.value("SELECT created FROM accounts WHERE id = $1", {call.account});
  return json_response(Json::object({{"created", created.integer()}, {"saves", saves}}));
}

Response show_save(std::string_view slot, const Call& call) {
  const auto row =
      call.sql.first("SELECT revision, at, body FROM saves WHERE account = $1 AND game = $2 AND slot = $3",
                     {call.account, game_in(call.request), slot});
  if (!row) return error_response(404, "no_save", "The account has no such save.");
  // It was stored as JSON, and need not be parsed again.
  Response response = json_response(Json());
  response.body = std::make_shared<const std::string>(std::format(
      R"({{"revision":{},"at":{},"save":{}}})", (*row)[0].integer(), (*row)[1].integer(), (*row)[2].text()));
  return response;
}

Response put_current(const Call& call) {
  const Json body = call.body().value_or(Json());
  const std::string game = game_in(call.request);
  const std::optional<std::int64_t> base = body["revision"].integer();
  if (!base) return error_response(400, "bad_request", "The body must name the revision that it replaces.");
  const auto upload = upload_in(body, game);
  if (!upload) return upload.error();

  Transaction transaction(call.sql);
  if (!Wallet::open(call.sql, call.account, call.now)) return not_signed_in();
  const Row before =
      call.sql
          .first("SELECT revision, version FROM saves WHERE account = $1 AND game = $2 AND slot = $3",
                 {call.account, game, current})
          .value_or(Row(2));
  if (before[0].integer() != *base)
    return error_response(409, "save_changed", "Another device has saved since.");
  if (before[1].integer() > upload->version)
    return error_response(409, "save_newer", "The account's save is from a newer version of the game.");
  if (*base > 0 && body["keep"].boolean().value_or(false)) {
    call.sql.run("DELETE FROM saves WHERE account = $1 AND game = $2 AND slot = $3",
                 {call.account, game, kept});
    call.sql.run("UPDATE saves SET slot = $3 WHERE account = $1 AND game = $2", {call.account, game, kept});
  }
  store(call, current, *base + 1, *upload);
  transaction.commit();
  return json_response(Json::object({{"revision", *base + 1}, {"at", call.now}}));
}

Response put_kept(const Call& call) {
  const auto upload = upload_in(call.body().value_or(Json()), game_in(call.request));
  if (!upload) return upload.error();
  Transaction transaction(call.sql);
  if (!Wallet::open(call.sql, call.account, call.now)) return not_signed_in();
  store(call, kept, 0, *upload);
  transaction.commit();
  return json_response(Json::object({{"at", call.now}}));
}

Handler for_a_game(Desk& desk, Desk::Task task) {
  return desk.rationed([&desk, task = std::move(task)](const Request& request) {
    if (!std::ranges::contains(games, game_in(request)))
      return error_response(404, "no_such_game", "The fair has no such game.");
    const Desk::Lane lane = request.body.size() > most_quick_bytes ? Desk::Lane::replays : Desk::Lane::quick;
    return desk.later(lane, Desk::SignIn::required, request, task);
  });
}

}  // namespace

std::vector<Route> save_routes(Desk& desk) {
  return {
      {"GET", "/api/saves", desk.handler(Desk::Lane::quick, Desk::SignIn::required, list_saves)},
      {"GET", "/api/saves/{game}", for_a_game(desk, std::bind_front(show_save, current))},
      {"PUT", "/api/saves/{game}", for_a_game(desk, put_current)},
      {"GET", "/api/saves/{game}/kept", for_a_game(desk, std::bind_front(show_save, kept))},
      {"PUT", "/api/saves/{game}/kept", for_a_game(desk, put_kept)},
  };
}

}  // namespace qm::server
