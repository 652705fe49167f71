#include "games/shooter/view/online/invitation.hpp"

#include <gtest/gtest.h>

#include <set>

#include "account/account.hpp"
#include "audio/mixer.hpp"
#include "platform/address.hpp"
#include "platform/invitation.hpp"
#include "support/qr_reader.hpp"
#include "ui/languages.hpp"

namespace qm::shooter {
namespace {

using platform::Offscreen;
using platform::PadButton;

const Invitation usual{"BCDF", "https://fair.test/?sala=BCDF"};
const Invitation local{"WMWM", "http://127.0.0.1:8124/?sala=WMWM"};

// The dialog by itself, in a window that only notes what it is asked to open.
class Panel {
 public:
  explicit Panel(const Offscreen::Options& options = {}) : window(Offscreen::open(options).value()) {
    ui.tr.use(ui::best_catalogue(options.languages));
  }

  void settle() {
    for (int frame = 0; frame < 5 && open; ++frame) {
      ui.begin_frame(0.1);
      ui.canvas.box(ui.screen(), {.fill = palette::leaf});
      open = draw_invitation({ui, saves_, toasts, page_, launch_, account_}, invitation);
      stats = ui.end_frame();
    }
  }

  const ui::Control* control(std::string_view id) const {
    const auto found = std::ranges::find(ui.controls(), id, &ui::Control::id);
    return found == ui.controls().end() ? nullptr : &*found;
  }

  void click(std::string_view id) {
    settle();
    ASSERT_NE(control(id), nullptr) << id;
    const Vec2 at = control(id)->area.centre() / ui.units_per_point();
    ui.input.push(platform::MouseMoved{at});
    for (const bool down : {true, false})
      ui.input.push(platform::MouseButtonChanged{platform::MouseButton::left, down, at});
    settle();
  }

  void press(PadButton button) {
    for (const bool down : {true, false}) ui.input.push(platform::PadButtonChanged{button, down});
    settle();
  }

  std::unique_ptr<Offscreen> window;
  ui::Settings settings;
  audio::Mixer mixer;
  ui::Ui ui{*window, settings, mixer};
  ui::Toasts toasts;
  Invitation invitation = usual;
  gfx::FrameStats stats;
  bool open = true;

