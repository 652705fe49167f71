#include <filesystem>

#include "lab/commands.hpp"
#include "lab/guide/chapter.hpp"
#include "lab/portable/files.hpp"
#include "lab/portable/tables.hpp"
#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab::guide {
namespace {

namespace fs = std::filesystem;

constexpr Vec2 screenshot_points{1280, 720};
constexpr float screenshot_ratio = 0.75f;

std::vector<Chapter> chapters(const ui::Translator& tr) {
  return {farm_chapter(tr), orbita_chapter(tr), shooter_chapter(tr), mines_chapter(tr)};
}

std::string picture_name(const Section& section, const Entry& entry) {
  return std::string(section.id) + "-" + std::string(entry.id) + ".png";
}

std::string screenshot_name(const Chapter& chapter, const std::string& language) {
  return std::string(chapter.game) + "-" + language + ".png";
}

platform::Picture corner_of(const platform::Picture& whole, Vec2 size) {
  platform::Picture corner{static_cast<int>(size.x), static_cast<int>(size.y)};
  for (std::ptrdiff_t row = 0; row < corner.height; ++row) {
    const auto first = whole.pixels.begin() + 4 * row * whole.width;
    corner.pixels.insert(corner.pixels.end(), first, first + std::ptrdiff_t{4} * corner.width);
  }
  return corner;
}

Result<> paint_entries(const fs::path& folder) {
  const auto opened = Rig::open({easel_size});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  std::function<void(shooter::Session&)> draw = [](shooter::Session& /*session*/) {};
  exhibit(rig, [&draw](shooter::Session& session) { draw(session); });
  for (const Chapter& chapter : chapters(ui::Translator())) {
    for (const Section& section : chapter.sections) {
      for (const Entry& entry : section.entries) {
        if (!entry.draw) continue;
        draw = [&](shooter::Session& session) {
          const Rect area{0, 0, section.size.x, section.size.y};
          session.ui.canvas.box(area.inset(-2), {.fill = section.ground});
          entry.draw(session, area);
        };
        rig.frame();
        const platform::Picture picture = corner_of(rig.window().picture(), section.size);
        if (auto written = write_png(picture, folder / picture_name(section, entry)); !written)
          return written;
      }
    }
  }
  return {};
}

Result<> take_screenshot(const Chapter& chapter, const std::string& language, const fs::path& folder) {
  const auto opened = Rig::open({screenshot_points, screenshot_ratio, {language}});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  rig.window().set_drawing(false);
  stage(rig, chapter.scene);
  rig.window().set_drawing(true);
  rig.frame();
  if (!rig.trouble().empty()) return failure(std::string(chapter.scene) + ": " + rig.trouble());
  return write_png(rig.window().picture(), folder / screenshot_name(chapter, language));
}

Json picture_json(const std::string& file, Vec2 size) {
  return Json::object({{"file", file}, {"width", size.x}, {"height", size.y}});
}

Json section_json(const Section& section) {
  const auto figure_json = [](const Figure& figure) {
    return Json::object({{"label", figure.label}, {"value", figure.value}});
  };
  const auto entry_json = [&](const Entry& entry) {
    return Json::object(
        {{"id", entry.id},
         {"name", entry.name},
         {"kind", entry.kind},
         {"text", entry.text},
         {"figures", list_of(entry.figures, figure_json)},
         {"picture", entry.draw ? picture_json(picture_name(section, entry), section.size) : Json()}});
  };
  return Json::object({{"id", section.id}, {"entries", list_of(section.entries, entry_json)}});
}

Result<> write_language(const std::string& language, const fs::path& folder) {
  const ui::Translator tr(ui::best_catalogue({&language, 1}));
  Json all = Json::array();
  for (const Chapter& chapter : chapters(tr)) {
    if (auto taken = take_screenshot(chapter, language, folder); !taken) return taken;
    all.push(Json::object({{"game", chapter.game},
                           {"screenshot", picture_json(screenshot_name(chapter, language),
                                                       screenshot_points * screenshot_ratio)},
                           {"sections", list_of(chapter.sections, section_json)}}));
  }
  if (!tr.missing_keys().empty()) return failure(language + " has no text " + tr.missing_keys().front());
  const std::string file = folder / (language + ".json");
  return write_file(file, all.dump()).transform([&] { print(Json::object({{"file", file}})); });
}

Status run(const Arguments& arguments) {
  const fs::path folder = arguments.text("--out");
  Result<> done = make_folder(folder).and_then([&] { return paint_entries(folder); });
  for (const std::string& language : arguments.list("LANGUAGE"))
    done = done.and_then([&] { return write_language(language, folder); });
  return done.transform([] { return Verdict::passed; });
}

}  // namespace
}  // namespace qm::lab::guide

namespace qm::lab {

Command guide_command() {
  return {.name = "guide",
          .summary = "Write the pictures and figures of the player's guide",
          .options = {{.name = "--out", .help = "The folder to write to", .required = true},
                      {.name = "LANGUAGE",
                       .help = "Each language to write",
                       .kind = Option::Kind::list,
                       .fallback = "en",
                       .choices = fair::program().languages}},
          .run = guide::run};
}

}  // namespace qm::lab
