// A stand-in for the game, so that each back end can be tested by itself. It draws a test card, lists
// every event that it gets, and calls the platform when a key in its table is pressed.
#include <cstdlib>
#include <map>
#include <utility>

#include "core/json.hpp"
#include "errands.hpp"
#include "platform/gl.hpp"
#include "platform/painter.hpp"
#include "platform/platform.hpp"
#include "platform/storage.hpp"

namespace qm::platform {
namespace {

template <typename... Values>
Json list(const Values&... values) {
  Json items = Json::array();
  (items.push(values), ...);
  return items;
}

struct Describe {
  Json operator()(const MouseMoved& e) const { return list("move", e.position.x, e.position.y); }
  Json operator()(const MouseButtonChanged& e) const {
    return list("button", std::to_underlying(e.button), e.down, e.position.x, e.position.y);
  }
  Json operator()(const WheelTurned& e) const { return list("wheel", e.delta.x, e.delta.y, e.pinch); }
  Json operator()(const TouchChanged& e) const {
    return list("touch", std::to_underlying(e.phase), e.position.x, e.position.y, e.finger);
  }
  Json operator()(const KeyChanged& e) const { return list("key", e.code, e.down, e.shift, e.control); }
  Json operator()(const TextEntered& e) const { return list("text", e.text); }
  Json operator()(const TextComposed& e) const { return list("composed", e.text); }
  Json operator()(const TextFilled& e) const { return list("filled", std::to_underlying(e.purpose), e.text); }
  Json operator()(const PadButtonChanged& e) const {
    return list("pad", std::to_underlying(e.button), e.down);
  }
  Json operator()(const PadSticksMoved& e) const {
    return list("sticks", e.left.x, e.left.y, e.right.x, e.right.y);
  }
  Json operator()(const MouseTurned& e) const { return list("turn", e.delta.x, e.delta.y); }
  Json operator()(const PadUnplugged&) const { return list("unplugged"); }
  Json operator()(const FocusLost&) const { return list("blur"); }
  Json operator()(const FocusGained&) const { return list("focus"); }
  Json operator()(const FileOpened& e) const {
    return list("opened", e.name, e.bytes, std::to_underlying(e.problem));
  }
  Json operator()(const FileExported& e) const { return list("exported", e.written, e.place); }
  Json operator()(const GraphicsReset&) const { return list("reset"); }
};

Json describe(const Result<>& result) { return result ? Json(true) : Json(result.error()); }

// Each gives a value for the list of events.
const std::map<std::string, Json (*)(Platform&)> commands{
    {"Digit1", [](Platform& p) { return p.set_text_entry(TextEntry{{10, 10, 200, 30}}), Json(); }},
    {"Escape", [](Platform& p) { return p.set_text_entry(std::nullopt), Json(); }},
    {"Digit2", [](Platform& p) { return describe(p.storage().write("note", "Vovô")); }},
    {"Digit3",
     [](Platform& p) {
       const auto note = p.storage().read("note");
       return note ? Json(*note) : Json(std::to_underlying(note.error()));
     }},
    {"Digit4", [](Platform& p) { return describe(p.storage().rename("note", "old")); }},
    {"Digit5", [](Platform& p) { return p.export_file("save.json", "Vovô"), Json(); }},
    {"Digit6", [](Platform& p) { return p.pick_file(), Json(); }},
    {"Digit7", [](Platform& p) { return p.copy_text("João Ç"), Json(); }},
    {"Digit8", [](Platform& p) { return p.set_fullscreen(!p.fullscreen()), Json(); }},
    {"Digit9",
     [](Platform& p) {
       const std::string bytes("\0\xFF\xC3", 3);
       return Json(p.storage().write("raw", bytes) && p.storage().read("raw") == bytes);
     }},
    {"Digit0", [](Platform& p) { return p.set_language("es"), Json(); }},
    {"End", [](Platform&) -> Json { std::abort(); }},
};

constexpr const char* vertex_shader = R"(#version 300 es
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
})";

constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;
uniform sampler2D card;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(card, uv); })";

void paint_card(Painter& painter) {
  painter.fill(Path::rect({0, 0, 40, 40}), rgb(0xFF0000));
  painter.fill(Path::rect({40, 0, 40, 40}), rgb(0x00FF00).faded(0.5f));
  painter.fill(Path::rect({80, 0, 40, 40}),
               Paint::linear({80, 0}, {120, 0}, {{0, rgb(0x0000FF)}, {1, rgb(0xFF0000)}}));
  painter.stroke(Path::line({130, 20}, {150, 20}), rgb(0xFFFF00), 10);
  {
    const Placed moved(painter, {160, 0});
    painter.clip(Path::circle({20, 20}, 10));
    painter.fill(Path::rect({0, 0, 40, 40}),
                 Paint::radial({20, 20}, 40, {{0.5f, rgb(0x00FFFF)}, {1, rgb(0)}}));
  }
  painter.stroke_text("Vovô Ç", {10, 100}, {Face::display, 48}, rgb(0xE4493F), 8);
  painter.fill_text("Vovô Ç", {10, 100}, {Face::display, 48}, rgb(0xFFFFFF));
}

