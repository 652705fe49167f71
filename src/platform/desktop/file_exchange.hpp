#pragma once

#include <SDL3/SDL_video.h>

#include <memory>
#include <vector>

#include "platform/desktop/files.hpp"
#include "platform/event.hpp"

namespace qm::platform {

FileOpened open_file(const std::string& path);

// The system's dialogs for saving and opening files. They answer later, on any thread.
class FileExchange {
 public:
  // On a desktop that has no dialogs, exports go into `fallback`.
  FileExchange(SDL_Window* parent, FolderStorage fallback);

  void export_file(std::string_view suggested_name, std::string_view bytes);
  void pick_file();
  // What has been answered since the last call.
  std::vector<Event> take_answers();

 private:
  struct Inbox;

  SDL_Window* parent_;
  FolderStorage fallback_;
  // Shared with open dialogs, which may outlive the game.
  std::shared_ptr<Inbox> inbox_;
};

}  // namespace qm::platform
