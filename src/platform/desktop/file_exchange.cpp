#include "platform/desktop/file_exchange.hpp"

#include <SDL3/SDL_dialog.h>

#include <functional>
#include <mutex>
#include <utility>

namespace qm::platform {
namespace {

// Gets the chosen path, or null if no dialog could be shown. Cancelling does not call it.
using OnChosen = std::function<void(const char* path)>;

void on_dialog_closed(void* owned, const char* const* paths, int /*filter*/) {
  const std::unique_ptr<OnChosen> on_chosen(static_cast<OnChosen*>(owned));
  if (!paths) {
    (*on_chosen)(nullptr);
  } else if (paths[0] && *paths[0]) {
    (*on_chosen)(paths[0]);
  }
}

// Numbered if need be, since an export must not replace a save or an earlier export.
FileExported export_into(FolderStorage folder, const std::string& name, std::string_view bytes) {
  std::string unused = name;
  for (int copy = 2; folder.exists(unused); ++copy) unused = std::to_string(copy) + "-" + name;
  return {.written = folder.write(unused, bytes).has_value(), .place = folder.path_of(unused)};
}

}  // namespace

FileOpened open_file(const std::string& path) {
  FileOpened file{.name = path.substr(path.rfind('/') + 1)};
  if (auto bytes = read_file(path)) {
    file.bytes = std::move(*bytes);
  } else {
    using enum FileOpened::Problem;
    file.problem = bytes.error() == ReadError::too_large ? too_large : unreadable;
  }
  return file;
}

struct FileExchange::Inbox {
  void post(Event event) {
    const std::scoped_lock lock(mutex);
    events.push_back(std::move(event));
  }

  std::mutex mutex;
  std::vector<Event> events;
};

FileExchange::FileExchange(SDL_Window* parent, FolderStorage fallback)
    : parent_(parent), fallback_(std::move(fallback)), inbox_(std::make_shared<Inbox>()) {}

void FileExchange::export_file(std::string_view suggested_name, std::string_view bytes) {
  const std::string name(suggested_name);
  auto on_chosen = [inbox = inbox_, folder = fallback_, name, kept = std::string(bytes)](const char* path) {
    inbox->post(path ? FileExported{replace_file(path, kept).has_value(), path}
                     : export_into(folder, name, kept));
  };
  SDL_ShowSaveFileDialog(on_dialog_closed, new OnChosen(std::move(on_chosen)), parent_, nullptr, 0,
                         name.c_str());
}

void FileExchange::pick_file() {
  auto on_chosen = [inbox = inbox_](const char* path) {
    inbox->post(path ? open_file(path) : FileOpened{.problem = FileOpened::Problem::no_dialog});
  };
  SDL_ShowOpenFileDialog(on_dialog_closed, new OnChosen(std::move(on_chosen)), parent_, nullptr, 0, nullptr,
                         false);
}

std::vector<Event> FileExchange::take_answers() {
  const std::scoped_lock lock(inbox_->mutex);
  return std::exchange(inbox_->events, {});
}

}  // namespace qm::platform
