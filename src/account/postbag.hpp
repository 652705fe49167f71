#pragma once

#include <vector>

#include "account/call.hpp"
#include "core/daily_entry.hpp"

namespace qm::ui {
class Toasts;
class Ui;
}  // namespace qm::ui

namespace qm::platform {
class Platform;
}

namespace qm::account {

// Daily results on their way to the boards. Each waits on the device until it is taken, refused or too late.
class Postbag {
 public:
  // It belongs to this device, so it is no part of any save.
  static constexpr std::string_view file_name = "unsent-results.json";

  Postbag(Account& account, platform::Platform& platform) : account_(account), platform_(platform) {}

  // It goes as whoever is signed in, or for a guest as whoever signs in next. Of one day's, the best is kept.
  // One with `overtime`, in seconds past midnight, is being timed, so it is tried again without delay.
  void post(const Replay& replay, Date day, Mark mark, int overtime = 0);
  // For the fair, on every frame.
  void attend(ui::Ui& ui, ui::Toasts& toasts);

  // The present player's result that has yet to go.
  std::optional<Mark> waiting(std::string_view game) const;
  // A guest has been told that it is waiting, so must be told if it never goes.
  void expect(std::string_view game);
  // The last try failed, and there will be another.
  bool stuck() const { return failures_ > 0; }
  // Rises whenever the server has had its say on one.
  int deliveries() const { return deliveries_; }

 private:
  struct Parcel {
    std::string game;
    Date day;
    // Empty for a guest's.
    std::string owner;
    Mark mark;
    std::string replay;
    int overtime = 0;
    bool expected = false;
    // It was posted in this sitting and has not been held up, so its own screen shows what came of it.
    bool prompt = false;
  };

  std::string owner() const;
  bool is_players(const Parcel& parcel) const { return parcel.owner.empty() || parcel.owner == owner(); }
  void load();
  void store();
  void discard(const Parcel& parcel);
  void receive(const Answer& answer, ui::Ui& ui, ui::Toasts& toasts);

  Account& account_;
  platform::Platform& platform_;
  std::vector<Parcel> parcels_;
  // The file as this window last read or wrote it.
  std::string known_;
  Parcel sending_;
  Call call_;
  int generation_ = -1;
  int failures_ = 0;
  int deliveries_ = 0;
  double try_at_ = 0;
};

}  // namespace qm::account
