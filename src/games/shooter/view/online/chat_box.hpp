#pragma once

#include "games/shooter/view/online/chat_log.hpp"

namespace qm::shooter {

// Where the player writes. While it is open it is the top layer, so it alone has the keyboard.
class ChatBox {
 public:
  ChatBox(ui::Ui& ui, Connection& connection, ChatLog& log) : ui_(ui), connection_(connection), log_(log) {}

  // Opens it if one of its keys has been pressed on the present layer.
  void read_keys();
  void open(Channel channel = Channel::all);
  // After the screen that it lies over. With keys it takes `place`; thumbs and gamepads get more room.
  void draw(Rect place);

  bool is_open() const { return open_; }
  // Until Esc has been let go as well, since a browser would free the pointer again.
  bool wants_pointer_free() const { return open_ || closing_; }

 private:
  bool has_team() const;
  Channel channel() const { return has_team() || drafted_in_team_ ? wanted_ : Channel::all; }
  void close();
  void send(std::string_view text);
  void draw_heading(Rect area);
  void draw_entry(Rect row);
  void draw_phrases(Rect& area);

  ui::Ui& ui_;
  Connection& connection_;
  ChatLog& log_;
  std::string draft_;
  Channel wanted_ = Channel::all;
  // Words begun for a team never go to everyone because the match ended under them.
  bool drafted_in_team_ = false;
  bool open_ = false;
  bool closing_ = false;
  bool was_playing_ = false;
  // As it was opened: a phone's own keyboard must not change the layout.
  bool by_keys_ = false;
};

}  // namespace qm::shooter
