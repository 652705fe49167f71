#include "games/farm/view/daily/share_dialog.hpp"

#include "core/hash.hpp"
#include "games/farm/view/art/keepsake.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/daily/medals.hpp"
#include "games/farm/view/widgets.hpp"
#include "platform/address.hpp"
#include "platform/invitation.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float picture_scale = 2;
constexpr std::size_t track_ticks = ticks(2.5);

// The moment with most coins in the air and plants on the board, and with the boss if he came.
Attempt highlight_of(const Recording& recording) {
  const auto bustle = [](const DayState& day) {
    return std::pair(day.boss.has_value(), day.plants.size() + day.coins.size() * 2);
  };
  Attempt attempt = recording.at(0);
  auto most = bustle(attempt.day().state());
  int best_tick = 0;
  for (; !attempt.over(); recording.advance(attempt)) {
    const DayState& day = attempt.day().state();
    if (bustle(day) <= most) continue;
    most = bustle(day);
    best_tick = day.tick;
  }
  return recording.at(best_tick);
}

// Where a friend can play: the page's own address, or the server that the desktop was given.
std::string link_to_daily(const platform::Launch& launch) {
  const bool from_a_page = launch.home_server != platform::Launch{}.home_server;
  return platform::http_address(from_a_page ? launch.home_server : launch.server, "/?game=farm&mode=daily");
}

std::string file_name(const Recording& recording, std::string_view ending) {
  return "farm-" + daily_seed(recording.date).append(ending);
}

}  // namespace

struct ShareDialog::Way {
  std::string_view id;
  gfx::Art icon;
  void (ShareDialog::*use)() const;
};

void export_replay(ui::Ui& ui, const Recording& recording) {
  ui.platform.export_file(file_name(recording, ".replay.json"), recording.to_replay().dump());
}

ShareDialog::ShareDialog(const ui::Shell& shell, const Recording& recording)
    : shell_(shell), recording_(recording), highlight_(highlight_of(recording)) {}

std::string ShareDialog::message() const {
  const ui::Translator& tr = shell_.ui.tr;
  const std::string link = link_to_daily(shell_.launch);
  const std::string boast = tr("farm.share.message", {{"game", tr("game.farm.name")},
                                                      {"date", ui::date_text(tr, recording_.date)},
                                                      {"score", tr.exact(recording_.result.score)}});
  return boast + " " + (medal() > 0 ? medal_name(tr, medal()) + "! " : "") + tr("farm.share.dare") +
         (link.empty() ? "" : "\n" + link);
}

void ShareDialog::paint(Painter& painter, float scale) const {
  const ui::Translator& tr = shell_.ui.tr;
  const std::span<const Command> moves = highlight_.commands();
  const Placed scaled(painter, {}, scale);
  art::paint_keepsake(painter,
                      {.look = art::look_of(highlight_.challenge().field),
                       .day = highlight_.day().state(),
                       .track = moves.last(std::min(moves.size(), track_ticks)),
                       .title = tr("game.farm.name"),
                       .subtitle = tr("farm.mode.daily.name") + " • " + ui::date_text(tr, recording_.date),
                       .score = tr.exact(recording_.result.score),
                       .medal = medal_icon(medal()),
                       .fair = tr("fair.name")});
}

void ShareDialog::send_by_whatsapp() const {
  shell_.ui.platform.open_link("https://wa.me/?text=" + platform::percent_encoded(message()));
}

void ShareDialog::post_on_x() const {
  shell_.ui.platform.open_link("https://x.com/intent/tweet?text=" + platform::percent_encoded(message()));
}

void ShareDialog::copy_text() const {
  shell_.ui.platform.copy_text(message());
  const std::string news = shell_.ui.tr("farm.share.copied");
  if (shell_.toasts.showing() != news) shell_.toasts.show(news, ui::icons::check);
}

void ShareDialog::save_picture() const {
  platform::Platform& platform = shell_.ui.platform;
  const Vec2 pixels = art::Keepsake::size * picture_scale;
  platform.surface().begin(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  paint(platform.surface(), picture_scale);
  const std::string png = platform.surface_as_png();
  if (png.empty()) return shell_.toasts.show(shell_.ui.tr("farm.share.no_picture"), ui::icons::warning);
  platform.export_file(file_name(recording_, ".png"), png);
}

void ShareDialog::draw_preview(Rect area) const {
  const Vec2 whole = art::Keepsake::size;
  const float scale = std::min(area.w / whole.x, area.h / whole.y);
  const std::uint64_t name = Hasher().add(recording_.result.hash, shell_.ui.tr.catalogue().language).value();
  area = area.centred(whole * scale);
  shell_.ui.canvas.layer("farm.keepsake." + to_hex(name), area,
                         [&](Painter& painter) { paint(painter, scale); });
  picture_frame(shell_.ui, area);
}

bool ShareDialog::frame() {
  const Way ways[] = {{"whatsapp", art::chat_bubble, &ShareDialog::send_by_whatsapp},
                      {"x", art::cross_tile, &ShareDialog::post_on_x},
                      {"copy", art::two_sheets, &ShareDialog::copy_text},
                      {"picture", art::snapshot, &ShareDialog::save_picture},
                      {"replay", ui::icons::export_save, &ShareDialog::save_replay}};
  constexpr float row = size::control + 4;
  ui::Ui& ui = shell_.ui;
  const std::string title = ui.tr("farm.share");
  ui::Dialog dialog(ui, "farm.share",
                    {.title = title, .size = ui.upright() ? Vec2{440, 760} : Vec2{760, 540}});
  Rect& content = dialog.content;
  Rect buttons;
  if (ui.upright()) {
    buttons = content.cut_bottom(4 * row, size::margin);
    draw_preview(content);
  } else {
    draw_preview(content.cut_left(content.h * art::Keepsake::size.x / art::Keepsake::size.y, size::margin));
    buttons = content.cut_bottom(std::size(ways) * row, size::gap);
    if (content.h > 120)
      ui::paragraph(ui, "message", ui::well(ui, content), message(), {.size = size::small_text + 1});
  }
  // The two messengers share a row where height is short.
  const bool paired = buttons.h < std::size(ways) * row;
  Rect line;
  for (int i = 0; const Way& way : ways) {
    if (i != 1 || !paired) line = buttons.cut_top(size::control, 4);
    const ui::Button button{
        .text = ui.tr.entry("farm.share", way.id, "name"), .icon = way.icon, .preferred = i == 0};
    if (ui::button(ui, way.id, paired && i < 2 ? line.column(i, 2, 4) : line, button)) (this->*way.use)();
    ++i;
  }
  return !dialog.closed();
}

}  // namespace qm::farm
