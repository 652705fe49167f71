#include "server/cluster/noticeboard.hpp"

namespace qm::server {
namespace {

std::string as_text(const RoomView& view) {
  return Json::object({{"settings", view.settings.to_json()},
                       {"playing", view.playing},
                       {"host", view.host ? Json(*view.host) : Json()}})
      .dump();
}

// Nothing for the settings of a newer node, which this one cannot read.
std::optional<Notice> as_notice(const Row& row) {
  const Json json = Json::parse(row[2].text()).value_or(Json());
  const auto settings = shooter::RoomSettings::from_json(json["settings"]);
  if (!settings) return {};
  const RoomView view{*settings, static_cast<int>(row[1].integer()),
                      json["playing"].boolean().value_or(false),
                      std::optional<std::string>(json["host"].text())};
  return Notice{row[0].text(), view, {row[3].text(), row[4].text()}};
}

}  // namespace

bool renew_lease(Sql& sql, const Node& node, bool draining, std::int64_t now) {
  return sql.value(
                "INSERT INTO nodes VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO UPDATE SET url = $2, "
                "draining = nodes.draining | $3, expires = $4 RETURNING draining",
                {node.name, node.url, draining, now + lease_seconds})
             .integer() != 0;
}

void remove_node(Sql& sql, const std::string& name) { sql.run("DELETE FROM nodes WHERE name = $1", {name}); }

void remove_lapsed_nodes(Sql& sql, std::int64_t now) {
  sql.run("DELETE FROM nodes WHERE expires <= $1", {now});
}

bool ask_to_drain(Sql& sql, const std::string& name, std::int64_t now) {
  return sql
      .first("UPDATE nodes SET draining = 1 WHERE name = $1 AND expires > $2 RETURNING name", {name, now})
      .has_value();
}

bool post_room(Sql& sql, const std::string& node, const std::string& code, const RoomView& view) {
  return sql
      .first(
          "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5) ON CONFLICT (code) DO UPDATE SET listed = $3, "
          "players = $4, shown = $5 WHERE rooms.node = $2 RETURNING code",
          {code, node, view.settings.listed, view.players, as_text(view)})
      .has_value();
}

void take_down_room(Sql& sql, const std::string& node, const std::string& code) {
  sql.run("DELETE FROM rooms WHERE code = $1 AND node = $2", {code, node});
}

void take_down_all_rooms(Sql& sql, const std::string& node) {
  sql.run("DELETE FROM rooms WHERE node = $1", {node});
}

std::optional<Notice> find_elsewhere(Sql& sql, const std::string& node, const std::string& code,
                                     std::int64_t now) {
  return sql
      .first(
          "SELECT code, players, shown, name, url FROM rooms JOIN nodes ON name = node "
          "WHERE code = $1 AND node <> $2 AND expires > $3",
          {code, node, now})
      .and_then(as_notice);
}

std::vector<Notice> listed_elsewhere(Sql& sql, const std::string& node, std::int64_t now) {
  // More than a list shows, so that quick play finds free seats behind the full rooms.
  constexpr std::size_t most = 10 * Directory::most_listed;
  std::vector<Notice> notices;
  for (const Row& row :
       sql.all("SELECT code, players, shown, name, url FROM rooms JOIN nodes ON name = node "
               "WHERE listed = 1 AND players > 0 AND draining = 0 AND node <> $1 AND expires > $2 "
               "ORDER BY players DESC, code LIMIT $3",
               {node, now, most})) {
    if (std::optional<Notice> notice = as_notice(row)) notices.push_back(std::move(*notice));
  }
  return notices;
}

}  // namespace qm::server
