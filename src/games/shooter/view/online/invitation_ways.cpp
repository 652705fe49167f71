#include "games/shooter/view/online/invitation_ways.hpp"

#include "games/shooter/view/online/invitation_art.hpp"
#include "platform/address.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

using platform::percent_encoded;

std::string greeting(const ui::Shell& shell, const Invitation& invitation) {
  return shell.ui.tr("shooter.invite.message", {{"code", invitation.code}});
}

std::string message(const ui::Shell& shell, const Invitation& invitation) {
  return greeting(shell, invitation) + "\n" + invitation.url;
}

void copy(const ui::Shell& shell, std::string_view text, std::string news) {
  shell.ui.platform.copy_text(text);
  if (shell.toasts.showing() != news) shell.toasts.show(std::move(news), ui::icons::check);
}

void copy_code(const ui::Shell& shell, const Invitation& invitation) {
  copy(shell, invitation.code, shell.ui.tr("shooter.invite.code_copied"));
}

void share(const ui::Shell& shell, const Invitation& invitation) {
  shell.ui.platform.share(greeting(shell, invitation), invitation.url);
}

void send_by_whatsapp(const ui::Shell& shell, const Invitation& invitation) {
  shell.ui.platform.open_link("https://wa.me/?text=" + percent_encoded(message(shell, invitation)));
}

void send_by_telegram(const ui::Shell& shell, const Invitation& invitation) {
  shell.ui.platform.open_link("https://t.me/share/url?url=" + percent_encoded(invitation.url) +
                              "&text=" + percent_encoded(greeting(shell, invitation)));
}

// Slack has no address that takes a message.
void send_by_slack(const ui::Shell& shell, const Invitation& invitation) {
  copy(shell, message(shell, invitation), shell.ui.tr("shooter.invite.paste_in_slack"));
  shell.ui.platform.open_link("https://app.slack.com/client");
}

constexpr InvitationWay own[] = {
    {"copy_link", invitation_art::chain, copy_invitation_link},
    {"copy_code", invitation_art::ticket, copy_code},
    {"share", invitation_art::branches, share, true},
};

constexpr InvitationWay messengers[] = {
    {"whatsapp", invitation_art::chatter, send_by_whatsapp},
    {"telegram", invitation_art::pigeon, send_by_telegram},
    {"slack", invitation_art::briefcase, send_by_slack},
};

}  // namespace

std::span<const InvitationWay> own_ways() { return own; }
std::span<const InvitationWay> messenger_ways() { return messengers; }

void copy_invitation_link(const ui::Shell& shell, const Invitation& invitation) {
  copy(shell, invitation.url, shell.ui.tr("shooter.invite.link_copied"));
}

}  // namespace qm::shooter
