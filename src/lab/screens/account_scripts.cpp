#include "lab/screens/account_scripts.hpp"

namespace qm::lab {
namespace {

platform::Reply answer_about_a_save(PretendSaves& saves, const PretendRequest& request, std::int64_t now) {
  const std::string rest = request.path.substr(std::string_view("/api/saves/").size());
  const bool aside = rest.ends_with("/kept");
  PretendSave& save = saves[rest.substr(0, rest.find('/'))];
  Json& slot = aside ? save.kept : save.current;
  const Json body = request.json();
  if (request.method == "GET" && slot.is_null()) return error_reply(404, "no_save");
  if (request.method == "PUT" && !aside) {
    if (body["revision"].integer() != save.revision) return error_reply(409, "save_changed");
    if (body["keep"] == Json(true) && save.revision > 0) save.kept = slot;
    ++save.revision;
    save.at = now;
  }
  if (request.method == "PUT") slot = body["save"];
  return json_reply(Json::object({{"revision", save.revision}, {"at", save.at}, {"save", slot}}));
}

}  // namespace

PretendSaves& serve_accounts(Rig& rig) {
  PretendServer& server = rig.server();
  const auto saves = std::make_shared<PretendSaves>();
  server.on("POST /api/auth/", [&server](const PretendRequest& request) {
    const Json body = request.json();
    if (request.path.ends_with("logout")) return json_reply(Json::object());
    if (body["password"].text() != pretend_password)
      return request.path.ends_with("login") ? error_reply(401, "wrong_credentials")
                                             : error_reply(400, "bad_password");
    server.me = pretend_account(body["nick"].text().value_or(""), 500);
    return json_reply(Json::object({{"token", pretend_token}, {"nick", body["nick"]}}));
  });
  for (const char* route : {"PUT /api/me/password", "DELETE /api/me"}) {
    server.on(route, [](const PretendRequest& request) {
      return request.json()["password"].text() == pretend_password ? json_reply(Json::object())
                                                                   : error_reply(403, "wrong_password");
    });
  }
  server.on("GET /api/saves", [saves](const PretendRequest&) {
    Json listed = Json::object();
    for (const auto& [game, save] : *saves)
      listed.set(
          game, Json::object({{"revision", save.revision}, {"at", save.at}, {"kept", !save.kept.is_null()}}));
    return json_reply(Json::object({{"created", 1}, {"saves", listed}}));
  });
  for (const char* route : {"GET /api/saves/", "PUT /api/saves/"}) {
    server.on(route, [saves, &rig](const PretendRequest& request) {
      return answer_about_a_save(*saves, request, rig.window().unix_time);
    });
  }
  return *saves;
}

void save_elsewhere(Rig& rig, PretendSaves& saves, const std::string& game, const Json& data, int version) {
  PretendSave& save = saves[game];
  ++save.revision;
  save.at = rig.window().unix_time - 7200;
  save.current = ui::seal({.name = game, .version = version, .write = [&data] { return data; }});
}

void type_into(Rig& rig, std::string_view field, std::string_view text) {
  rig.activate(field);
  rig.send(platform::TextEntered{std::string(text)});
  rig.frame();
}

void sign_in_on_screen(Rig& rig, std::string_view nick, std::string_view password) {
  rig.activate("account");
  type_into(rig, "nick", nick);
  type_into(rig, "password", password);
  rig.activate("submit");
}

}  // namespace qm::lab
