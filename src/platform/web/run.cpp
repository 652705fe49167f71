#include <emscripten/em_macros.h>

#include <utility>

#include "platform/web/browser.hpp"
#include "platform/web/host.hpp"
#include "platform/web/page_address.hpp"

QM_HOST(void, setLimits, (int max_file_bytes, int max_pasted_characters))
QM_HOST(void, reportDisplay, ())
QM_HOST(void, receiveInspection, (const char* json, int size))

namespace qm::platform {
namespace {

// It lives from run until the page closes, since the glue calls in long after main has returned.
class Session {
 public:
  Browser browser;
  std::unique_ptr<App> app;

  // What the app asks of the page can raise an event at once. That waits until the app has returned.
  void handle(Event event) {
    waiting_.push_back(std::move(event));
    if (app && !busy_) deliver();
  }

  void frame(double seconds) {
    busy_ = true;
    app->frame(seconds);
    deliver();
  }

  void tend() {
    if (std::exchange(busy_, true)) return;
    app->tend();
    deliver();
  }

 private:
  void deliver() {
    busy_ = true;
    while (!waiting_.empty()) {
      for (const Event& event : std::exchange(waiting_, {})) app->handle(event);
    }
    busy_ = false;
  }

  std::vector<Event> waiting_;
  bool busy_ = false;
};

Session* session = nullptr;

}  // namespace

int run(int /*argc*/, char** /*argv*/, const Program& program) {
  session = new Session;
  if (!session->browser.open_graphics()) return 1;
  host_setLimits(max_file_bytes, max_pasted_characters);
  host_reportDisplay();
  session->app = program.start(session->browser, read_launch(program));
  return 0;
}

// What the glue calls; web/types.d.ts lists the same. Enumerations arrive as their numbers.
extern "C" {

EMSCRIPTEN_KEEPALIVE void frame(double seconds) { session->frame(seconds); }
EMSCRIPTEN_KEEPALIVE void tend() { session->tend(); }

EMSCRIPTEN_KEEPALIVE void inspect() {
  const std::string json = session->app->inspect();
  host_receiveInspection(json.data(), json.size());
}

EMSCRIPTEN_KEEPALIVE const float* render_audio(int frames) {
  return session->browser.render_audio(frames).data();
}

EMSCRIPTEN_KEEPALIVE void resized(float width, float height, int pixel_width, int pixel_height) {
  session->browser.resize({{width, height}, pixel_width, pixel_height});
}

EMSCRIPTEN_KEEPALIVE void mouse_moved(float x, float y) { session->handle(MouseMoved{{x, y}}); }

EMSCRIPTEN_KEEPALIVE void mouse_turned(float x, float y) { session->handle(MouseTurned{{x, y}}); }

EMSCRIPTEN_KEEPALIVE void mouse_button_changed(MouseButton button, bool down, float x, float y) {
  session->handle(MouseButtonChanged{button, down, {x, y}});
}

EMSCRIPTEN_KEEPALIVE void wheel_turned(float x, float y, bool pinch) {
  session->handle(WheelTurned{{x, y}, pinch});
}

EMSCRIPTEN_KEEPALIVE void touch_changed(int finger, TouchChanged::Phase phase, float x, float y,
                                        double seconds) {
  session->handle(TouchChanged{finger, phase, {x, y}, seconds});
}

EMSCRIPTEN_KEEPALIVE void key_changed(bool down, bool repeat, bool shift, bool control) {
  session->handle(KeyChanged{take_text(), down, repeat, shift, control});
}

EMSCRIPTEN_KEEPALIVE void text_entered() { session->handle(TextEntered{take_text()}); }
EMSCRIPTEN_KEEPALIVE void text_filled(TextPurpose purpose) {
  session->handle(TextFilled{purpose, take_text()});
}
EMSCRIPTEN_KEEPALIVE void text_composed() { session->handle(TextComposed{take_text()}); }

EMSCRIPTEN_KEEPALIVE void pad_button_changed(PadButton button, bool down) {
  session->handle(PadButtonChanged{button, down});
}

EMSCRIPTEN_KEEPALIVE void pad_sticks_moved(float left_x, float left_y, float right_x, float right_y) {
  session->handle(PadSticksMoved{{left_x, left_y}, {right_x, right_y}});
}

EMSCRIPTEN_KEEPALIVE void pad_unplugged() { session->handle(PadUnplugged{}); }

EMSCRIPTEN_KEEPALIVE void focus_changed(bool focused) {
  session->handle(focused ? Event(FocusGained{}) : Event(FocusLost{}));
}

EMSCRIPTEN_KEEPALIVE void file_opened(FileOpened::Problem problem) {
  session->handle(FileOpened{.name = take_text(), .bytes = take_text(), .problem = problem});
}

EMSCRIPTEN_KEEPALIVE void file_exported() {
  session->handle(FileExported{.written = true, .place = take_text()});
}
EMSCRIPTEN_KEEPALIVE void graphics_reset() { session->handle(GraphicsReset{}); }
}

}  // namespace qm::platform
