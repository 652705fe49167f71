#include "games/shooter/view/online/chat_log.hpp"

#include <ranges>

#include "core/utf8.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "gfx/font_metrics.hpp"
#include "gfx/text_wrap.hpp"
#include "platform/platform.hpp"

namespace qm::shooter {
namespace {

// By Line::Kind.
constexpr std::array<std::string_view, 7> kind_ids{"said",     "joined",      "left",  "dropped",
                                                   "returned", "became_host", "denied"};
constexpr Colour friend_blue = rgb(0x8FD8FF);
constexpr float wheel_points_a_line = 50;

std::string_view kind_id(const Line& line) { return kind_ids[static_cast<std::size_t>(line.kind)]; }

std::string speaker_of(const ui::Translator& tr, const Line& line) {
  if (line.kind != Line::Kind::said) return "";
  return tr(line.channel == Channel::team ? "shooter.chat.team_speaker" : "shooter.chat.speaker",
            {{"name", line.name}}) +
         " ";
}

std::string words_of(const ui::Translator& tr, const Line& line) {
  if (line.kind == Line::Kind::said) return line.text;
  if (line.kind == Line::Kind::denied)
    return tr.entry("shooter.denial", denial_ids[static_cast<std::size_t>(line.denial)], "text");
  return tr.entry("shooter.news", kind_id(line), "text", {{"name", line.name}});
}

const audio::Effect* sound_of(Line::Kind kind) {
  switch (kind) {
    case Line::Kind::said: return &jingles::chat;
    case Line::Kind::joined: return &jingles::arrival;
    case Line::Kind::left: return &jingles::departure;
    default: return nullptr;
  }
}

}  // namespace

void ChatLog::add(Line line, bool own) {
  Entry entry{std::move(line), own, ui_.platform.steady_seconds()};
  // Or a muted player could still push everyone else's words out.
  if (hidden(entry)) return;
  if (const audio::Effect* sound = sound_of(entry.line.kind)) ui_.play(*sound);
  if (entry.line.kind == Line::Kind::said && !own) ++unread_;
  if (entries_.size() == most_lines) entries_.pop_front();
  entries_.push_back(std::move(entry));
  lines_back_ = 0;
}

void ChatLog::mute(MemberId member, bool on) {
  std::erase(muted_, member);
  if (on) muted_.push_back(member);
}

// Straight on the canvas, since a player's words must break anywhere and never shrink.
void ChatLog::draw_entry(const Entry& entry, Rect& area, bool plated) const {
  const bool said = entry.line.kind == Line::Kind::said;
  const float size = ((ui_.low() ? 13 : 16) - (said ? 0 : 1.5f)) * ui_.text_scale();
  const gfx::TextStyle style{size, Face::body, said ? hud::cream : hud::dim};
  gfx::TextStyle speaker_style = style;
  speaker_style.colour = entry.own ? hud::own : entry.line.channel == Channel::team ? hud::good : friend_blue;
  const std::u32string speaker = utf8::decode(speaker_of(ui_.tr, entry.line));
  const std::u32string text = speaker + utf8::decode(words_of(ui_.tr, entry.line));
  const auto advance = [&](char32_t character, char32_t next) {
    return ui_.canvas.metrics().advance(character, next, style.face) * size;
  };
  const auto width_of = [&](std::u32string_view part) {
    return ui_.canvas.text_width(utf8::encode(part), style);
  };
  const float height = std::ceil(size * 1.4f);
  const gfx::Wrapped wrapped = gfx::wrap_text(text, area.w - 16, advance);
  for (const std::u32string_view line : wrapped.lines | std::views::reverse) {
    const Rect row = area.cut_bottom(height);
    if (row.h < height) return;
    if (plated)
      ui_.canvas.box(Rect(row).cut_left(width_of(line) + 16), {.fill = hud::plate_colour, .radius = 6});
    const auto start = static_cast<std::size_t>(line.data() - text.data());
    const std::u32string_view name = line.substr(0, speaker.size() - std::min(start, speaker.size()));
    const Vec2 pen = row.at(0, 0.5f) + Vec2{8, 0};
    ui_.canvas.text(name, pen, speaker_style);
    ui_.canvas.text(line.substr(name.size()), pen + Vec2{width_of(name), 0}, style);
  }
  area.cut_bottom(2);
}

void ChatLog::draw_whole(Rect area) {
  unread_ = 0;
  if (ui_.hovering(area)) lines_back_ -= ui_.input.wheel().y / wheel_points_a_line;
  if (ui_.pressed_within(area)) lines_back_ += ui_.input.pointer().delta.y / 24;
  lines_back_ = std::clamp<float>(lines_back_, 0, std::max<float>(0, std::ssize(entries_) - 1));
  for (const Entry& entry :
       entries_ | std::views::reverse | std::views::drop(static_cast<int>(lines_back_))) {
    if (area.h > 0 && !hidden(entry)) draw_entry(entry, area, false);
  }
}

void ChatLog::draw_recent(Rect area) const {
  for (const Entry& entry : entries_ | std::views::reverse) {
    const double left = entry.at + seconds_shown - ui_.platform.steady_seconds();
    if (left <= 0 || area.h <= 0) return;
    const auto fading = ui_.canvas.faded(clamp01(static_cast<float>(left)));
    if (!hidden(entry)) draw_entry(entry, area, true);
  }
}

Json ChatLog::inspect() const {
  Json lines = Json::array();
  for (const Entry& entry : entries_) {
    if (hidden(entry)) continue;
    lines.push(Json::object({{"kind", kind_id(entry.line)},
                             {"name", entry.line.name},
                             {"channel", entry.line.channel == Channel::team ? "team" : "all"},
                             {"text", words_of(ui_.tr, entry.line)}}));
  }
  return lines;
}

void draw_chat_ground(ui::Ui& ui, Rect area) {
  ui.canvas.box(
      area, {.fill = rgb(0x231520).faded(0.92f), .radius = ui::size::corner, .border = ui::size::outline});
}

}  // namespace qm::shooter
