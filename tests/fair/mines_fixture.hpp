#pragma once

#include "fair/fixture.hpp"
#include "games/mines/rules/board_file.hpp"
#include "lab/screens/mines_scripts.hpp"

namespace qm::lab {

class MinesTest : public FairTest {
 protected:
  using Kind = mines::Move::Kind;
  using Cover = mines::Game::Cover;

  // Digging its top left corner opens the three columns on the left.
  static constexpr std::string_view small_grid = "...*..\n......\n......\n...*.*\n......\n";

  void lay(std::string_view grid, const Rig::Options& options = laptop) {
    open(options);
    mines::Career career;
    career.begin(mines::Setup::given(mines::read_board(grid).value()));
    open_mines(*rig, career);
  }

  void lay(const mines::Plan& plan, const Rig::Options& options = laptop) {
    open(options);
    mines::Career career;
    career.begin({plan, "test"});
    open_mines(*rig, career);
  }

  Json shown() const { return rig->state()["mines"]; }
  std::string says(std::string_view key) const { return std::string(shown()[key].text().value_or("")); }
  double figure(std::string_view key) const { return shown()[key].number().value(); }
  mines::Game game() const { return mines_on_screen(*rig); }
  mines::Cell cell(int x, int y) const { return game().field().at(x, y); }
  Cover cover(int x, int y) const { return game().cover(cell(x, y)); }
  Vec2 spot(int x, int y) const { return spot_of(*rig, cell(x, y)); }
  void dig(int x, int y) { make_move(*rig, {Kind::dig, cell(x, y)}); }
  void flag(int x, int y) { make_move(*rig, {Kind::flag, cell(x, y)}); }

  void drop(std::string name, std::string bytes) {
    rig->send(platform::FileOpened{std::move(name), std::move(bytes)});
    rig->wait(0.5);
  }
};

}  // namespace qm::lab