class Probe final : public App {
 public:
  Probe(Platform& platform, Launch launch)
      : platform_(platform), launch_(std::move(launch)), errands_(platform, launch_) {
    platform.set_audio_source([](std::span<float> samples) { std::ranges::fill(samples, 0.25f); });
    prepare_graphics();
  }

  void handle(const Event& event) override {
    events_.push(std::visit(Describe{}, event));
    if (std::holds_alternative<GraphicsReset>(event)) prepare_graphics();
    if (std::holds_alternative<FocusLost>(event)) describe(platform_.storage().write("farewell", "bye"));
    const auto* key = std::get_if<KeyChanged>(&event);
    errands_.handle(event);
    if (key && key->down && commands.contains(key->code))
      events_.push(list("result", commands.at(key->code)(platform_)));
  }

  void frame(double seconds) override {
    const Gl& gl = platform_.gl();
    const Display display = platform_.display();
    if (std::exchange(painted_, Vec2(display.pixel_width, display.pixel_height)) !=
        Vec2(display.pixel_width, display.pixel_height))
      paint(display);
    gl.Viewport(0, 0, display.pixel_width, display.pixel_height);
    gl.DrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, nullptr);
    seconds_ += seconds;
    ++frames_;
    errands_.run();
  }

  void tend() override {
    ++tendings_;
    errands_.run();
  }

  std::string inspect() const override {
    const Display display = platform_.display();
    Json languages = Json::array();
    for (const std::string& tag : platform_.languages()) languages.push(tag);
    const auto label = [this](const char* code) { return platform_.key_label(code); };
    return Json::object(
               {{"events", events_},
                {"frames", frames_},
                {"seconds", seconds_},
                {"display", list(display.size.x, display.size.y, display.pixel_width, display.pixel_height)},
                {"launch", list(launch_.game, launch_.language, launch_.server)},
                {"room", list(launch_.room, launch_.token, launch_.hz, launch_.home_server)},
                {"online", errands_.inspect()},
                {"tendings", tendings_},
                {"languages", languages},
                {"labels", list(label("KeyW"), label("Semicolon"), label("Digit1"), label("Space"))},
                {"fullscreen", platform_.fullscreen()},
                {"prefers", list(platform_.prefers_touch(), platform_.prefers_reduced_motion())},
                {"text_width", platform_.surface().measure_text("Vovô AVATAR", {Face::body, 13})}})
        .dump();
  }

 private:
  void prepare_graphics() {
    const Gl& gl = platform_.gl();
    const GLuint program = gl.CreateProgram();
    for (const auto& [kind, source] :
         {std::pair{GL_VERTEX_SHADER, vertex_shader}, {GL_FRAGMENT_SHADER, fragment_shader}}) {
      const GLuint shader = gl.CreateShader(kind);
      gl.ShaderSource(shader, 1, &source, nullptr);
      gl.CompileShader(shader);
      gl.AttachShader(program, shader);
    }
    gl.LinkProgram(program);
    gl.UseProgram(program);
    GLuint name = 0;
    gl.GenBuffers(1, &name);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
    constexpr GLushort corners[] = {0, 1, 2};
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    gl.GenTextures(1, &name);
    gl.BindTexture(GL_TEXTURE_2D, name);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    painted_ = {};
  }

  void paint(const Display& display) {
    platform_.gl().TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, display.pixel_width, display.pixel_height, 0,
                              GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    Surface& surface = platform_.surface();
    surface.begin(display.pixel_width, display.pixel_height);
    surface.scale({painted_.x / display.size.x, painted_.y / display.size.y});
    paint_card(surface);
    surface.upload(0, 0);
  }

  Platform& platform_;
  Launch launch_;
  Errands errands_;
  Json events_ = Json::array();
  // The card's size in pixels.
  Vec2 painted_;
  double seconds_ = 0;
  int frames_ = 0;
  int tendings_ = 0;
};

}  // namespace
}  // namespace qm::platform

int main(int argc, char** argv) {
  using namespace qm::platform;
  const auto start = [](Platform& platform, const Launch& launch) {
    return std::make_unique<Probe>(platform, launch);
  };
  return run(argc, argv, {.games = {"farm"}, .languages = {"en", "es", "pt-BR"}, .start = start});
}
