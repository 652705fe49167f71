#pragma once

#include <optional>
#include <string>

#include "ui/save_format.hpp"

namespace qm::platform {
class Storage;
}

namespace qm::ui {

// Something about a save that the player must be told.
struct SaveNotice {
  enum class Kind {
    // The file was bad, and a backup took its place.
    restored,
    // The file was bad, and so were the backups.
    lost,
    // It comes from a newer version. It is left alone, and nothing is saved.
    newer,
    // The disk is full, or the browser refuses to store.
    unwritable,
    // Another window saved since this one loaded, and its progress is now in use here.
    overtaken,
  };

  Kind kind = Kind::restored;
  std::string save;
  SaveFault fault = SaveFault::damaged;
  // Where a bad file was put.
  std::string kept_as;
};

// One save in storage: NAME.json, and NAME.backup1.json to NAME.backup3.json. The first backup is a twin
// of the save, so that damage to one file costs nothing; the others are from earlier sittings.
class SaveFile {
 public:
  static constexpr int backups = 3;

  SaveFile(platform::Storage& storage, SaveFormat format);

  std::optional<SaveNotice> load();
  // Never overwrites what it has not read: a file changed by another window is loaded instead.
  std::optional<SaveNotice> save();
  // Loads the file if another window has changed it.
  std::optional<SaveNotice> refresh();
  // Swaps the progress for another at the player's wish, having first put it in NAME.replaced.json.
  std::optional<SaveNotice> replace(const std::function<void()>& adopt);
  std::string replaced_name() const { return format_.name + ".replaced.json"; }
  // What is in memory or, if the file is of a newer version, that file.
  Json envelope() const;
  Checked present() const { return format_.read(format_.write(), format_.version).value_or(Checked{}); }

  const SaveFormat& format() const { return format_; }
  bool is_newer() const { return newer_; }

 private:
  struct Found {
    std::string bytes;
    Checked checked;
  };

  // 0 is the save itself.
  std::string file_name(int backup) const;
  std::expected<Found, SaveRefusal> examine(int backup) const;
  SaveNotice notice(SaveNotice::Kind kind) const { return {kind, format_.name}; }
  void adopt(Found found);
  std::string set_aside();
  std::optional<SaveNotice> write(const std::string& bytes);

  platform::Storage& storage_;
  SaveFormat format_;
  // The file as this window last read or wrote it.
  std::string known_;
  bool rotated_ = false;
  bool newer_ = false;
};

}  // namespace qm::ui
