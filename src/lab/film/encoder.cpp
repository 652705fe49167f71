#include "lab/film/encoder.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <utility>

#include "audio/recording.hpp"
#include "lab/portable/files.hpp"
#include "lab/portable/output.hpp"

namespace qm::lab {

Encoder::Encoder(std::string file)
    : file_(std::move(file)),
      draft_(file_ + "." + std::to_string(getpid()) + ".tmp"),
      sound_file_(draft_ + ".wav") {}

Encoder::~Encoder() {
  wait();
  std::remove(draft_.c_str());
  std::remove(sound_file_.c_str());
}

Result<std::unique_ptr<Encoder>> Encoder::start(const std::string& file, Format format,
                                                std::span<const float> sound) {
  auto encoder = std::make_unique<Encoder>(file);
  if (!write_file(encoder->sound_file_, audio::encode_wav(sound)))
    return failure("cannot write " + in_quotes(file));
  if (const Result<> launched = encoder->launch(format); !launched) return failure(launched.error());
  return encoder;
}

Result<> Encoder::launch(Format format) {
  const std::string size = std::to_string(format.width) + "x" + std::to_string(format.height);
  // "file:" keeps a name from being read as an option or an address.
  // clang-format off
  std::vector<std::string> words{
      "ffmpeg", "-loglevel", "error", "-y",
      "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", size, "-framerate", std::to_string(format.rate), "-i", "-",
      "-i", "file:" + sound_file_,
      "-vf", "scale=out_color_matrix=bt709,format=yuv420p,setparams=color_primaries=bt709:color_trc=bt709",
      "-c:v", "libx264", "-crf", "20", "-preset", "fast",
      "-af", "loudnorm=I=-16:TP=-1.5", "-ar", "48000", "-c:a", "aac", "-b:a", "160k",
      "-movflags", "+faststart", "-f", "mp4", "file:" + draft_};
  // clang-format on
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return failure("cannot open a pipe to ffmpeg");
  pipe_ = ends[1];
  std::signal(SIGPIPE, SIG_IGN);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  const int error = posix_spawnp(&child_, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (error == 0) return {};
  child_ = 0;
  return failure("cannot start ffmpeg; ./run lab film puts it on the PATH");
}

bool Encoder::add(const platform::Picture& picture) const {
  for (std::span left = picture.pixels; !left.empty();) {
    const ssize_t written = write(pipe_, left.data(), left.size());
    if (written <= 0) return false;
    left = left.subspan(written);
  }
  return true;
}

bool Encoder::wait() {
  if (pipe_ >= 0) close(std::exchange(pipe_, -1));
  int status = 0;
  return child_ != 0 && waitpid(std::exchange(child_, 0), &status, 0) > 0 && status == 0;
}

Result<> Encoder::finish() {
  if (!wait()) return failure("ffmpeg could not make the film");
  if (std::rename(draft_.c_str(), file_.c_str()) != 0) return failure("cannot write " + in_quotes(file_));
  return {};
}

}  // namespace qm::lab
