#include "games/shooter/view/online/online_page.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/online/room_rows.hpp"
#include "games/shooter/view/online/voice_box.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/pad_keys.hpp"
#include "ui/sounds.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr std::size_t longest_link = 2048;
// The form with its headings and notes needs this much.
constexpr float least_roomy_height = 640;

// True if Enter has just ended the typing in it.
bool entered(ui::Ui& ui, std::string_view id, Rect area, std::string& value, const ui::TextField& field) {
  const bool enter = ui.input.pressed() == "Enter" || ui.input.pressed() == "NumpadEnter";
  const bool done = (enter && ui.active() && ui.typing() && ui.focus() == id) || ui::keying_entered(ui, id);
  ui::text_field(ui, id, area, value, field);
  return done;
}

void complain(ui::Ui& ui, Rect& column, std::string_view text) {
  ui::flow_text(ui, column, text,
                {.size = size::small_text, .face = Face::display, .colour = ui.theme.bad_ink});
}

}  // namespace

OnlinePage::OnlinePage(Session& session, VoiceChat& voice)
    : session_(session), ui_(session.ui), voice_(voice) {}

OnlinePage::Request OnlinePage::frame(std::optional<Backdrop>& backdrop) {
  ui_.begin_layer("shooter.online");
  request_ = {};
  if (ui_.active()) list_.attend(ui_.platform.network(), session_.server(), ui_.platform.steady_seconds());
  const bool small = ui_.screen().h < least_roomy_height || ui_.upright();
  Rect stage = ui_.screen().centred({1500, 860}).inset(small ? size::gap : size::margin);
  const Rect bar = stage.cut_top(small ? size::control : 56, size::gap);
  const bool two_panels = !ui_.upright() && stage.w > 600;
  Rect rooms = two_panels ? stage.cut_right(std::min(480.f, stage.w * 0.52f), size::gap) : Rect{};
  const Rect form = two_panels ? stage.cut_right(400, size::gap) : stage;
  backdrop_of(backdrop, session_.preferences.map)
      .draw(session_, stage.w > 240 ? stage.centred({stage.w, stage.w * 1.45f}) : form, Slot::primary);

  draw_top_bar(bar);
  {
    Rect content = ui::panel(ui_, form).inset(small ? -6 : 0);
    if (two_panels && !small) draw_server(content.cut_bottom(size::control, size::gap));
    ui::Scroll scroll(ui_, "form", content);
    draw_ways_in(scroll.column, small);
    if (!two_panels) draw_rooms(scroll.column);
    if (!two_panels || small) draw_voice_box(session_, voice_, scroll.column);
    if (!two_panels || small) draw_server(scroll.column.cut_top(size::control));
  }
  if (two_panels) {
    constexpr float trim = ui::Dialog::trim.x;
    if (!small) draw_voice(rooms.cut_bottom(voice_box_height(ui_, rooms.w - trim) + trim, size::gap));
    ui::Scroll scroll(ui_, "rooms", ui::panel(ui_, rooms).inset(small ? -6 : 0));
    draw_rooms(scroll.column);
  }
  request_.back |= ui_.take(ui::Step::back);
  if (server_typed_) draw_server_dialog();
  return request_;
}

void OnlinePage::draw_top_bar(Rect bar) {
  request_.back =
      ui::button(ui_, "back", Rect(bar).cut_left(size::control).centred({size::control, size::control}),
                 {.icon = ui::icons::back, .tooltip = ui_.tr("shooter.menu"), .last_resort = true});
  ui::signboard(ui_, bar.inset(size::control + size::gap, 0).centred({320, bar.h}),
                ui_.tr("shooter.online.title"), palette::lake);
}

void OnlinePage::draw_ways_in(Rect& column, bool small) {
  const ui::Label note{.size = size::small_text, .colour = ui_.theme.soft_ink, .align = gfx::Align::centre};
  const bool paired = column.w > 500;
  if (!small) ui::heading(ui_, column, ui_.tr("settings.player_name"));
  name_field(session_, column.cut_top(size::control, small ? size::gap : size::margin),
             ui_.tr("settings.player_name.placeholder"));
  Rect row = column.cut_top(small ? 52 : size::big_control, small ? size::gap : 4);
  if (ui::button(ui_, "quick_play", paired ? row.cut_left(row.w / 2, size::gap) : row,
                 {.text = ui_.tr("shooter.online.quick_play"),
                  .icon = ui::icons::play,
                  .look = ui::Look::primary,
                  .preferred = true,
                  .pad = "PadStart"}))
    request_.errand = {Errand::Kind::quick_play, session_.server()};
  if (!small) ui::flow_text(ui_, column, ui_.tr("shooter.online.quick_play.text"), note, size::margin);
  if (ui::button(ui_, "create", paired ? row : column.cut_top(52, small ? size::gap : 4),
                 {ui_.tr("shooter.online.create"), room_art::company, ui::Look::accent}))
    request_.errand = {Errand::Kind::create, session_.server()};
  if (!small) ui::flow_text(ui_, column, ui_.tr("shooter.online.create.text"), note, 12);
  if (!small) ui::heading(ui_, column, ui_.tr("shooter.online.invited"));
  draw_join(column);
}

