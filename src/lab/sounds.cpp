#include <cmath>
#include <filesystem>

#include "audio/recording.hpp"
#include "fair/tune.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/mines/view/sounds.hpp"
#include "games/orbita/view/sounds.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "lab/commands.hpp"
#include "lab/portable/files.hpp"
#include "lab/shared_options.hpp"
#include "ui/sounds.hpp"

namespace qm::lab {
namespace {

double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

// Of effects or of tunes.
template <typename Sound>
Result<> write_each(std::span<const Sound* const> sounds, const std::filesystem::path& folder) {
  for (const Sound* sound : sounds) {
    const std::string file = (folder / sound->name).string() + ".wav";
    const auto samples = audio::record(*sound);
    if (!samples) return failure(std::string(sound->name) + ": " + samples.error());
    if (auto written = write_file(file, audio::encode_wav(*samples)); !written) return written;
    print(Json::object({{"file", file},
                        {"seconds", to_thousandths(samples->size() / 2.0 / audio::sample_rate)},
                        {"peak", to_thousandths(audio::peak_of(*samples))}}));
  }
  return {};
}

Status run(const Arguments& arguments) {
  const std::filesystem::path folder = arguments.text("--out");
  return make_folder(folder)
      .and_then([&] { return write_each(ui::sounds::all(), folder); })
      .and_then([&] { return write_each(farm::sounds::all(), folder); })
      .and_then([&] { return write_each(farm::sounds::all_tunes(), folder); })
      .and_then([&] { return write_each(orbita::sounds::all(), folder); })
      .and_then([&] { return write_each(orbita::sounds::all_tunes(), folder); })
      .and_then([&] { return write_each(mines::sounds::all(), folder); })
      .and_then([&] { return write_each(mines::sounds::all_tunes(), folder); })
      .and_then([&] { return write_each<audio::Effect>(shooter::all_sounds(), folder); })
      .and_then([&] { return write_each(shooter::all_tunes(), folder); })
      .and_then([&] { return write_each<audio::Tune>(std::array{&fair::tune}, folder); })
      .and_then([&] { return write_each<audio::Effect>(std::array{&fair::fanfare}, folder); })
      .transform([] { return Verdict::passed; });
}

}  // namespace

Command sounds_command() {
  return {.name = "sounds",
          .summary = "Write every effect and tune as WAV",
          .options = {{.name = "--out", .help = "The folder to write into", .required = true}},
          .run = run};
}

}  // namespace qm::lab
