#pragma once

#include <memory>
#include <vector>

#include "account/account.hpp"
#include "audio/mixer.hpp"
#include "gfx/tween.hpp"
#include "platform/platform.hpp"
#include "ui/game.hpp"
#include "ui/languages.hpp"

namespace qm::fair {

class BoxOffice;
class HubScreen;
class Pass;

// The games and languages that a launch may name, and how to start.
platform::Program program();

// The whole app: the hub, the games behind its booths, and what they share.
class Fair final : public platform::App {
 public:
  Fair(platform::Platform& platform, const platform::Launch& launch);
  ~Fair() override;

  void handle(const platform::Event& event) override;
  void frame(double seconds) override;
  void tend() override;
  bool drew() const override { return skipped_seconds_ == 0; }
  std::string inspect() const override;

  const ui::Ui& ui() const { return ui_; }
  account::Account& account() { return account_; }
  gfx::FrameStats stats() const { return stats_; }
  // It must be one that has a booth.
  ui::Game& game(std::string_view id) const;
  // Null for the hub.
  void go_to(ui::Game* game, bool daily = false);

 private:
  ui::SaveFormat settings_format();
  void use_language(const std::string& tag);
  void apply_settings();
  void open_file(const platform::FileOpened& file);
  void draw_curtain();
  bool skips_frame(double seconds);

  platform::Launch launch_;
  ui::Settings settings_;
  ui::Settings saved_settings_;
  audio::Mixer mixer_;
  ui::Ui ui_;
  ui::Saves saves_;
  ui::Toasts toasts_;
  ui::Languages languages_;
  ui::SaveDialogs save_dialogs_;
  ui::SettingsPage settings_page_;
  account::Account account_;
  std::vector<std::unique_ptr<ui::Game>> games_;
  std::unique_ptr<Pass> pass_;
  std::unique_ptr<HubScreen> hub_;
  std::unique_ptr<BoxOffice> box_office_;
  // Null in the hub.
  ui::Game* playing_ = nullptr;
  gfx::Tween curtain_{0.25f};
  std::string title_;
  gfx::FrameStats stats_;
  std::int64_t frames_ = 0;
  platform::Display display_;
  double skipped_seconds_ = 0;
};

}  // namespace qm::fair
