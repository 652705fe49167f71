#include "games/shooter/view/online/room_dialogs.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {

namespace size = ui::size;

void RoomDialogs::show_member(MemberId member) {
  open_ = Kind::member;
  member_ = member;
}

RoomDialogs::Kind RoomDialogs::draw_member(const Member& member) {
  constexpr float row = size::control + size::gap;
  const bool host = visit_.connection.is_host();
  const std::string title = hud::fitted_name(ui_, member.profile.name, size::title_text, 180);
  ui::Dialog dialog(ui_, "shooter.member",
                    {.title = title, .size = {400, ui::Dialog::trim.y + 96 + row * (host ? 3 : 1)}});
  Rect& content = dialog.content;
  Kind next = Kind::member;
  if (host) {
    if (ui::button(ui_, "remove", content.cut_bottom(size::control, size::gap),
                   {ui_.tr("shooter.member.remove"), ui::icons::close, ui::Look::danger}))
      next = Kind::removal;
    if (ui::button(ui_, "make_host", content.cut_bottom(size::control, size::gap),
                   {ui_.tr("shooter.member.make_host"), ui::icons::star})) {
      visit_.connection.order({Order::Kind::make_host, member.id});
      next = Kind::none;
    }
  }
  const bool muted = visit_.chat_log.muted(member.id);
  if (ui::button(ui_, "mute", content.cut_bottom(size::control, size::gap),
                 {.text = ui_.tr(muted ? "shooter.member.unmute" : "shooter.member.mute"),
                  .icon = muted ? room_art::speech : room_art::muted,
                  .preferred = true})) {
    visit_.chat_log.mute(member.id, !muted);
    next = Kind::none;
  }
  hud::pig_face(session_, member.profile.look(), content.centred({content.h, content.h}));
  return dialog.closed() ? Kind::none : next;
}

RoomDialogs::Kind RoomDialogs::confirm(std::string_view layer, const ui::Question& question,
                                       const Order& order) {
  if (!visit_.connection.is_host()) return Kind::none;
  const ui::Answer answer = ui::ask(ui_, layer, question);
  if (answer == ui::Answer::yes) visit_.connection.order(order);
  return answer == ui::Answer::none ? open_ : Kind::none;
}

void RoomDialogs::draw() {
  const ui::Translator& tr = ui_.tr;
  const Member* member = visit_.connection.lobby().find(member_);
  if (member == nullptr && (open_ == Kind::member || open_ == Kind::removal)) close();
  switch (open_) {
    case Kind::none: break;
    case Kind::invitation:
      if (!draw_invitation(session_.shell, visit_.invitation)) close();
      break;
    case Kind::member: open_ = draw_member(*member); break;
    case Kind::removal:
      open_ =
          confirm("shooter.remove",
                  {tr("shooter.remove.title"), tr("shooter.remove.text", {{"name", member->profile.name}}),
                   tr("shooter.member.remove"), tr("common.cancel"), true},
                  {Order::Kind::remove, member_});
      break;
    case Kind::end_match:
      open_ = confirm("shooter.end_match",
                      {tr("shooter.end_match.title"), tr("shooter.end_match.text"), tr("shooter.end_match"),
                       tr("common.cancel"), true},
                      {Order::Kind::stop});
      break;
  }
}

}  // namespace qm::shooter
