#pragma once

#include "server/directory.hpp"
#include "server/storage/sql.hpp"

// The directory of rooms that nodes share. A node's rooms are there for as long as its lease lasts.
namespace qm::server {

inline constexpr int lease_seconds = 10;

struct Node {
  std::string name;
  // Where players reach it.
  std::string url;
};

struct Notice {
  std::string code;
  RoomView view;
  Node node;
};

// Extends the lease. True if the node has been asked to drain, or says that it is draining.
bool renew_lease(Sql& sql, const Node& node, bool draining, std::int64_t now);
// Its rooms go with it.
void remove_node(Sql& sql, const std::string& name);
void remove_lapsed_nodes(Sql& sql, std::int64_t now);
// False if no live node has that name.
bool ask_to_drain(Sql& sql, const std::string& name, std::int64_t now);

// False if another node has the code.
bool post_room(Sql& sql, const std::string& node, const std::string& code, const RoomView& view);
void take_down_room(Sql& sql, const std::string& node, const std::string& code);
void take_down_all_rooms(Sql& sql, const std::string& node);

// These two see the rooms of all nodes but one. The list has public rooms with people in, fullest first,
// and none of a node that is draining.
std::optional<Notice> find_elsewhere(Sql& sql, const std::string& node, const std::string& code,
                                     std::int64_t now);
std::vector<Notice> listed_elsewhere(Sql& sql, const std::string& node, std::int64_t now);

}  // namespace qm::server
