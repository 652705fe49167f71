#include "games/shooter/view/brecho/quests.hpp"

#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

constexpr Colour tier_colours[] = {palette::leaf, palette::lake, palette::tomato};

void draw_quest(ui::Ui& ui, Rect& column, const Quest& quest, bool brief) {
  const Challenge& challenge = *quest.challenge;
  const int tier = std::to_underlying(challenge.tier);
  const std::string words = challenge_text(ui.tr, challenge);
  const ui::Label style{.size = brief ? 13.f : 17.f, .face = Face::display};
  const float picture = brief || column.w < 400 ? 0 : 72;
  const float bar_height = brief ? 20 : 26;
  const float padding = brief ? 5 : 10;
  const float text_height = ui::text_height(ui, words, column.w - picture - 2 * padding - 4, style);
  const float tier_height = brief ? 0 : 20;
  Rect row =
      column.cut_top(tier_height + text_height + bar_height + 2 * padding + 2, brief ? 4 : ui::size::gap);
  ui.canvas.box(row,
                {.fill = quest.done() ? palette::light(palette::leaf, 0.68f) : ui.theme.inset, .radius = 10});
  row = row.inset(padding + 2, padding);
  if (picture > 0) {
    const Rect badge = row.cut_left(picture - 12, 12);
    ui.canvas.circle(badge.centre(), 30, {.fill = palette::light(tier_colours[tier], 0.3f), .border = 3});
    const Mode* mode = find_mode(challenge.mode);
    ui.canvas.icon(mode != nullptr ? art::picture_of(*mode) : art::sights, badge.centred({40, 40}));
  }
  if (!brief) {
    Rect heading = row.cut_top(tier_height);
    for (int star = 0; star <= tier; ++star) ui.canvas.icon(ui::icons::star, heading.cut_left(17));
    ui::figure(ui, heading.inset(5, 0), ui.tr.entry("shooter.tier", tier_ids[tier], "name"), 13,
               ui.theme.soft_ink, ui::Align::left);
  }
  Rect bar = row.cut_bottom(bar_height, 2);
  ui::label(ui, row.inset(0, -1), words, style);
  draw_docoins(ui, bar.cut_right(3.2f * bar_height, 6), "+" + ui.tr.exact(challenge.prize()));
  if (quest.done()) ui.canvas.icon(ui::icons::check, bar.cut_right(bar_height, 4));
  const float share = ui.eased(challenge.id, "progress", 1.f * quest.progress / challenge.goal, 6);
  ui::progress_bar(ui, bar.inset(0, 1), share, tier_colours[tier]);
  ui.canvas.text(ui.tr.exact(quest.progress) + " / " + ui.tr.exact(challenge.goal), bar.centre(),
                 {0.6f * bar_height, Face::display, palette::paper, palette::ink, ui::Align::centre});
}

}  // namespace

// Kills of a kind are kills, with a few words more.
std::string challenge_text(const ui::Translator& tr, const Challenge& challenge) {
  const std::string_view deed = deed_ids[std::to_underlying(challenge.deed)];
  const bool of_a_kind = challenge.deed >= Deed::head_kills && challenge.deed <= Deed::backstabs;
  const std::string key = std::string("shooter.deed.").append(of_a_kind ? "kills" : deed);
  std::string text = tr.plural(key, challenge.goal);
  if (of_a_kind) text = tr.entry("shooter.deed", deed, "text", {{"deed", text}});
  if (challenge.in_one_match) text = tr("shooter.deed.in_one_match", {{"deed", text}});
  if (challenge.mode.empty()) return text;
  return tr("shooter.deed.in_mode",
            {{"mode", tr.entry("shooter.mode", challenge.mode, "name")}, {"deed", text}});
}

void draw_quests(Session& session, Rect& column, bool brief) {
  ui::Ui& ui = session.ui;
  const int minutes = (seconds_until_brasilia_midnight(ui.platform.unix_seconds()) + 59) / 60;
  const std::string left = ui.tr("shooter.quests.left", {{"hours", std::to_string(minutes / 60)},
                                                         {"minutes", std::to_string(minutes % 60)}});
  ui::flow_text(ui, column, ui.tr("shooter.quests"),
                {.size = brief ? 16.f : 21.f, .face = Face::display, .align = ui::Align::centre}, 0);
  const ui::Label note{.size = brief ? 12.f : 14.f, .colour = ui.theme.soft_ink, .align = ui::Align::centre};
  ui::flow_text(ui, column,
                ui.tr(session.shell.account.signed_in() ? "shooter.quests.online" : "shooter.quests.guest"),
                note, 0);
  ui::flow_text(ui, column, left, note, 4);
  for (const Quest& quest : session.patron.quests()) draw_quest(ui, column, quest, brief);
  if (!brief)
    ui::flow_text(ui, column, ui.tr("shooter.quests.rules", {{"n", ui.tr.exact(most_coins_a_day)}}), note);
}

void draw_docoins(ui::Ui& ui, Rect area, std::string_view figure, Colour colour) {
  ui.canvas.box(area, {.fill = palette::shade(ui.theme.dark_frame, 0.3f), .radius = area.h / 2});
  ui.canvas.icon(ui::icons::coin, area.cut_left(area.h).inset(area.h / 16));
  area.cut_right(area.h / 4);
  ui::figure(ui, area, figure, std::min(20.f, 0.66f * area.h) / ui.text_scale(), colour);
}

}  // namespace qm::shooter