 private:
  ui::Saves saves_{window->storage()};
  ui::SaveDialogs dialogs_{ui, saves_, toasts};
  ui::Languages languages_{ui, toasts};
  ui::SettingsPage page_{ui, saves_, dialogs_, languages_};
  platform::Launch launch_;
  account::Account account_{*window, launch_};
};

TEST(InvitationPanel, CopiesAndSaysSo) {
  for (const auto& [button, copied, news] :
       {std::tuple{"copy_link", usual.url, "Link copied"}, {"copy_code", usual.code, "Code copied"}}) {
    Panel panel;
    panel.click(button);
    EXPECT_EQ(panel.window->clipboard, copied);
    EXPECT_EQ(panel.toasts.showing(), news);
    EXPECT_EQ(panel.window->opened_link, "");
    EXPECT_TRUE(panel.open);
  }
}

TEST(InvitationPanel, EachMessengerGetsAMessageThatLeadsBackToTheRoom) {
  Panel panel({.languages = {"pt-BR"}});
  panel.invitation.url = "https://page.test/?sala=BCDF&server=https%3A%2F%2Frooms.test#a+b";
  const std::string greeting = "Vem jogar Docão Shooter comigo! A sala é BCDF.";
  const std::string message = greeting + "\n" + panel.invitation.url;
  const auto opened = [&](std::string_view button) {
    panel.click(button);
    EXPECT_TRUE(platform::is_secure_link(panel.window->opened_link));
    return platform::parse_address(panel.window->opened_link).value();
  };
  const platform::Address whatsapp = opened("whatsapp");
  EXPECT_EQ(whatsapp.host, "wa.me");
  EXPECT_EQ(whatsapp.parameter("text"), message);
  const platform::Address telegram = opened("telegram");
  EXPECT_EQ(telegram.host + telegram.path, "t.me/share/url");
  EXPECT_EQ(telegram.parameter("url"), panel.invitation.url);
  EXPECT_EQ(telegram.parameter("text"), greeting);
  EXPECT_EQ(panel.window->clipboard, "");
  EXPECT_EQ(opened("slack").host, "app.slack.com");
  EXPECT_EQ(panel.window->clipboard, message);
  EXPECT_TRUE(panel.toasts.showing().contains("Slack"));
  EXPECT_EQ(platform::parse_invitation(message), (platform::Destination{"BCDF", "https://rooms.test"}));
}

TEST(InvitationPanel, OffersTheShareSheetOnlyWhereThereIsOneOrItIsWithheld) {
  Panel panel;
  panel.settle();
  EXPECT_EQ(panel.control("share"), nullptr);
  panel.window->plain_http = true;
  panel.click("share");
  EXPECT_EQ(panel.window->shared_link, "");
  panel.window->has_share_sheet = true;
  panel.click("share");
  EXPECT_EQ(panel.window->shared_link, usual.url);
}

TEST(InvitationPanel, WarnsOfALinkToThisComputerAndOfPlainHttp) {
  Panel panel;
  const auto warned = [&](const std::string& url) {
    panel.invitation.url = url;
    return invitation_warnings(panel.ui, panel.invitation);
  };
  EXPECT_EQ(warned(usual.url), "");
  EXPECT_EQ(warned("http://192.168.0.5:8124/?sala=BCDF"), "");
  for (const std::string& url : {local.url, usual.url + "&server=ws://localhost:1"})
    EXPECT_TRUE(warned(url).contains("only on this computer")) << url;
  panel.window->plain_http = true;
  EXPECT_TRUE(warned(usual.url).contains("HTTPS"));
}

TEST(InvitationPanel, AGamepadStartsOnTheLinkAndClosesIt) {
  Panel panel;
  panel.settle();
  EXPECT_EQ(panel.ui.top_layer(), "shooter.invite");
  panel.press(PadButton::south);
  EXPECT_EQ(panel.window->clipboard, usual.url);
  panel.press(PadButton::east);
  EXPECT_FALSE(panel.open);
}

void expect_usable(const Panel& panel) {
  const ui::Ui& ui = panel.ui;
  EXPECT_EQ(ui.clipped_texts(), std::vector<std::string>{});
  EXPECT_EQ(ui.tr.missing_keys(), std::vector<std::string>{});
  EXPECT_LE(panel.stats.draw_calls, 20);
  std::vector<const ui::Control*> controls;
  for (const ui::Control& control : ui.controls()) {
    const Rect seen = control.area.intersection(ui.screen());
    EXPECT_GE(std::min(seen.w, seen.h) / ui.units_per_point(), 44) << control.id;
    for (const ui::Control* other : controls) EXPECT_FALSE(other->area.overlaps(control.area)) << control.id;
    controls.push_back(&control);
  }
  std::set<const ui::Control*> reached{panel.control("copy_link")};
  for (std::size_t round = 0; round < controls.size(); ++round) {
    for (const ui::Control* from : reached) {
      for (const ui::Step step : {ui::Step::up, ui::Step::down, ui::Step::left, ui::Step::right}) {
        if (const auto next = ui::control_toward(step, *from, controls, ui.screen()))
          reached.insert(controls[*next]);
      }
    }
  }
  EXPECT_EQ(reached.size(), controls.size());
}

class InvitationPanelAt : public testing::TestWithParam<Vec2> {};

TEST_P(InvitationPanelAt, FitsInEveryLanguageWithAnyWarnings) {
  Panel panel({.size = GetParam()});
  panel.window->set_drawing(false);
  for (const ui::Catalogue& catalogue : ui::catalogues()) {
    panel.ui.tr.use(catalogue);
    for (int choices = 0; choices < 8; ++choices) {
      SCOPED_TRACE(std::string(catalogue.language) + " " + std::to_string(choices));
      panel.settings.large_text = choices & 1;
      panel.window->plain_http = choices & 2;
      panel.window->has_share_sheet = !panel.window->plain_http;
      panel.invitation = choices & 4 ? local : usual;
      panel.settle();
      expect_usable(panel);
    }
  }
  for (const std::string& url : {std::string(), std::string("\xFF"), usual.url + std::string(3000, 'W')}) {
    panel.invitation.url = url;
    panel.settle();
    expect_usable(panel);
  }
}

TEST_P(InvitationPanelAt, ShowsACodeThatAReaderGetsTheLinkFrom) {
  const std::string longest = "https://fair.test/" + std::string(271, 'a') + "/?sala=BCDF";
  const bool phone = std::min(GetParam().x, GetParam().y) < 500;
  for (const auto& [ratio, url] :
       {std::pair{1.f, local.url}, {1.25f, usual.url}, {phone ? 2.f : 1.f, longest}}) {
    Panel panel({.size = GetParam(), .pixel_ratio = ratio});
    panel.invitation.url = url;
    panel.settle();
    EXPECT_EQ(read_qr(panel.window->picture()), url) << ratio;
  }
}

INSTANTIATE_TEST_SUITE_P(Sizes, InvitationPanelAt,
                         testing::Values(Vec2{1280, 720}, Vec2{360, 640}, Vec2{640, 360}, Vec2{600, 520}));

}  // namespace
}  // namespace qm::shooter
