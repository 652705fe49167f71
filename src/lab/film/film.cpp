// The trailer is played twice: blind, for its sound and to find any fault in seconds, and then painted.
#include <filesystem>

#include "core/hash.hpp"
#include "fair/tune.hpp"
#include "gfx/font_metrics.hpp"
#include "lab/commands.hpp"
#include "lab/film/encoder.hpp"
#include "lab/film/titles.hpp"
#include "lab/portable/tables.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

constexpr Vec2 size_in_points{1280, 720};
constexpr std::size_t samples_in_a_frame = 2 * audio::sample_rate / film_rate;
constexpr float music_share = 0.45f;
constexpr float effects_share = 0.55f;

struct Footage {
  int frames = 0;
  // The games' effects, without music.
  std::vector<float> sound;
  // Of that sound, and of where the games stand in each frame.
  Hasher hash;
  std::vector<std::string> faulty_texts;
};

void note_frame(Rig& rig, const ui::Ui& titles, Footage& footage) {
  footage.sound.resize(footage.sound.size() + samples_in_a_frame);
  const std::span samples = std::span(footage.sound).last(samples_in_a_frame);
  rig.window().listen(samples);
  for (const float sample : samples) footage.hash.add(sample);
  const Json match = match_of(rig);
  footage.hash.add(rig.screen(), match["position"].dump(), match["yaw"].dump(), match["health"].dump());
  for (const ui::Ui* ui : {&rig.app().ui(), &titles}) {
    std::vector<std::string> faults = ui->clipped_texts();
    std::ranges::copy(ui->tr.missing_keys(), std::back_inserter(faults));
    if (!ui->canvas.metrics().missing().empty()) faults.emplace_back("a glyph is missing");
    for (const std::string& fault : faults)
      if (!std::ranges::contains(footage.faulty_texts, fault)) footage.faulty_texts.push_back(fault);
  }
}

// With no encoder nothing is painted.
Result<Footage> shoot(const Take& take, const Arguments& arguments, const Encoder* encoder) {
  const float pixel_ratio = arguments.whole("--height") / size_in_points.y;
  const auto opened =
      Rig::open({size_in_points, pixel_ratio, {arguments.text("--lang")}, false, encoder == nullptr});
  if (!opened) return failure(opened.error());
  Rig& rig = **opened;
  // One tune runs through the whole film.
  ui::Settings settings{.master_volume = 1, .music_volume = 0, .effects_volume = 1};
  rig.store("settings", settings.to_json());
  rig.window().set_drawing(false);
  take.stage(rig);
  std::vector<float> off_camera(std::size_t{6} * audio::sample_rate);
  rig.window().listen(off_camera);
  rig.window().set_drawing(true);

  audio::Mixer unheard;
  ui::Ui titles(rig.window(), settings, unheard);
  titles.tr.use(rig.app().ui().tr.catalogue());
  Footage footage;
  const int length = std::lround(take.seconds * film_rate);
  rig.watch_frames(1.0 / film_rate, [&] {
    if (footage.frames == length) return rig.window().set_drawing(false);
    titles.begin_frame(0);
    draw_titles(titles, take, static_cast<float>(footage.frames++) / film_rate);
    titles.end_frame();
    note_frame(rig, titles, footage);
    if (encoder != nullptr) rig.expect(encoder->add(rig.window().picture()), "ffmpeg takes every frame");
    // A screen at rest would skip frames.
    rig.send(platform::MouseTurned{});
  });
  if (take.act != nullptr) take.act(rig);
  while (footage.frames < length) rig.frame();
  if (!rig.trouble().empty()) return failure(std::string(take.id) + ": " + rig.trouble());
  return footage;
}

std::vector<float> with_music(std::vector<float> effects) {
  audio::Mixer band;
  band.play_tune(&fair::tune);
  std::vector<float> music(effects.size());
  band.render(music);
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const float seconds_left = static_cast<float>(effects.size() - i) / (2 * audio::sample_rate);
    effects[i] = (effects[i] * effects_share + music[i] * music_share) * clamp01(seconds_left / 1.5f);
  }
  return effects;
}

Json describe(const Take& take, const Footage& footage) {
  return Json::object({{"take", take.id},
                       {"frames", footage.frames},
                       {"hash", to_hex(footage.hash.value())},
                       {"faulty_texts", list_of(footage.faulty_texts, std::identity())}});
}

Status run(const Arguments& arguments) {
  const std::string file = arguments.text("--out");
  const bool rehearsing = arguments.has("--rehearse");
  if (rehearsing != file.empty()) return failure("give either --out or --rehearse");
  std::error_code ignored;
  if (const auto status = std::filesystem::status(file, ignored); exists(status) && !is_regular_file(status))
    return failure(in_quotes(file) + " is not a file");
  std::vector<Take> wanted(takes().begin(), takes().end());
  if (arguments.has("--only"))
    std::erase_if(wanted, [&arguments](const Take& take) { return take.id != arguments.text("--only"); });

  std::vector<Json> rehearsed;
  std::vector<float> sound;
  for (const Take& take : wanted) {
    const Result<Footage> footage = shoot(take, arguments, nullptr);
    if (!footage) return failure(footage.error());
    sound.insert(sound.end(), footage->sound.begin(), footage->sound.end());
    rehearsed.push_back(describe(take, *footage));
    if (rehearsing) print(rehearsed.back());
  }
  if (rehearsing) return Verdict::passed;

  const int height = arguments.whole("--height");
  const auto encoder =
      Encoder::start(file, {height * 16 / 9, height, film_rate}, with_music(std::move(sound)));
  if (!encoder) return failure(encoder.error());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const Result<Footage> footage = shoot(wanted[i], arguments, encoder->get());
    if (!footage) return failure(footage.error());
    const Json line = describe(wanted[i], *footage);
    if (line["hash"] != rehearsed[i]["hash"])
      return failure(std::string(wanted[i].id) + " did not go as it was rehearsed");
    print(line);
  }
  return (*encoder)->finish().transform([] { return Verdict::passed; });
}

}  // namespace

Command film_command() {
  Option only{.name = "--only", .help = "Only this take"};
  for (const Take& take : takes()) only.choices.emplace_back(take.id);
  return {.name = "film",
          .summary = "Record the trailer",
          .options = {{.name = "--out", .help = "The MP4 file to write"},
                      {.name = "--lang",
                       .help = "The language",
                       .fallback = "en",
                       .choices = fair::program().languages},
                      {.name = "--height",
                       .help = "In pixels, at 16:9",
                       .fallback = "720",
                       .choices = {"180", "360", "720", "1080"}},
                      {.name = "--rehearse",
                       .help = "Print the same lines, but paint and write nothing: much quicker",
                       .kind = Option::Kind::flag},
                      only},
          .run = run};
}

}  // namespace qm::lab
