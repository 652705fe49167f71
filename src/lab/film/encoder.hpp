#pragma once

#include <sys/types.h>

#include <memory>
#include <string>

#include "platform/desktop/offscreen.hpp"

namespace qm::lab {

// An ffmpeg that makes an MP4. Unless it is finished, it leaves an earlier file of that name as it was.
class Encoder {
 public:
  struct Format {
    int width = 0;
    int height = 0;
    int rate = 0;
  };

  // `sound` is the whole of it, as interleaved stereo.
  static Result<std::unique_ptr<Encoder>> start(const std::string& file, Format format,
                                                std::span<const float> sound);
  explicit Encoder(std::string file);
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder();

  // False if ffmpeg has stopped.
  bool add(const platform::Picture& picture) const;
  Result<> finish();

 private:
  Result<> launch(Format format);
  bool wait();

  std::string file_;
  std::string draft_;
  std::string sound_file_;
  int pipe_ = -1;
  pid_t child_ = 0;
};

}  // namespace qm::lab
