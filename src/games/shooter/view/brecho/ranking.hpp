#pragma once

#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// The server's best hundred at each mode, as a dialog.
class Ranking {
 public:
  static constexpr std::size_t most_rows = 100;

  // It opens at the menu's mode, if that is ranked.
  explicit Ranking(Session& session);

  // False once it is closed.
  bool frame();
  Json inspect() const;

 private:
  // Wins, kills, deaths and matches. The first two can be sorted by.
  using Figures = std::array<int, 4>;
  struct Row {
    // 0 for none.
    int rank = 0;
    std::string nick;
    Attire look;
    Figures figures{};
  };

  static Figures figures_in(const Json& json);
  void ask();
  void listen();
  void draw_choices(Rect& content);
  void draw_own_row(Rect& content);
  void draw_list(Rect area);
  void draw_row(Rect area, const Row& row, bool own);
  // Calls `draw` with each figure's place and cell, and leaves the rest of the row.
  void cut_columns(Rect& row, const std::function<void(int, Rect)>& draw) const;

  Session& session_;
  ui::Ui& ui_;
  std::vector<const Mode*> modes_;
  int mode_ = 0;
  int by_ = 1;
  account::Call asking_;
  std::vector<Row> rows_;
  std::string problem_;
};

}  // namespace qm::shooter
