#include <filesystem>

#include "core/utf8.hpp"
#include "gfx/font_metrics.hpp"
#include "lab/commands.hpp"
#include "lab/screens/scenes.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

constexpr int least_side = 320;
constexpr int most_side = 3840;

Result<Vec2> parse_size(std::string_view text) {
  const std::size_t cross = text.find('x');
  const auto width = parse_whole(text.substr(0, cross), least_side, most_side);
  const auto height =
      parse_whole(cross == std::string_view::npos ? "" : text.substr(cross + 1), least_side, most_side);
  if (!width || !height) return failure("--size must be WxH, each from 320 to 3840, not " + in_quotes(text));
  return Vec2{static_cast<float>(*width), static_cast<float>(*height)};
}

Json describe(const Rig& rig, const std::string& file) {
  const ui::Ui& ui = rig.app().ui();
  const auto list = [](const std::vector<std::string>& texts) {
    Json json = Json::array();
    for (const std::string& text : texts) json.push(text);
    return json;
  };
  const std::u32string& missing = ui.canvas.metrics().missing();
  return Json::object({{"file", file},
                       {"clipped_texts", ui.clipped_texts().size()},
                       {"missing_glyphs", missing.size()},
                       {"draw_calls", rig.app().stats().draw_calls},
                       {"triangles", rig.app().stats().triangles},
                       {"clipped", list(ui.clipped_texts())},
                       {"missing", utf8::encode(missing)},
                       {"missing_keys", list(ui.tr.missing_keys())}});
}

Status run(const Arguments& arguments) {
  const Result<Vec2> size = parse_size(arguments.text("--size"));
  if (!size) return failure(size.error());
  std::vector<Scene> wanted = scenes(*size);
  std::erase_if(wanted, [&arguments](const Scene& scene) {
    return !scene.name.starts_with(arguments.text("--only")) ||
           (scene.gallery && arguments.has("--no-gallery"));
  });
  if (wanted.empty()) return failure("no screen's name starts with " + in_quotes(arguments.text("--only")));
  const std::filesystem::path folder = arguments.text("--out");
  if (const Result<> made = make_folder(folder); !made) return failure(made.error());

  const bool blind = arguments.has("--no-pictures");
  for (const Scene& scene : wanted) {
    const auto rig = Rig::open({*size,
                                static_cast<float>(arguments.real("--pixel-ratio")),
                                {arguments.text("--lang")},
                                std::min(size->x, size->y) < phone_side,
                                blind});
    if (!rig) return failure(rig.error());
    // Only the last frame is seen.
    (*rig)->window().set_drawing(false);
    stage(**rig, scene, arguments.has("--large-text"));
    (*rig)->window().set_drawing(true);
    (*rig)->frame();
    const std::string file = (folder / scene.name).string() + ".png";
    const Result<> written = blind ? Result<>() : platform::write_png((*rig)->window().picture(), file);
    if (!written) return failure(written.error());
    print(describe(**rig, file));
    if ((*rig)->trouble().empty()) continue;
    complain(std::string(scene.name) + ": " + (*rig)->trouble());
    return Verdict::failed;
  }
  return Verdict::passed;
}

}  // namespace

Command shots_command() {
  using Kind = Option::Kind;
  return {.name = "shots",
          .summary = "Write a picture of every screen, in a lived-in state",
          .options = {{.name = "--out", .help = "The folder to write to", .required = true},
                      {.name = "--lang",
                       .help = "The language",
                       .fallback = "en",
                       .choices = fair::program().languages},
                      {.name = "--size", .help = "WxH, in points", .fallback = "1280x720"},
                      {.name = "--pixel-ratio",
                       .help = "Pixels to a point",
                       .kind = Kind::real,
                       .fallback = "1",
                       .low = 1,
                       .high = 3},
                      {.name = "--large-text", .help = "With the large-text setting on", .kind = Kind::flag},
                      {.name = "--no-gallery",
                       .help = "Without the pictures of each map, weapon and effect",
                       .kind = Kind::flag},
                      {.name = "--no-pictures",
                       .help = "Print the same lines, but paint and write nothing: much quicker",
                       .kind = Kind::flag},
                      {.name = "--only", .help = "Only the screens whose names start with this"}},
          .run = run};
}

}  // namespace qm::lab
