// An hour at the fair must take no more of the machine than its first rounds did.
#include <malloc.h>

#include <set>

#include "fair/fixture.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "platform/gl.hpp"
#include "support/full_sweep.hpp"

namespace qm::lab {
namespace {

// The records of the games played are meant to grow, by a few kilobytes a round.
constexpr std::size_t room_for_records = 256 << 10;

std::set<GLuint>& live_objects() {
  static std::set<GLuint> names;
  return names;
}

GLuint make_object() {
  static GLuint last = 0;
  return *live_objects().insert(++last).first;
}

void count_objects(platform::Gl& gl) {
  live_objects().clear();
  gl.GenBuffers = gl.GenFramebuffers = gl.GenRenderbuffers = gl.GenTextures =
      gl.GenVertexArrays = [](GLsizei count, GLuint* names) { std::generate_n(names, count, make_object); };
  gl.DeleteBuffers = gl.DeleteFramebuffers = gl.DeleteRenderbuffers = gl.DeleteTextures =
      gl.DeleteVertexArrays = [](GLsizei count, const GLuint* names) {
        for (const GLuint name : std::span(names, count)) live_objects().erase(name);
      };
  gl.CreateProgram = make_object;
  gl.CreateShader = [](GLenum /*kind*/) { return make_object(); };
  gl.DeleteProgram = gl.DeleteShader = [](GLuint name) { live_objects().erase(name); };
}

std::size_t bytes_in_use() {
  const auto heap = mallinfo();
  return static_cast<std::size_t>(heap.uordblks) + heap.hblkhd;
}

class LongVisit : public FairTest {
 protected:
  void walk_in_by(std::string_view control) {
    const_cast<fair::Fair&>(rig->app()).go_to(nullptr);
    rig->wait(0.5);
    rig->activate(control);
    rig->wait(0.6);
  }

  void play_each_game(std::string_view map, std::string_view language) {
    walk_in_by("settings");
    rig->activate(std::string("language.").append(language));
    rig->press("Escape");

    walk_in_by("daily.farm");
    rig->activate("play");
    weed(*rig, 60, 0.1);
    rig->wait(2);

    walk_in_by("daily.orbita");
    rig->activate("start");
    BingoPlayer player(*rig);
    player.read_on();
    player.play_out(orbita::Policy::greedy);
    rig->activate("title");

    walk_in_by("play.mines");
    sweep_on_screen(*rig);
    rig->wait(2);
    rig->activate("again");

    walk_in_by("play.shooter");
    rig->activate(std::string("map.").append(map));
    rig->activate("play");
    Gunner gunner(*rig);
    gunner.play_until([](const Json& match) { return match["tick"].integer() > 60 * 45; }, 90);
    gunner.let_go();
  }
};

TEST_F(LongVisit, GrowsNeitherMemoryNorTheNumberOfGlObjects) {
  if (!full_sweep()) GTEST_SKIP() << "only in the full run";
  open();
  count_objects(const_cast<platform::Gl&>(rig->window().gl()));
  rig->store("orbita", seasoned_career().to_json());
  rig->store("shooter", seasoned_shooter().to_json());
  rig->start();
  const auto round = [this] {
    play_each_game("yard", "ja");
    play_each_game("arena", "en");
  };
  round();
  round();
  const std::size_t objects = live_objects().size();
  const std::size_t bytes = bytes_in_use();
  ASSERT_GT(objects, 10U);
  for (const double end = rig->window().clock + 3600; rig->window().clock < end && rig->trouble().empty();)
    round();
  EXPECT_LE(live_objects().size(), objects);
  EXPECT_LE(bytes_in_use(), bytes + room_for_records);
  std::printf("GL objects: %zu, then %zu. Bytes: %zu, then %zu.\n", objects, live_objects().size(), bytes,
              bytes_in_use());
}

}  // namespace
}  // namespace qm::lab