void OnlinePage::draw_join(Rect& column) {
  Rect row = column.cut_top(size::control, size::gap);
  const Rect button = row.cut_right(100, size::gap);
  const std::string before = code_;
  const bool typed = entered(ui_, "code", row, code_, {ui_.tr("shooter.online.code"), longest_link, true});
  code_refused_ &= code_ == before;
  if (ui::button(ui_, "join", button, {ui_.tr("shooter.online.join")}) || typed) {
    request_.errand = errand_to_join(code_, session_.server());
    code_refused_ = !request_.errand;
    if (code_refused_) ui_.play(ui::sounds::refuse);
  }
  if (code_refused_) complain(ui_, column, ui_.tr("shooter.online.bad_code"));
}

void OnlinePage::draw_server(Rect row) {
  if (ui::button(ui_, "server", row.cut_right(100, size::gap), {ui_.tr("shooter.server.change")})) {
    server_typed_ = session_.server();
    server_refused_ = false;
  }
  ui_.canvas.icon(ui::icons::globe, row.cut_left(32, size::gap));
  const std::string host = session_.server().substr(session_.server().find("://") + 3, 100);
  ui_.canvas.text(ui_.tr("shooter.server.title"), row.at(0, 0.28f), {13, Face::body, ui_.theme.soft_ink});
  ui_.canvas.text(hud::fitted_name(ui_, host, 15, row.w), row.at(0, 0.68f),
                  {15 * ui_.text_scale(), Face::display});
}

void OnlinePage::draw_rooms(Rect& column) {
  ui::heading(ui_, column, ui_.tr("shooter.rooms.title"));
  if (const std::optional<std::string> code = draw_room_rows(ui_, column, list_))
    request_.errand = {Errand::Kind::join, session_.server(), *code};
}

void OnlinePage::draw_voice(Rect area) {
  ui::Scroll scroll(ui_, "voice", ui::panel(ui_, area));
  draw_voice_box(session_, voice_, scroll.column);
}

void OnlinePage::draw_server_dialog() {
  ui::Dialog dialog(ui_, "shooter.server",
                    {.title = ui_.tr("shooter.server.title"), .size = {560, 310}, .place = 0.3f});
  Rect& content = dialog.content;
  const Rect buttons = content.cut_bottom(size::control, size::gap);
  const std::string& usual = session_.shell.launch.home_server;
  bool chosen = entered(ui_, "address", content.cut_top(size::control, size::gap), *server_typed_,
                        {.max_length = longest_link, .selects_all = true});
  ui::label(ui_, content, ui_.tr(server_refused_ ? "shooter.server.bad" : "shooter.server.text"),
            {.size = 15, .colour = server_refused_ ? ui_.theme.bad_ink : ui_.theme.soft_ink});
  if (ui::button(ui_, "usual", buttons.column(0, 2, size::gap), {ui_.tr("shooter.server.usual")})) {
    server_typed_ = usual;
    chosen = true;
  }
  chosen |= ui::button(ui_, "use", buttons.column(1, 2, size::gap),
                       {.text = ui_.tr("common.ok"), .look = ui::Look::primary, .preferred = true});
  const std::optional<std::string> address = as_server_address(*server_typed_);
  server_refused_ = !address && (chosen || server_refused_);
  if (chosen && address) {
    session_.network.server = is_same_server(*address, usual) ? "" : *address;
    session_.server_chosen = true;
  }
  if ((chosen && address) || dialog.closed()) server_typed_.reset();
}

Json OnlinePage::inspect_rooms() const {
  if (!list_.rooms()) return "loading";
  if (!*list_.rooms()) return id_of(list_.rooms()->error());
  Json codes = Json::array();
  for (const RoomCard& room : **list_.rooms()) codes.push(room.code);
  return codes;
}

}  // namespace qm::shooter
