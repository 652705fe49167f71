#include "games/orbita/view/stop/fanfare.hpp"

#include "audio/mixer.hpp"
#include "core/utf8.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"

namespace qm::orbita {
namespace {

constexpr float callout_seconds = 0.7f;

// Up a major pentatonic scale, for two octaves at most.
float pitch_of(int index) {
  constexpr std::array semitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
  const int note = std::min<int>(index < 6 ? index : 3 + index / 2, semitones.size() - 1);
  return std::exp2(semitones[note] / 12.f);
}

const audio::Effect& sound_of(const Step& step) {
  if (step.source.kind == Source::Kind::guardian) return sounds::guardian_acts;
  if (step.source.kind == Source::Kind::pattern) return sounds::pattern;
  if (step.deed == Deed::marks) return sounds::mark;
  if (step.gain.times != 1) return sounds::times;
  if (step.gain.mult != 0) return sounds::mult;
  if (step.gain.coins != 0) return sounds::coin;
  return step.gain.chips != 0 ? sounds::chips : sounds::grow;
}

}  // namespace

void Fanfare::step(ui::Ui& ui, const Step& step, int index, Vec2 at) {
  const audio::Effect& sound = sound_of(step);
  const bool tuned = &sound != &sounds::guardian_acts && &sound != &sounds::coin;
  ui.mixer.play(sound, {.pitch = tuned ? pitch_of(index) : 1});

  for (Callout& earlier : callouts_) earlier.replaced = true;
  const bool named = step.source.kind == Source::Kind::pattern && step.source.place != none;
  callouts_.push_back({named ? ui.tr.entry("orbita.pattern", pattern_types[step.source.what].id, "name")
                             : deed_text(ui.tr, step),
                       step.gain, at});
  if (step.gain.times > 1) shake(4);
}

void Fanfare::draw_callout(ui::Ui& ui, const Callout& callout) {
  const gfx::TextStyle style{size::small_text, Face::display, colours::ivory};
  Rect measured{0, 0, 1000, 20};
  {
    const auto unseen = ui.canvas.faded(0);
    gain_pills(ui, measured, callout.gain);
  }
  const float name = callout.name.empty() ? 0 : ui.canvas.text_width(callout.name, style) + size::gap;
  const Vec2 extent{name + 1000 - measured.w + 4, 28};
  const float scale = (ui.screen().w < 700 || ui.low() ? 1 : 1.5f) * (callout.gain.times != 1 ? 1.3f : 1);
  const float along = callout.age / callout_seconds;
  const Vec2 at = ui.screen()
                      .inset(extent.x * scale / 2, extent.y * scale)
                      .clamp(callout.at - Vec2{0, 14 * gfx::ease_out(along) * ui.motion()});

  const auto popped = ui.canvas.zoomed(at, gfx::overshoot(along * 6) * gfx::ease_out((1 - along) * 6));
  const auto placed = ui.canvas.placed(at, scale);
  Rect plate = Rect::around({}, extent);
  ui.canvas.box(plate,
                {.fill = ui.theme.ink, .radius = 10, .border = 1.5f, .border_colour = colours::pale_brass});
  plate = plate.inset(4, 0);
  gain_pills(ui, plate, callout.gain);
  ui.canvas.text(callout.name, plate.at(0, 0.5f) + Vec2{2, 0}, style);
}

void Fanfare::sparks(ui::Ui& ui, Vec2 at, Colour colour, int count) {
  if (ui.motion() > 0)
    particles_.burst(
        at,
        {.art = art::twinkle, .colour = colour, .count = count, .size = 0.2f, .speed = 190, .gravity = 200});
}

void Fanfare::fly(const gfx::Art& art, Vec2 from, Vec2 to, float side, float seconds) {
  flights_.push_back({art, from, to, side, gfx::Tween(seconds)});
  flights_.back().time.start();
}

void Fanfare::proclaim(ui::Ui& ui, Rect area, std::string text, bool grand) {
  banner_text_ = std::move(text);
  banner_area_ = area;
  grand_ = grand;
  banner_.start();
  ripple(area.centre(), area.w * 0.75f, colours::starlight);
  if (!grand || ui.motion() == 0) return;
  shake(9);
  for (int i = 0; i < card_side; ++i) {
    particles_.burst(area.at(0.1f + 0.2f * i, 0.5f), {.art = art::twinkle,
                                                      .colour = palette::light(colours::columns[i]),
                                                      .count = 12,
                                                      .size = 0.36f,
                                                      .speed = 420,
                                                      .lift = 260,
                                                      .gravity = 620,
                                                      .seconds = 1.2f});
  }
}

void Fanfare::advance(float seconds) {
  particles_.advance(seconds);
  shake_.advance(seconds);
  banner_.advance(seconds);
  for (Callout& callout : callouts_) callout.age += seconds * (callout.replaced ? 5 : 1);
  std::erase_if(callouts_, [](const Callout& callout) { return callout.age >= callout_seconds; });
  for (Flight& flight : flights_) flight.time.advance(seconds);
  std::erase_if(flights_, [](const Flight& flight) { return !flight.time.running(); });
}

void Fanfare::draw(ui::Ui& ui) const {
  for (const Flight& flight : flights_) {
    const float along = flight.time.progress();
    const Vec2 at = mix(flight.from, flight.to, gfx::ease_in_out(along)) - Vec2{0, 30 * gfx::hop(along)};
    if (ui.motion() > 0)
      ui.canvas.icon(flight.art, Rect::around(at, {flight.side, flight.side}), {.rotation = along * 4});
  }
  particles_.draw(ui.canvas);
  if (banner_.running()) draw_banner(ui);
  for (const Callout& callout : callouts_) draw_callout(ui, callout);
}

void Fanfare::draw_banner(ui::Ui& ui) const {
  const float along = banner_.progress();
  const std::u32string letters = utf8::decode(banner_text_);
  gfx::TextStyle style{std::round(banner_area_.w * (grand_ ? 0.2f : 0.1f)), Face::display, colours::starlight,
                       ui.theme.ink, Align::centre};
  const float width = ui.canvas.text_width(banner_text_, style) * 1.04f;
  const float leaving = gfx::ease_out((1 - along) * 7);
  const Vec2 centre = banner_area_.centre();
  ui.canvas.box(
      Rect::around(centre, {banner_area_.w * 1.04f, style.size * 1.3f * gfx::ease_out(along * 8) * leaving}),
      {.fill = colours::night.faded(0.8f), .radius = 12, .border = 3, .border_colour = colours::brass});

  const auto fitted = ui.canvas.zoomed(centre, std::min(1.f, banner_area_.w * 0.96f / width));
  float pen = centre.x - width / 2;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const std::string letter = utf8::encode(letters.substr(i, 1));
    const float advance = ui.canvas.text_width(letter, style) * 1.04f;
    const float arrived = ui.motion() == 0 ? 1 : (along - 0.22f * i / letters.size()) * 7;
    const Vec2 at{pen + advance / 2, centre.y - style.size * 0.25f * gfx::hop(arrived * 0.6f) * ui.motion()};
    if (grand_) style.colour = palette::light(colours::columns[i % card_side], 0.3f);
    const auto popped = ui.canvas.zoomed(at, gfx::overshoot(arrived) * leaving);
    ui.canvas.text(letter, at, style);
    pen += advance;
  }
}

}  // namespace qm::orbita
