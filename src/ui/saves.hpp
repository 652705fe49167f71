#pragma once

#include <deque>
#include <string>
#include <vector>

#include "ui/save_file.hpp"

namespace qm::ui {

// Every save of the fair: when they are written, what went wrong, and moving them between devices.
class Saves {
 public:
  static constexpr std::string_view export_file_name = "quermesse-save.json";

  // A file that has been checked whole and is waiting for the player's yes.
  struct Incoming {
    std::string name;
    Checked checked;
    std::string replaces;
  };
  using Import = std::vector<Incoming>;

  // Counts that only rise, for whoever keeps a copy of a save.
  struct Activity {
    int changes = 0;
    // Imports and fresh starts, which are changes too.
    int replacements = 0;
  };

  explicit Saves(platform::Storage& storage) : storage_(storage) {}

  // Loads it at once.
  void add(SaveFormat format);

  // It is written within a second, so that a run of purchases costs one write.
  void mark_changed(std::string_view name);
  void advance(float seconds);
  void flush();
  // Picks up what other windows have saved.
  void refresh();
  void start_over(std::string_view name);
  // See SaveFile::replace. False if there is a notice.
  bool replace(std::string_view name, const std::function<void()>& adopt);
  const SaveFile& file(std::string_view name) const { return slot(name).file; }
  Activity activity(std::string_view name) const { return slot(name).activity; }

  std::string export_all() const;
  // Takes an export, or one save file on its own.
  std::expected<Import, SaveRefusal> check_import(std::string_view bytes) const;
  // False if some of it could not be taken in or stored, in which case there is a notice.
  bool import(const Import& checked);
  // The progress that the last import or fresh start replaced, which can be imported in turn.
  bool has_replaced(std::string_view name) const;
  std::string replaced(std::string_view name) const;

  // Those that can be started over.
  std::vector<std::string> games() const;
  // False while some progress is only in memory because it could not be written.
  bool all_stored() const;

  // Oldest first; whoever shows one removes it.
  std::deque<SaveNotice> notices;

 private:
  struct Slot {
    SaveFile file;
    bool changed = false;
    bool failing = false;
    Activity activity;

    std::string_view name() const { return file.format().name; }
  };

  Slot& slot(std::string_view name);
  const Slot& slot(std::string_view name) const;
  void report(Slot& slot, const std::optional<SaveNotice>& notice);

  platform::Storage& storage_;
  std::deque<Slot> slots_;
  float until_flush_ = 0;
};

}  // namespace qm::ui
